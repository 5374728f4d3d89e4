"""Characters as allographs, allographs as chains of states, and states as Gaussian mixtures."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from glissando.baselines.hmm.windows import Floats
from glissando.errors import blaming
from glissando.output import replacing

Integers = NDArray[np.int64]

NEVER = -1e30  # a log probability; unlike an infinite one, it survives fast arithmetic


class Chains(NamedTuple):
    """From a state, a path stays, goes on to the next, or skips one. So it also enters and leaves.

    Characters are known by their places in `WRITTEN_CHARACTERS`. Probabilities are logs.
    """

    first_allographs: Integers  # by character, and one more
    first_states: Integers  # by allograph, and one more
    entries: Floats  # (allograph, 2): of writing the character so, from its first or second state
    moves: Floats  # (state, 3): of going so many states on

    def states_of(self, character: int) -> slice:
        return slice(*self.first_states[self.first_allographs[character : character + 2]])


class Models(NamedTuple):
    chains: Chains
    projection: Floats  # from a window and a 1, to a frame
    fast: Floats  # (component, state, term): a component's log density is linear in `terms_of`
    detailed: Floats  # likewise, with more components

    def terms_of(self, windows: Floats) -> Floats:
        """A column for each window: the squares of its frame, the frame, and 1."""
        frames = project(windows, self.projection).T
        return np.vstack([frames**2, frames, np.ones_like(frames[:1])])

    @classmethod
    def load(cls, path: Path) -> Self:
        with blaming(f"{path}: damaged; delete it", SafetensorError):
            arrays = load(path.read_bytes())
        return cls(Chains(*(arrays.pop(name) for name in Chains._fields)), **arrays)

    def save(self, path: Path) -> None:
        arrays = self._asdict()
        arrays |= arrays.pop("chains")._asdict()
        with replacing(path) as draft:
            draft.write_bytes(save({k: np.ascontiguousarray(v) for k, v in arrays.items()}))


def project(windows: Floats, projection: Floats) -> Floats:
    frames: Floats = windows.astype(np.float32) @ projection[:-1] + projection[-1]
    return frames


def densities(mixtures: Floats, terms: Floats) -> Floats:
    """(state, frame): their logs."""
    logs = mixtures @ terms
    best = logs.max(0)
    logs -= best
    np.exp(logs.clip(-30, out=logs), out=logs)  # Denormal numbers are slow.
    total: Floats = best + np.log(logs.sum(0))
    return total
