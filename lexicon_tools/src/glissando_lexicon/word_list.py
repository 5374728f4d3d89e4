"""Reads a word list: a word a line, alone or with a count and then the mark `offensive`."""

import csv
import math
import re
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from glissando_lexicon.entry import Entry, WordListError
from glissando_lexicon.pack import check
from glissando_lexicon.reading import open_text
from glissando_lexicon.spelling import labels_of

_COUNT = re.compile(r"(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
_COUNT_FIRST = re.compile(r"""["\d.]+(?: *([\t;,])| ) *"?[^\W\d]\S*""")
_COUNT_SECOND = re.compile(r"""\S(?: *([\t;,])[ "]*\.?\d| +\.?\d\S*( +offensive)?$)""")
_COLUMN_NAME = re.compile(r"(?!(nan|inf|infinity|n/?a|null|none)$)[^\W\d]\D*", re.IGNORECASE)

Row = tuple[int, list[str]]  # a line's number and its cells


def read_word_list(path: Path) -> list[Entry]:
    """Rows without a letter or digit, such as a corpus's counts of commas, are left out."""
    with open_text(path) as file:
        lines = [line.replace("\xa0", " ").strip() for line in file]
        try:
            entries = _without_total([entry for entry in _entries(lines) if labels_of(entry.text)])
        except csv.Error as error:
            raise WordListError(error) from None
        if all(_COUNT.fullmatch(entry.text) for entry in entries):
            raise WordListError("there are no words")
    return entries


def _entries(lines: list[str]) -> Iterator[Entry]:
    lines = ["" if line.startswith(("# ", "sep=")) else line for line in lines]
    delimiter, counts_come_first = _shape(lines)
    rows = list(_rows(lines, delimiter or ","))
    if counts_come_first:
        rows = [(number, cells[::-1]) for number, cells in rows]
    if delimiter:
        rows = _without_headings(rows)
        _refuse_grouped_digits(rows)
    for number, cells in rows:
        try:
            entry = _entry(cells, counted=bool(delimiter))
            check(entry)
        except WordListError as error:
            raise WordListError(f"line {number}: {error}") from None
        yield entry


def _shape(lines: list[str]) -> tuple[str | None, bool]:
    """The delimiter, if there are counts, and whether they come first. The last such line tells."""
    for line in reversed(lines):
        if found := _COUNT_FIRST.fullmatch(line):
            return found[1] or " ", True
        found = _COUNT_SECOND.search(line)
        if found and not _COUNT.fullmatch(line[: found.start() + 1]):
            return found[1] or " ", False
    return None, False


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    for number, line in enumerate(lines, start=1):
        quoted = line.count('"') > 1
        cells = next(csv.reader([line], delimiter=delimiter)) if quoted else line.split(delimiter)
        if cells := [text for cell in cells if (text := cell.strip())]:
            yield number, cells


def _without_headings(rows: list[Row]) -> list[Row]:
    """Drops a title and the columns' names, but never what may be a word with a bad count."""
    rows = list(dropwhile(_is_title, rows))
    match rows:
        case [(_, [_, name, *_]), *body] if _COLUMN_NAME.fullmatch(name):
            return body
    return rows


def _is_title(row: Row) -> bool:
    _, (text, *others) = row
    words = text.removesuffix(" offensive").split()
    is_word_and_count = len(words) == 2 and any(map(_COUNT.fullmatch, words))
    return not others and len(words) > 1 and not is_word_and_count


def _without_total(entries: list[Entry]) -> list[Entry]:
    """Drops the sum that a spreadsheet puts under the counts."""
    match entries:
        case [*words, last] if last.text.rstrip(":").lower() in {"total", "sum"}:
            if len(words) > 1 and math.isclose(last.weight, sum(word.weight for word in words)):
                return words
    return entries


def _refuse_grouped_digits(rows: list[Row]) -> None:
    dotted = [(number, cells[1]) for number, cells in rows if cells[1:] and "." in cells[1]]
    if dotted and all(_GROUPED.fullmatch(count) for _, count in dotted):
        number, count = dotted[0]
        raise WordListError(
            f"line {number}: the dot in {count} may mark thousands or a fraction;"
            " write counts without separators"
        )


def _entry(cells: list[str], *, counted: bool) -> Entry:
    match cells:
        case [text, *_] if len(text.split()) > 1:
            raise WordListError(f"{text[:40]!r} is more than one word")
        case [text] if not counted:
            return Entry(text)
        case [text]:
            raise WordListError(f"{text[:40]!r} has no count, though other words have")
        case [_, count, *_] if not _COUNT.fullmatch(count):
            raise WordListError(f"{count[:40]!r} is not a count such as 1200 or 0.25")
        case [text, count] | [text, count, "offensive"]:
            return Entry(text, float(count), offensive=len(cells) == 3)
    raise WordListError(f"expected a word, a count and at most the mark 'offensive': {cells[:4]}")
