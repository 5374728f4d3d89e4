"""Trains in rounds, and saves after each, so that a killed run loses only seconds."""

import math
import pickle
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryFile
from time import perf_counter
from typing import Any

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray

from glissando.errors import GlissandoError, blaming
from glissando.output import replacing
from glissando.progress import console, progress_bar
from glissando.shipped import MODELS
from glissando.training.batches import rounds_per_epoch
from glissando.training.checkpoint import Checkpoint
from glissando.training.kinds import parse_recipe
from glissando.training.network import Network
from glissando.training.optimizers import Optimizers
from glissando.training.pruning import can_prune, pruned
from glissando.training.recipe import Recipe
from glissando.training.swipe_task import SwipeTask
from glissando.training.task import Task
from glissando.training.team import Team, join_team
from glissando.training.writing.recipe import WritingRecipe
from glissando.training.writing.task import WritingTask

BEST = "best.safetensors"
PROBE_FRAMES = 24


def train(
    recipe: Recipe | WritingRecipe, data: Path, folder: Path, device: str | None = None
) -> Path | None:
    """Starts or resumes the run in `folder`. The leading process returns its best checkpoint."""
    with join_team(device) as team:
        start = team.from_leader(lambda: _start_of(recipe))
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=folder) as scratch:
            began = perf_counter()
            task: Task[Any] = (
                SwipeTask(recipe, data, scratch, start)
                if isinstance(recipe, Recipe)
                else WritingTask(recipe, data, scratch)
            )
            if task.store.weights.sum() < 1:
                raise GlissandoError("the recipe gives nothing to train on")
            reading = perf_counter() - began
            run = _Run(recipe, task, folder, team)
            run.resume(start)
            run.fit()
            share = (reading + run.batching_seconds) / (perf_counter() - began)
    if not team.leads:
        return None
    console.print(f"preparing data took {share:.1%} of the time")
    task.finish(run.best_path)
    return run.best_path


def _start_of(recipe: Recipe | WritingRecipe) -> Checkpoint | None:
    if not recipe.start_from:
        return None
    path = Path(recipe.start_from)
    if not path.is_file() and path.parent.parts == (MODELS.name,):
        path = MODELS / path.name
    if not path.is_file():
        raise GlissandoError(f"{path}: no such checkpoint; train it first, or leave out start_from")
    checkpoint = Checkpoint.load(path)
    described = checkpoint.description
    if isinstance(recipe, Recipe) and recipe.distillation:
        if not can_prune(described.network, recipe.network):
            raise GlissandoError(f"{path}: [network] must be the same as its own, or narrower")
    elif (described.frames, described.network) != (recipe.frames, recipe.network):
        raise GlissandoError(f"{path}: its [frames] or [network] differ from the recipe's")
    return checkpoint


class _Run:
    def __init__(
        self, recipe: Recipe | WritingRecipe, task: Task[Any], folder: Path, team: Team
    ) -> None:
        self.best_path = folder / BEST
        self.batching_seconds = 0.0
        self._state_path = folder / "state.pt"
        self._recipe = recipe
        self._task = task
        self._team = team
        torch.manual_seed(recipe.seed)
        settings = recipe.optimizer
        self._network = Network(recipe.network, task.coding, settings.dropout, settings.bfloat16)
        if settings.initial_deviation:
            self._network.draw_weights(settings.initial_deviation)
        self._shared = team.together(self._network.to(team.device))
        self._optimizers = Optimizers(self._network, settings)
        self._identity = msgspec.json.encode([recipe, len(task.store)]).decode()
        self._rounds_done = 0
        self._best = -math.inf

    def resume(self, start: Checkpoint | None) -> None:
        if self._team.from_leader(lambda: self._identity) != self._identity:
            raise GlissandoError("this machine has another recipe or other data than the first")
        if state := self._team.from_leader(self._saved_state):
            self._network.load_state_dict(state["network"])
            self._optimizers.load(state)
            self._rounds_done, self._best = state["rounds_done"], state["best"]
            console.print(f"resuming after round {self._rounds_done}")
        elif start and start.description.network == self._recipe.network:
            self._network.take_weights(start)
        elif start:
            typical = [torch.from_numpy(batch.frames) for batch in self._task.batches(0)]
            self._network.load_state_dict(pruned(Network.of(start), self._recipe.network, typical))

    def fit(self) -> None:
        store, team = self._task.store, self._team
        per_epoch = rounds_per_epoch(store, self._recipe.optimizer)
        total = per_epoch * self._recipe.optimizer.epochs
        processes = f", in {team.size} processes" if team.size > 1 else ""
        console.print(f"training on {len(store):,} inks, on {team.device}{processes}")
        with progress_bar() as bar:
            rounds = range(self._rounds_done, total)
            for number in bar.track(rounds, total, rounds.start, description="training"):
                loss = self._train_round(number, total)
                self._rounds_done = number + 1
                if not team.leads:
                    continue
                if self._rounds_done % per_epoch == 0:
                    self._end_epoch(self._rounds_done // per_epoch, loss)
                self._save_state()

    def _train_round(self, number: int, total: int) -> float:
        began = perf_counter()
        batches = list(self._task.batches(number))
        self.batching_seconds += perf_counter() - began
        torch.manual_seed(hash((self._recipe.seed, number)) + self._team.rank)
        self._network.train()
        losses = []
        for index, batch in enumerate(batches):
            done = (number + (index + 0.5) / len(batches)) / total
            loss = self._own_loss(batch, done)
            self._optimizers.descend(self._team.size * loss, done)
            losses.append(loss.detach())
        if not math.isfinite(mean := self._team.total(torch.stack(losses).mean())):
            raise GlissandoError("the loss is no longer finite; lower the learning rate")
        return mean

    def _own_loss(self, batch: Any, done: float) -> torch.Tensor:
        """This process's term of the batch's loss. With no part, it must still take the step."""
        task, part = self._task, self._team.part(len(batch.targets))
        own = batch._make(field[part or slice(1)] for field in batch)
        share = task.weight(own) / task.weight(batch) if part else 0
        return share * task.loss(lambda inputs: self._shared(self._network.take(inputs)), own, done)

    def _end_epoch(self, epoch: int, loss: float) -> None:
        verdict = self._task.judge(self._network, epoch)
        console.print(f"epoch {epoch}: loss {loss:.3f}, dev {verdict.summary}")
        if verdict.merit >= self._best:
            self._best = verdict.merit
            Checkpoint(verdict.description, self._tensors()).save(self.best_path)

    @torch.no_grad()
    def _tensors(self) -> dict[str, NDArray[np.float32]]:
        network = deepcopy(self._network).cpu().eval()  # GPUs round too coarsely for the probe.
        seeded = torch.Generator().manual_seed(0)
        probe = torch.randn(PROBE_FRAMES, network.input_width, generator=seeded)
        tensors = network.state_dict() | {"probe.frames": probe, "probe.output": network(probe)}
        return {name: tensor.numpy() for name, tensor in tensors.items()}

    def _saved_state(self) -> dict[str, Any]:
        if not self._state_path.exists():
            return {}
        damaged = (RuntimeError, EOFError, OSError, pickle.UnpicklingError)
        with blaming(f"{self._state_path}: cannot resume", *damaged):
            state: dict[str, Any] = torch.load(self._state_path, "cpu")
            fields, inks = msgspec.json.decode(state["identity"])
            then = parse_recipe(fields).of_rounds(), inks
            if then != (self._recipe.of_rounds(), len(self._task.store)):
                raise GlissandoError("that run has another recipe or other data; use a new --run")
        return state

    def _save_state(self) -> None:
        state = {
            "identity": self._identity,
            "rounds_done": self._rounds_done,
            "best": self._best,
            "network": self._network.state_dict(),
            **self._optimizers.state(),
        }
        with replacing(self._state_path) as draft, draft.open("wb") as file:
            torch.save(state, file)
