"""Every system on every stand-in."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from glissando.evaluation.tables import Findings
from glissando.reproduction.alsharif import report
from glissando.reproduction.alsharif.cells import STAND_INS, Cell, Cells
from glissando.reproduction.alsharif.recipe import AlsharifRecipe, StandIn
from glissando.reproduction.alsharif.report import COUNTED, MATCHER, OURS, Row
from glissando.reproduction.alsharif.stand_ins import Census, make_stand_ins
from glissando.reproduction.steps import Steps


def run(recipe: AlsharifRecipe, data: Path, steps: Steps) -> Findings:
    folder = steps.place_of(STAND_INS)
    make = partial(make_stand_ins, recipe, data, folder)
    censuses = steps.one(STAND_INS, dict[StandIn, Census], make)
    columns = {
        stand_in: Cells(recipe, stand_in, census.swipes["train"], steps)
        for stand_in, census in censuses.items()
    }

    def rows_of(systems: Mapping[str, Callable[[Cells], Cell | None]]) -> dict[str, Row]:
        due = {
            cells.step_of(name): partial(system, cells)
            for name, system in systems.items()
            for cells in columns.values()
        }
        done = steps.each(Cell | None, due)
        return {
            name: {one: cell for one in columns if (cell := done[columns[one].step_of(name)])}
            for name in systems
        }

    rows = rows_of({one.name: partial(Cells.network, variant=one) for one in recipe.networks})
    counted = {
        one.name + COUNTED: partial(Cells.network_with_frequencies, variant=one)
        for one in recipe.networks
        if one.also_with_frequencies
    }
    rows |= rows_of(
        {
            MATCHER: partial(Cells.matcher, knowledge="words"),
            OURS: partial(Cells.ours, knowledge="words"),
            **counted,
            MATCHER + COUNTED: partial(Cells.matcher, knowledge="frequencies"),
            OURS + COUNTED: partial(Cells.ours, knowledge="frequencies"),
            report.INFORMED_MATCHER: partial(Cells.matcher, knowledge="context"),
            report.SHIPPED: partial(Cells.ours, knowledge="context"),
        }
    )
    return report.findings(recipe, censuses, rows, folder)
