"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glissando import language

Recording = Annotated[
    Path, Argument(metavar="FILE", help="JSON Lines: plain, .gz or .xz; - for stdin.")
]
LayoutName = Annotated[str, Option(metavar="NAME|FILE", help="Where the keys are.")]
LexiconName = Annotated[str, Option(metavar="NAME|FILE", help="The words to choose from.")]
LexiconNames = Annotated[
    list[str] | None,
    Option(metavar="NAME|FILE", help="The words; repeat it for two languages. [default: en]"),
]
Field = Annotated[str, Option(metavar="NAME|FILE", help="text, none, or a grammar such as date.")]
Statistics = Annotated[
    language.Statistics | None,
    Option(help="The lexicon's n-grams to weigh by. [default: words for text, else none]"),
]
NoEscape = Annotated[
    bool, Option("--no-escape", help="Offer nothing from outside the lexicon or the grammar.")
]
UserWordsFile = Annotated[
    Path | None,
    Option(metavar="FILE", exists=True, dir_okay=False, help="Words to add and to block."),
]
ModelFile = Annotated[Path | None, Option(metavar="FILE", help="Instead of the shipped model.")]
Handwriting = Annotated[bool, Option("--handwriting", help="The ink is handwriting, not swipes.")]
Top = Annotated[int, Option(min=1, metavar="N", help="How many candidates.")]
NoContext = Annotated[bool, Option("--no-context", help="Ignore the text before each word.")]
Offensive = Annotated[bool, Option("--allow-offensive", help="Offer offensive words too.")]
Jobs = Annotated[
    int | None, Option(min=1, metavar="N", help="Processes for a long file. [default: one a core]")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Output = Annotated[Path, Option(metavar="FILE", help="The file to write.")]
