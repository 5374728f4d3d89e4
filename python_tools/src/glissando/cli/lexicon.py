import gc
import math
from itertools import islice
from typing import Annotated

from typer import Argument, Option, Typer
from xopen import xopen

from glissando.cli import building, options
from glissando.grammar import Grammar
from glissando.lexicon import Lexicon, Word
from glissando.modelling.exchange import to_arpa
from glissando.output import replacing
from glissando.progress import console
from glissando.shipped import locate
from glissando_lexicon.ngrams.arpa import arpa_lines

SHOWN_WORDS = 10

app = Typer(no_args_is_help=True)
app.command()(building.build)
app.command()(building.english)


@app.callback()
def _collect_seldom() -> None:
    # These commands keep millions of small objects, which each collection would go over.
    gc.set_threshold(1_000_000)


@app.command()
def export(name: Annotated[str, Argument(metavar="NAME|FILE")], output: options.Output) -> None:
    """Write a lexicon's words and their n-grams as an ARPA file."""
    lexicon = Lexicon.load(name)
    with (
        console.status("writing"),
        replacing(output, locate(name, "lexicon", ".lexicon")) as draft,
        xopen(draft, "w", encoding="utf-8", threads=0) as file,
    ):
        file.writelines(arpa_lines(to_arpa(lexicon)))
    print(f"wrote {output}")


@app.command()
def grammar(name: Annotated[str, Argument(metavar="NAME|FILE")], output: options.Output) -> None:
    """Compile a grammar for the keyboard's writing pad."""
    compiled = Grammar.load(name).compiled()
    with replacing(output, locate(name, "grammar", ".grammar")) as draft:
        draft.write_bytes(compiled)
    print(f"wrote {output}")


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
        print("\n".join(map(_row, lexicon.by_frequency())))
    else:
        print(f"{len(lexicon):,} words, {lexicon.core.node_count:,} nodes, {lexicon.size:,} bytes")
        print(f"letters: {lexicon.alphabet}")
        for kind, (_, successors) in [
            ("word", lexicon.core.word_ngrams()),
            ("character", lexicon.core.character_ngrams()),
        ]:
            print(f"{kind} n-grams: {len(successors):,}")
        print("likeliest:", *(word.text for word in islice(lexicon.by_frequency(), SHOWN_WORDS)))


def _row(word: Word) -> str:
    return f"{word.text}\t{math.exp(word.log_probability):.2e}" + "\toffensive" * word.offensive
