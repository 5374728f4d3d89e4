"""What counts as the right word."""

from collections.abc import Iterable

from glissando_lexicon.spelling import normalize

_IGNORED = str.maketrans("", "", "'-‐‑")


def fold(text: str) -> str:
    """Word accuracy for swipes ignores case, apostrophes and hyphens."""
    return normalize(text).strip().lower().translate(_IGNORED)


def rank_of(text: str, offered: Iterable[str]) -> int | None:
    """The word's place among those offered, from 1."""
    wanted = fold(text)
    return next((rank for rank, word in enumerate(offered, 1) if fold(word) == wanted), None)
