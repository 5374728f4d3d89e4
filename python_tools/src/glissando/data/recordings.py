"""Recording files: JSON Lines, plain or compressed (docs/formats.md)."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec
from xopen import xopen

from glissando._core import GlissandoError
from glissando.cores import spread
from glissando.errors import blaming
from glissando.ink import Guide, Stroke
from glissando.output import replacing
from glissando_lexicon.reading import UNREADABLE

MAX_LINE = 16_000_000  # characters; well above the longest ink that can be decoded


class Unlabelled(msgspec.Struct, omit_defaults=True):
    """All that a decoder may see of a record."""

    strokes: list[Stroke]
    context: str | None = None
    guide: Guide | None = None  # of handwriting


class Record(Unlabelled, kw_only=True):
    text: str
    writer: str | int | None = None
    tags: list[str] | None = None


R = TypeVar("R", bound=Unlabelled)
T = TypeVar("T")


def read_records(path: Path, kind: type[R]) -> Iterator[tuple[str, R]]:
    """Streams each record with its place in the file, for messages about it. `-` is stdin."""
    return map_records(lambda place, record: (place, record), path, kind, jobs=1)


def map_records(
    function: Callable[[str, R], T], path: Path, kind: type[R], jobs: int | None
) -> Iterator[T]:
    """Streams what `function` makes of each place and record, `spread` over so many processes."""
    decoder = msgspec.json.Decoder(kind, strict=False)

    def apply(numbered: tuple[int, str]) -> T:
        number, line = numbered
        place = f"{path}, line {number}"
        with blaming(place, RecursionError):
            record = _parse(decoder, line)
        return function(place, record)

    lines = ((number, line) for number, line in enumerate(_lines(path), 1) if not line.isspace())
    return spread(apply, lines, jobs)


def _parse(decoder: msgspec.json.Decoder[R], line: str) -> R:
    if len(line) > MAX_LINE:
        raise GlissandoError(f"the line is longer than {MAX_LINE:,} characters")
    try:
        return decoder.decode(line)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError as error:
        if found := re.search(r"[\[,:]\s*-?(NaN|Infinity)\b", line):
            raise GlissandoError(f"the record holds {found[1]}, which is not a number") from None
        raise GlissandoError(f"{error}; each line must be one whole record") from None


def _lines(path: Path) -> Iterator[str]:
    with (
        xopen(str(path), encoding="utf-8-sig", threads=0) as file,
        blaming(f"{path}: not UTF-8 text, or damaged", *UNREADABLE),
    ):
        yield from iter(partial(file.readline, MAX_LINE + 1), "")


def write_records(path: Path, records: Iterable[Record]) -> None:
    with replacing(path) as draft, xopen(draft, "wb", threads=0) as file:
        for record in records:
            file.write(msgspec.json.encode(record) + b"\n")


def add_lines(path: Path, lines: Iterable[str]) -> int:
    """Adds the records that a file lacks, and counts them. Those that it has stay as they are."""
    old, known = [], set()
    if path.exists():
        # By their ink, since the file may have been saved anew, or a label put right.
        known = {repr(record.strokes) for _, record in read_records(path, Unlabelled)}
        old = [line.rstrip("\n") for line in _lines(path)]
    decoder = msgspec.json.Decoder(Unlabelled)
    new = [line for line in lines if repr(decoder.decode(line).strokes) not in known]
    with replacing(path) as draft, xopen(draft, "wb", threads=0) as file:
        file.writelines(f"{line}\n".encode() for line in chain(old, new))
    return len(new)
