"""Reads a user's text files. They are UTF-8, and never so large that reading them takes long."""

import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from xopen import xopen

from glissando_lexicon.errors import GlissandoError, blaming

MAX_CHARACTERS = 16_000_000  # in a line, or in a file that is read whole

# What a decompressor raises on bytes that it cannot read.
DAMAGED = (EOFError, lzma.LZMAError, zlib.error, OSError)
# What stands for a byte that is no part of any character.
UNDECODED = re.compile("[\udc80-\udcff]")
_NOT_UTF8 = "not UTF-8 text; save the file as UTF-8"


@contextmanager
def open_lines(
    path: Path, longest: int = MAX_CHARACTERS, *, strict: bool = True
) -> Iterator[Iterator[str]]:
    """Of a file, plain or compressed, or of standard input for `-`. Errors inside name the file."""
    with (
        xopen(str(path), encoding="utf-8-sig", errors="surrogateescape", threads=0) as file,
        blaming(path),
    ):
        yield _lines(file, longest, strict)


def _lines(file: TextIO, longest: int, strict: bool) -> Iterator[str]:
    try:
        for number, line in enumerate(iter(partial(file.readline, longest + 1), ""), 1):
            if strict and not line.isascii() and UNDECODED.search(line):
                raise GlissandoError(f"line {number}: {_NOT_UTF8}")
            if len(line) > longest:
                raise GlissandoError(f"line {number}: it is longer than {longest:,} characters")
            yield line
    except DAMAGED as error:
        raise GlissandoError(f"the file is damaged: {error}") from None


def read_text(path: Path) -> str:
    """Its errors do not name the file."""
    with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        text = file.read(MAX_CHARACTERS + 1)
    if found := UNDECODED.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise GlissandoError(f"line {number}: {_NOT_UTF8}")
    if len(text) > MAX_CHARACTERS:
        raise GlissandoError(f"the file is longer than {MAX_CHARACTERS:,} characters")
    return text
