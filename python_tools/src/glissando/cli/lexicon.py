import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Option, Typer

from glissando.cli import options
from glissando.errors import blaming
from glissando.lexicon import Lexicon, Word
from glissando.output import replacing
from glissando.progress import console
from glissando_lexicon import Entry, WordListError, pack, read_word_list

SHOWN_WORDS = 10

app = Typer(help="Build and inspect lexicons.", no_args_is_help=True)


@app.command()
def build(
    words: Annotated[Path, Argument(help="A word a line, alone or with its count.")],
    output: options.Output,
) -> None:
    """Pack a word list into a lexicon."""
    with console.status("reading"):
        entries = read_word_list(words)
    _write(entries, output, source=words)


@app.command()
def english(
    recipe: Annotated[Path, Argument(help="See python_tools/recipes/english.toml.")],
    output: options.Output,
    scowl: Annotated[Path, Option(metavar="DIR", help="SCOWL's lists.")] = Path(
        "/usr/share/dict/scowl"
    ),
) -> None:
    """Make the English lexicon from wordfreq and SCOWL."""
    from glissando_lexicon.english.recipe import Recipe
    from glissando_lexicon.english.sources import Sources
    from glissando_lexicon.english.words import english_entries

    with blaming(recipe):
        settings = msgspec.toml.decode(recipe.read_text(encoding="utf-8-sig"), type=Recipe)
    with console.status("choosing words"):
        entries = list(english_entries(settings, Sources.load(scowl)))
    _write(entries, output, source=recipe)


@app.command()
def inspect(
    name: Annotated[str, Argument(metavar="[NAME|FILE]")] = "en",
    words: Annotated[list[str] | None, Argument(help="Words to look up.")] = None,
    dump: Annotated[bool, Option("--dump", help="Print it all as a word list.")] = False,
) -> None:
    """Describe a lexicon, or look words up in it."""
    lexicon = Lexicon.load(name)
    if words:
        for text in words:
            print("\n".join(map(_row, lexicon.find(text))) or f"{text}\tnot in the lexicon")
    elif dump:
        print("\n".join(map(_row, _by_frequency(lexicon))))
    else:
        print(f"{len(lexicon):,} words, {lexicon.core.node_count:,} nodes, {lexicon.size:,} bytes")
        print(f"letters: {lexicon.alphabet}")
        print("likeliest:", *(word.text for word in islice(_by_frequency(lexicon), SHOWN_WORDS)))


def _by_frequency(lexicon: Lexicon) -> Iterator[Word]:
    return (lexicon[i] for i in (-lexicon.core.log_probabilities()).argsort(kind="stable"))


def _row(word: Word) -> str:
    return f"{word.text}\t{math.exp(word.log_probability):.2e}" + "\toffensive" * word.offensive


def _write(entries: list[Entry], output: Path, source: Path) -> None:
    with console.status("packing"), blaming(source, WordListError):
        file = pack(entries)
    lexicon = Lexicon(file)
    with replacing(output, source) as draft:
        draft.write_bytes(file)
    print(f"wrote {output}: {len(lexicon):,} words, {lexicon.size:,} bytes")
