import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Option

from glissando.cli import options
from glissando.errors import GlissandoError, blaming
from glissando.lexicon import Lexicon
from glissando.modelling.counting import Corpus, count_ngrams, count_words
from glissando.modelling.exchange import from_arpa
from glissando.output import replacing
from glissando.progress import console
from glissando_lexicon.entry import Entry
from glissando_lexicon.ngrams import characters
from glissando_lexicon.ngrams.arpa import read_arpa
from glissando_lexicon.ngrams.table import MAX_ORDER, NGrams
from glissando_lexicon.pack import Packer
from glissando_lexicon.reading import read_text
from glissando_lexicon.word_list import read_word_list


def build(
    output: options.Output,
    words: Annotated[Path | None, Argument(help="A word a line, alone or with its count.")] = None,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Take the words of this language from wordfreq.")
    ] = None,
    text: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Count n-grams in it. May be repeated.")
    ] = None,
    weight: Annotated[
        list[float] | None, Option(metavar="W", help="How many times each --text counts, in order.")
    ] = None,
    arpa: Annotated[Path | None, Option(metavar="FILE", help="Take the n-grams from it.")] = None,
    order: Annotated[int, Option(min=1, max=MAX_ORDER, help="Of the n-grams from text.")] = 3,
    limit: Annotated[int, Option(min=0, help="The most n-grams to keep of them.")] = 1_000_000,
    character_order: Annotated[
        int | None,
        Option(
            min=0,
            max=characters.MAX_ORDER,
            help="Of the n-grams that spell unknown words; 0 offers none."
            f" [default: {characters.MAX_ORDER}, or 0 under {characters.FEWEST_WORDS:,} words]",
        ),
    ] = None,
) -> None:
    """Make a lexicon from a word list, a language, running text or an ARPA file."""
    if (words and language) or (text and arpa):
        raise GlissandoError("give a word list or --language, and --text or --arpa, but not both")
    corpora = _corpora(text or [], weight)
    with console.status("reading"):
        model = read_arpa(arpa) if arpa else None
        entries = read_word_list(words) if words else _words_of(language) if language else None
    if entries is None:
        if not model and not corpora:
            raise GlissandoError("give a word list, --language, --text or --arpa")
        entries = [*model.entries()] if model else count_words(corpora)

    def ngrams(lexicon: Lexicon) -> NGrams:
        return from_arpa(lexicon, model) if model else count_ngrams(lexicon, corpora, order, limit)

    sources = [path for path in (words, arpa, *(text or ())) if path]
    _write(entries, ngrams if model or corpora else None, output, sources, character_order)


def english(
    recipe: Annotated[Path, Argument(help="See python_tools/recipes/english.toml.")],
    output: options.Output,
    text: Annotated[
        Path | None, Option(metavar="DIR", help="The recipe's texts. Else it has no word n-grams.")
    ] = None,
    scowl: Annotated[Path, Option(metavar="DIR", help="SCOWL's lists.")] = Path(
        "/usr/share/dict/scowl"
    ),
) -> None:
    """Make the English lexicon from wordfreq, SCOWL and running text."""
    from glissando_lexicon.english.capitalised import capitalised_forms
    from glissando_lexicon.english.recipe import Recipe
    from glissando_lexicon.english.sources import Sources
    from glissando_lexicon.english.words import english_entries

    with blaming(recipe):
        settings = msgspec.toml.decode(read_text(recipe), type=Recipe)
    counting, ngrams = settings.ngrams, None
    if text and not counting:
        raise GlissandoError(f"{recipe}: it has no [ngrams] section for --text")
    corpora, edited = [], []
    if text and counting:
        corpora = [
            Corpus(text / name, w, counting.held_out, counting.stock_names)
            for name, w in counting.weights.items()
        ]
        edited = count_words([Corpus(text / n, 1, counting.held_out) for n in counting.edited])
    with console.status("choosing words"):
        sources = Sources.load(scowl)
        entries = list(english_entries(settings, sources, edited))
    if corpora and counting:
        counted = count_words([corpus._replace(weight=1) for corpus in corpora])
        entries += [*capitalised_forms(entries, counted, counting, settings.removed)]
        ngrams = partial(count_ngrams, corpora=corpora, order=counting.order, limit=counting.limit)
    _write(entries, ngrams, output, [recipe], misspellings=sources.misspellings)


def _corpora(texts: list[Path], weights: list[float] | None) -> list[Corpus]:
    weights = weights or [1.0] * len(texts)
    if len(weights) != len(texts) or not all(0 < weight < math.inf for weight in weights):
        raise GlissandoError("give a positive --weight for each --text, or none")
    return [*map(Corpus, texts, weights)]


def _words_of(language: str) -> list[Entry]:
    from glissando_lexicon.languages import language_entries

    return language_entries(language)


def _write(
    entries: list[Entry],
    ngrams_for: Callable[[Lexicon], NGrams] | None,
    output: Path,
    sources: list[Path],
    character_order: int | None = None,
    misspellings: Iterable[str] = (),
) -> None:
    with replacing(output, *sources) as draft:
        with console.status("packing"), blaming(sources[0] if sources else output):
            packer = Packer(entries)
        ngrams = ngrams_for(Lexicon(packer.pack(character_order=0))) if ngrams_for else None
        with console.status("packing"):
            file = packer.pack(ngrams, character_order, misspellings)
        lexicon = Lexicon(file)
        draft.write_bytes(file)
    print(f"wrote {output}: {len(lexicon):,} words, {lexicon.size:,} bytes")
