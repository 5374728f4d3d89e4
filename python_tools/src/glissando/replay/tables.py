"""A summary in words and tables, for the terminal and the page alike."""

from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table

from glissando.replay.summary import Summary


class Figures(NamedTuple):
    heads: list[str]
    rows: list[list[str]]


def remarks_of(summary: Summary) -> list[str]:
    remarks = [
        summary.notice,
        f"{summary.replayed:,} swipes of {summary.ink} ink. {summary.origin}",
    ]
    if summary.stopped_by:
        remarks.append(
            f"INCOMPLETE: {summary.replayed:,} of {summary.planned:,} swipes: {summary.stopped_by}"
        )
    return remarks


def figures_of(summary: Summary) -> list[Figures]:
    costs = summary.costs
    accuracy = [
        [name, f"{each.top1:.1f}", f"{each.top3:.1f}", agreement]
        for name, each, agreement in [
            (summary.device.kind, summary.accuracy, f"{summary.agreement:.1f}"),
            ("desktop decoder", summary.desktop, ""),
        ]
    ]
    latency = [
        ["finger up to text" if stage == "total" else f"· {stage}"]
        + [f"{ms:.2f}" for ms in shares.values()]
        for stage, shares in costs.latency_ms.items()
    ]
    others = []
    if costs.cold_start_ms is not None:
        others.append(["cold start", f"{costs.cold_start_ms:,.0f} ms"])
    readings = list(costs.memory_mb.items())
    for swipes, mb in dict(readings[:1] + readings[-1:]).items():
        others.append([f"memory after {swipes:,} swipes", f"{mb:,.1f} MB"])
    return [
        Figures(["percent", "top-1", "top-3", "same first word"], accuracy),
        Figures([f"ms on {costs.measured_on}", "median", "p95", "p99"], latency),
        Figures([f"on {costs.measured_on}", ""], others),
    ]


def as_text(summary: Summary, width: int) -> str:
    console = Console(width=width, markup=False, highlight=False, emoji=False, color_system=None)
    with console.capture() as capture:
        console.print("\n".join(remarks_of(summary)), soft_wrap=True)
        for (first, *heads), rows in figures_of(summary):
            columns = (Column(head, justify="right") for head in heads)
            table = Table(first, *columns, box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows:
                table.add_row(*row)
            console.print("", table)
    return capture.get()
