"""Where characters usually stand on a line, in capital heights above the baseline."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glissando.ink import Guide


class Extent(NamedTuple):
    bottom: float
    top: float
    width: float = 0  # of those that are better told by it

    @property
    def size(self) -> float:
        return max(self.top - self.bottom, self.width)


_CAPITAL = Extent(0, 1)
_OTHERS = {
    "acemnorsuvwxz": Extent(0, 0.55),
    "i": Extent(0, 0.85),
    "gpqy": Extent(-0.5, 0.55),
    "j": Extent(-0.5, 0.85),
    "f": Extent(-0.15, 1),
    "()[]{}|/\\$": Extent(-0.12, 1.08),
    "@#&": Extent(0, 0.9),
    "+<>": Extent(0.15, 0.75),
    "*": Extent(0.3, 0.9),
    ":": Extent(0.05, 0.55),
    ";": Extent(-0.2, 0.55),
    ".": Extent(0, 0.08),
    ",": Extent(-0.22, 0.1),
    "'`\"": Extent(0.78, 1.08),
    "^": Extent(0.65, 1.05),
    "-": Extent(0.38, 0.44, 0.5),
    "~": Extent(0.35, 0.58, 0.7),
    "=": Extent(0.25, 0.6, 0.6),
    "_": Extent(-0.1, -0.04, 0.8),
}
_EXTENTS = {character: extent for group, extent in _OTHERS.items() for character in group}


def extent_of(character: str) -> Extent:
    return _EXTENTS.get(character, _CAPITAL)


def size_of(character: str, points: NDArray[np.float64]) -> float:
    """What is comparable with the size of the character's extent."""
    width, height = np.ptp(points, axis=0)
    return float(max(width, height) if extent_of(character).width else height)


def guide_for(text: str, points: NDArray[np.float64]) -> Guide:
    """The guide that one level row of ink would have followed, to judge by its text."""
    extents = [extent_of(character) for character in text if character != " "]
    bottom, top = min(one.bottom for one in extents), max(one.top for one in extents)
    low, high = float(points[:, 1].min()), float(points[:, 1].max())
    is_one = len(extents) == 1
    height = size_of(text, points) / extents[0].size if is_one else (high - low) / (top - bottom)
    return Guide((low + high) / 2 + height * (bottom + top) / 2, height)
