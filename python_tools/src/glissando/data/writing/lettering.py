"""Synthetic print, for tests and checks that have no recordings. No shipped model has seen it.

A line of glyphs.txt is a character and its strokes, parted by slashes. A point is two hexadecimal
digits, x and y, with the baseline at y = 4 and capitals up to f. The pen curves through the
points, except that it turns sharply at one with a "!".
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from glissando.data.recordings import Record
from glissando.data.synthesis import sample_words
from glissando.data.writing.composition import Strokes, record_of
from glissando.errors import GlissandoError
from glissando.layout import Layout
from glissando.lexicon import Lexicon

BASELINE, CAPITAL = 4, 11
GAP, SPACE = 2.5, 8
TREMOR, SLANT = 0.15, 0.1  # standard deviations at a sloppiness of 1
_STEPS = np.arange(5)[:, np.newaxis] / 5  # between two points


@cache
def _glyphs() -> dict[str, str]:
    lines = Path(__file__).with_name("glyphs.txt").read_text(encoding="ascii").splitlines()
    return {line[0]: line[2:] for line in lines}


def lacking_glyphs(text: str) -> set[str]:
    return set(text) - {*_glyphs(), " "}


def letter(text: str, rng: np.random.Generator, sloppiness: float = 1) -> Record:
    """On the baseline y = 0, with capitals 1 high."""
    if lacking := lacking_glyphs(text):
        raise GlissandoError(f"there is no synthetic handwriting for {min(lacking)!r}")
    line: Strokes = []
    x = 0.0
    for character in text:
        if character == " ":
            x += SPACE
            continue
        paths = _glyphs()[character].split(" / ")
        strokes = [_stroke(path, rng, sloppiness) + np.array([x, -BASELINE]) for path in paths]
        x = max(stroke[:, 0].max() for stroke in strokes) + GAP
        line += strokes
    leaning = np.array([[1, 0], [rng.normal(0, SLANT * sloppiness), -1]]) / CAPITAL
    return record_of([stroke @ leaning for stroke in line], text, "synthetic")


def _stroke(path: str, rng: np.random.Generator, sloppiness: float) -> NDArray[np.float64]:
    """A Catmull-Rom spline. A point that comes twice is a corner."""
    knots = path.split()
    points = np.array([(int(knot[0], 16), int(knot[1], 16)) for knot in knots], float)
    points += rng.normal(0, TREMOR * sloppiness, points.shape)
    points = points.repeat([len(knot) - 1 for knot in knots], axis=0)
    padded = np.pad(points, ((1, 1), (0, 0)), "edge")
    curves = [
        b
        + _STEPS
        / 2
        * (c - a + _STEPS * (2 * a - 5 * b + 4 * c - d + _STEPS * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        if (b != c).any()
    ]
    return np.vstack([*curves, points[-1:]])


def sample_writing(lexicon: Lexicon, count: int) -> Iterator[tuple[str, Record]]:
    """In place of a recording's records: the same each time, of about `count` words."""
    rng = np.random.default_rng(0)
    for word in sample_words(lexicon, Layout.load("qwerty"), rng, count):
        if not lacking_glyphs(word):
            yield f"synthetic {word!r}", letter(word, rng)
