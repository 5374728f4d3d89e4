"""Public swipes in the shape of the paper's three private sets, and their lexicons."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from glissando.data.construction import Constructor
from glissando.data.matching import fold
from glissando.data.recordings import Record, write_records
from glissando.data.synthesis import synthesize
from glissando.errors import GlissandoError
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.output import replacing
from glissando.progress import console, progress_bar
from glissando.reproduction.alsharif.recipe import (
    TITLES,
    AlsharifRecipe,
    StandIn,
    lexicon_file,
    recordings_file,
)
from glissando.reproduction.splits import SPLITS, evenly, of_split, read_all
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import Packer
from glissando_lexicon.reading import open_lines

_PLAIN = re.compile("[a-z]+")  # The paper drops all other words.
_MARKS = "\"'.,;:!?()"


class Census(Struct):
    swipes: dict[str, int]  # by split
    words: int  # different ones, in all splits
    outside_lexicon: float  # share of test


def make_stand_ins(recipe: AlsharifRecipe, data: Path, folder: Path) -> dict[StandIn, Census]:
    settings = recipe.stand_ins
    with console.status("reading the swipes"):
        real = {split: _plain(data / of_split(recipe.files.swipes, split)) for split in SPLITS}
        words = _likeliest(Lexicon.load(), settings.words)
    swiped = Counter(record.text for record in real["train"])
    common = [word for word in words if swiped[word] >= settings.salt_least]
    salt = {word: words[word] for word in common[: settings.salt_words]}

    rng, layout = np.random.default_rng(recipe.seed), Layout.load()
    running = _running_words(recipe, data / recipe.files.text)
    censuses = {}
    for stand_in, title in TITLES.items():
        known = salt if stand_in == "salt" else words
        sizes = {"train": settings.train[stand_in], "dev": settings.dev}
        texts = {}
        for split in SPLITS:
            if stand_in == "enron":
                records = _synthetic(running[split], layout, rng)
            else:
                records = [one for one in real[split] if stand_in == "alk" or one.text in salt]
                records = evenly(records, sizes.get(split, len(records)))
            if stand_in == "alk":
                constructor = Constructor(layout, rng, data / of_split(recipe.files.taps, split))
                records = [*_some_in_pieces(records, constructor, recipe, rng)]
            if not records:
                raise GlissandoError(f"the data leaves nothing for {title}'s {split}")
            write_records(folder / recordings_file(stand_in, split), records)
            texts[split] = [record.text for record in records]
        _write_lexicons(stand_in, known, folder)
        censuses[stand_in] = Census(
            {split: len(some) for split, some in texts.items()},
            len(set().union(*texts.values())),
            sum(text not in known for text in texts["test"]) / len(texts["test"]),
        )
    return censuses


def _plain(path: Path) -> list[Record]:
    lowered = (replace(record, text=record.text.lower()) for record in read_all(path))
    return [record for record in lowered if _PLAIN.fullmatch(record.text)]


def _likeliest(lexicon: Lexicon, count: int) -> dict[str, float]:
    """With their probabilities, in order. Words that are swiped alike are one."""
    chances: dict[str, float] = {}
    for word in lexicon:
        if _PLAIN.fullmatch(text := fold(word.text)):
            chances[text] = chances.get(text, 0) + math.exp(word.log_probability)
    return {text: chances[text] for text in nlargest(count, chances, chances.__getitem__)}


def _write_lexicons(stand_in: StandIn, words: dict[str, float], folder: Path) -> None:
    """They have no n-grams, and so no escape for other words."""
    for frequencies in (False, True):
        entries = (Entry(text, chance if frequencies else 1) for text, chance in words.items())
        with replacing(folder / lexicon_file(stand_in, frequencies=frequencies)) as draft:
            draft.write_bytes(Packer(entries).pack(character_order=0))


def _some_in_pieces(
    records: list[Record],
    constructor: Constructor,
    recipe: AlsharifRecipe,
    rng: np.random.Generator,
) -> Iterator[Record]:
    manners = [*recipe.stand_ins.pieces]
    bounds = np.cumsum([*recipe.stand_ins.pieces.values()])
    for record, draw in zip(records, bounds.searchsorted(rng.random(len(records))), strict=True):
        yield (constructor.make(record, manners[draw]) if draw < len(manners) else None) or record


def _running_words(recipe: AlsharifRecipe, path: Path) -> dict[str, list[str]]:
    """Whole lines are dealt to the splits, so that no sentence is in two."""
    with open_lines(path) as file:
        lines = sorted({line.strip().lower() for line in file})
    settings = recipe.stand_ins
    sizes = {"test": settings.enron_test, "dev": settings.dev, "train": settings.train["enron"]}
    order = iter(np.random.default_rng(recipe.seed).permutation(len(lines)))
    words: dict[str, list[str]] = {split: [] for split in sizes}
    for split, size in sizes.items():
        for index in order:
            bare = (word.strip(_MARKS) for word in lines[index].split())
            words[split] += filter(_PLAIN.fullmatch, bare)
            if len(words[split]) >= size:
                break
        del words[split][size:]
    return words


def _synthetic(words: list[str], layout: Layout, rng: np.random.Generator) -> list[Record]:
    with progress_bar() as bar:
        return [synthesize(word, layout, rng) for word in bar.track(words, description="synthetic")]
