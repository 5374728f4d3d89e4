"""What the training loop must be told about a kind of ink."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from torch import Tensor

from glissando.data.store import Store
from glissando.training.checkpoint import Description
from glissando.training.network import Network

B = TypeVar("B")  # a batch


class Verdict(NamedTuple):
    merit: float  # the epoch with the most is kept
    summary: str
    description: Description


class Task(Protocol[B]):
    @property
    def store(self) -> Store: ...

    def batches(self, number: int) -> Iterable[B]:
        """Those of a round. They depend on the seed and the number alone."""

    def loss(self, network: Network, batch: B, done: float) -> Tensor:
        """`done` is the share of the run that has passed."""

    def judge(self, network: Network, epoch: int) -> Verdict:
        """On dev."""

    def finish(self, checkpoint: Path) -> None:
        """Adds what is fitted to the network. Doing it again gives the same file."""
