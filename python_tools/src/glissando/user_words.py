"""The words that a user has added, taught by typing them, or blocked."""

import os
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from glissando import _core
from glissando.errors import blaming
from glissando.output import replacing
from glissando_lexicon.spelling import normalize


class UserWord(NamedTuple):
    text: str
    standing: str  # "added", "learnt" or "blocked"


class UserWords:
    """With a `path`, the words are read from there if it exists, and every change is saved there.

    If saving fails, the file stays as it was, and the change is saved with the next one.
    """

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self.core = _core.UserWords()
        self._path = None if path is None else Path(path)
        if self._path and self._path.exists():
            self._read(self._path)

    def __iter__(self) -> Iterator[UserWord]:
        return (UserWord(text, standing.name) for text, standing in self.core.all())

    def add(self, word: str) -> None:
        self.core.put(normalize(word).strip(), _core.Standing.added)
        self.save()

    def block(self, word: str) -> None:
        self.core.put(normalize(word).strip(), _core.Standing.blocked)
        self.save()

    def remove(self, word: str) -> None:
        """Forgets that the word was added, learnt or blocked."""
        self.core.remove(normalize(word).strip())
        self.save()

    def import_from(self, path: str | PathLike[str]) -> None:
        """Adds all of a file's words, or on an error none."""
        self._read(Path(path))
        self.save()

    def export_to(self, path: str | PathLike[str]) -> None:
        with replacing(Path(path)) as draft, draft.open("wb") as file:
            file.write(self.core.write().encode())
            file.flush()
            os.fsync(file.fileno())

    def save(self) -> None:
        if self._path:
            self.export_to(self._path)

    def _read(self, path: Path) -> None:
        with blaming(path):
            self.core.read(normalize(path.read_text(encoding="utf-8-sig")))
