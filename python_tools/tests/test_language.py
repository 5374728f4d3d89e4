"""The shipped lexicons and grammars, on synthetic swipes and on made-up character scores."""

import numpy as np
import pytest

from glissando import Grammar, Key, Layout, Lexicon, Recognizer, _core, shipped
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack

PRINTABLE = "".join(map(chr, range(32, 127)))


def texts(candidates):
    return [candidate.text for candidate in candidates]


@pytest.mark.parametrize(
    ("context", "written"),
    [
        ("I think", "it's"),
        ("because of", "its"),
        ("they", "were"),
        ("I think", "we're"),
        ("in the", "US"),
        ("Come with", "us"),
        ("the united", "States"),
        ("in many", "states"),
        ("far", "too"),
        ("I want", "to"),
    ],
)
def test_context_chooses_the_written_form(recognizer, swipe, context, written):
    assert recognizer.decode(swipe(written), context=context)[0].text == written


def test_context_ignores_case_apostrophes_and_earlier_sentences(recognizer, swipe):
    ink = swipe("you")
    expected = recognizer.decode(ink, context="I'll call")
    for context in ("ill call", "I’LL CALL ", "Fine!  “I'll\u00a0call", "Fine\nI'll, call"):
        assert recognizer.decode(ink, context=context) == expected
    assert recognizer.decode(ink, context="I'll call.") == recognizer.decode(ink, context="")
    assert recognizer.decode(ink, context="") != expected


def test_next_words_and_completions(recognizer):
    assert recognizer.suggest("Thank")[0].text == "you"
    assert recognizer.suggest("I live in New")[0].text == "York"
    assert recognizer.suggest("see you", "tom")[0].text == "tomorrow"
    assert recognizer.suggest("a glass of", "w")[0].text in {"water", "wine"}
    assert "fiancée" in texts(recognizer.suggest(None, "Fiance", top=5))
    assert texts(recognizer.suggest(None, "i’l")) == ["I'll"]
    assert recognizer.suggest("", "zzzqx") == []
    assert not [
        word for word in texts(recognizer.suggest("what the", "f", top=50)) if "fuck" in word
    ]


def test_suggestions_are_the_likeliest_of_all_words(babble, counted):
    lexicon = counted(babble(["a", "ab", "abc", "ba", "bad", "cab", "dab"], 200), limit=40)
    recognizer = Recognizer.load(lexicon=lexicon)
    for context in ("", "a", "ab bad", "unheard"):
        for prefix in ("", "a", "ba"):
            scores = {w.text: lexicon.log_probability(w.text, context) for w in lexicon}
            words = [word for word in sorted(scores) if word.startswith(prefix)]
            expected = sorted(words, key=lambda word: -scores[word])[:3]
            assert texts(recognizer.suggest(context, prefix)) == expected


@pytest.mark.parametrize(("following", "right"), [("own", "its"), ("raining", "it's")])
def test_a_following_word_puts_the_last_right(recognizer, swipe, following, right):
    read = recognizer.decode(swipe("its"), context="and", top=8)
    revised = recognizer.revise(read, following, context="and")
    assert revised[0].text == right
    assert sorted(texts(revised)) == sorted(texts(read))


@pytest.mark.parametrize("name", ["vorland", "kazimbe", "delmaris"])
def test_a_careful_swipe_of_an_unknown_name_is_offered(recognizer, english, swipe, name):
    ink = swipe(name, sloppiness=0)
    assert not english.find(name)
    assert [(c.text, c.fits) for c in recognizer.decode(ink, top=3) if not c.fits] == [
        (name, False)
    ]
    assert all(c.fits for c in Recognizer.load(lexicon=english, escape=False).decode(ink))


@pytest.mark.parametrize("letters", ["recieve", "definately", "bullshit", "motherfucker"])
def test_the_escape_offers_no_misspelling_and_no_withheld_word(recognizer, swipe, letters):
    found = recognizer.decode(swipe(letters, sloppiness=0), top=20)
    assert letters not in texts(found)
    assert found[0].fits


def test_a_short_word_list_is_complete(swipe):
    recognizer = Recognizer.load(lexicon=Lexicon(pack(map(Entry, ["north", "south"]))))
    assert {*texts(recognizer.decode(swipe("vorland")))} <= {"north", "south"}


@pytest.mark.parametrize(
    ("language", "layout", "words"),
    [
        ("de", "qwertz", "Straße Mädchen vielleicht"),
        ("fr", "azerty", "c'est aujourd'hui français"),
        ("es", "spanish", "mañana también España"),
        ("ru", "russian", "привет Москва объект"),
    ],
)
def test_the_other_languages(swipe, language, layout, words):
    recognizer, keys = Recognizer.load(layout=layout, lexicon=language), Layout.load(layout)
    assert [recognizer.decode(swipe(word, keys))[0].text for word in words.split()] == words.split()


def test_sizes():
    for name, path in shipped.built_in("lexicon", ".lexicon").items():
        assert path.stat().st_size <= (12e6 if name == "en" else 4e6)
    assert sum(path.stat().st_size for path in shipped.MODELS.rglob("*")) < 40e6


def test_two_languages_and_the_context_tells_which(english, swipe):
    both = Recognizer.load(lexicon=["ru", english, "de"])
    for word in ("although", "vielleicht"):
        assert both.decode(swipe(word))[0].text == word
    ink = swipe("hand")
    assert both.decode(ink, context="give me your")[0].text == "hand"
    assert both.decode(ink, context="gib mir deine")[0].text == "Hand"
    found = texts(both.decode(swipe("in"), top=10))
    assert len(found) == len({*found})


@pytest.mark.parametrize(
    ("other", "slur"), [("de", "slut"), ("de", "tranny"), ("es", "gook"), ("fr", "spic")]
)
def test_a_second_language_lets_no_slur_through(english, swipe, other, slur):
    found = Recognizer.load(lexicon=[english, other]).decode(swipe(slur), top=20)
    assert slur not in [text.lower() for text in texts(found)]


def test_a_languages_everyday_word_is_no_slur(english, swipe):
    both = Recognizer.load(lexicon=[english, "fr"])
    assert both.decode(swipe("retard"), context="je suis en")[0].text == "retard"


def handwritten(text, confusions):
    """Scores of all printable characters. A confusion is a little likelier than the truth."""
    scores = np.full((2 * len(text), len(PRINTABLE) + 1), 1e-7, np.float32)
    scores[1::2, -1] = 1
    for frame, character in zip(scores[::2], text, strict=True):
        frame[PRINTABLE.index(confusions.get(character, character))] += 0.55
        frame[PRINTABLE.index(character)] += 0.44
    return scores


def read_field(english, name, scores):
    grammar = Grammar.load(name)
    language = _core.Language(
        (english.core,), None, _core.Constraint.grammar, grammar.core, _core.Statistics.none
    )
    return _core.Search(PRINTABLE, language, _core.SearchSettings(1, 4.5, 32)).read(scores, None, 3)


@pytest.mark.parametrize(
    ("name", "text", "confusions"),
    [
        ("phone", "(914) 555-1034", {"1": "l", "0": "O", "5": "S"}),
        ("date", "12/30/2001", {"/": "1", "0": "o"}),
        ("number", "1,250.75", {"1": "I", "5": "s"}),
        ("email", "anna@example.com", {"@": "a", "o": "0"}),
        ("url", "https://example.org", {":": ";", "o": "O"}),
    ],
)
def test_a_grammar_mends_confusions(english, name, text, confusions):
    [(found, _, fits), *_] = read_field(english, name, handwritten(text, confusions))
    assert (found, fits) == (text, True)


@pytest.mark.parametrize("text", ["555-12", "call me", "555-1234-5"])
def test_what_is_no_phone_number_is_not_forced_to_be_one(english, text):
    [(found, _, fits), *_] = read_field(english, "phone", handwritten(text, {}))
    assert (found, fits) == (text, False)


def test_a_grammar_brings_its_own_keys(swipe):
    grammar = Grammar.load("digits")
    keypad = Layout(
        (Key(c, i % 3, i // 3, 1, 1) for i, c in enumerate("123456789*0#")), grammar.alphabet
    )
    assert (
        Recognizer.load(layout=keypad, field=grammar).decode(swipe("1830", keypad))[0].text
        == "1830"
    )


def test_fields_on_the_command_line(run, tmp_path):
    (tmp_path / "days").write_text('day = "Monday" | "Friday"\n')
    run("synthesize", "monday", "keyboard", "--sloppiness", 0, "--output", tmp_path / "ink")
    decode = ["decode", tmp_path / "ink", "--top", 1, "--field"]
    assert run(*decode, "none") == "monday\nkeyboard\n"
    assert run(*decode, tmp_path / "days") == "Monday\nkeyboard  (the ink does not fit the field)\n"
    lines = run(*decode, tmp_path / "days", "--json").splitlines()
    assert ['"fits":false' in line for line in lines] == [False, True]
    assert {*run(*decode, tmp_path / "days", "--no-escape").split()} <= {"Monday", "Friday"}

    (tmp_path / "days").write_text('# Days\nday = "Monday" | (\n')
    with pytest.raises(SystemExit, match="days: line 2: "):
        run(*decode, tmp_path / "days")
