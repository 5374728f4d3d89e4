"""Times a decoder over some swipes, and finds the settings that are worth their time."""

from collections.abc import Callable, Iterable, Sequence
from time import perf_counter
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from glissando.data.matching import rank_of
from glissando.data.recordings import Record
from glissando.evaluation.outcomes import latencies

T = TypeVar("T")
R = TypeVar("R")


class Run(NamedTuple):
    top1: float  # percent
    ms: NDArray[np.float64]  # by swipe

    @property
    def mean(self) -> float:
        return float(self.ms.mean())

    def cells(self) -> dict[str, str]:
        return {"top-1": f"{self.top1:.2f}", **time_cells(self.ms)}


def time_cells(ms: NDArray[np.float64]) -> dict[str, str]:
    figures = latencies(ms.tolist())
    return {f"{name} ms": f"{figures[name]:.3f}" for name in ("mean", "p99")}


def timed(call: Callable[[T], R], inputs: Iterable[T]) -> tuple[list[R], NDArray[np.float64]]:
    """Each result, and the milliseconds that it took."""
    results, seconds = [], []
    for one in inputs:
        start = perf_counter()
        results.append(call(one))
        seconds.append(perf_counter() - start)
    return results, 1000 * np.array(seconds)


def run(read: Callable[[T], str | None], inputs: Iterable[T], records: Sequence[Record]) -> Run:
    """`read` gives the first word for a record's input."""
    words, ms = timed(read, inputs)
    pairs = zip(records, words, strict=True)
    right = sum(rank_of(record.text, [word or ""]) == 1 for record, word in pairs)
    return Run(100 * right / len(records), ms)


def frontier(runs: dict[T, Run]) -> list[T]:
    """The settings that are more accurate than all faster ones, fastest first."""
    kept: list[T] = []
    for setting in sorted(runs, key=lambda setting: runs[setting].mean):
        if not kept or runs[setting].top1 > runs[kept[-1]].top1:
            kept.append(setting)
    return kept


def fastest_reaching(top1: float, runs: Iterable[Run]) -> Run:
    return min((run for run in runs if run.top1 >= top1), key=lambda run: run.mean)
