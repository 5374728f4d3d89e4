"""Both recognisers under every language model, on general text, phone numbers and dates."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from glissando.evaluation.tables import Findings
from glissando.reproduction.pitrelli import report
from glissando.reproduction.pitrelli.cells import Cells, Texts
from glissando.reproduction.pitrelli.conditions import count_words
from glissando.reproduction.pitrelli.recipe import TITLES, PitrelliRecipe
from glissando.reproduction.steps import Steps


def run(recipe: PitrelliRecipe, data: Path, steps: Steps) -> Findings:
    cells = Cells(recipe, data, steps.place_of("inks"))
    steps.one("inks", object, cells.write_inks)
    words = steps.one("word set", dict[str, float], partial(count_words, recipe, data))
    outside = {
        one: steps.one(f"outside {one}", dict[str, list[bool]], partial(cells.outside, one, words))
        for one in TITLES
    }
    folder = steps.place_of("HMM")
    models = folder / steps.one("HMM", str, partial(cells.train_hmm, folder))

    readers: dict[str, Callable[..., Texts]] = {
        "HMM": partial(cells.read_by_hmm, models=models),
        "BLSTM": cells.read_by_blstm,
    }
    names = {(system, one): f"{system} on {one}" for one in TITLES for system in readers}
    due = {name: partial(readers[system], one, words) for (system, one), name in names.items()}
    read = steps.each(Texts, due)
    outcomes = {
        one: report.Outcome(
            cells.inks(one, "test"),
            outside[one],
            {system: read[names[system, one]] for system in readers},
        )
        for one in TITLES
    }
    return report.findings(outcomes, words, recipe.published)
