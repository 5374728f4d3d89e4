"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Recording = Annotated[
    Path, Argument(metavar="FILE", help="JSON Lines: plain, .gz or .xz; - for stdin.")
]
LayoutName = Annotated[str, Option(metavar="NAME|FILE", help="Where the keys are.")]
LexiconName = Annotated[str, Option(metavar="NAME|FILE", help="The words to choose from.")]
ModelFile = Annotated[Path | None, Option(metavar="FILE", help="Instead of the shipped model.")]
Top = Annotated[int, Option(min=1, metavar="N", help="How many candidates.")]
NoContext = Annotated[bool, Option("--no-context", help="Ignore the text before each word.")]
Offensive = Annotated[bool, Option("--allow-offensive", help="Offer offensive words too.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Output = Annotated[Path, Option(metavar="FILE", help="The file to write.")]
