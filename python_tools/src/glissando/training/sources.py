"""Finds a recipe's recordings, and makes its constructed and synthetic ink."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from glissando import _core
from glissando.data.construction import Constructor
from glissando.data.recordings import Record, read_records
from glissando.data.store import SwipeStore
from glissando.data.synthesis import sample_words, synthesize
from glissando.errors import blaming
from glissando.ink import plain
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.progress import console, progress_bar
from glissando.training.recipe import (
    Constructed,
    Recipe,
    Recordings,
    Synthetic,
    find,
    model_settings,
)


class Sources:
    """The files that a recipe names are relative to `folder`."""

    def __init__(self, recipe: Recipe, folder: Path) -> None:
        self._recipe = recipe
        self._folder = folder
        self.lexicon = Lexicon.load(find(recipe.lexicon, folder))

    def layout(self, name: str) -> Layout:
        return Layout.load(find(name, self._folder))

    def records(self, source: Recordings) -> Iterator[tuple[Record, NDArray[np.float32]]]:
        """Each record with its frames. Bad ink is refused here, where its line is known."""
        settings = model_settings(self._recipe.frames, self._recipe.search)
        decoder = _core.Decoder(
            self.layout(source.layout).core, _core.Language((self.lexicon.core,)), settings
        )
        for place, record in read_records(self._folder / source.file, Record):
            with blaming(place):
                frames = decoder.frame(plain(record.strokes))
            yield record, frames

    def fill(self, store: SwipeStore) -> None:
        rng = np.random.default_rng(self._recipe.seed)
        with progress_bar() as bar:
            for source in self._recipe.train:
                layout = self.layout(source.layout)
                records = bar.track(self.records(source), description=source.file)
                if left_out := sum(not store.add(record, layout) for record, _ in records):
                    console.print(f"{source.file}: left out {left_out:,} words that lack keys")
                store.weigh(1, source.balance)
            for source in self._recipe.constructed:
                for made in bar.track(self._constructed(source, rng), description="constructing"):
                    store.add(*made)
                store.weigh(sum(source.shares.values()), source.balance)
            for synthetic in self._recipe.synthetic:
                swipes = self._synthetic(synthetic, rng)
                for made in bar.track(swipes, synthetic.count, description="synthetic"):
                    store.add(*made)
                store.weigh(synthetic.share)

    def swipes(self, most: int, synthetic_share: float) -> Iterator[tuple[Record, Layout]]:
        """The first of each recording, in order, and that share of each kind of synthetic swipe."""
        rng = np.random.default_rng(self._recipe.seed)
        for source in self._recipe.train:
            layout = self.layout(source.layout)
            yield from ((record, layout) for record, _ in islice(self.records(source), most))
        for synthetic in self._recipe.synthetic:
            fewer = replace(synthetic, count=round(synthetic_share * synthetic.count))
            yield from self._synthetic(fewer, rng)

    def _constructed(
        self, source: Constructed, rng: np.random.Generator
    ) -> Iterator[tuple[Record, Layout]]:
        """Each record once, in one of the manners."""
        layout = self.layout(source.layout)
        constructor = Constructor(layout, rng, self._folder / source.taps)
        manners, shares = zip(*source.shares.items(), strict=True)
        bounds = np.cumsum(shares) / sum(shares)
        for record, _ in self.records(source):
            if made := constructor.make(record, manners[bounds.searchsorted(rng.random())]):
                yield made, layout

    def _synthetic(
        self, source: Synthetic, rng: np.random.Generator
    ) -> Iterator[tuple[Record, Layout]]:
        for index, layout in enumerate(map(self.layout, source.layouts)):
            count = len(range(index, source.count, len(source.layouts)))
            words = sample_words(self.lexicon, layout, rng, count * source.words_joined)
            for parts in zip(*[words] * source.words_joined, strict=True):
                sloppiness = rng.uniform(0, 1.5)
                yield synthesize("".join(parts), layout, rng, sloppiness, source.style), layout
