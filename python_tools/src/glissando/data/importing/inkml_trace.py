"""The points of one InkML trace, whose values may be differences from those before them."""

import re
from typing import NamedTuple

import numpy as np

from glissando.data.importing.found import Points
from glissando.errors import GlissandoError

# Values need nothing between them but a sign or a prefix.
_VALUE = re.compile(
    r"""\s*([!'"]?)\s*(-?\s*(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|-?#[\dA-F]+|[TF*?])"""
)
_ORDERS = {"!": 0, "'": 1, '"': 2}


class Channel(NamedTuple):
    place: int
    scale: float = 1


def points_of(text: str, channels: list[Channel]) -> Points:
    """A column for each of these channels."""
    points = " ".join(text.split()).split(",")
    places, scales = zip(*channels, strict=True)
    try:  # Most traces are plain tables, which NumPy reads far faster.
        table = np.loadtxt(points, comments=None, ndmin=2)[:, places]
    except (ValueError, IndexError):
        table = _decoded(points, places)
    return table * np.array(scales, np.float64)


def _decoded(points: list[str], places: tuple[int, ...]) -> Points:
    rows = [_values(point) for point in points if point.strip()]
    if min(map(len, rows)) <= max(places):
        raise GlissandoError("a point has fewer values than its traceFormat has channels")
    return np.column_stack([_column([row[place] for row in rows]) for place in places])


def _values(point: str) -> list[tuple[str, str]]:
    if rest := _VALUE.sub("", point).strip():
        raise GlissandoError(f"{rest[:40]!r} is no value of a point")
    return _VALUE.findall(point)


def _column(values: list[tuple[str, str]]) -> Points:
    """A prefix says whether its value, and those after it, are first or second differences."""
    column: list[float] = []
    order, state = 0, [0.0, 0.0, 0.0]  # the value, and its two differences
    for prefix, text in values:
        order = _ORDERS.get(prefix, order)
        if text not in "*?":
            state[order] = _number(text)
        if order == 2:
            state[1] += state[2]
        if order:
            state[0] += state[1]
        elif column:
            state[1] = state[0] - column[-1]
        column.append(state[0])
    return np.array(column, np.float64)


def _number(text: str) -> float:
    if text in "TF":
        raise GlissandoError("a position or a time is given as true or false")
    return (
        float.fromhex(text.replace("#", "")[:200]) if "#" in text else float(text.replace(" ", ""))
    )
