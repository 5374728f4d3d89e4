"""Tells a file's format by how it begins, and hands it to that format's importer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path

from xopen import xopen

from glissando.data.importing import futo, how_we_swipe, inkml, unipen
from glissando.data.importing.found import Found, LeftOut
from glissando.data.recordings import MaybeLabelled
from glissando.errors import GlissandoError, blaming
from glissando_lexicon.reading import DAMAGED

HEAD = 1 << 16  # bytes that tell the format

# Of the files to take from a folder. The `.json` beside a How We Swipe log holds personal details.
_TAKEN = re.compile(r"[^.]+|[^.].*\.(log|jsonl|dat|tra|tes|unp|inkml)(\.gz|\.xz)?", re.IGNORECASE)


class Format(Enum):
    """By what is near a file's start."""

    INKML = rb"\A[\x80-\xff\0\s]*<"
    UNIPEN = rb"(\A(\xef\xbb\xbf)?|[\r\n])[ \t]*\.[A-Z]{2}"
    HOW_WE_SWIPE = rb"sentence timestamp keyb_width|\d touch(start|move|end) "
    FUTO_SWIPES = rb'"data"\s*:\s*[\[{]'
    FUTO_LAYOUT = rb'"cx"\s*:'


def format_of(path: Path) -> Format | None:
    if not path.is_file():
        raise GlissandoError(f"{path}: no such file or folder")
    with xopen(path, "rb", threads=0) as file, blaming(f"{path}: the file is damaged", *DAMAGED):
        head = file.read(HEAD)
    return next((kind for kind in Format if re.search(kind.value, head)), None)


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the files of ink below it."""
    return [file for path in paths for file in (_ink_in(path) if path.is_dir() else [path])]


def _ink_in(folder: Path) -> list[Path]:
    named = (path for path in sorted(folder.rglob("*")) if _TAKEN.fullmatch(path.name))
    own = (path for path in named if "include" not in path.relative_to(folder).parts)
    if files := [path for path in own if path.is_file() and format_of(path)]:
        return files
    raise GlissandoError(f"{folder}: it holds no file that can be imported")


def read(
    path: Path, layout: str | None = None, y_axis: unipen.Axis | None = None
) -> Iterator[Found]:
    match format_of(path):
        case Format.INKML:
            return inkml.read(path)
        case Format.UNIPEN:
            return unipen.read(path, y_axis)
        case Format.HOW_WE_SWIPE:
            return how_we_swipe.read(path)
        case Format.FUTO_SWIPES:
            return futo.read(path, layout)
        case Format.FUTO_LAYOUT:
            raise GlissandoError(f"{path}: it is a layout, which must be imported by itself")
    raise GlissandoError(
        f"{path}: not a How We Swipe log, FUTO's swipes or layout, UNIPEN or InkML, in UTF-8"
    )


def kept(found: Iterable[Found], left_out: Counter[str]) -> Iterator[MaybeLabelled]:
    """Counts the others by their reasons."""
    for one in found:
        if isinstance(one, LeftOut):
            left_out[one.reason] += 1
        else:
            yield one
