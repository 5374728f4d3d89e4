"""Finds a recipe's recordings, and makes its synthetic swipes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from glissando import _core
from glissando.data.recordings import Record, read_records
from glissando.data.store import Store
from glissando.data.synthesis import sample_words, synthesize
from glissando.errors import blaming
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.progress import console, progress_bar
from glissando.training.recipe import Recipe, Recordings, Synthetic, model_settings


class Sources:
    """The files that a recipe names are relative to `folder`."""

    def __init__(self, recipe: Recipe, folder: Path) -> None:
        self._recipe = recipe
        self._folder = folder
        self.lexicon = Lexicon.load(self._find(recipe.lexicon))

    def layout(self, name: str) -> Layout:
        return Layout.load(self._find(name))

    def records(self, source: Recordings) -> Iterator[tuple[Record, NDArray[np.float32]]]:
        """Each record with its frames. Bad ink is refused here, where its line is known."""
        settings = model_settings(self._recipe.frames, self._recipe.search)
        decoder = _core.Decoder(
            self.layout(source.layout).core, _core.Language((self.lexicon.core,)), settings
        )
        for place, record in read_records(self._folder / source.file, Record):
            with blaming(place):
                frames = decoder.frame([(s.x, s.y, s.t) for s in record.strokes])
            yield record, frames

    def fill(self, store: Store) -> None:
        rng = np.random.default_rng(self._recipe.seed)
        with progress_bar() as bar:
            for source in self._recipe.train:
                layout = self.layout(source.layout)
                records = bar.track(self.records(source), description=source.file)
                if left_out := sum(not store.add(record, layout) for record, _ in records):
                    console.print(f"{source.file}: left out {left_out:,} words that lack keys")
            for synthetic in self._recipe.synthetic:
                swipes = self._synthetic(synthetic, rng)
                for record, layout in bar.track(swipes, synthetic.count, description="synthetic"):
                    store.add(record, layout)
        if not store:
            raise _core.GlissandoError("the recipe gives nothing to train on")

    def _synthetic(
        self, source: Synthetic, rng: np.random.Generator
    ) -> Iterator[tuple[Record, Layout]]:
        for index, layout in enumerate(map(self.layout, source.layouts)):
            count = len(range(index, source.count, len(source.layouts)))
            words = sample_words(self.lexicon, layout, rng, count * source.words_joined)
            for parts in zip(*[words] * source.words_joined, strict=True):
                yield synthesize("".join(parts), layout, rng, rng.uniform(0, 1.5)), layout

    def _find(self, name: str) -> str | Path:
        return path if (path := self._folder / name).is_file() else name
