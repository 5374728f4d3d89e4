"""Interpolated, modified Kneser-Ney over several weighted texts, pruned to a size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glissando_lexicon.ngrams.table import Floats, NGrams, Rows
from glissando_lexicon.trie import Integers

# For counts of 0, 1, 2, and 3 or more, where a text is too small to estimate its own.
USUAL_DISCOUNTS = np.array([0, 0.5, 1, 1.5])
LEAST_REST = 1e-9  # of a history that has every symbol as a successor


class Text(NamedTuple):
    symbols: NDArray[np.int32]  # sentences, with one boundary before, between and after them
    weight: float = 1  # how many times each of its sentences counts


class Symbols(NamedTuple):
    """The lowest order is given. N-grams with a symbol of probability 0 are dropped."""

    unigrams: Floats
    boundary: int
    as_history: Integers  # by symbol: the one that stands for it in a history
    # The unigrams by which pruning judges a surprise. A word's forms must share theirs: else the
    # n-gram of a rare form would stay where that of the usual one goes, and take its place.
    expectations: Floats


@dataclass
class Level:
    """The n-grams of one order that occur in any of the texts."""

    histories: Integers  # a row each, oldest symbol first
    history: Integers  # by n-gram, as are the rest
    symbol: Integers
    shorter: Integers  # the n-gram of the level below that it ends in
    counts: list[NDArray[np.int32]]  # by text

    def sum_by_history(self, values: NDArray[np.float64] | NDArray[np.int32]) -> Floats:
        return np.bincount(self.history, values, len(self.histories)).astype(float)


def estimate(texts: Sequence[Text], symbols: Symbols, order: int, limit: int) -> NGrams:
    """The `limit` n-grams beyond unigrams that tell most, with their back-off weights."""
    levels = list(count(texts, symbols, order))
    weights = [text.weight for text in texts]
    probabilities, expected, gains = [symbols.unigrams], symbols.expectations, []
    for level, longer in zip(levels, [*levels[1:], None], strict=False):
        own, rest = _discounted(level, adjusted_counts(level, longer, symbols.boundary), weights)
        probabilities.append(own + rest[level.history] * probabilities[-1][level.shorter])
        backed_off = rest[level.history] * expected[level.shorter]
        expected = own + backed_off
        gains.append(_gains(level, weights, own, backed_off, symbols.unigrams > 0))

    ranked = np.sort(np.concatenate([np.zeros(1), *gains]))
    least_gain = max(ranked[max(len(ranked) - 1 - limit, 0)], 0)
    ngrams = NGrams([], [])
    below = symbols.unigrams
    for level, full, gain in zip(levels, probabilities[1:], gains, strict=True):
        below = _add_level(ngrams, level, full, below[level.shorter], gain > least_gain)
    return ngrams


def count(texts: Sequence[Text], symbols: Symbols, order: int) -> Iterator[Level]:
    size = len(symbols.unigrams)
    stream = np.concatenate([text.symbols for text in texts])
    starts = np.cumsum([0, *(len(text.symbols) for text in texts)])
    places = np.delete(np.arange(len(stream)), starts[:-1])
    histories = np.empty((1, 0), np.int64)
    history, ngram = np.zeros(len(places), np.int64), stream[places].astype(np.int64)
    for length in range(1, order):
        oldest = symbols.as_history[stream[places - length]]
        keys, history = np.unique(history * size + oldest, return_inverse=True)
        histories = np.column_stack([keys % size, histories[keys // size]])

        keys, longer = np.unique(history * size + stream[places], return_inverse=True)
        shorter = np.empty(len(keys), np.int64)
        shorter[longer] = ngram
        by_text = np.split(longer, np.searchsorted(places, starts[1:-1]))
        counts = [np.bincount(part, minlength=len(keys)).astype(np.int32) for part in by_text]
        yield Level(histories, keys // size, keys % size, shorter, counts)

        goes_on = oldest != symbols.boundary
        places, history, ngram = places[goes_on], history[goes_on], longer[goes_on]


def adjusted_counts(level: Level, longer: Level | None, boundary: int) -> Iterator[Integers]:
    """Below the highest order, an n-gram counts once for each symbol that it was seen after."""
    is_plain = (level.histories[:, 0] == boundary)[level.history]
    for i, counts in enumerate(level.counts):
        if longer is None:
            yield counts.astype(np.int64)
        else:
            seen_after = np.bincount(longer.shorter[longer.counts[i] > 0], minlength=len(counts))
            yield np.where(is_plain, counts, seen_after)


def discounts(counts: Integers) -> Floats:
    """Chen and Goodman's estimate, by n-gram."""
    n = np.bincount(counts.clip(max=5), minlength=6)[1:5]
    by_count = USUAL_DISCOUNTS
    if n.all():
        k = np.arange(1, 4)
        estimated = k - (k + 1) * n[0] / (n[0] + 2 * n[1]) * n[1:] / n[:-1]
        by_count = np.append(0, estimated) if (estimated > 0).all() else by_count
    return by_count.take(counts.clip(max=3))


def _discounted(
    level: Level, counts_by_text: Iterator[Integers], weights: list[float]
) -> tuple[Floats, Floats]:
    """What each n-gram keeps of its history's probability, and what each history has left."""
    whole, kept = np.zeros((2, len(level.symbol)))
    for counts, weight in zip(counts_by_text, weights, strict=True):
        whole += weight * counts
        kept += weight * (counts - discounts(counts))
    own = kept / level.sum_by_history(whole)[level.history]
    return own, 1 - level.sum_by_history(own)


def _gains(
    level: Level, weights: list[float], own: Floats, backed_off: Floats, is_known: NDArray[np.bool]
) -> Floats:
    """The relative entropy that dropping each n-gram would cost, to first order."""
    uses = np.dot(weights, [level.sum_by_history(counts) for counts in level.counts])
    uses *= is_known[level.histories].all(axis=1)
    ratio = np.divide(own, backed_off, out=np.zeros(len(own)), where=is_known[level.symbol])
    return np.array(uses[level.history] * ((own + backed_off) * np.log1p(ratio) - own))


def _add_level(
    ngrams: NGrams, level: Level, full: Floats, below: Floats, is_kept: NDArray[np.bool]
) -> Floats:
    """Adds the kept n-grams, and gives the probabilities that all of them then have."""
    rest, rest_below = (
        (1 - level.sum_by_history(p * is_kept)).clip(min=LEAST_REST) for p in (full, below)
    )
    backoffs = rest / rest_below
    used = np.unique(level.history[is_kept])
    rows = np.column_stack([level.histories[level.history[is_kept]], level.symbol[is_kept]])
    ngrams.probabilities.append(Rows(rows, np.log(full[is_kept])))
    ngrams.backoffs.append(Rows(level.histories[used], np.log(backoffs[used])))
    return np.where(is_kept, full, backoffs[level.history] * below)
