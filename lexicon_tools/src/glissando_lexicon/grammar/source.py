"""Undoes what editors and word processors do to a file."""

import re
import unicodedata
from itertools import groupby

from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.limits import MAX_ACCENTS, MAX_FILE_CHARACTERS

UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # controls and surrogates

_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\xad\u200b\u2060\ufeff]")
_SPACE = re.compile(r"\s")


def clean(source: str) -> str:
    """Plain spaces, composed accents, and a newline after every line."""
    lines = _LINE_BREAK.split(source[:MAX_FILE_CHARACTERS])
    if len(source) > MAX_FILE_CHARACTERS:
        raise error_at(len(lines), f"the file is longer than {MAX_FILE_CHARACTERS:,} characters")
    return "".join(_clean_line(line, number) + "\n" for number, line in enumerate(lines, start=1))


def _clean_line(line: str, number: int) -> str:
    line = _SPACE.sub(" ", _INVISIBLE.sub("", line))
    if found := UNWRITABLE.search(line):
        raise error_at(number, f"U+{ord(found[0]):04X} is not text; save the file as UTF-8")
    # Composing takes time that grows with the square of a run of accents.
    if not line.isascii() and _longest_run_of_accents(line) > MAX_ACCENTS:
        raise error_at(number, f"a letter has more than {MAX_ACCENTS} accents")
    return unicodedata.normalize("NFC", line)


def _longest_run_of_accents(line: str) -> int:
    runs = groupby(unicodedata.category(character)[0] for character in line)
    return max((len(list(run)) for kind, run in runs if kind == "M"), default=0)
