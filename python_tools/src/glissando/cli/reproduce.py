import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glissando import shipped


def reproduce(
    name: Annotated[str, Argument(help="alsharif, pitrelli, or a changed copy of either recipe.")],
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Holds the files that the recipe names.")
    ] = None,
    run: Annotated[
        Path | None, Option(metavar="DIR", help="For the run's files.  [default: runs/NAME]")
    ] = None,
    short: Annotated[
        bool, Option("--short", help="A small version; on synthetic ink unless there is --data.")
    ] = False,
    jobs: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Steps at once.  [default: one a core, up to 4]"),
    ] = None,
) -> None:
    path = shipped.locate(name, "paper", ".toml", shipped.RECIPES)
    from glissando.reproduction import reproduce as papers

    folder = run or Path("runs") / (path.stem + "-short" * short)
    jobs = jobs or (1 if short else min(os.cpu_count() or 1, 4))
    print(papers.reproduce(path, data, folder, short=short, jobs=jobs), end="")
    print(f"wrote tables.md, tables.json and plot.png in {folder}", file=sys.stderr)
