"""What an importer finds in a file."""

import hashlib
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glissando import _core
from glissando.data.recordings import MaybeLabelled
from glissando.errors import GlissandoError
from glissando.ink import Stroke

DECIMALS = 4  # a tenth of a pixel, where a keyboard is 1 wide
LARGEST = 1e30  # A value near the end of a float's range would overflow when it is rounded.


class LeftOut(NamedTuple):
    """Ink that cannot become a record."""

    reason: str  # follows a count: "without points"


Found: TypeAlias = MaybeLabelled | LeftOut
Points: TypeAlias = NDArray[np.float64]  # a row each: x, y, and any time in ms


def check_size(points: int) -> None:
    if points > _core.MAX_POINTS:
        raise GlissandoError(f"one ink has more than {_core.MAX_POINTS:,} points")


def check_values(points: Points) -> None:
    if not (abs(points) < LARGEST).all():
        raise GlissandoError("the ink holds a value that is huge, or no number")


def strokes_of(traces: list[Points]) -> list[Stroke]:
    """Their clock starts at 0."""
    check_size(sum(map(len, traces)))
    for points in traces:
        check_values(points)
    start = min((points[0, 2] for points in traces if points.shape[1] > 2), default=0)
    origin = np.array([0, 0, start])
    return [
        Stroke(*(points - origin[: points.shape[1]]).round(DECIMALS).T.tolist())
        for points in traces
    ]


def pseudonym(source: str, name: str) -> str:
    """For a writer, whom the data may name and a recording should not."""
    return f"{source}-{hashlib.sha1(name.encode(errors='replace')).hexdigest()[:10]}"
