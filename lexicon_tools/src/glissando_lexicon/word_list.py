"""Reads a word list: a word a line, alone or with a count and then the mark `offensive`."""

import csv
import math
import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from pathlib import Path

from glissando_lexicon.combined import combined_entries, is_combined
from glissando_lexicon.counts import is_count, read_counts
from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.pack import MAX_WORDS, check
from glissando_lexicon.reading import open_lines
from glissando_lexicon.spelling import labels_of

MAX_LINE = 1000  # characters

_COUNT_FIRST = re.compile(r""""?[\d.]+(?:,\d+)*"?(?: *([\t;,])| ) *"?[^\W\d]\S*""")
_COUNT_SECOND = re.compile(r"""\S(?: *([\t;,])[ "]*\.?\d| +\.?\d\S*( +offensive)?$)""")
_COLUMN_NAME = re.compile(r"(?!(nan|inf|infinity|n/?a|null|none)$)[^\W\d]\D*", re.IGNORECASE)

Line = tuple[int, str]  # with its number
Row = tuple[int, list[str]]  # a line's number and its cells


def read_word_list(path: Path) -> list[Entry]:
    """Rows without a letter or digit, such as a corpus's counts of commas, are left out."""
    with open_lines(path, MAX_LINE) as file:
        lines = [*islice(_significant(file), MAX_WORDS + 1)]
        if len(lines) > MAX_WORDS:
            raise GlissandoError(f"line {lines[-1][0]}: a list holds at most {MAX_WORDS:,} rows")
        read = combined_entries if lines and is_combined(lines[0][1]) else _table_entries
        entries = _without_total([*_checked(read(lines))])
        if all(is_count(entry.text) for entry in entries[1:] or entries):  # even under a heading
            raise GlissandoError("there are no words")
    return entries


def _significant(lines: Iterable[str]) -> Iterator[Line]:
    for number, line in enumerate(lines, 1):
        # Files that were joined keep their byte-order marks.
        line = line.replace("\xa0", " ").replace("\ufeff", "").strip()
        if line and not line.startswith(("# ", "sep=")):
            yield number, line


def _checked(entries: Iterable[tuple[int, Entry]]) -> Iterator[Entry]:
    for number, entry in entries:
        try:
            check(entry)
        except GlissandoError as error:
            raise GlissandoError(f"line {number}: {error}") from None
        if labels_of(entry.text):
            yield entry


def _table_entries(lines: list[Line]) -> Iterator[tuple[int, Entry]]:
    delimiter, counts_come_first = _shape(lines)
    rows = list(_rows(lines, delimiter or ","))
    if counts_come_first:
        rows = [(number, cells[::-1]) for number, cells in rows]
    if delimiter:
        rows = _without_headings(rows)
    for number, cells in rows:
        if fault := _fault_in(cells, counted=bool(delimiter)):
            raise GlissandoError(f"line {number}: {fault}")
    counts = read_counts([(number, cells[1] if delimiter else "1") for number, cells in rows])
    for (number, cells), count in zip(rows, counts, strict=True):
        yield number, Entry(cells[0], count, offensive=len(cells) == 3)


def _shape(lines: list[Line]) -> tuple[str | None, bool]:
    """The delimiter, if there are counts, and whether they come first. The last such line tells."""
    for _, line in reversed(lines):
        if found := _COUNT_FIRST.fullmatch(line):
            return found[1] or " ", True
        found = _COUNT_SECOND.search(line)
        if found and not is_count(line[: found.start() + 1]):
            return found[1] or " ", False
    return None, False


def _rows(lines: list[Line], delimiter: str) -> Iterator[Row]:
    for number, line in lines:
        cells = line.split(delimiter)
        if line.count('"') > 1:
            [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " ")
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
    is_word_and_count = len(words) == 2 and any(map(is_count, words))
    return not others and len(words) > 1 and not is_word_and_count


def _without_total(entries: list[Entry]) -> list[Entry]:
    """Drops the sum that a spreadsheet puts under the counts."""
    match entries:
        case [*words, last] if last.text.rstrip(":").lower() in {"total", "sum"}:
            if len(words) > 1 and math.isclose(last.weight, sum(word.weight for word in words)):
                return words
    return entries


def _fault_in(cells: list[str], *, counted: bool) -> str | None:
    match cells:
        case [text, *_] if len(text.split()) > 1:
            return f"{text[:40]!r} is more than one word"
        case [text]:
            return f"{text[:40]!r} has no count, though other words have" if counted else None
        case [_, _] | [_, _, "offensive"] if counted:
            return None
        case [_, count, *_] if not is_count(count):
            return f"{count[:40]!r} is not a count such as 1200 or 0.25"
    return f"expected a word, a count and at most the mark 'offensive': {cells[:4]}"
