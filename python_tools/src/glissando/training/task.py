"""What the training loop must be told about a kind of ink."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from glissando.coding import Coding
from glissando.data.store import Store
from glissando.training.checkpoint import Description
from glissando.training.network import Network

B = TypeVar("B")  # a batch: a named tuple, each of whose fields has an item for each ink
Forward = Callable[[NDArray[np.float32]], Tensor]  # from the network's inputs to its output


class Verdict(NamedTuple):
    merit: float  # the epoch with the most is kept
    summary: str
    description: Description


class Task(Protocol[B]):
    coding: Coding

    @property
    def store(self) -> Store: ...

    def batches(self, number: int) -> Iterable[B]:
        """Those of a round. They depend on the seed and the number alone."""

    def loss(self, forward: Forward, batch: B, done: float) -> Tensor:
        """`done` is the share of the run that has passed."""

    def weight(self, batch: B) -> int:
        """The number of things of which its loss is the mean."""

    def judge(self, network: Network, epoch: int) -> Verdict:
        """On dev."""

    def finish(self, checkpoint: Path) -> None:
        """Adds what is fitted to the network. Doing it again gives the same file."""
