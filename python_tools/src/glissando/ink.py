"""What a finger leaves behind."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray


class Stroke(Struct, omit_defaults=True):
    """One finger's points from down to up, y downward. A swipe's are in the layout's units."""

    x: Sequence[float]
    y: Sequence[float]
    t: Sequence[float] | None = None  # milliseconds, on a clock that the ink's strokes share


Ink: TypeAlias = Sequence[Stroke]


class Guide(Struct):
    """The lines that handwriting was to follow, in the ink's units."""

    baseline: float  # its y
    height: float  # of a capital

    def plain(self) -> tuple[float, float]:
        return self.baseline, self.height


def points_of(stroke: Stroke) -> NDArray[np.float64]:
    """A row for each point: x and y."""
    return np.array([stroke.x, stroke.y], np.float64).T


def plain(ink: Ink) -> list[tuple[Sequence[float], Sequence[float], Sequence[float] | None]]:
    """As the core takes it."""
    return [(stroke.x, stroke.y, stroke.t) for stroke in ink]
