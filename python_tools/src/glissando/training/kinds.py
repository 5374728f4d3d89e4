"""Recipes and checkpoints are for swipes, unless their `ink` says "handwriting"."""

from pathlib import Path
from typing import Any

import msgspec

from glissando.errors import blaming
from glissando.training.recipe import Recipe, model_settings
from glissando.training.writing.recipe import WritingRecipe, writing_settings
from glissando_lexicon.reading import read_text


def with_kind(fields: dict[str, Any]) -> dict[str, Any]:
    return {"ink": "swipes"} | fields


def parse_recipe(fields: dict[str, Any]) -> Recipe | WritingRecipe:
    recipe: Recipe | WritingRecipe = msgspec.convert(with_kind(fields), Recipe | WritingRecipe)
    return recipe


def read_recipe(path: Path) -> Recipe | WritingRecipe:
    with blaming(path):
        recipe = parse_recipe(msgspec.toml.decode(read_text(path)))
        if isinstance(recipe, Recipe):
            model_settings(recipe.frames, recipe.search)
        else:
            writing_settings(recipe.frames, recipe.search)
    return recipe
