"""Matches a swipe with each word's ideal path, after SHARK2 (Kristensson and Zhai, 2004).

The shape channel compares the two with their place and size taken away, and the location channel
as they lie on the keys. Only words that start and end near the swipe's ends are compared.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from glissando.data.matching import fold
from glissando.data.recordings import Record
from glissando.ink import Ink, points_of
from glissando.layout import Layout
from glissando.lexicon import Lexicon

POINTS = 32  # of a path, evenly spaced
LEAST_SIZE = 1  # keys; a smaller path is not enlarged, since its shape is only noise
RANKED_AGAIN = 20
REMEMBERED = 200_000  # words after contexts; tuning asks for the same ones in every trial
TUNING_FACTORS = (2, 1.4, 1.15)

_Floats = NDArray[np.float32]
_Integers = NDArray[np.int64]


class Weights(NamedTuple):
    """Lengths are in key widths. A word costs its two channels, and -ln of its frequency."""

    shape_spread: float = 0.05  # the distance, in the paths' size, that costs 1
    location_spread: float = 0.25  # likewise
    power: float = 1.5  # of those distances; at 2, the channels are Gaussian
    tunnel: float = 0.15  # a point this near its ideal place is in it
    end_weight: float = 4  # of a path's ends in the location channel, beside 1 for its middle
    key_height: float = 1
    corner_odds: float = 1  # against a word, for each of its keys
    reach: float = 2  # from the swipe's ends to the first and last keys of the words compared


class _Templates(NamedTuple):
    """By word."""

    paths: _Floats
    shapes: _Floats
    costs: _Floats  # -ln of its frequency
    corners: _Floats  # its number of keys, of which a doubled letter has one


class ShapeMatcher:
    """Of words with one path and one frequency, it gives the shortest."""

    def __init__(self, layout: Layout, lexicon: Lexicon) -> None:
        self.weights = Weights()
        self._layout = layout
        self._log_probability = lru_cache(REMEMBERED)(lexicon.log_probability)
        spelt = [
            (
                keys[0] * len(layout.keys) + keys[-1],
                -word.log_probability,
                len(keys),
                word.text,
                keys,
            )
            for word in lexicon
            if (keys := layout.keys_for(word.text))
        ]
        ends, costs, _, self._words, spellings = zip(*sorted(spelt), strict=True)
        self._firsts = np.searchsorted(ends, np.arange(len(layout.keys) ** 2 + 1))
        paths = np.stack([_resampled(layout.centres[keys]) for keys in spellings])
        corners = [len([*groupby(keys)]) for keys in spellings]
        self._templates = _Templates(
            paths, _shapes_of(paths), *np.array([costs, corners], np.float32)
        )

    def decode(self, ink: Ink, context: str | None = None) -> str | None:
        """After a context, the best few words are ranked again by the lexicon's n-grams."""
        return self._match(self._path_of(ink), context, self.weights)

    def tune(self, dev: Sequence[Record]) -> float:
        """Changes one weight at a time, by ever less, while top-1 rises. Gives that top-1."""
        swipes = [(self._path_of(one.strokes), one.context, fold(one.text)) for one in dev]

        @cache
        def top1(weights: Weights) -> float:
            found = ((self._match(path, context, weights), text) for path, context, text in swipes)
            return sum(fold(word or "") == text for word, text in found) / len(swipes)

        for factor in TUNING_FACTORS:
            for name in Weights._fields * 2:
                for step in (factor, 1 / factor):
                    while top1(trial := _changed(self.weights, name, step)) > top1(self.weights):
                        self.weights = trial
        return top1(self.weights)

    def _path_of(self, ink: Ink) -> _Floats:
        """Pieces are joined by straight lines, as the keys of an ideal path are."""
        in_order = sorted(ink, key=lambda stroke: stroke.t[0] if stroke.t else 0)
        return _resampled(self._layout.in_key_units(np.concatenate([*map(points_of, in_order)])))

    def _match(self, path: _Floats, context: str | None, weights: Weights) -> str | None:
        centres = self._layout.centres
        away = np.hypot(*((path.T[[0, -1], np.newaxis] - centres) * [1, weights.key_height]).T).T
        first, last = (np.flatnonzero(one <= max(weights.reach, one.min())) for one in away)
        pairs = np.add.outer(first * len(centres), last).ravel()
        pairs = pairs[np.add.outer(away[0, first], away[1, last]).argsort(None)]
        ranges = self._firsts[pairs], self._firsts[pairs + 1]
        weights, count = Weights(*map(float, weights)), 1 if context is None else RANKED_AGAIN
        best = _cheapest(path, _shapes_of(path), self._templates, *ranges, weights, count)
        if context is not None:
            best.sort(key=lambda one: one[0] + self._change_after(context, one[1]))
        return self._words[best[0][1]] if best else None

    def _change_after(self, context: str, word: int) -> float:
        """Of its cost."""
        plain = self._templates.costs[word]
        return float(-(self._log_probability(self._words[word], context) or -plain) - plain)


def _changed(weights: Weights, name: str, factor: float) -> Weights:
    return weights._replace(**{name: factor * getattr(weights, name)})


def _resampled(points: NDArray[np.float64]) -> _Floats:
    """A row of x and one of y."""
    along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    places = along[-1] / (POINTS - 1) * np.arange(POINTS)
    return np.array([np.interp(places, along, axis) for axis in points.T], np.float32)


def _shapes_of(paths: _Floats) -> _Floats:
    sizes = np.ptp(paths, axis=-1, keepdims=True).max(-2, keepdims=True).clip(min=LEAST_SIZE)
    shapes: _Floats = (paths - paths.mean(-1, keepdims=True)) / sizes
    return shapes


@njit(cache=True, fastmath=True)
def _distance(a: _Floats, b: _Floats, shares: _Floats, height: float, tunnel: float) -> float:
    total = np.float32(0)
    for i in range(POINTS):
        dx, dy = a[0, i] - b[0, i], np.float32(height) * (a[1, i] - b[1, i])
        total += shares[i] * max(np.sqrt(dx * dx + dy * dy) - np.float32(tunnel), np.float32(0))
    return float(total)


@njit(cache=True)
def _cheapest(
    path: _Floats,
    shape: _Floats,
    templates: _Templates,
    starts: _Integers,
    stops: _Integers,
    weights: Weights,
    count: int,
) -> list[tuple[float, int]]:
    """Up to so many costs and words from these ranges, in order."""
    paths, shapes, costs, corners = templates
    by_place = 1 + (weights.end_weight - 1) * np.linspace(-1, 1, POINTS) ** 8
    shares = (by_place / by_place.sum()).astype(np.float32)
    even = np.full(POINTS, 1 / POINTS, np.float32)
    corner_cost = math.log(weights.corner_odds)
    best = [(math.inf, 0)] * count
    for pair in range(len(starts)):
        for word in range(starts[pair], stops[pair]):
            cost, least = costs[word] + corner_cost * corners[word], best[-1][0]
            if cost < least:
                away = _distance(path, paths[word], shares, weights.key_height, weights.tunnel)
                cost += (away / weights.location_spread) ** weights.power
            if cost < least:
                unlike = _distance(shape, shapes[word], even, weights.key_height, 0.0)
                cost += (unlike / weights.shape_spread) ** weights.power
            if cost < least:
                best[-1] = cost, word
                best.sort()
    return [one for one in best if one[0] < math.inf]
