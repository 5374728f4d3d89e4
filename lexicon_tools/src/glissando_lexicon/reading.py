"""Opens a user's text file, plain or compressed."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from xopen import xopen

from glissando_lexicon.entry import WordListError

# What a decompressor or the text decoder raises on bytes that it cannot read.
UNREADABLE = (UnicodeError, EOFError, lzma.LZMAError, zlib.error, OSError)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Errors met inside name the file."""
    with xopen(path, encoding="utf-8-sig", threads=0) as file:
        try:
            yield file
        except UNREADABLE as error:
            raise WordListError(f"{path}: not UTF-8 text, or damaged: {error}") from None
        except WordListError as error:
            raise WordListError(f"{path}: {error}") from None
