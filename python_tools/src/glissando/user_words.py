"""The words that a user has added, taught by typing them, or blocked."""

import os
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from glissando import _core
from glissando.errors import blaming
from glissando.output import replacing
from glissando_lexicon.reading import read_text
from glissando_lexicon.spelling import normalize

_LOCK = RLock()  # for all instances, since several may have one file


class UserWord(NamedTuple):
    text: str
    standing: str  # "added", "learnt" or "blocked"


class UserWords:
    """With a `path`, the words are read from there if it exists, and every change is saved there.

    If saving fails, the file stays as it was, and the change is saved with the next one. Words that
    someone else has put in the file meanwhile are taken in first.
    """

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self.core = _core.UserWords()
        self._path = None if path is None else Path(path)
        self._stamp: tuple[int, int, int] | None = None
        self._catch_up()

    def __iter__(self) -> Iterator[UserWord]:
        return (UserWord(text, standing.name) for text, standing in self.core.all())

    def add(self, word: str) -> None:
        self.change(lambda: self.core.put(normalize(word).strip(), _core.Standing.added))

    def block(self, word: str) -> None:
        self.change(lambda: self.core.put(normalize(word).strip(), _core.Standing.blocked))

    def remove(self, word: str) -> None:
        """Forgets that the word was added, learnt or blocked."""
        self.change(lambda: self.core.remove(normalize(word).strip()))

    def import_from(self, path: str | PathLike[str]) -> None:
        """Adds all of a file's words, or on an error none."""
        self.change(lambda: self._read(Path(path)))

    def export_to(self, path: str | PathLike[str]) -> None:
        with _LOCK, replacing(Path(path)) as draft, draft.open("wb") as file:
            file.write(self.core.write().encode())
            file.flush()
            os.fsync(file.fileno())

    def change(self, action: Callable[[], bool | None]) -> None:
        """Saves after the action, unless that answers False."""
        with _LOCK:
            self._catch_up()
            if action() is not False and self._path:
                self.export_to(self._path)
                self._stamp = self._stamp_now()

    def _catch_up(self) -> None:
        if self._path and (stamp := self._stamp_now()) not in (None, self._stamp):
            self._read(self._path)
            self._stamp = stamp

    def _stamp_now(self) -> tuple[int, int, int] | None:
        if not self._path or not self._path.exists():
            return None
        facts = self._path.stat()
        return facts.st_ino, facts.st_size, facts.st_mtime_ns

    def _read(self, path: Path) -> None:
        with blaming(path):
            self.core.read(normalize(read_text(path)))
