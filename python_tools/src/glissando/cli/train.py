from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glissando import shipped


def train(
    name: Annotated[
        str, Argument(metavar="RECIPE", help="A TOML file, or a shipped one such as swipe.")
    ],
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Holds the files that the recipe names.  [default: its folder]"),
    ] = None,
    run: Annotated[
        Path | None, Option(metavar="DIR", help="For the run's files.  [default: runs/RECIPE]")
    ] = None,
    device: Annotated[str | None, Option(help="cpu or cuda.  [default: a GPU if any]")] = None,
) -> None:
    from glissando.training import loop
    from glissando.training.kinds import read_recipe

    recipe = shipped.locate(name, "recipe", ".toml", shipped.RECIPES.parent)
    folder = run or Path("runs") / recipe.stem
    if best := loop.train(read_recipe(recipe), data or recipe.parent, folder, device):
        print(best)
