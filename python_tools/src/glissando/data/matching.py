"""What counts as the right word, and as an error in handwriting."""

import unicodedata
from collections.abc import Iterable, Sequence

from glissando_lexicon.spelling import normalize

_IGNORED = str.maketrans("", "", "'-‐‑")


def fold(text: str) -> str:
    """Word accuracy for swipes ignores case, apostrophes and hyphens."""
    return normalize(text).strip().lower().translate(_IGNORED)


def rank_of(text: str, offered: Iterable[str]) -> int | None:
    """The word's place among those offered, from 1."""
    wanted = fold(text)
    return next((rank for rank, word in enumerate(offered, 1) if fold(word) == wanted), None)


def as_written(text: str) -> str:
    """Handwriting is judged letter for letter, but not by a label's extra spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def edits(wanted: Sequence[str], found: Sequence[str]) -> int:
    """The fewest insertions, deletions and replacements, of characters or of words."""
    from rapidfuzz.distance import Levenshtein  # It would slow down every command's start.

    return Levenshtein.distance(wanted, found)
