from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def train(
    recipe: Annotated[Path, Argument(help="A TOML file; see python_tools/recipes/swipe.toml.")],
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

    folder = run or Path("runs") / recipe.stem
    if best := loop.train(read_recipe(recipe), data or recipe.parent, folder, device):
        print(best)
