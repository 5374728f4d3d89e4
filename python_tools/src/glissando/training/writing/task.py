"""Training on handwriting."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from glissando.coding import OURS
from glissando.data.writing.augment import augment
from glissando.data.writing.store import WritingStore
from glissando.lexicon import Lexicon
from glissando.training.batches import LENGTH_JITTER, draw_round
from glissando.training.checkpoint import Checkpoint, WritingDescription
from glissando.training.losses import ctc_costs
from glissando.training.network import Network
from glissando.training.recipe import find
from glissando.training.task import Forward, Verdict
from glissando.training.writing.recipe import WritingRecipe
from glissando.training.writing.sources import fill
from glissando.training.writing.validation import WritingValidation, summary_of


class Batch(NamedTuple):
    frames: NDArray[np.float32]  # (ink, frame, feature)
    targets: list[bytes]


class WritingTask:
    coding = OURS

    def __init__(self, recipe: WritingRecipe, data: Path, scratch: IO[bytes]) -> None:
        self._recipe = recipe
        lexicon = Lexicon.load(find(recipe.lexicon, data))
        self._validation = WritingValidation(recipe, data, lexicon)
        self.store = WritingStore(scratch, recipe.frames.core())
        fill(self.store, recipe, data, lexicon)

    def batches(self, number: int) -> Iterator[Batch]:
        """They hold about as many frames each: hundreds of characters, or a few lines."""
        recipe = self._recipe
        inks = draw_round(self.store, recipe, number)
        pool = self.store.pool(inks)
        rng = np.random.default_rng([recipe.seed, 1, number])
        augment(pool, recipe.augmentation, rng)

        framer = pool.framer(recipe.frames.core())
        strokes = np.diff(pool.bounds()[1])
        counts = framer.natural_counts() * np.exp(rng.normal(0, LENGTH_JITTER, len(pool)))
        order = counts.argsort()
        places = counts[order].cumsum() // (recipe.optimizer.batch_size * counts.mean())
        groups = np.split(order, np.flatnonzero(np.diff(places)) + 1)
        for group in map(groups.__getitem__, rng.permutation(len(groups))):
            frames = framer.frames(group, max(strokes[group].max(), round(counts[group].mean())))
            yield Batch(frames, [self.store.targets[ink] for ink in inks[group]])

    def loss(self, forward: Forward, batch: Batch, done: float) -> torch.Tensor:
        scores = forward(batch.frames).log_softmax(-1)
        return ctc_costs(scores, batch.targets).sum() / self.weight(batch)

    def weight(self, batch: Batch) -> int:
        return sum(map(len, batch.targets))

    def judge(self, network: Network, epoch: int) -> Verdict:
        recipe = self._recipe
        errors = self._validation.plain_errors(network)
        error = sum(errors) / len(errors)
        return Verdict(
            -error,
            summary_of(errors),
            WritingDescription(1, recipe.frames, recipe.network, recipe.search, epoch, error),
        )

    def finish(self, checkpoint: Path) -> None:
        best = Checkpoint.load(checkpoint)
        best.description.search = self._validation.best_search(Network.of(best))
        best.save(checkpoint)
