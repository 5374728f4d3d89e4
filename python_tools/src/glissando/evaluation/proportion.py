"""A share of records, with an interval that allows for writers being alike to themselves."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

Z = 1.96  # 95%
RESAMPLES = 2000


@dataclass(frozen=True)
class Proportion:
    value: float
    low: float
    high: float


def proportion(
    hits: Sequence[int], writers: Sequence[Hashable], sizes: Sequence[int] | None = None
) -> Proportion:
    """Wilson's interval, on the number of independent trials that these are worth.

    A record is one trial, or as many as `sizes` gives: its characters, say. An error rate can pass
    1, since a reading may be longer than its text; its interval is then just that rate.
    A record whose writer is None counts as a writer of its own.
    """
    trials: Counter[Hashable] = Counter()
    successes: Counter[Hashable] = Counter()
    for writer, hit, count in zip(_groups(writers), hits, sizes or [1] * len(hits), strict=True):
        trials[writer] += count
        successes[writer] += hit
    value = successes.total() / max(trials.total(), 1)
    if value > 1 or not trials.total():
        return Proportion(value, value, value)
    size = _effective_size(successes, trials, value)
    centre = (size * value + Z**2 / 2) / (size + Z**2)
    half = Z * math.sqrt(size * value * (1 - value) + Z**2 / 4) / (size + Z**2)
    return Proportion(value, max(0, centre - half), min(1, centre + half))


def ratio(
    counts: Sequence[int], others: Sequence[int], writers: Sequence[Hashable]
) -> Proportion | None:
    """One system's errors over another's on the same records, unless the other has none.

    The interval is a bootstrap over writers.
    """
    numbers: dict[Hashable, int] = {}
    groups = [numbers.setdefault(writer, len(numbers)) for writer in _groups(writers)]
    sums = np.array([np.bincount(groups, one) for one in (counts, others)])
    if not sums[1].any():
        return None
    rng = np.random.default_rng(0)
    draws = [sums[:, rng.choice(len(numbers), len(numbers))].sum(1) for _ in range(RESAMPLES)]
    low, high = np.quantile([above / below for above, below in draws if below], [0.025, 0.975])
    return Proportion(sum(counts) / sum(others), float(low), float(high))


def _groups(writers: Sequence[Hashable]) -> list[Hashable]:
    return [(index,) if writer is None else writer for index, writer in enumerate(writers)]


def _effective_size(successes: Counter[Hashable], trials: Counter[Hashable], value: float) -> float:
    spread = sum((successes[writer] - value * size) ** 2 for writer, size in trials.items())
    total = trials.total()
    if len(trials) == 1 or not spread:
        return total
    variance = spread / total**2 * len(trials) / (len(trials) - 1)
    return min(total, value * (1 - value) / variance)
