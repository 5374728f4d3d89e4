"""What an experiment finds, as Markdown for people and JSON for programs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from glissando.evaluation.proportion import Proportion
from glissando.output import replacing

Entry = Proportion | str | None


class Table(msgspec.Struct):
    title: str
    rows: Mapping[str, Mapping[str, Entry]]  # by name, and then by column

    def markdown(self) -> str:
        columns = [*dict.fromkeys(column for row in self.rows.values() for column in row)]
        lines = [["", *columns], ["---", *["--:"] * len(columns)]]
        for name, row in self.rows.items():
            lines.append([name.replace("*", r"\*"), *(_shown(row.get(one)) for one in columns)])
        return f"### {self.title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


class Findings(NamedTuple):
    tables: list[Table]
    plot: Figure

    def write(self, folder: Path, remark: str) -> str:
        """Gives the Markdown, which starts with the remark."""
        text = "\n".join([f"{remark}\n", *(table.markdown() for table in self.tables)])
        with replacing(folder / "tables.md") as draft:
            draft.write_text(text, encoding="utf-8")
        with replacing(folder / "tables.json") as draft:
            draft.write_bytes(msgspec.json.encode(self.tables))
        with replacing(folder / "plot.png") as draft:
            self.plot.savefig(draft, dpi=100)
        return text


def draw_shares(axes: Axes, shares: Sequence[Entry], shift: float, label: str, colour: str) -> None:
    """As percent, with their intervals: one a row, from the top down."""
    known = [(row + shift, one) for row, one in enumerate(shares) if isinstance(one, Proportion)]
    rows = [row for row, _ in known]
    lows, highs = ([100 * getattr(one, end) for _, one in known] for end in ("low", "high"))
    axes.hlines(rows, lows, highs, colour, lw=1)
    axes.plot([100 * one.value for _, one in known], rows, "o", color=colour, ms=4, label=label)
    axes.set_ylim(len(shares) - 0.5, -0.5)
    axes.grid(axis="x", color="0.9")


def _shown(entry: Entry) -> str:
    if isinstance(entry, Proportion):
        return f"{100 * entry.value:.1f} ({100 * entry.low:.1f}–{100 * entry.high:.1f})"
    return entry or "–"
