"""Trains in rounds, and saves after each, so that a killed run loses only seconds."""

import math
import pickle
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryFile

import msgspec
import torch

from glissando._core import FRAME_WIDTH, GlissandoError
from glissando.data.store import Store
from glissando.errors import blaming
from glissando.lexicon import Lexicon
from glissando.output import replacing
from glissando.progress import console, progress_bar
from glissando.training.batches import Batch, make_round, rounds_per_epoch
from glissando.training.checkpoint import Checkpoint, Description
from glissando.training.finishing import finish
from glissando.training.losses import ctc_costs, ranking_loss
from glissando.training.network import Network, log_scores
from glissando.training.recipe import Optimizer, Recipe
from glissando.training.rivals import Rivals
from glissando.training.sources import Sources
from glissando.training.validation import Validation

PROBE_FRAMES = 24


def train(recipe: Recipe, data: Path, folder: Path, device: str | None = None) -> Path:
    """Starts or resumes the run in `folder`, and returns its best checkpoint."""
    sources = Sources(recipe, data)
    run = _Run(recipe, sources.lexicon, folder, _device(device))
    validation = Validation(recipe, sources)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=folder) as scratch:
        store = Store(scratch)
        sources.fill(store)
        run.resume(len(store))
        run.fit(store, validation)
    finish(run.best_path, recipe, sources, validation)
    return run.best_path


def _device(name: str | None) -> torch.device:
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    with blaming(f"device {name}", RuntimeError, AssertionError):
        return torch.zeros(0, device=name).device


def _suitable(path: Path, recipe: Recipe) -> Checkpoint:
    if not path.is_file():
        raise GlissandoError(f"{path}: no such checkpoint; train it first, or leave out start_from")
    checkpoint = Checkpoint.load(path)
    described = checkpoint.description
    if (described.frames, described.network) != (recipe.frames, recipe.network):
        raise GlissandoError(f"{path}: its [frames] or [network] differ from the recipe's")
    return checkpoint


def learning_rate(settings: Optimizer, done: float) -> float:
    """Rises in a line, then falls along half a cosine. `done` runs from 0 to 1."""
    if done < settings.warm_up:
        return settings.learning_rate * done / settings.warm_up
    falling = (done - settings.warm_up) / (1 - settings.warm_up)
    return settings.learning_rate * (1 + math.cos(math.pi * falling)) / 2


class _Run:
    def __init__(
        self, recipe: Recipe, lexicon: Lexicon, folder: Path, device: torch.device
    ) -> None:
        self.best_path = folder / "best.safetensors"
        self._state_path = folder / "state.pt"
        self._recipe = recipe
        self._device = device
        self._rivals = Rivals(lexicon, recipe.search)
        torch.manual_seed(recipe.seed)
        settings = recipe.optimizer
        self._network = Network(recipe.network, settings.dropout, settings.bfloat16).to(device)
        if recipe.start_from:
            self._network.take_weights(_suitable(Path(recipe.start_from), recipe))
        self._optimizer = torch.optim.AdamW(
            self._network.parameters(), weight_decay=settings.weight_decay, fused=True
        )
        self._identity = ""
        self._rounds_done = 0
        self._best = -1.0

    def resume(self, swipes: int) -> None:
        of_rounds = msgspec.structs.replace(self._recipe, reranker=None)
        self._identity = msgspec.json.encode([of_rounds, swipes]).decode()
        if not self._state_path.exists():
            return
        damaged = (RuntimeError, EOFError, OSError, pickle.UnpicklingError)
        with blaming(f"{self._state_path}: cannot resume", *damaged):
            state = torch.load(self._state_path, "cpu")
            if state["identity"] != self._identity:
                raise GlissandoError("that run has another recipe or other data; use a new --run")
        self._network.load_state_dict(state["network"])
        self._optimizer.load_state_dict(state["optimizer"])
        self._rounds_done, self._best = state["rounds_done"], state["best"]
        console.print(f"resuming after round {self._rounds_done}")

    def fit(self, store: Store, validation: Validation) -> None:
        per_epoch = rounds_per_epoch(store, self._recipe)
        total = per_epoch * self._recipe.optimizer.epochs
        console.print(f"training on {len(store):,} swipes, on {self._device}")
        with progress_bar() as bar:
            rounds = range(self._rounds_done, total)
            for number in bar.track(rounds, total, rounds.start, description="training"):
                loss = self._train_round(store, number, total)
                self._rounds_done = number + 1
                if self._rounds_done % per_epoch == 0:
                    self._end_epoch(self._rounds_done // per_epoch, loss, validation)
                self._save_state()

    def _train_round(self, store: Store, number: int, total: int) -> float:
        settings = self._recipe.optimizer
        batches = list(make_round(store, self._recipe, number))
        torch.manual_seed(hash((self._recipe.seed, number)))
        self._network.train()
        losses = []
        for index, batch in enumerate(batches):
            done = (number + (index + 0.5) / len(batches)) / total
            self._optimizer.param_groups[0]["lr"] = learning_rate(settings, done)
            loss = self._loss(batch, done)
            self._optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(self._network.parameters(), settings.gradient_limit)
            self._optimizer.step()
            losses.append(loss.detach())
        if not math.isfinite(mean := torch.stack(losses).mean().item()):
            raise GlissandoError("the loss is no longer finite; lower the learning rate")
        return mean

    def _loss(self, batch: Batch, done: float) -> torch.Tensor:
        frames, keys = (torch.from_numpy(a).to(self._device) for a in (batch.frames, batch.keys))
        scores = log_scores(frames, self._network(frames), keys)
        if (ranking := self._recipe.ranking) and done >= ranking.start:
            return ranking_loss(scores, batch, self._rivals, ranking)
        return ctc_costs(scores, batch.targets).mean()

    def _end_epoch(self, epoch: int, loss: float, validation: Validation) -> None:
        top1 = validation.top1(validation.run(self._network), self._recipe.search)
        console.print(f"epoch {epoch}: loss {loss:.3f}, dev top-1 {top1:.2%}")
        if top1 >= self._best:
            self._best = top1
            self._save_best(epoch, top1)

    @torch.no_grad()
    def _save_best(self, epoch: int, top1: float) -> None:
        network = deepcopy(self._network).cpu().eval()  # GPUs round too coarsely for the probe.
        probe = torch.randn(PROBE_FRAMES, FRAME_WIDTH, generator=torch.Generator().manual_seed(0))
        tensors = network.state_dict() | {"probe.frames": probe, "probe.output": network(probe)}
        recipe = self._recipe
        description = Description(1, recipe.frames, recipe.network, recipe.search, epoch, top1)
        Checkpoint(description, {k: v.numpy() for k, v in tensors.items()}).save(self.best_path)

    def _save_state(self) -> None:
        state = {
            "identity": self._identity,
            "rounds_done": self._rounds_done,
            "best": self._best,
            "network": self._network.state_dict(),
            "optimizer": self._optimizer.state_dict(),
        }
        with replacing(self._state_path) as draft, draft.open("wb") as file:
            torch.save(state, file)
