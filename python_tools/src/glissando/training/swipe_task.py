"""Training on swipes."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

import torch

from glissando.data.store import SwipeStore
from glissando.errors import GlissandoError
from glissando.training.batches import Batch, make_round
from glissando.training.checkpoint import Checkpoint, SwipeDescription
from glissando.training.codings import Targets, coding_for, inputs_of
from glissando.training.finishing import finish
from glissando.training.losses import ctc_costs, distillation_loss, ranking_loss
from glissando.training.network import Network, log_scores
from glissando.training.recipe import Recipe
from glissando.training.rivals import Rivals
from glissando.training.sources import Sources
from glissando.training.task import Forward, Verdict
from glissando.training.validation import Validation


class SwipeTask:
    def __init__(
        self, recipe: Recipe, data: Path, scratch: IO[bytes], start: Checkpoint | None
    ) -> None:
        self._recipe, self._start = recipe, start
        self._sources = Sources(recipe, data)
        self._rivals = Rivals(self._sources.lexicon, recipe.search)
        dev = [*self._sources.records(recipe.dev)]
        if not dev:
            raise GlissandoError(f"{recipe.dev.file}: there are no records")
        self.store = SwipeStore(scratch)
        self._sources.fill(self.store)
        self.coding = start.coding if start else coding_for(recipe, self._sources, self.store)
        self._validation = Validation(recipe, self._sources, self.coding, dev)
        self._targets = Targets(self.coding)
        if self.coding.labels:
            self._targets.leave_out_others(self.store)
        self._teacher = Network.of(start).eval() if start and recipe.distillation else None

    def batches(self, number: int) -> Iterator[Batch]:
        return make_round(self.store, self._recipe, number)

    def loss(self, forward: Forward, batch: Batch, done: float) -> torch.Tensor:
        output = forward(inputs_of(self.coding, batch))
        if self.coding.labels:
            targets = [*map(self._targets.of, batch.layouts, batch.targets)]
            return ctc_costs(output.log_softmax(-1), targets).mean()
        frames, keys = output.new_tensor(batch.frames), output.new_tensor(batch.keys)
        scores = log_scores(frames, output, keys)
        losses = []
        if self._teacher and (distillation := self._recipe.distillation):
            with torch.no_grad():
                taught = log_scores(frames, self._teacher.to(frames.device)(frames), keys)
            losses.append(distillation.weight * distillation_loss(scores, taught))
        if (ranking := self._recipe.ranking) and done >= ranking.start:
            losses.append(ranking_loss(scores, batch, self._rivals, ranking))
        return torch.stack(losses).sum() if losses else ctc_costs(scores, batch.targets).mean()

    def weight(self, batch: Batch) -> int:
        return len(batch.targets)

    def judge(self, network: Network, epoch: int) -> Verdict:
        recipe = self._recipe
        top1 = self._validation.top1(self._validation.run(network), recipe.search)
        settings = recipe.frames, recipe.network, recipe.search
        description = SwipeDescription(1, *settings, epoch, top1, self.coding)
        # A pupil does not overfit, so choosing among its epochs would only choose dev's noise.
        return Verdict(epoch if self._teacher else top1, f"top-1 {top1:.2%}", description)

    def finish(self, checkpoint: Path) -> None:
        finish(checkpoint, self._recipe, self._sources, self._validation, self._start)
