"""Reads a recipe's handwriting, and composes more from its single characters."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from glissando.data.recordings import Record, read_records
from glissando.data.writing import texts
from glissando.data.writing.composition import Hand, Strokes, hands_of, strokes_of, with_hands
from glissando.data.writing.store import WritingStore
from glissando.errors import blaming
from glissando.grammar import Grammar
from glissando.ink import Guide
from glissando.lexicon import Lexicon
from glissando.progress import console, progress_bar
from glissando.training.recipe import find
from glissando.training.writing.recipe import Composed, WritingRecipe


def fill(store: WritingStore, recipe: WritingRecipe, folder: Path, lexicon: Lexicon) -> None:
    hands = [*hands_of(_add_recordings(store, recipe, folder)).values()]
    random, rng = Random(recipe.seed), np.random.default_rng(recipe.seed)
    for source in recipe.composed:
        for strokes, text in compose(source, hands, folder, lexicon, random, rng):
            store.add(strokes, text, Guide(baseline=0, height=1))
        store.weigh(source.share)


def compose(
    source: Composed,
    hands: list[Hand],
    folder: Path,
    lexicon: Lexicon,
    random: Random,
    rng: np.random.Generator,
) -> Iterator[tuple[Strokes, str]]:
    some = islice(with_hands(_texts(source, folder, lexicon, random), hands, random), source.count)
    with progress_bar() as bar, blaming(f"composing {source.texts}"):
        for text, hand in bar.track(some, source.count, description=source.texts):
            yield hand.write(text, rng), text


def _add_recordings(store: WritingStore, recipe: WritingRecipe, folder: Path) -> Iterator[Record]:
    """Gives each record that it has added."""
    with progress_bar() as bar:
        for source in recipe.train:
            left_out = 0
            records = read_records(folder / source.file, Record)
            for place, record in bar.track(records, description=source.file):
                with blaming(place, ValueError):
                    is_added = store.add(strokes_of(record), record.text, record.guide)
                left_out += not is_added
                if is_added:
                    yield record
            if left_out:
                console.print(f"{source.file}: left out {left_out:,} texts that are not ASCII")
            store.weigh(source.share, source.balance)


def _texts(source: Composed, folder: Path, lexicon: Lexicon, random: Random) -> Iterator[str]:
    if source.texts == "words":
        return texts.words(lexicon, random)
    if source.texts == "any":
        return texts.any_characters(random)
    return texts.accepted_by(Grammar.load(find(source.texts, folder)).automaton, random)
