"""One step down a loss: the learning rate, the clipping and the update."""

import math
from typing import Any

import torch

from glissando.training.network import Network
from glissando.training.recipe import Optimizer


def learning_rate(settings: Optimizer, done: float) -> float:
    """Rises in a line, then falls along half a cosine if it decays. `done` runs from 0 to 1."""
    if done < settings.warm_up:
        return settings.learning_rate * done / settings.warm_up
    falling = (done - settings.warm_up) / (1 - settings.warm_up) if settings.decay else 0
    return settings.learning_rate * (1 + math.cos(math.pi * falling)) / 2


class Optimizers:
    """AdamW or SGD, and Muon for the LSTM's matrices if the recipe asks for it."""

    def __init__(self, network: Network, settings: Optimizer) -> None:
        self._network = network
        self._settings = settings
        decay = settings.weight_decay
        matrices = [one for one in network.lstm.parameters() if settings.muon and one.ndim == 2]
        rest = [one for one in network.parameters() if all(one is not m for m in matrices)]
        kind = torch.optim.SGD if settings.sgd else torch.optim.AdamW
        self._by_name: dict[str, torch.optim.Optimizer] = {
            "optimizer": kind(rest, weight_decay=decay, fused=True)
        }
        if matrices:
            muon = torch.optim.Muon(matrices, weight_decay=decay, adjust_lr_fn="match_rms_adamw")
            self._by_name["muon"] = muon

    def descend(self, loss: torch.Tensor, done: float) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), self._settings.gradient_limit)
        for optimizer in self._by_name.values():
            optimizer.param_groups[0]["lr"] = learning_rate(self._settings, done)
            optimizer.step()

    def state(self) -> dict[str, Any]:
        return {name: optimizer.state_dict() for name, optimizer in self._by_name.items()}

    def load(self, state: dict[str, Any]) -> None:
        for name, optimizer in self._by_name.items():
            optimizer.load_state_dict(state[name])
