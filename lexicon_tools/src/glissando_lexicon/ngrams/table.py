"""N-grams to the two sections that hold them in a lexicon file, and back (docs/formats.md)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glissando_lexicon.cost import MAX_COST, NATS_PER_COST, costs_of
from glissando_lexicon.trie import Integers

Floats = NDArray[np.float64]

MAX_ORDER = 6
SYMBOL_BITS = 24
BACKOFF_BIAS = 128  # a back-off weight may exceed 1


class Rows(NamedTuple):
    symbols: Integers  # a row each, oldest first
    logs: Floats


class NGrams(NamedTuple):
    probabilities: list[Rows]  # a history and its successor
    backoffs: list[Rows]  # a history; one that is absent has the weight 1

    def above(self, symbols: Integers, unigrams: Floats, backoff: float) -> "NGrams":
        """Adds the empty history. Any other symbol has `backoff` times its plain probability."""
        return NGrams(
            [Rows(symbols[:, np.newaxis], np.log(unigrams)), *self.probabilities],
            [Rows(np.empty((1, 0), np.int64), np.log([backoff])), *self.backoffs],
        )


def pack_table(ngrams: NGrams | None) -> tuple[Integers, Integers]:
    """The histories and the successors."""
    if ngrams is None:
        return np.empty((0, 3), np.int64), np.empty(0, np.int64)
    keys, places = _number_histories(
        [rows.symbols[:, :-1] for rows in ngrams.probabilities]
        + [rows.symbols for rows in ngrams.backoffs]
    )
    owners, backed = places[: len(ngrams.probabilities)], places[len(ngrams.probabilities) :]

    backoffs = np.zeros(len(keys))
    backoffs[np.concatenate(backed)] = np.concatenate([rows.logs for rows in ngrams.backoffs])
    biased = costs_of(backoffs - BACKOFF_BIAS * NATS_PER_COST)

    symbols = np.concatenate([rows.symbols[:, -1] for rows in ngrams.probabilities])
    successors, firsts = np.unique(np.concatenate(owners) << SYMBOL_BITS | symbols, True)
    costs = costs_of(np.concatenate([rows.logs for rows in ngrams.probabilities]))[firsts]

    every = np.arange(len(keys) + 1)
    histories = [
        np.append(_symbols(keys) << 8 | biased, 0),
        1 + np.searchsorted(keys[1:] >> SYMBOL_BITS, every),
        np.searchsorted(successors >> SYMBOL_BITS, every),
    ]
    return np.column_stack(histories), _symbols(successors) << 8 | costs


def unpack_table(histories: NDArray[np.uint32], successors: NDArray[np.uint32]) -> NGrams:
    """Both lists go by the length of the history, from 0."""
    bits, first_longer, first_successor = histories.astype(np.int64).T
    ngrams = NGrams([], [])
    symbols = np.empty((1, 0), np.int64)
    start, end = 0, min(len(bits), 1)
    while start < end and len(ngrams.backoffs) < MAX_ORDER:
        backoffs = (bits[start:end] & MAX_COST) - BACKOFF_BIAS
        ngrams.backoffs.append(Rows(symbols, -NATS_PER_COST * backoffs))

        following = successors[first_successor[start] : first_successor[end]].astype(np.int64)
        before = symbols.repeat(np.diff(first_successor[start : end + 1]), axis=0)
        logs = -NATS_PER_COST * (following & MAX_COST)
        ngrams.probabilities.append(Rows(np.column_stack([before, following >> 8]), logs))

        newer = symbols.repeat(np.diff(first_longer[start : end + 1]), axis=0)
        start, end = first_longer[start], first_longer[end]
        symbols = np.column_stack([bits[start:end] >> 8, newer])
    return ngrams


def _symbols(keys: Integers) -> Integers:
    return keys & ((1 << SYMBOL_BITS) - 1)


def _number_histories(groups: list[Integers]) -> tuple[Integers, list[Integers]]:
    """The trie of all rows, read backwards: each node's parent and symbol, and each row's node."""
    keys = np.zeros(1, np.int64)
    places = [np.zeros(len(rows), np.int64) for rows in groups]
    for depth in range(1, max(rows.shape[1] for rows in groups) + 1):
        steps = {
            i: places[i] << SYMBOL_BITS | rows[:, -depth]
            for i, rows in enumerate(groups)
            if rows.shape[1] >= depth
        }
        level = np.unique(np.concatenate([*steps.values()]))
        for i, step in steps.items():
            places[i] = len(keys) + np.searchsorted(level, step)
        keys = np.concatenate([keys, level])
    return keys, places
