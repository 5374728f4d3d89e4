"""A UNIPEN file as a run of statements, with those of the files that it includes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from glissando.errors import GlissandoError
from glissando_lexicon.reading import open_lines

MAX_INCLUDES = 100
HEADER_SUFFIX = ".doc"  # Such a file holds no ink, and published sets often lack theirs.

_KEYWORD = re.compile(r"^[ \t]*\.([A-Z][A-Z_]*)", re.MULTILINE)


class Statement(NamedTuple):
    keyword: str
    arguments: str
    path: Path
    line: int

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"


def statements_of(path: Path) -> Iterator[Statement]:
    files, includes = [_statements(path)], 0
    while files:
        if not (statement := next(files[-1], None)):
            files.pop()
            continue
        yield statement
        if statement.keyword == "INCLUDE":
            if (includes := includes + 1) > MAX_INCLUDES:
                raise GlissandoError(
                    f"{statement.place}: over {MAX_INCLUDES} files are included, or one by itself"
                )
            files.append(_included(statement))


def _included(statement: Statement) -> Iterator[Statement]:
    name = statement.arguments.strip()
    above = statement.path.resolve().parents
    for folder in [above[0], *(folder / "include" for folder in above)]:
        if (folder / name).is_file():
            return _statements(folder / name)
    if name.endswith(HEADER_SUFFIX):
        return iter(())
    raise GlissandoError(
        f"{statement.place}: {name[:80]!r} is neither beside it nor in a folder `include` above it"
    )


def _statements(path: Path) -> Iterator[Statement]:
    # The format is ASCII, but comments hold names in whatever their donor's machine wrote.
    with open_lines(path, strict=False) as lines:
        before, *parts = _KEYWORD.split("".join(lines))
    line = 1 + before.count("\n")
    for keyword, arguments in zip(parts[::2], parts[1::2], strict=True):
        yield Statement(keyword, arguments, path, line)
        line += arguments.count("\n")
