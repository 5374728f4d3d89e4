"""Trains in rounds, and saves after each, so that a killed run loses only seconds."""

import math
import pickle
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray

from glissando._core import GlissandoError
from glissando.errors import blaming
from glissando.output import replacing
from glissando.progress import console, progress_bar
from glissando.training.batches import rounds_per_epoch
from glissando.training.checkpoint import Checkpoint
from glissando.training.kinds import parse_recipe
from glissando.training.network import Network
from glissando.training.optimizers import Optimizers
from glissando.training.recipe import Recipe
from glissando.training.swipe_task import SwipeTask
from glissando.training.task import Task
from glissando.training.writing.recipe import WritingRecipe
from glissando.training.writing.task import WritingTask

PROBE_FRAMES = 24


def train(
    recipe: Recipe | WritingRecipe, data: Path, folder: Path, device: str | None = None
) -> Path:
    """Starts or resumes the run in `folder`, and returns its best checkpoint."""
    run = _Run(recipe, folder, _device(device))
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=folder) as scratch:
        task: Task[Any] = (
            SwipeTask(recipe, data, scratch)
            if isinstance(recipe, Recipe)
            else WritingTask(recipe, data, scratch)
        )
        if task.store.weights.sum() < 1:
            raise GlissandoError("the recipe gives nothing to train on")
        run.resume(len(task.store))
        run.fit(task)
    task.finish(run.best_path)
    return run.best_path


def _device(name: str | None) -> torch.device:
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    with blaming(f"device {name}", RuntimeError, AssertionError):
        return torch.zeros(0, device=name).device


def _suitable(path: Path, recipe: Recipe | WritingRecipe) -> Checkpoint:
    if not path.is_file():
        raise GlissandoError(f"{path}: no such checkpoint; train it first, or leave out start_from")
    checkpoint = Checkpoint.load(path)
    described = checkpoint.description
    if (described.frames, described.network) != (recipe.frames, recipe.network):
        raise GlissandoError(f"{path}: its [frames] or [network] differ from the recipe's")
    return checkpoint


class _Run:
    def __init__(self, recipe: Recipe | WritingRecipe, folder: Path, device: torch.device) -> None:
        self.best_path = folder / "best.safetensors"
        self._state_path = folder / "state.pt"
        self._recipe = recipe
        self._device = device
        torch.manual_seed(recipe.seed)
        settings = recipe.optimizer
        self._network = Network(recipe.network, settings.dropout, settings.bfloat16).to(device)
        if recipe.start_from:
            self._network.take_weights(_suitable(Path(recipe.start_from), recipe))
        self._optimizers = Optimizers(self._network, settings)
        self._identity = ""
        self._rounds_done = 0
        self._best = -math.inf

    def resume(self, inks: int) -> None:
        self._identity = msgspec.json.encode([self._recipe, inks]).decode()
        if not self._state_path.exists():
            return
        damaged = (RuntimeError, EOFError, OSError, pickle.UnpicklingError)
        with blaming(f"{self._state_path}: cannot resume", *damaged):
            state = torch.load(self._state_path, "cpu")
            fields, inks_then = msgspec.json.decode(state["identity"])
            if (parse_recipe(fields).of_rounds(), inks_then) != (self._recipe.of_rounds(), inks):
                raise GlissandoError("that run has another recipe or other data; use a new --run")
        self._network.load_state_dict(state["network"])
        self._optimizers.load(state)
        self._rounds_done, self._best = state["rounds_done"], state["best"]
        console.print(f"resuming after round {self._rounds_done}")

    def fit(self, task: Task[Any]) -> None:
        per_epoch = rounds_per_epoch(task.store, self._recipe.optimizer)
        total = per_epoch * self._recipe.optimizer.epochs
        console.print(f"training on {len(task.store):,} inks, on {self._device}")
        with progress_bar() as bar:
            rounds = range(self._rounds_done, total)
            for number in bar.track(rounds, total, rounds.start, description="training"):
                loss = self._train_round(task, number, total)
                self._rounds_done = number + 1
                if self._rounds_done % per_epoch == 0:
                    self._end_epoch(task, self._rounds_done // per_epoch, loss)
                self._save_state()

    def _train_round(self, task: Task[Any], number: int, total: int) -> float:
        batches = list(task.batches(number))
        torch.manual_seed(hash((self._recipe.seed, number)))
        self._network.train()
        losses = []
        for index, batch in enumerate(batches):
            done = (number + (index + 0.5) / len(batches)) / total
            loss = task.loss(self._network, batch, done)
            self._optimizers.descend(loss, done)
            losses.append(loss.detach())
        if not math.isfinite(mean := torch.stack(losses).mean().item()):
            raise GlissandoError("the loss is no longer finite; lower the learning rate")
        return mean

    def _end_epoch(self, task: Task[Any], epoch: int, loss: float) -> None:
        verdict = task.judge(self._network, epoch)
        console.print(f"epoch {epoch}: loss {loss:.3f}, dev {verdict.summary}")
        if verdict.merit >= self._best:
            self._best = verdict.merit
            Checkpoint(verdict.description, self._tensors()).save(self.best_path)

    @torch.no_grad()
    def _tensors(self) -> dict[str, NDArray[np.float32]]:
        network = deepcopy(self._network).cpu().eval()  # GPUs round too coarsely for the probe.
        seeded = torch.Generator().manual_seed(0)
        probe = torch.randn(PROBE_FRAMES, network.embedding.in_features, generator=seeded)
        tensors = network.state_dict() | {"probe.frames": probe, "probe.output": network(probe)}
        return {name: tensor.numpy() for name, tensor in tensors.items()}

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
