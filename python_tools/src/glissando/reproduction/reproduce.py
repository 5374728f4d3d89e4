"""Reads an experiment's recipe, and runs whatever of it is not done yet."""

import hashlib
from pathlib import Path
from typing import Any

import msgspec

from glissando import shipped
from glissando.errors import GlissandoError, blaming
from glissando.reproduction import rehearsal
from glissando.reproduction.alsharif import experiment as alsharif
from glissando.reproduction.alsharif.recipe import AlsharifRecipe
from glissando.reproduction.pitrelli import experiment as pitrelli
from glissando.reproduction.pitrelli.recipe import PitrelliRecipe
from glissando.reproduction.steps import Steps
from glissando.training.team import is_launched
from glissando_lexicon.reading import read_text

PaperRecipe = AlsharifRecipe | PitrelliRecipe


def read_recipe(path: Path, *, short: bool) -> PaperRecipe:
    with blaming(path):
        fields = msgspec.toml.decode(read_text(path))
        changes = msgspec.convert(fields.pop("short", {}), dict[str, Any])
        recipe: PaperRecipe = msgspec.convert(
            _changed(fields, changes if short else {}), PaperRecipe
        )
    return recipe


def reproduce(path: Path, data: Path | None, folder: Path, *, short: bool, jobs: int) -> str:
    """Writes the tables and the plot into `folder`, and gives the tables as Markdown."""
    recipe = read_recipe(path, short=short)
    if is_launched():
        raise GlissandoError("torchrun is for `train`; here, --jobs runs several steps at once")
    if not data and not short:
        raise GlissandoError(
            f"give --data, a folder with {', '.join(recipe.files.all())}; or try --short without"
        )
    inputs = [data / name for name in recipe.files.all()] if data else []
    inputs += [shipped.MODEL, shipped.CHECKPOINT, shipped.WRITING_MODEL]
    inputs.append(shipped.locate("en", "lexicon", ".lexicon"))
    steps = Steps(folder, [recipe.of_steps(), [*map(_checksum, inputs)]], jobs)
    remark = "The short form, which only shows that the experiment runs. " * short
    if not data:
        data = steps.place_of("synthetic data")
        steps.one("synthetic data", object, lambda: rehearsal.write_files(recipe.files, data))
        remark += "All its ink is synthetic. "

    if isinstance(recipe, AlsharifRecipe):
        findings = alsharif.run(recipe, data, steps)
    else:
        findings = pitrelli.run(recipe, data, steps)
    return findings.write(folder, f"{remark}Intervals are 95%, over writers.")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _changed(fields: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    def change(old: object, new: object) -> object:
        return _changed(old, new) if isinstance(old, dict) and isinstance(new, dict) else new

    return fields | {name: change(fields.get(name), new) for name, new in changes.items()}
