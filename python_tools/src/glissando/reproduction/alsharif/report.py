"""Tables 1 and 2, our errors beside the others', and the plot."""

from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure

from glissando.evaluation.proportion import proportion, ratio
from glissando.evaluation.tables import Entry, Findings, Table, draw_shares
from glissando.reproduction.alsharif.cells import Cell
from glissando.reproduction.alsharif.recipe import (
    TITLES,
    AlsharifRecipe,
    Published,
    StandIn,
    recordings_file,
)
from glissando.reproduction.alsharif.stand_ins import Census
from glissando.reproduction.splits import read_all

MATCHER, OURS, SHIPPED = "Shape matcher", "Glissando", "Glissando, as shipped"
COUNTED = ", with frequencies"
INFORMED_MATCHER = f"{MATCHER}, with our lexicon and context"

Row = dict[StandIn, Cell]


class _Column(NamedTuple):
    title: str
    stand_in: StandIn
    writers: Mapping[int, Hashable]  # of its records, by their places in test

    def hits(self, row: Row) -> list[bool]:
        return [row[self.stand_in].hits[place] for place in self.writers]


def findings(
    recipe: AlsharifRecipe, censuses: dict[StandIn, Census], rows: dict[str, Row], folder: Path
) -> Findings:
    columns = [*_columns(folder)]
    published = {one.name: one.published for one in recipe.networks}
    published[MATCHER] = recipe.published_baseline
    accuracy = Table(
        "Table 2: word accuracy, in percent",
        {name: _accuracy(row, columns, published.get(name, {})) for name, row in rows.items()},
    )
    networks = [one.name for one in recipe.networks if one.also_with_frequencies]
    pairs = {MATCHER: OURS, MATCHER + COUNTED: OURS + COUNTED, INFORMED_MATCHER: SHIPPED}
    pairs |= {name + kind: OURS + kind for name in networks for kind in ("", COUNTED)}
    gains = Table(
        "Our errors, in percent of those of a system with the same lexicon",
        {
            theirs: _errors_beside(rows[ours], rows[theirs], columns)
            for theirs, ours in pairs.items()
        },
    )
    return Findings([_census(recipe, censuses), accuracy, gains], _plot(accuracy, published))


def _columns(folder: Path) -> Iterator[_Column]:
    for stand_in, title in TITLES.items():
        test = dict(enumerate(read_all(folder / recordings_file(stand_in, "test"))))
        yield _Column(title, stand_in, {place: one.writer for place, one in test.items()})
        parts = {"whole": False, "in pieces": True} if stand_in == "alk" else {}
        for part, is_pieced in parts.items():
            some = {i: one.writer for i, one in test.items() if (len(one.strokes) > 1) == is_pieced}
            if some:
                yield _Column(f"{title}, {part}", stand_in, some)


def _census(recipe: AlsharifRecipe, censuses: dict[StandIn, Census]) -> Table:
    def row(census: Census) -> dict[str, Entry]:
        train = census.swipes["train"]
        counts = {"words": census.words, **census.swipes, "shown": train * recipe.epochs(train)}
        outside = {"test outside the lexicon": f"{census.outside_lexicon:.1%}"}
        return {**{name: f"{count:,}" for name, count in counts.items()}, **outside}

    return Table("Table 1: the stand-ins", {TITLES[one]: row(censuses[one]) for one in TITLES})


def _accuracy(row: Row, columns: list[_Column], published: Published) -> dict[str, Entry]:
    columns = [one for one in columns if one.stand_in in row]
    weights, size = row["alk"].weights, row["alk"].size
    return {
        **{one.title: proportion(one.hits(row), [*one.writers.values()]) for one in columns},
        "weights": f"{weights / 1000:,.0f}k" if weights else None,
        "int8 kB": f"{size / 1000:,.0f}" if size else None,
        "paper": " / ".join(f"{published[one]:g}" if one in published else "–" for one in TITLES)
        if published
        else None,
    }


def _errors_beside(ours: Row, theirs: Row, columns: list[_Column]) -> dict[str, Entry]:
    def errors(row: Row, column: _Column) -> list[bool]:
        return [not hit for hit in column.hits(row)]

    return {
        one.title: ratio(errors(ours, one), errors(theirs, one), [*one.writers.values()])
        for one in columns
        if one.stand_in in theirs
    }


def _plot(accuracy: Table, published: dict[str, Published]) -> Figure:
    figure = Figure((12, 1.2 + 0.28 * len(accuracy.rows)), layout="constrained")
    panels = figure.subplots(1, len(TITLES), sharey=True)
    for axes, (stand_in, title) in zip(panels, TITLES.items(), strict=True):
        draw_shares(axes, [row.get(title) for row in accuracy.rows.values()], 0, "here", "tab:blue")
        theirs = [published.get(name, {}).get(stand_in) for name in accuracy.rows]
        axes.plot(theirs, range(len(theirs)), "x", color="0.4", label="paper, on its own data")
        axes.set(title=title, xlabel="word accuracy, %")
    panels[0].set_yticks(range(len(accuracy.rows)), accuracy.rows)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower left", ncols=2)
    return figure
