"""The figures that fail a run. Each is an option of `pytest device_tests`."""

from collections.abc import Callable
from typing import NamedTuple

from glissando.replay.summary import Summary


class Threshold(NamedTuple):
    option: str  # It begins with min or max.
    title: str
    default: float | None
    figure: Callable[[Summary], float | None]

    def allows(self, figure: float, limit: float) -> bool:
        # Percentages come from division, and a run exactly at its limit must pass.
        excess = round(figure - limit, 9)
        return excess >= 0 if self.option.startswith("min") else excess <= 0


# Times have no defaults, since phones differ tenfold.
THRESHOLDS = [
    Threshold("min-top1", "top-1 in percent", 70, lambda run: run.accuracy.top1),
    Threshold("min-top3", "top-3 in percent", None, lambda run: run.accuracy.top3),
    Threshold(
        "min-agreement", "agreement with the desktop in percent", 90, lambda run: run.agreement
    ),
    Threshold(
        "max-top1-gap",
        "distance from the desktop's top-1 in points",
        None,
        lambda run: abs(run.accuracy.top1 - run.desktop.top1),
    ),
    Threshold(
        "max-p95-ms",
        "p95 from finger up to text in ms",
        None,
        lambda run: run.costs.latency_ms.get("total", {}).get("p95"),
    ),
    Threshold("max-cold-start-ms", "cold start in ms", None, lambda run: run.costs.cold_start_ms),
    Threshold(
        "max-memory-growth-mb", "memory growth in MB", 30, lambda run: run.costs.memory_growth_mb
    ),
]
