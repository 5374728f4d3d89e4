"""The search against two oracles: every alignment enumerated, and torch's CTC loss."""

import math
from collections import defaultdict
from itertools import groupby, product

import numpy as np
import pytest
import torch

from glissando import GlissandoError, Lexicon, _core
from glissando_lexicon import Entry, pack

WEIGHT, BONUS = 0.75, 1.5


def random_lexicon(rng, letters, longest, count):
    texts = {"".join(rng.choice([*letters], rng.integers(1, longest + 1))) for _ in range(count)}
    return Lexicon(pack(Entry(text, rng.lognormal(0, 2)) for text in sorted(texts | {letters})))


def random_scores(rng, frames, columns, flatness=0.7):
    return rng.dirichlet(np.full(columns, flatness), frames).astype(np.float32)


def search(lexicon, scores, columns=None, width=10_000, top=10_000):
    columns = columns or range(len(lexicon.alphabet))
    settings = _core.SearchSettings(WEIGHT, BONUS, width)
    return _core.search(lexicon.core, [*columns], settings, scores, top)


def prior(word):
    return WEIGHT * word.log_probability + BONUS * len(word.text)


def torch_score(word, alphabet, scores):
    target = torch.tensor([alphabet.index(letter) for letter in word.text])
    log_scores = torch.tensor(scores).double().log()
    loss = torch.nn.functional.ctc_loss(
        log_scores, target, [len(scores)], [len(target)], len(alphabet), reduction="sum"
    )
    return prior(word) - loss.item()


@pytest.mark.parametrize("columns", [[0, 1, 2], [0, 1, 0], [1, -1, 0]])
@pytest.mark.parametrize("frames", [1, 2, 3, 6])
def test_equals_the_sum_over_every_alignment(rng, frames, columns):
    lexicon = random_lexicon(rng, "abc", 5, 80)
    scores = random_scores(rng, frames, 4)
    probabilities = defaultdict(float)
    for alignment in product(range(4), repeat=frames):
        keys = tuple(key for key, _ in groupby(alignment) if key != 3)
        probabilities[keys] += scores[range(frames), alignment].astype(float).prod()
    expected = {
        word.text: math.log(probability) + prior(word)
        for word in lexicon
        if (probability := probabilities[tuple(columns["abc".index(c)] for c in word.text)])
    }

    found = search(lexicon, scores, columns)
    assert expected
    assert dict(found) == pytest.approx(expected, abs=1e-6)
    assert [score for _, score in found] == sorted(dict(found).values(), reverse=True)


@pytest.mark.parametrize("frames", [25, 80])
def test_equals_torchs_ctc_loss(rng, frames):
    lexicon = random_lexicon(rng, "abcdefg", 12, 300)
    scores = random_scores(rng, frames, 8)
    expected = {word.text: torch_score(word, lexicon.alphabet, scores) for word in lexicon}
    assert dict(search(lexicon, scores)) == pytest.approx(expected, abs=1e-6)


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
