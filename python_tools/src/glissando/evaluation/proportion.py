"""A share of records, with an interval that allows for writers being alike to themselves."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

Z = 1.96  # 95%


@dataclass(frozen=True)
class Proportion:
    value: float
    low: float
    high: float


def proportion(hits: Sequence[bool], writers: Sequence[Hashable]) -> Proportion:
    """Wilson's interval, on the number of independent records that these are worth."""
    value = sum(hits) / len(hits)
    size = _effective_size(hits, writers, value)
    centre = (size * value + Z**2 / 2) / (size + Z**2)
    half = Z * math.sqrt(size * value * (1 - value) + Z**2 / 4) / (size + Z**2)
    return Proportion(value, max(0, centre - half), min(1, centre + half))


def _effective_size(hits: Sequence[bool], writers: Sequence[Hashable], value: float) -> float:
    sizes = Counter(writers)
    successes = Counter(writer for writer, hit in zip(writers, hits, strict=True) if hit)
    spread = sum((successes[writer] - value * size) ** 2 for writer, size in sizes.items())
    if len(sizes) == 1 or not spread:
        return len(hits)
    variance = spread / len(hits) ** 2 * len(sizes) / (len(sizes) - 1)
    return min(len(hits), value * (1 - value) / variance)
