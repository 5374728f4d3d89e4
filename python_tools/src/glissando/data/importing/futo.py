"""FUTO's swipes, which are JSON Lines, and its layouts."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np

from glissando.data.importing.found import DECIMALS, Found, LeftOut, strokes_of
from glissando.data.recordings import MaybeLabelled, map_records
from glissando.errors import GlissandoError, blaming
from glissando.layout import Key, Layout
from glissando_lexicon.reading import read_text
from glissando_lexicon.spelling import labels_of, normalize


class _Point(msgspec.Struct, gc=False):
    x: float
    y: float
    t: float


class _Swipe(msgspec.Struct):
    word: str
    # Two thumbs have an entry each, with its strokes or the points of its one stroke.
    data: list[_Point] | dict[str, list[_Point | list[_Point]]]
    session: str | int | None = None
    sentence: str | None = None
    word_idx: int | None = None
    language: str | None = None
    layout: str | None = None


class _Key(msgspec.Struct):
    letter: str
    cx: float
    cy: float
    rx: float
    ry: float


class _Layout(msgspec.Struct):
    keys: list[_Key]
    name: str = ""


def read(path: Path, only_layout: str | None = None) -> Iterator[Found]:
    """A recording is on one layout, so a file with several needs `only_layout`."""
    first = only_layout
    for place, layout, found in map_records(_convert, path, _Swipe, jobs=None):
        first = first or layout
        if layout != first and not only_layout:
            raise GlissandoError(
                f"{place}: this swipe is on {layout!r}, and those before it on {first!r};"
                " choose one with --layout"
            )
        yield found if layout == first else LeftOut(f"swipes on the layout {layout!r}")


def _convert(place: str, swipe: _Swipe) -> tuple[str, str, Found]:
    with blaming(place):
        return place, swipe.layout or "qwerty", _record(swipe)


def _record(swipe: _Swipe) -> Found:
    thumbs = swipe.data.values() if isinstance(swipe.data, dict) else [[swipe.data]]
    traces = [trace for thumb in thumbs for trace in _traces(thumb) if trace]
    if not traces:
        return LeftOut("swipes without points")
    word = normalize(swipe.word)
    if not (word := word.strip("".join(mark for mark in word if not labels_of(mark)))):
        return LeftOut("swipes without a word")
    traces.sort(key=lambda trace: trace[0].t)
    tags = [swipe.language, "two-thumbs" if isinstance(swipe.data, dict) else None]
    return MaybeLabelled(
        strokes_of([np.array([*map(msgspec.structs.astuple, trace)]) for trace in traces]),
        context=_context(swipe),
        text=word,
        writer=swipe.session,
        tags=[*filter(None, tags)] or None,
    )


def _traces(thumb: Sequence[_Point | list[_Point]]) -> list[list[_Point]]:
    points = [part for part in thumb if isinstance(part, _Point)]
    return [points, *(part for part in thumb if isinstance(part, list))]


def _context(swipe: _Swipe) -> str | None:
    """Unknown unless the word is where its index says, so that no context can hold its answer."""
    words, index = (swipe.sentence or "").split(), swipe.word_idx
    is_there = index is not None and 0 <= index < len(words) and swipe.word in words[index]
    return " ".join(words[:index]) if is_there else None


def convert_layout(path: Path) -> bytes:
    """To the bytes of one of our layout files."""
    with blaming(path, RecursionError):
        layout = msgspec.json.decode(read_text(path), type=_Layout, strict=False)
        keys = [
            Key(key.letter, *(round(v, DECIMALS) for v in (key.cx, key.cy, 2 * key.rx, 2 * key.ry)))
            for key in sorted(layout.keys, key=lambda key: (round(key.cy, 2), key.cx))
        ]
        Layout(keys)
    return msgspec.json.format(msgspec.json.encode({"name": layout.name, "keys": keys})) + b"\n"
