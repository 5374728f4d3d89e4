"""Every system on every stand-in."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from glissando.reproduction.alsharif import cells
from glissando.reproduction.alsharif.cells import Cell
from glissando.reproduction.alsharif.recipe import TITLES, AlsharifRecipe, StandIn, Variant
from glissando.reproduction.alsharif.report import (
    COUNTED,
    INFORMED_MATCHER,
    MATCHER,
    OURS,
    SHIPPED,
    Row,
    findings,
)
from glissando.reproduction.alsharif.stand_ins import Census, make_stand_ins
from glissando.reproduction.steps import Steps
from glissando.reproduction.tables import Findings
from glissando.shipped import CHECKPOINT
from glissando.training.loop import BEST
from glissando.training.recipe import Recipe

_Step = Callable[[], Cell]


def run(recipe: AlsharifRecipe, data: Path, steps: Steps) -> Findings:
    folder = steps.place_of("stand-ins")
    make = partial(make_stand_ins, recipe, data, folder)
    censuses = steps.one("stand-ins", dict[StandIn, Census], make)

    def training(variant: Variant, stand_in: StandIn) -> Recipe:
        return recipe.training(variant, stand_in, censuses[stand_in].swipes["train"])

    def trained(variant: Variant, stand_in: StandIn) -> _Step:
        own_folder = steps.place_of(_step(variant.name, stand_in))
        return partial(
            cells.network_cell, training(variant, stand_in), stand_in, folder, own_folder
        )

    def retuned(variant: Variant | None, counted: bool, stand_in: StandIn) -> _Step | None:
        """Without a variant, it is our shipped network."""
        if variant and training(variant, stand_in).network.labels == "words":
            return None  # It reads no lexicon.
        source = steps.place_of(_step(variant.name, stand_in)) / BEST if variant else CHECKPOINT
        settings = training(variant or Variant(cells=1), stand_in)
        return partial(cells.retuned_cell, source, settings, stand_in, folder, frequencies=counted)

    def matcher(counted: bool, stand_in: StandIn) -> _Step:
        return partial(cells.matcher_cell, stand_in, folder, frequencies=counted)

    rows = _rows(steps, {one.name: partial(trained, one) for one in recipe.networks})
    counted = [one for one in recipe.networks if one.also_with_frequencies]
    rows |= _rows(
        steps,
        {
            MATCHER: partial(matcher, False),
            OURS: partial(retuned, None, False),
            **{one.name + COUNTED: partial(retuned, one, True) for one in counted},
            MATCHER + COUNTED: partial(matcher, True),
            OURS + COUNTED: partial(retuned, None, True),
            INFORMED_MATCHER: lambda one: partial(cells.informed_matcher_cell, one, folder),
            SHIPPED: lambda stand_in: partial(cells.shipped_cell, stand_in, folder),
        },
    )
    return findings(recipe, censuses, rows, folder)


def _rows(steps: Steps, systems: Mapping[str, Callable[[StandIn], _Step | None]]) -> dict[str, Row]:
    made = {(name, one): step_for(one) for name, step_for in systems.items() for one in TITLES}
    done = steps.each(Cell, {_step(*place): step for place, step in made.items() if step})
    return {
        name: {one: done[_step(name, one)] for one in TITLES if made[name, one]} for name in systems
    }


def _step(system: str, stand_in: StandIn) -> str:
    return f"{system} on {TITLES[stand_in]}"
