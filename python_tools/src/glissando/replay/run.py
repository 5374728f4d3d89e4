"""Replays a selection on a device, and collects what comes of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from glissando.device import facts
from glissando.device.device import Device
from glissando.device.errors import DeviceError
from glissando.device.loan import TEST_KEYBOARD
from glissando.errors import blaming
from glissando.progress import progress_bar
from glissando.replay.mapping import Mapping
from glissando.replay.selection import TOP, Case, Selection
from glissando.replay.steps import Kill, Open, State, Step
from glissando.replay.testpad import play

STAGES = ("touch", "frames", "network", "search", "commit")
COLD_STARTS = 3
# Memory is read after each batch.
BATCHES = 10
SMALLEST_BATCH = 5
LARGEST_BATCH = 100


class Outcome(NamedTuple):
    case: Case
    offered: list[str]  # what was typed, which may be nothing, and then the strip's first words
    ms: dict[str, float] | None  # by stage; None unless a decode wrote something
    started_ms: int  # tells the keyboard's processes apart


@dataclass
class Run:
    """It fills up as it goes, so that a run which is cut short keeps what it had."""

    device: facts.Facts
    selection: Selection
    outcomes: list[Outcome] = field(default_factory=list)
    cold_starts_ms: list[float] = field(default_factory=list)
    memory_mb: dict[int, float] = field(default_factory=dict)  # by the swipes made so far
    stopped_by: str | None = None


def measure(device: Device, run: Run) -> None:
    try:
        _measure(device, run)
    except BaseException as error:
        run.stopped_by = "interrupted" if isinstance(error, KeyboardInterrupt) else str(error)
        raise


def _measure(device: Device, run: Run) -> None:
    cases = run.selection.cases
    layout = run.selection.keyboard_layout
    opened, *revived = play(device, [Open(layout), *[Kill()] * COLD_STARTS])
    if opened.failure:
        raise DeviceError(f"the keyboard cannot swipe: {opened.failure}")
    run.cold_starts_ms = [state.answered_ns / 1e6 - state.started_ms for state in revived]
    mapping = Mapping(run.selection.layout, opened.keys)

    size = min(max(SMALLEST_BATCH, math.ceil(len(cases) / BATCHES)), LARGEST_BATCH)
    with progress_bar() as bar:
        task = bar.add_task("replaying", total=len(cases))
        for first in range(0, len(cases), size):
            for outcome in _replay(device, cases[first : first + size], layout, mapping):
                run.outcomes.append(outcome)
                bar.advance(task)
            run.memory_mb[len(run.outcomes)] = facts.memory_mb(device, TEST_KEYBOARD)


def _replay(
    device: Device, cases: Sequence[Case], layout: str, mapping: Mapping
) -> Iterator[Outcome]:
    steps: list[Step] = []
    for case in cases:
        with blaming(case.place):
            steps += [Open(layout, _text_before(case)), mapping.touch(case.record.strokes)]
    states = play(device, steps)
    for case, opened, state in zip(cases, states, states, strict=True):  # two steps a case
        before = opened.text
        typed = state.text.removeprefix(before).strip() if state.text.startswith(before) else ""
        yield Outcome(case, [typed, *state.strip][:TOP], stage_times(state), state.started_ms)


def _text_before(case: Case) -> str:
    """The pad asks for no sentences, so its empty field is an unknown context."""
    if case.record.context is None:
        return ""
    return f"{context} " if (context := case.record.context.strip()) else "\n"


def stage_times(state: State) -> dict[str, float] | None:
    stamps = [state.lifted_ns, *state.decode_ns, state.changed_ns]
    # After a tap, the stamps of the decode are those of an earlier swipe.
    if not state.decode_ns or stamps != sorted(stamps):
        return None
    spans = ((end - start) / 1e6 for start, end in pairwise(stamps))
    return dict(zip(STAGES, spans, strict=True))
