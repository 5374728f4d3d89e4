"""Recording files: JSON Lines, plain or compressed (docs/formats.md)."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec
from xopen import xopen

from glissando.cores import spread
from glissando.errors import GlissandoError, blaming
from glissando.ink import Guide, Stroke
from glissando.output import replacing
from glissando_lexicon.reading import open_lines


class Unlabelled(msgspec.Struct, omit_defaults=True):
    """All that a decoder may see of a record."""

    strokes: list[Stroke]
    context: str | None = None
    guide: Guide | None = None  # of handwriting


class MaybeLabelled(Unlabelled, kw_only=True):
    text: str | None = None
    writer: str | int | None = None
    tags: list[str] | None = None


class Record(MaybeLabelled, kw_only=True):
    text: str


R = TypeVar("R", bound=msgspec.Struct)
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
    try:
        return decoder.decode(line)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError as error:
        if found := re.search(r"[\[,:]\s*-?(NaN|Infinity)\b", line):
            raise GlissandoError(f"the record holds {found[1]}, which is not a number") from None
        raise GlissandoError(f"{error}; each line must be one whole record") from None


def _lines(path: Path) -> Iterator[str]:
    with open_lines(path) as lines:
        yield from lines


@contextmanager
def writing(path: Path, *sources: Path) -> Iterator[Callable[[Unlabelled], object]]:
    """Gives a function that adds a record. The file appears at the end, if no error follows."""
    # At xz's usual level, compressing would take five times as long as importing.
    with replacing(path, *sources) as draft, xopen(draft, "wb", 1, threads=0) as file:
        yield lambda record: file.write(msgspec.json.encode(record) + b"\n")


def write_records(path: Path, records: Iterable[Unlabelled]) -> None:
    with writing(path) as write:
        for record in records:
            write(record)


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
