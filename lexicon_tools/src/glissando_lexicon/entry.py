"""One word on its way into a lexicon."""

from typing import NamedTuple


class WordListError(ValueError):
    """Words that cannot become a lexicon. The message names the cause."""


class Entry(NamedTuple):
    text: str
    weight: float = 1.0  # a count or a frequency: only ratios matter
    offensive: bool = False
