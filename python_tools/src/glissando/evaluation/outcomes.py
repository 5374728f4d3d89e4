"""What evaluating swipes and handwriting share: an outcome for each record, its tags and time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np

from glissando.data.recordings import Record, map_records
from glissando.errors import GlissandoError
from glissando.progress import progress_bar

Records = Path | Iterable[tuple[str, Record]]  # a file, or records with their places


class _Tagged(Protocol):
    @property
    def tags(self) -> set[str]: ...


T = TypeVar("T", bound=_Tagged)


def outcomes_of(judge: Callable[[str, Record], T], records: Records, jobs: int | None) -> list[T]:
    """A long file is shared among `jobs` processes, or one a core."""
    if isinstance(records, Path):
        each = map_records(judge, records, Record, jobs)
    else:
        each = starmap(judge, records)
    with progress_bar() as bar:
        outcomes = [*bar.track(each, description="decoding")]
    if not outcomes:
        raise GlissandoError("there are no records to evaluate")
    return outcomes


def tagged(outcomes: Iterable[T]) -> dict[str, list[T]]:
    by_tag = defaultdict(list)
    for outcome in outcomes:
        for tag in outcome.tags:
            by_tag[tag].append(outcome)
    return dict(sorted(by_tag.items()))


def latencies(ms: Sequence[float]) -> dict[str, float]:
    percentiles = {f"p{p}": float(np.percentile(ms, p)) for p in (50, 95, 99)}
    return {"mean": float(np.mean(ms))} | percentiles
