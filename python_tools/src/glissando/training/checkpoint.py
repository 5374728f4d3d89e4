"""Float checkpoints: safetensors that can be read without torch (docs/formats.md)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from glissando.errors import blaming
from glissando.output import replacing
from glissando.training.recipe import Frames, Search, Shape


class Description(msgspec.Struct):
    version: Literal[1]
    frames: Frames
    network: Shape
    search: Search
    epoch: int
    dev_top1: float


@dataclass
class Checkpoint:
    description: Description
    # The network's weights, and `probe.frames` with the `probe.output` that torch gave for them.
    # `reranker`, if it is there, has that one's weights in the core's order.
    tensors: dict[str, NDArray[np.float32]]

    @classmethod
    def load(cls, path: Path) -> Self:
        with (
            blaming(f"{path}: not a usable checkpoint", SafetensorError),
            safe_open(path, "numpy") as file,
        ):
            text = (file.metadata() or {}).get("glissando", "{}")
            return cls(
                msgspec.json.decode(text, type=Description),
                {name: file.get_tensor(name) for name in file.offset_keys()},
            )

    def save(self, path: Path) -> None:
        text = msgspec.json.encode(self.description).decode()
        with replacing(path) as draft:
            draft.write_bytes(save(self.tensors, {"glissando": text}))
