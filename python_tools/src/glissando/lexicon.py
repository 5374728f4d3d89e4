"""The words that can be decoded."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from glissando import _core
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate
from glissando_lexicon.spelling import labels_of, normalize


class Word(NamedTuple):
    text: str
    log_probability: float
    offensive: bool


class Lexicon:
    """A view of the bytes of a lexicon file."""

    def __init__(self, file: bytes) -> None:
        self.size = len(file)
        self.core = _core.Lexicon(np.frombuffer(file, np.uint8))

    @classmethod
    def load(cls, name: NameOrFile = "en") -> Self:
        # Read, not mapped: copying a new file over a mapped one would crash the process.
        path = locate(name, "lexicon", ".lexicon")
        with blaming(path):
            return cls(path.read_bytes())

    def __len__(self) -> int:
        return len(self.core)

    def __getitem__(self, index: int) -> Word:
        return Word(*self.core.word(range(len(self))[index]))

    def __iter__(self) -> Iterator[Word]:
        return map(self.__getitem__, range(len(self)))

    @property
    def alphabet(self) -> str:
        return "".join(map(chr, self.core.labels))

    def by_frequency(self) -> Iterator[Word]:
        """Likeliest first."""
        return (self[i] for i in (-self.core.log_probabilities()).argsort(kind="stable"))

    def find(self, text: str) -> list[Word]:
        """The words with these letters, whatever their case and punctuation, likeliest first."""
        return [Word(*word) for word in self.core.find([*map(ord, labels_of(text))])]

    def log_probability(self, word: str, context: str) -> float | None:
        """Of the word after this text, by the word n-grams; None if the lexicon lacks it."""
        return self.core.log_probability_after(normalize(context), normalize(word))
