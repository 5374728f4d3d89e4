"""The search for general text and for fields in parts, on made-up character scores."""

import re

import numpy as np
import pytest
import torch

from glissando import GlissandoError, Grammar, Lexicon, UserWords, _core, shipped
from glissando_lexicon.seal import seal

COLUMNS = {character: column for column, character in enumerate(_core.WRITTEN_CHARACTERS)}
SETTINGS = _core.WritingSettings(_core.WritingFrameSettings(1), _core.SearchSettings(0.6, 1, 64))


def logits(pattern):
    """A frame for each character and a blank after it. One of [ab] is a little likelier a."""
    choices = [found[1] or found[0] for found in re.finditer(r"\[(.+?)\]|.", pattern)]
    rows = np.full((2 * len(choices), len(COLUMNS) + 1), -25, np.float32)
    rows[1::2, -1] = 0
    for row, choice in zip(rows[::2], choices, strict=True):
        row[[COLUMNS[character] for character in choice]] = -0.3 * np.arange(len(choice))
    return rows


@pytest.fixture
def read(english):
    def read(pattern, context=None, lexicons=(english,), **language):
        cores = tuple(lexicon.core for lexicon in lexicons)
        decoder = _core.WritingDecoder(_core.Language(cores, **language), SETTINGS)
        found = decoder.decode(logits(pattern), context, 1)
        return found and found[0][::2]

    return read


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("he[1l]l[0o]", "hello"),
        ("HELL[0oO] W[0oO]RLD", "HELLO WORLD"),
        ("t[ao] [bh]e or n[ao]t", "to be or not"),
        ("[Cc]an y[0Oo]u", "can you"),
        ("in [pP]aris", "in Paris"),
        ("an i[pP]hone", "an iPhone"),
        ("[l1I] don[,']t", "I don't"),
        ("Anna'[5s] book", "Anna's book"),
        ("$1[Oo0].5[O0] each", "$10.50 each"),
        ("in 2[O0][lI1]5.", "in 2015."),
        ('"Yes," he said (twice).', '"Yes," he said (twice).'),
        ("well-kn[ao]wn", "well-known"),
        ("?", "?"),
    ],
)
def test_general_text(read, pattern, text):
    assert read(pattern) == (text, True)


def test_the_context_chooses_words_and_capitals(read):
    assert [read("[sS]o", before)[0] for before in ("", "I think")] == ["So", "so"]
    assert [read("[hm]e", before)[0] for before in ("and then", "give it to")] == ["he", "me"]
    assert read("No. [wW]e can")[0] == "No. We can"


def test_a_name_escapes_the_lexicon_unless_that_is_forbidden(read):
    assert read("ask Zorblatt now") == ("ask Zorblatt now", False)
    assert read("Zorbl[0o]tt") == ("Zorblott", False)
    assert "Zorblatt" not in str(read("ask Zorblatt now", escapes=False))
    assert read("ask 12 now", escapes=False) == ("ask 12 now", True)


def test_the_users_words_help_and_blocked_ones_do_not(read):
    words = UserWords()
    assert read("[bB]lorv[ae]x", user_words=words.core)[0] != "Blorvex"
    words.add("Blorvex")
    assert read("see [bB]lorv[ae]x", user_words=words.core) == ("see Blorvex", True)
    assert read("h[oa]use", user_words=words.core)[0] == "house"
    words.block("house")
    assert read("[hm]ouse", user_words=words.core)[0] == "mouse"
    assert read("house", user_words=words.core) == ("house", False)


def test_an_offensive_word_is_never_guessed(read):
    assert read("[fd]ucking")[0] == "ducking"
    assert read("[df]ucking", allows_offensive=True)[0] == "fucking"


def test_an_offensive_word_is_no_alternative_unless_it_was_written(english):
    decoder = _core.WritingDecoder(_core.Language((english.core,)), SETTINGS)
    guessed, written = (decoder.decode(logits(ink), None, 5) for ink in ("[df]uck", "fuck [im]t"))
    assert not [text for text, *_ in guessed if text.lower() == "fuck"]
    assert [text for text, *_ in written[:2]] == ["fuck it", "fuck mt"]


def test_two_languages(read, english):
    both = (english, Lexicon.load("de"))
    assert read("vielle[ir]cht n[ri]cht", lexicons=both) == ("vielleicht nicht", True)
    assert read("perh[oa]ps", lexicons=both) == ("perhaps", True)
    with pytest.raises(GlissandoError, match="Latin alphabet only"):
        read("da", lexicons=[Lexicon.load("ru")])


def test_without_a_language_model_a_score_is_ctcs(english, rng):
    plain = {"constraint": _core.Constraint.none, "statistics": _core.Statistics.none}
    decoder = _core.WritingDecoder(_core.Language((english.core,), **plain), SETTINGS)
    output = logits("[ao][bh6][ ,]c") + rng.normal(0, 1, (8, len(COLUMNS) + 1)).astype(np.float32)
    scores = torch.tensor(output).log_softmax(1)
    for text, score, _ in decoder.decode(output, None, 5):
        target = torch.tensor([COLUMNS[character] for character in text])
        loss = torch.nn.functional.ctc_loss(scores, target, (8,), (len(text),), 95, "sum")
        assert score == pytest.approx(-loss.item(), abs=1e-3)


@pytest.mark.parametrize(
    ("before", "pattern", "text"),
    [
        ("", "[S5]5[S5]", "555"),
        ("12/", "[Z2][o0]", "20"),
        ("12/3", "[1/]2024", "/2024"),
        ("Ja", "[un]", "n"),
        ("not a date ", "[l1]/2", "1/2"),
    ],
)
def test_a_field_in_parts_goes_on_from_what_is_there(read, before, pattern, text):
    grammar = Grammar.load("phone" if text == "555" else "date")
    field = {"constraint": _core.Constraint.grammar, "statistics": _core.Statistics.none}
    assert read(pattern, before, grammar=grammar.core, comes_in_parts=True, **field) == (text, True)


@pytest.mark.parametrize("output", [np.zeros((3, 27)), np.full((3, 96), np.nan)])
def test_a_wrong_output_is_refused(english, output):
    decoder = _core.WritingDecoder(_core.Language((english.core,)), SETTINGS)
    with pytest.raises(GlissandoError, match="finite score for each character"):
        decoder.decode(output.astype(np.float32), None, 1)


@pytest.mark.parametrize("name", ["date", "email", "number", "phone", "time", "url"])
def test_the_keyboards_grammars_are_current(name):
    """If not, run `make grammars`."""
    file = shipped.built_in("grammar", ".automaton")[name].read_bytes()
    assert file == Grammar.load(name).compiled()


def test_a_compiled_grammar_reads_back_unless_it_is_damaged():
    file = Grammar('answer = "yes" | "no"').compiled()
    automaton = _core.Automaton.read(file)
    assert [automaton.accepts(text) for text in ("yes", "no", "ye")] == [True, True, False]
    for damaged in (file[:-4], file[:40] + b"?" + file[41:], b"", seal(b"GGRM", 1, b"\xff" * 8)):
        with pytest.raises(GlissandoError):
            _core.Automaton.read(damaged)
