"""One word on its way into a lexicon."""

from typing import NamedTuple


class Entry(NamedTuple):
    text: str
    weight: float = 1.0  # a count or a frequency: only ratios matter
    offensive: bool = False
