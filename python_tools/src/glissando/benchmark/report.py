"""Runs the whole benchmark, and sets out what it finds."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from glissando.benchmark import peers
from glissando.benchmark.processes import processes
from glissando.benchmark.runs import Run, fastest_reaching
from glissando.benchmark.stages import stages
from glissando.coding import OURS
from glissando.errors import GlissandoError
from glissando.evaluation.tables import Findings, Table
from glissando.model import Model
from glissando.progress import progress_bar
from glissando.recognizer import Recognizer

SHORTFALLS = (0, 0.1, 0.5, 1, 2)  # points under the best top-1 that both searches reach
OUR_COLOUR, THEIR_COLOUR = "tab:blue", "tab:orange"


def benchmark(
    recognizer: Recognizer, model: Model, options: dict[str, str], splits: peers.Splits, count: int
) -> Findings:
    """`options` load the same recognizer in a new process. A long run has `count` swipes."""
    if model.coding != OURS:
        raise GlissandoError("the benchmark takes no model with inputs or labels of its own")

    # These run first, since the bar's own thread would disturb them.
    wholes = {
        "Glissando": peers.whole(recognizer, splits.test, use_context=True),
        "Glissando, no context": peers.whole(recognizer, splits.test, use_context=False),
    }
    by_stage = stages(model, recognizer.layout, recognizer.lexicon, splits.test)
    with progress_bar() as bar:
        task = bar.add_task("new processes", total=3)
        started = processes(options, splits.test, count)
        bar.update(task, advance=1, description="shape matcher")
        plain, in_context = peers.shape_matcher(recognizer, splits)
        bar.update(task, advance=1, description="searches")
        ours, theirs = peers.searches(recognizer, model.settings.search, splits, bar)

    wholes |= {"shape matcher": in_context, "shape matcher, no context": plain}
    whole = Table("Ink to candidates", {name: run.cells() for name, run in wholes.items()})
    tables = [whole, by_stage, _at_equal_accuracy(ours, theirs), started]
    return Findings(tables, _plot(wholes, ours, theirs))


def _at_equal_accuracy(ours: Sequence[Run], theirs: Sequence[Run]) -> Table:
    best = min(max(run.top1 for run in runs) for runs in (ours, theirs))
    rows = {}
    for top1 in (max(best - shortfall, 0) for shortfall in SHORTFALLS):
        our, their = fastest_reaching(top1, ours).mean, fastest_reaching(top1, theirs).mean
        rows[f"top-1 of {top1:.2f} or more"] = {
            "our ms": f"{our:.3f}",
            "flashlight-text's ms": f"{their:.3f}",
            "times as fast": f"{their / our:.1f}",
        }
    return Table("The search alone", rows)


def _plot(wholes: dict[str, Run], ours: Sequence[Run], theirs: Sequence[Run]) -> Figure:
    figure = Figure(figsize=(10, 4), layout="constrained")
    left, right = figure.subplots(1, 2)
    for name, run in wholes.items():
        colour = OUR_COLOUR if name.startswith("Glissando") else THEIR_COLOUR
        fill = "white" if name.endswith("no context") else colour
        left.plot(run.mean, run.top1, "o", color=colour, markerfacecolor=fill, label=name)
    for name, runs, colour in [
        ("Glissando", ours, OUR_COLOUR),
        ("flashlight-text", theirs, THEIR_COLOUR),
    ]:
        points = sorted((run.mean, run.top1) for run in runs)
        right.plot(*zip(*points, strict=True), "o-", color=colour, markersize=4, label=name)
    left.set_xlim(left=0)
    right.set_xscale("log")
    right.xaxis.set_major_formatter("{x:g}")
    right.xaxis.set_minor_formatter(NullFormatter())
    _label(left, "Ink to candidates")
    _label(right, "The search alone, on the same scores and words")
    return figure


def _label(axes: Axes, title: str) -> None:
    axes.set(title=title, xlabel="mean ms a swipe", ylabel="top-1, percent")
    axes.grid(which="both", color="0.9")
    axes.legend()
