"""The processes that `torchrun` has started for one run, or this one alone.

All of them make the same batches, and each takes its part of every one. So a team follows the
gradients that one process would, and any number of processes can resume a run.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from torch import distributed, nn

from glissando.errors import blaming
from glissando.progress import console

T = TypeVar("T")


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """The leader alone speaks, decodes dev, and has the run's files."""
        return self.rank == 0

    def together(self, network: nn.Module) -> nn.Module:
        """The network, such that a backward pass leaves the mean of all processes' gradients."""
        return nn.parallel.DistributedDataParallel(network) if self.size > 1 else network

    def part(self, inks: int) -> slice | None:
        """Of a batch, unless it is too small to leave any for this process."""
        return slice(self.rank, None, self.size) if self.rank < inks else None

    def total(self, value: torch.Tensor) -> float:
        if self.size > 1:
            distributed.all_reduce(value)
        return value.item()

    def from_leader(self, make: Callable[[], T]) -> T:
        message: list[Any] = [make() if self.leads else None]
        if self.size > 1:
            distributed.broadcast_object_list(message)
        made: T = message[0]
        return made


def is_launched() -> bool:
    """By `torchrun`."""
    return distributed.is_available() and distributed.is_torchelastic_launched()


@contextmanager
def join_team(device_name: str | None) -> Iterator[Team]:
    name = device_name or ("cuda" if torch.cuda.is_available() else "cpu")
    with blaming(f"device {name}", RuntimeError, AssertionError):
        if is_launched() and name == "cuda":
            torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
        device = torch.zeros(0, device=name).device
    if not is_launched():
        yield Team(device)
        return
    distributed.init_process_group(distributed.get_default_backend_for_device(device))
    team = Team(device, distributed.get_rank(), distributed.get_world_size())
    console.quiet = not team.leads
    try:
        yield team
    finally:
        distributed.destroy_process_group()
