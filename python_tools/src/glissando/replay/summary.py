"""Sums up a run. `Summary` is also the layout of report.json."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from glissando.data.matching import fold, rank_of
from glissando.device.facts import Facts
from glissando.replay.run import STAGES, Outcome, Run

_SIMULATED = (
    "SIMULATED device: no phone or emulator took part. Times and memory are those of a desktop JVM,"
    " and say nothing about a phone's."
)


class Accuracy(Struct):
    top1: float  # percent
    top3: float


class Costs(Struct):
    measured_on: str
    latency_ms: dict[str, dict[str, float]]  # for `total` and each stage: median, p95, p99
    cold_start_ms: float | None  # the median
    memory_mb: dict[int, float]  # by the swipes made so far
    memory_growth_mb: float | None  # from the first of those to the last


class Swipe(Struct):
    text: str
    offered: list[str]
    desktop: list[str]
    ms: dict[str, float] | None


class Summary(Struct):
    notice: str
    simulated: bool
    device: Facts
    ink: str
    origin: str
    planned: int
    replayed: int
    stopped_by: str | None
    accuracy: Accuracy
    desktop: Accuracy
    agreement: float  # percent of first words that are the desktop's
    restarts: int  # of the keyboard's process, unasked
    costs: Costs
    swipes: list[Swipe]


def summarise(run: Run) -> Summary:
    """The run must have at least one outcome."""
    outcomes, device = run.outcomes, run.device
    simulated = device.kind == "simulated"
    name = f"{device.model} ({device.kind}, Android {device.android})"
    swipes = [
        Swipe(each.case.record.text, each.offered, each.case.desktop, each.ms) for each in outcomes
    ]
    return Summary(
        notice=_SIMULATED if simulated else f"Measured on {name}.",
        simulated=simulated,
        device=device,
        ink=run.selection.ink,
        origin=run.selection.origin,
        planned=len(run.selection.cases),
        replayed=len(outcomes),
        stopped_by=run.stopped_by,
        accuracy=_accuracy([rank_of(each.text, each.offered) for each in swipes]),
        desktop=_accuracy([rank_of(each.text, each.desktop) for each in swipes]),
        agreement=_percent([agrees(each) for each in swipes]),
        restarts=len({each.started_ms for each in outcomes}) - 1,
        costs=_costs(run, "a desktop JVM (simulated device)" if simulated else name),
        swipes=swipes,
    )


def agrees(swipe: Swipe) -> bool:
    return fold(swipe.offered[0]) == fold("".join(swipe.desktop[:1]))


def _accuracy(ranks: Sequence[int | None]) -> Accuracy:
    return Accuracy(*(_percent([bool(rank and rank <= n) for rank in ranks]) for n in (1, 3)))


def _percent(hits: Sequence[bool]) -> float:
    return 100 * sum(hits) / len(hits)


def _costs(run: Run, measured_on: str) -> Costs:
    memory = list(run.memory_mb.values())
    return Costs(
        measured_on,
        _latency(run.outcomes),
        float(np.median(run.cold_starts_ms)) if run.cold_starts_ms else None,
        run.memory_mb,
        memory[-1] - memory[0] if len(memory) > 1 else None,
    )


def _latency(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    timed = [each.ms for each in outcomes if each.ms]
    columns = {"total": [sum(ms.values()) for ms in timed]}
    columns |= {stage: [ms[stage] for ms in timed] for stage in STAGES}
    shares = {"median": 50, "p95": 95, "p99": 99}
    return {
        stage: {name: float(np.percentile(times, share)) for name, share in shares.items()}
        for stage, times in columns.items()
        if times
    }
