"""UNIPEN: numbered runs of points, and labelled segments that name theirs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from glissando.data.importing.found import (
    Found,
    LeftOut,
    Points,
    check_values,
    pseudonym,
    strokes_of,
)
from glissando.data.importing.unipen_syntax import Statement, statements_of
from glissando.data.recordings import MaybeLabelled
from glissando.errors import GlissandoError, blaming
from glissando_lexicon.reading import UNDECODED

Axis = Literal["up", "down"]

# The format has y upward, but some sets do not. Strokes mostly end lower than they begin: of 5,400
# runs of 50 real strokes, none rose by a quarter of the strokes' heights.
TELLING_STROKES = 50
TELLING_RISE = 0.3

_SEGMENT = re.compile(r'\s*(\S+)(?:\s+([^\s"]+))?[^"]*(?:"(.*)")?', re.DOTALL)
_RANGE = re.compile(r"(\d{1,9})(?::(\d{1,9}))?(?:-(\d{1,9})(?::(\d{1,9}))?)?")
_ESCAPE = re.compile(r'\\([tn"\\])')
_SETTINGS = re.compile(r"COORD|WRITER_ID|STYLE|[XY]_POINTS_PER_(INCH|MM)")

Settings = dict[str, str]


class _Segment(NamedTuple):
    statement: Statement
    settings: Settings
    next_component: int


@dataclass
class _Set:
    """Components are numbered within a set. The pen's ways through the air count, but are None."""

    components: list[Points | None] = field(default_factory=list)
    segments: list[_Segment] = field(default_factory=list)


def read(path: Path, y_axis: Axis | None = None) -> Iterator[Found]:
    sets, donor = [_Set()], ""
    settings = {"COORD": "X Y", "WRITER_ID": path.stem}
    for statement in statements_of(path):
        keyword, arguments = statement.keyword, statement.arguments.strip()
        if keyword == "PEN_DOWN" and arguments:
            with blaming(statement.place, ValueError):
                sets[-1].components.append(_points(arguments, settings))
        elif keyword == "PEN_UP" and arguments:
            sets[-1].components.append(None)
        elif keyword == "SEGMENT":
            sets[-1].segments.append(_Segment(statement, settings, len(sets[-1].components)))
        elif keyword == "START_SET" and sets[-1].components:
            sets.append(_Set())
        elif keyword == "INCLUDE" and "/" in arguments:
            donor = donor or arguments.partition("/")[0]
        elif _SETTINGS.fullmatch(keyword):
            settings = settings | {keyword: arguments}

    strokes = [points for one in sets for points in one.components if points is not None]
    is_downward = y_axis == "down" if y_axis else _is_downward(strokes)
    for one in sets:
        yield from _records(one, donor, downward=[1, 1 if is_downward else -1])


def _points(text: str, settings: Settings) -> Points:
    """In square units."""
    columns = settings["COORD"].split()
    values = np.array(text.split(), np.float64)
    if not {"X", "Y"} <= {*columns}:
        raise GlissandoError(".COORD must name X and Y")
    if len(values) % len(columns) or len(text.partition("\n")[0].split()) % len(columns):
        raise GlissandoError(f"each point must have the values of .COORD: {' '.join(columns)}")
    points = values.reshape(-1, len(columns))[:, [columns.index("X"), columns.index("Y")]]
    check_values(points)
    for unit in ("INCH", "MM"):
        x, y = (settings.get(f"{axis}_POINTS_PER_{unit}", "?") for axis in "XY")
        if x != y and all(re.fullmatch(r"[1-9]\d*\.?\d*", value) for value in (x, y)):
            return points * [1, float(x) / float(y)]
    return points


def _is_downward(strokes: list[Points]) -> bool:
    gain = sum(points[-1, 1] - points[0, 1] for points in strokes)
    heights = sum(np.ptp(points[:, 1]) for points in strokes)
    return len(strokes) >= TELLING_STROKES and bool(gain > TELLING_RISE * heights)


def _records(one: _Set, donor: str, downward: list[int]) -> Iterator[Found]:
    ends = [*(segment.next_component for segment in one.segments), len(one.components)][1:]
    for (statement, settings, start), end in zip(one.segments, ends, strict=True):
        with blaming(statement.place):
            if not (parts := _SEGMENT.match(statement.arguments)):
                raise GlissandoError(".SEGMENT needs a level, such as WORD")
            level, delineation, label = parts.groups()
            if delineation in (None, "?"):
                traces = [points for points in one.components[start:end] if points is not None]
            else:
                traces = [*_delineated(delineation, one.components)]
            if not traces:
                yield LeftOut("segments without ink")
            elif UNDECODED.search(statement.arguments):
                yield LeftOut("segments whose label is not UTF-8")
            else:
                style = settings.get("STYLE", "").lower()
                yield MaybeLabelled(
                    strokes_of([points * downward for points in traces]),
                    text=_unescaped(label or "") or None,
                    writer=pseudonym("unipen", f"{donor}/{settings['WRITER_ID']}"),
                    tags=[level.lower(), *[style] * (style in ("printed", "cursive", "mixed"))],
                )


def _delineated(delineation: str, components: list[Points | None]) -> Iterator[Points]:
    """It lists ranges such as 3-5, or 3:10-5:20 from one point to another."""
    for part in delineation.split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise GlissandoError(f"{part[:40]!r} is no range of components, such as 3-5")
        first, last = int(found[1]), int(found[3] or found[1])
        if last >= len(components):
            raise GlissandoError(
                f"it names component {last}, but there are {len(components)}, numbered from 0"
            )
        for index in range(first, last + 1):
            start = int(found[2]) if found[2] and index == first else 0
            stop = int(found[4]) + 1 if found[4] and index == last else None
            if (points := components[index]) is not None and len(points[start:stop]):
                yield points[start:stop]


def _unescaped(label: str) -> str:
    return " ".join(_ESCAPE.sub(lambda m: " " if m[1] in "tn" else m[1], label).split())
