"""The search against two oracles: every alignment enumerated, and torch's CTC loss."""

import math
from collections import defaultdict
from itertools import groupby, product

import numpy as np
import pytest

from glissando import GlissandoError, Grammar, Lexicon, _core
from glissando_lexicon.entry import Entry
from glissando_lexicon.ngrams.table import unpack_table
from glissando_lexicon.pack import Packer, pack

WEIGHT, BONUS = 0.75, 1.5


def random_lexicon(rng, letters, longest, count):
    texts = {"".join(rng.choice([*letters], rng.integers(1, longest + 1))) for _ in range(count)}
    return Lexicon(pack(Entry(text, rng.lognormal(0, 2)) for text in sorted(texts | {letters})))


def random_scores(rng, frames, columns, flatness=0.7):
    return rng.dirichlet(np.full(columns, flatness), frames).astype(np.float32)


def search(lexicon, scores, alphabet=None, width=10_000, top=10_000, context=None, **language):
    settings = _core.SearchSettings(WEIGHT, BONUS, width)
    language = _core.Language((lexicon.core,), **{"escapes": False} | language)
    searcher = _core.Search(alphabet or lexicon.alphabet, language, settings)
    return [(text, score) for text, score, _ in searcher.read(scores, context, top)]


def every_reading(scores, alphabet):
    """The log probability of each text, summed over its alignments."""
    probabilities = defaultdict(float)
    for alignment in product(range(len(alphabet) + 1), repeat=len(scores)):
        text = "".join(alphabet[key] for key, _ in groupby(alignment) if key < len(alphabet))
        probabilities[text] += scores[range(len(scores)), alignment].astype(float).prod()
    return {text: math.log(probability) for text, probability in probabilities.items() if text}


def prior(word):
    return WEIGHT * word.log_probability + BONUS * len(word.text)


def torch_score(word, alphabet, scores):
    import torch

    target = torch.tensor([alphabet.index(letter) for letter in word.text])
    log_scores = torch.tensor(scores).double().log()
    loss = torch.nn.functional.ctc_loss(
        log_scores, target, [len(scores)], [len(target)], len(alphabet), reduction="sum"
    )
    return prior(word) - loss.item()


@pytest.mark.parametrize("alphabet", ["abä", "ab", "äa"])
@pytest.mark.parametrize("frames", [1, 2, 3, 6])
def test_equals_the_sum_over_every_alignment(rng, frames, alphabet):
    lexicon = random_lexicon(rng, "abä", 5, 80)
    scores = random_scores(rng, frames, len(alphabet) + 1)
    readings = every_reading(scores, alphabet)
    expected = {
        word.text: readings[keys] + prior(word)
        for word in lexicon
        if (keys := word.text if "ä" in alphabet else word.text.replace("ä", "a")) in readings
    }

    found = search(lexicon, scores, alphabet)
    assert expected
    assert dict(found) == pytest.approx(expected, abs=1e-6)
    assert [score for _, score in found] == sorted(dict(found).values(), reverse=True)


@pytest.mark.torch
@pytest.mark.parametrize("frames", [25, 80])
def test_equals_torchs_ctc_loss(rng, frames):
    lexicon = random_lexicon(rng, "abcdefg", 12, 300)
    scores = random_scores(rng, frames, 8)
    expected = {word.text: torch_score(word, lexicon.alphabet, scores) for word in lexicon}
    assert dict(search(lexicon, scores)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.torch
def test_long_ink_does_not_underflow(rng):
    lexicon = random_lexicon(rng, "abc", 6, 30)
    scores = random_scores(rng, 2000, 4)
    best = max(torch_score(word, lexicon.alphabet, scores) for word in lexicon)
    assert best < -1000
    assert search(lexicon, scores)[0][1] == pytest.approx(best)


def test_a_narrow_beam_never_overstates_a_score_and_mostly_finds_the_best(rng):
    lexicon = random_lexicon(rng, "abcdef", 7, 2000)
    same = 0
    for _ in range(40):
        scores = random_scores(rng, 7, 7, flatness=0.3)
        exact, narrow = search(lexicon, scores), search(lexicon, scores, width=64)
        exact_scores = dict(exact)
        assert all(score <= exact_scores[text] + 1e-9 for text, score in narrow)
        assert search(lexicon, scores, top=3) == exact[:3]
        same += narrow[0][0] == exact[0][0]
    assert same >= 36


def test_look_ahead_keeps_the_prefix_of_a_likely_word():
    lexicon = Lexicon(pack([Entry("ac", 1), Entry("bc", 1000)]))
    scores = np.array([[0.6, 0.4, 0, 0], [0, 0, 1, 0]], np.float32)
    assert search(lexicon, scores, width=1)[0][0] == "bc"


@pytest.mark.parametrize("typed", ["ab", "abc", "abba", "cabc"])
def test_taps_reach_every_word_that_is_one_slip_away(typed):
    words = ["".join(letters) for n in range(1, 6) for letters in product("abc", repeat=n)]
    cuts = [(typed[:i], typed[i:]) for i in range(len(typed) + 1)]
    near = {a + letter + b[skip:] for a, b in cuts for letter in ("", *"abc") for skip in (0, 1)}
    near |= {a + b[1::-1] + b[2:] for a, b in cuts}
    language = _core.Language((Lexicon(pack(map(Entry, words))).core,), escapes=False)
    searcher = _core.Search("abc", language, _core.SearchSettings(1, 0, 1000))
    scores = np.eye(4, dtype=np.float32)[[c for letter in typed for c in ("abc".index(letter), 3)]]

    assert [text for text, *_ in searcher.read(scores, None, 1000)] == [typed]
    found = [text for text, *_ in searcher.read(scores, None, 1000, tapped=typed)]
    assert found[0] == typed
    assert near <= {*found}
    assert all(abs(len(text) - len(typed)) <= 2 for text in found)


def test_context_gives_each_word_its_ngram_score(rng, babble, counted):
    words = ["a", "ab", "Ab", "a'b", "abc", "b", "ba", "bab", "c", "cab", "cc"]
    sentences = babble(words, 300)
    lexicon = counted(sentences, limit=150)
    for context in ["", "unheard", *sentences[:20]]:
        scores = random_scores(rng, 5, 4)
        readings = every_reading(scores, "abc")
        expected = {
            word.text: readings[letters := word.text.lower().replace("'", "")]
            + WEIGHT * lexicon.log_probability(word.text, context)
            + BONUS * len(letters)
            for word in lexicon
        }
        assert dict(search(lexicon, scores, context=context)) == pytest.approx(expected, abs=1e-6)


def test_context_acts_inside_the_beam(counted):
    lexicon = counted(["c ac"] * 20 + ["bc"] * 1000)
    scores = np.array([[0.5, 0.5, 0, 0], [0, 0, 1, 0]], np.float32)
    assert search(lexicon, scores, width=1)[0][0] == "bc"
    assert search(lexicon, scores, width=1, context="c")[0][0] == "ac"


def character_score(lexicon, text):
    """By the textbook's recursion over the stored table."""
    ngrams = unpack_table(*lexicon.core.character_ngrams())
    probabilities, backoffs = (
        {tuple(row): log for rows in part for row, log in zip(*rows, strict=True)}
        for part in ngrams[:2]
    )

    def score(gram):
        if gram in probabilities:
            return probabilities[gram]
        return backoffs.get(gram[:-1], 0) + score(gram[1:])

    end = len(lexicon.alphabet)
    symbols = (end, *map(lexicon.alphabet.index, text), end)
    return sum(score(symbols[: i + 1]) for i in range(1, len(symbols)))


@pytest.mark.parametrize("statistics", ["none", "characters"])
@pytest.mark.parametrize(
    ("source", "weigh"),
    [
        (None, lambda text: 0),
        ("set = [ab]+", lambda text: None if "c" in text else 0),
        (
            'field = ("a" | "b" @0.1)+ "c"',
            lambda text: -2.3 * text.count("b") if text.find("c") == len(text) - 1 > 0 else None,
        ),
    ],
)
def test_each_constraint_pairs_with_each_statistic(rng, source, weigh, statistics):
    words = (Entry("".join(rng.choice([*"abc"], 6, p=[0.6, 0.3, 0.1]))) for _ in range(200))
    lexicon = Lexicon(Packer(words).pack(character_order=4))
    scores = random_scores(rng, 6, 4)

    def by_statistics(text):
        return -1.1 * len(text) if statistics == "none" else character_score(lexicon, text)

    expected = {
        text: score + WEIGHT * (weigh(text) + by_statistics(text)) + BONUS * len(text)
        for text, score in every_reading(scores, "abc").items()
        if weigh(text) is not None
    }
    found = search(
        lexicon,
        scores,
        constraint=_core.Constraint.grammar if source else _core.Constraint.none,
        grammar=Grammar(source).core if source else None,
        statistics=_core.Statistics[statistics],
    )
    assert dict(found) == pytest.approx(expected, abs=1e-5)


def test_a_grammar_with_word_statistics_scores_several_words(rng, babble, counted):
    lexicon = counted(babble(["a", "b", "ab", "ba"], 200))
    grammar = Grammar('text = word (" " word)*\nword = "a" | "b" | "ab" | "ba"')
    scores = random_scores(rng, 6, 4)

    def by_words(words):
        spaces = -1.1 * (len(words) - 1)
        return spaces + sum(
            lexicon.log_probability(word, " ".join(words[:i])) for i, word in enumerate(words)
        )

    expected = {
        text: score + WEIGHT * by_words(text.split()) + BONUS * len(text)
        for text, score in every_reading(scores, "ab ").items()
        if grammar.accepts(text)
    }
    found = search(
        lexicon, scores, "ab ", constraint=_core.Constraint.grammar, grammar=grammar.core
    )
    assert "a b ab" in expected
    assert dict(found) == pytest.approx(expected, abs=1e-5)


def test_a_word_set_without_statistics_has_no_favourites(rng):
    lexicon = random_lexicon(rng, "abc", 4, 40)
    scores = random_scores(rng, 5, 4)
    expected = {
        text: score + (BONUS - WEIGHT * 1.1) * len(text)
        for text, score in every_reading(scores, "abc").items()
        if lexicon.find(text)
    }
    found = search(lexicon, scores, statistics=_core.Statistics.none)
    assert dict(found) == pytest.approx(expected, abs=1e-5)


def test_impossible_ink_gives_no_candidates():
    lexicon = Lexicon(pack([Entry("aa")]))
    for frames in (0, 1, 2):
        assert search(lexicon, np.full((frames, 2), 0.5, np.float32)) == []


def test_scores_that_do_not_fit_are_refused():
    lexicon = Lexicon(pack([Entry("ab")]))
    with pytest.raises(GlissandoError, match="column"):
        search(lexicon, np.ones((3, 2), np.float32))
    with pytest.raises(GlissandoError, match="probabilities"):
        search(lexicon, np.full((3, 3), np.nan, np.float32))
