"""Carries ink from the layout that it was recorded on to the keys on a screen."""

from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from glissando.errors import GlissandoError
from glissando.ink import Ink, Stroke, points_of
from glissando.layout import Key, Layout
from glissando.replay.steps import Event, Touch
from glissando.shipped import built_in
from glissando_lexicon.spelling import labels_of

# In keys. Another stagger of the rows stays below this, and two swapped letters do not.
LARGEST_MISFIT = 0.75
# For strokes without times: the median pace of How We Swipe.
MS_PER_KEY = 85
TAP_MS = 60
GAP_MS = 100
LONGEST_MS = 60_000
MOST_FINGERS = 10

Points = NDArray[np.float64]


def keyboard_layout_for(layout: Layout) -> str:
    """The name of the keyboard's layout that has its letters in the same order."""
    names = built_in("layout", ".json")
    own = {name: Layout.load(name) for name in names}
    fitting = [
        (len({*layout.alphabet} ^ {*keys.alphabet}), misfit, name)
        for name, keys in own.items()
        if (misfit := _misfit(layout, keys)) <= LARGEST_MISFIT
    ]
    if not fitting:
        raise GlissandoError(
            "the recording's layout has its letters in another order than any of the keyboard's:"
            f" {', '.join(names)}"
        )
    return min(fitting)[-1]


def _misfit(recorded: Layout, own: Layout) -> float:
    """How far the worst key lies from its partner, after the best stretch and shift."""
    source, target = _partners(recorded.keys, own.keys)
    if 2 * len(source) < max(len(recorded.keys), len(own.keys)):
        return np.inf
    fit = np.linalg.lstsq(_with_ones(source), target)[0]
    return float(abs((_with_ones(source) @ fit - target) / own.core.key_size).max())


class KeyArea:
    """The box around all keys on a screen. The test pad takes touches as fractions of it."""

    def __init__(self, on_screen: Sequence[Key]) -> None:
        self._origin, corner = box_around(on_screen)
        self._size = corner - self._origin

    def events(self, finger: int, times: Sequence[int], pixels: Points) -> list[Event]:
        points = ((pixels - self._origin) / self._size).round(5).tolist()
        moves = [Event(t, finger, "move", *point) for t, point in zip(times, points, strict=True)]
        return [moves[0]._replace(kind="down"), *moves[1:-1], moves[-1]._replace(kind="up")]

    def tap(self, key: Key) -> list[Event]:
        return self.events(0, [0], np.array([[key.x, key.y]]))


class Mapping:
    """A thin-plate spline: each key's centre lands on its partner's, with the least bending.

    Between two layouts that differ only in size and place, it is a plain stretch and shift.
    """

    def __init__(self, layout: Layout, on_screen: Sequence[Key]) -> None:
        self._keys = {key.label: key for key in on_screen}
        self._area = KeyArea(on_screen)
        letters = Layout(on_screen).keys
        # A pixel inside, since the edge itself belongs to the neighbour.
        self._letters = box_around(letters) + np.array([[1], [-1]])
        self._unit = np.array(layout.core.key_size)

        source, target = _partners(layout.keys, letters)
        self._centres = source / self._unit
        rows = self._terms(self._centres)
        system = np.vstack([rows, np.pad(rows[:, -3:].T, ((0, 0), (0, 3)))])
        self._weights = np.linalg.lstsq(system, np.pad(target, ((0, 3), (0, 0))))[0]

    def touch(self, ink: Ink) -> Touch:
        events: list[Event] = []
        free_from: dict[int, int] = {}
        for stroke, times in sorted(zip(ink, times_of(ink, self._unit), strict=True), key=_start):
            finger = next(n for n in count() if free_from.get(n, times[0]) <= times[0])
            if finger >= MOST_FINGERS:
                raise GlissandoError(f"more than {MOST_FINGERS} strokes overlap in time")
            free_from[finger] = times[-1]
            pixels = self._terms(points_of(stroke) / self._unit) @ self._weights
            # Anywhere else it could come down on a button, or on another app.
            pixels[0] = pixels[0].clip(*self._letters)
            events += self._area.events(finger, times, pixels)
        return Touch(sorted(events, key=lambda event: event.ms))

    def tap(self, label: str) -> Touch:
        """`label` is a key's text, or its role, such as `delete`."""
        return Touch(self._area.tap(self._keys[label]))

    def _terms(self, points: Points) -> Points:
        squares = ((points[:, np.newaxis] - self._centres) ** 2).sum(axis=2)
        return np.hstack([squares * np.log(np.maximum(squares, 1e-12)), _with_ones(points)])


def times_of(ink: Ink, key_size: Sequence[float] | Points) -> list[list[int]]:
    """Each point's time from the first, in ms. As in the decoder, one stroke's lack is all's."""
    if all(stroke.t for stroke in ink):
        times = [np.maximum.accumulate(stroke.t or ()) for stroke in ink]
    else:
        times = []
        for stroke in ink:
            steps = np.hypot(*(np.diff(points_of(stroke), axis=0) / key_size).T)
            start = times[-1][-1] + TAP_MS + GAP_MS if times else 0
            times.append(start + MS_PER_KEY * np.cumsum([0, *steps]))
    first = min(each[0] for each in times)
    if max(each[-1] for each in times) - first > LONGEST_MS:
        raise GlissandoError(f"it lasts over {LONGEST_MS // 1000} s; times are in milliseconds")
    return [[round(t - first) for t in each] for each in times]


def _start(timed: tuple[Stroke, list[int]]) -> int:
    return timed[1][0]


def _with_ones(points: Points) -> Points:
    return np.pad(points, ((0, 0), (0, 1)), constant_values=1)


def box_around(keys: Sequence[Key]) -> Points:
    centres = np.array([(key.x, key.y) for key in keys])
    halves = np.array([(key.width, key.height) for key in keys]) / 2
    return np.array([(centres - halves).min(axis=0), (centres + halves).max(axis=0)])


def _partners(first: Sequence[Key], second: Sequence[Key]) -> tuple[Points, Points]:
    """The centres of the letters that both have, in the same order."""
    a, b = ({labels_of(key.label): (key.x, key.y) for key in keys} for keys in (first, second))
    shared = sorted(a.keys() & b.keys())
    return np.array([a[label] for label in shared]), np.array([b[label] for label in shared])
