"""Float checkpoints: safetensors that can be read without torch (docs/formats.md)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from glissando.coding import OURS, Coding
from glissando.errors import blaming
from glissando.output import replacing
from glissando.training.kinds import with_kind
from glissando.training.recipe import Frames, Layers, Search, Shape
from glissando.training.writing.recipe import WritingFrames


class SwipeDescription(msgspec.Struct, tag_field="ink", tag="swipes", omit_defaults=True):
    version: Literal[1]
    frames: Frames
    network: Shape
    search: Search
    epoch: int
    dev_top1: float
    coding: Coding = OURS


class WritingDescription(msgspec.Struct, tag_field="ink", tag="handwriting"):
    version: Literal[1]
    frames: WritingFrames
    network: Layers
    search: Search
    epoch: int
    dev_character_error: float


Description = SwipeDescription | WritingDescription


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
            fields = with_kind(msgspec.json.decode(text, type=dict))
            return cls(
                msgspec.convert(fields, Description),
                {name: file.get_tensor(name) for name in file.offset_keys()},
            )

    @property
    def coding(self) -> Coding:
        return self.description.coding if isinstance(self.description, SwipeDescription) else OURS

    def save(self, path: Path) -> None:
        text = msgspec.json.encode(self.description).decode()
        with replacing(path) as draft:
            draft.write_bytes(save(self.tensors, {"glissando": text}))
