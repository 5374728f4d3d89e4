"""The cells of Table 2: each is a system, fitted to a stand-in and measured on its test."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from glissando import shipped
from glissando.baselines.shape_matcher import ShapeMatcher
from glissando.data.matching import fold
from glissando.data.recordings import Record
from glissando.export.convert import convert
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model
from glissando.progress import console
from glissando.recognizer import Recognizer
from glissando.reproduction.alsharif.recipe import (
    TITLES,
    AlsharifRecipe,
    StandIn,
    Variant,
    lexicon_file,
    recordings_file,
)
from glissando.reproduction.splits import read_all
from glissando.reproduction.steps import Steps
from glissando.training import loop
from glissando.training.checkpoint import Checkpoint
from glissando.training.network import Network
from glissando.training.recipe import Search
from glissando.training.sources import Sources
from glissando.training.validation import Validation, searches_around

STAND_INS = "stand-ins"  # the step that makes them

# What a system knows of the language: the stand-in's words, those with their frequencies, or the
# shipped lexicon and each swipe's context.
Knowledge = Literal["words", "frequencies", "context"]


class Cell(Struct):
    hits: list[bool]  # by record
    weights: int = 0  # of its network
    size: int = 0  # of its int8 file


class Cells:
    """Those of one stand-in, which has `swipes` to train on."""

    def __init__(
        self, recipe: AlsharifRecipe, stand_in: StandIn, swipes: int, steps: Steps
    ) -> None:
        self._recipe = recipe
        self._stand_in = stand_in
        self._swipes = swipes
        self._steps = steps
        self._folder = steps.place_of(STAND_INS)

    def step_of(self, system: str) -> str:
        return f"{system} on {TITLES[self._stand_in]}"

    def network(self, variant: Variant) -> Cell:
        """Trained, exported and decoded as our own model is."""
        training = self._recipe.training(variant, self._stand_in, self._swipes)
        loop.train(training, self._folder, self._checkpoint_of(variant).parent)
        return self._decoded(Checkpoint.load(self._checkpoint_of(variant)), "words")

    def network_with_frequencies(self, variant: Variant) -> Cell | None:
        """Once it is trained. One whose labels are whole words reads no lexicon."""
        checkpoint = Checkpoint.load(self._checkpoint_of(variant))
        if checkpoint.coding.words:
            return None
        return self._decoded(self._retuned(checkpoint, "frequencies"), "frequencies")

    def ours(self, knowledge: Knowledge) -> Cell:
        checkpoint = Checkpoint.load(shipped.CHECKPOINT)
        if knowledge == "words":
            del checkpoint.tensors["reranker"]  # It was fitted to scores that hold frequencies.
        if knowledge != "context":
            checkpoint = self._retuned(checkpoint, knowledge)
        return self._decoded(checkpoint, knowledge)

    def matcher(self, knowledge: Knowledge) -> Cell:
        matcher = ShapeMatcher(Layout.load(), Lexicon.load(self._lexicon(knowledge)))
        top1 = matcher.tune(self._records("dev", knowledge))
        console.print(f"{matcher.weights}: dev top-1 {top1:.2%}")
        return Cell(self._hits(lambda one: matcher.decode(one.strokes, one.context), knowledge))

    def _retuned(self, checkpoint: Checkpoint, knowledge: Knowledge) -> Checkpoint:
        """Moves the search's two weights for as long as top-1 on dev rises."""
        recipe = replace(
            self._recipe.training(Variant(cells=1), self._stand_in, self._swipes),
            lexicon=str(self._lexicon(knowledge).resolve()),
            frames=checkpoint.description.frames,
        )
        sources = Sources(recipe, self._folder)
        dev = [(replace(one, context=None), frames) for one, frames in sources.records(recipe.dev)]
        validation = Validation(recipe, sources, checkpoint.coding, dev)
        heard = validation.run(Network.of(checkpoint))

        @cache
        def top1(search: Search) -> float:
            return validation.top1(heard, search, checkpoint.tensors.get("reranker"))

        search = recipe.search
        if knowledge == "frequencies":
            search = Checkpoint.load(shipped.CHECKPOINT).description.search
        while (better := max(searches_around(search), key=top1)) != search:
            search = better
        console.print(f"{search}: dev top-1 {top1(search):.2%}")
        return Checkpoint(replace(checkpoint.description, search=search), checkpoint.tensors)

    def _decoded(self, checkpoint: Checkpoint, knowledge: Knowledge) -> Cell:
        file = convert(checkpoint, int8=True)
        recognizer = Recognizer(Model(file), Layout.load(), self._lexicon(knowledge))

        def read(record: Record) -> str | None:
            found = recognizer.decode(record.strokes, context=record.context, top=1)
            return found[0].text if found else None

        weights = sum(one.numel() for one in Network.of(checkpoint).parameters())
        return Cell(self._hits(read, knowledge), weights, len(file))

    def _hits(self, read: Callable[[Record], str | None], knowledge: Knowledge) -> list[bool]:
        test = self._records("test", knowledge)
        start = perf_counter()
        hits = [fold(read(record) or "") == record.text for record in test]
        console.print(f"{1000 * (perf_counter() - start) / len(test):.2f} ms a swipe")
        return hits

    def _records(self, split: str, knowledge: Knowledge) -> list[Record]:
        records = read_all(self._folder / recordings_file(self._stand_in, split))
        return [one if knowledge == "context" else replace(one, context=None) for one in records]

    def _lexicon(self, knowledge: Knowledge) -> Path:
        if knowledge == "context":
            return shipped.locate("en", "lexicon", ".lexicon")
        return self._folder / lexicon_file(self._stand_in, frequencies=knowledge == "frequencies")

    def _checkpoint_of(self, variant: Variant) -> Path:
        return self._steps.place_of(self.step_of(variant.name)) / loop.BEST
