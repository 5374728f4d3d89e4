"""Training on swipes."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

import torch

from glissando.data.store import SwipeStore
from glissando.training.batches import Batch, make_round
from glissando.training.checkpoint import SwipeDescription
from glissando.training.finishing import finish
from glissando.training.losses import ctc_costs, ranking_loss
from glissando.training.network import Network, log_scores
from glissando.training.recipe import Recipe
from glissando.training.rivals import Rivals
from glissando.training.sources import Sources
from glissando.training.task import Verdict
from glissando.training.validation import Validation


class SwipeTask:
    def __init__(self, recipe: Recipe, data: Path, scratch: IO[bytes]) -> None:
        self._recipe = recipe
        self._sources = Sources(recipe, data)
        self._rivals = Rivals(self._sources.lexicon, recipe.search)
        self._validation = Validation(recipe, self._sources)
        self.store = SwipeStore(scratch)
        self._sources.fill(self.store)

    def batches(self, number: int) -> Iterator[Batch]:
        return make_round(self.store, self._recipe, number)

    def loss(self, network: Network, batch: Batch, done: float) -> torch.Tensor:
        frames, keys = network.take(batch.frames), network.take(batch.keys)
        scores = log_scores(frames, network(frames), keys)
        if (ranking := self._recipe.ranking) and done >= ranking.start:
            return ranking_loss(scores, batch, self._rivals, ranking)
        return ctc_costs(scores, batch.targets).mean()

    def judge(self, network: Network, epoch: int) -> Verdict:
        recipe = self._recipe
        top1 = self._validation.top1(self._validation.run(network), recipe.search)
        description = SwipeDescription(1, recipe.frames, recipe.network, recipe.search, epoch, top1)
        return Verdict(top1, f"top-1 {top1:.2%}", description)

    def finish(self, checkpoint: Path) -> None:
        finish(checkpoint, self._recipe, self._sources, self._validation)
