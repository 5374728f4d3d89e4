"""The BLSTM. For handwriting it scores characters.

For swipes, under our coding, it never sees letters: it says where the finger meant to be.
"""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from glissando._core import GAUSSIAN_WIDTH, WRITING_FRAME_WIDTH, WRITTEN_CHARACTERS
from glissando.coding import OURS, Coding
from glissando.training.checkpoint import Checkpoint
from glissando.training.peepholes import PeepholeLSTM
from glissando.training.recipe import Layers, Shape

# These two are as in key_scores.cc.
MAX_LOG_SHARPNESS = 4
LOG_FLOOR = -30
NO_KEY = 1e3  # where the keys that pad a batch lie
HEARD_AT_ONCE = 256


class Network(nn.Module):
    def __init__(
        self, shape: Layers, coding: Coding = OURS, dropout: float = 0, bfloat16: bool = False
    ) -> None:
        super().__init__()
        self.input_width, outputs = _widths(shape, coding)
        self._trains_in_bfloat16 = bfloat16
        self.embedding = nn.Linear(self.input_width, shape.embedding) if shape.embedding else None
        self.lstm = (PeepholeLSTM if shape.peepholes else nn.LSTM)(
            shape.embedding or self.input_width,
            shape.cells,
            shape.layers,
            batch_first=True,
            bidirectional=shape.bidirectional,
            dropout=dropout if shape.layers > 1 else 0,
        )
        self.head = nn.Linear((1 + shape.bidirectional) * shape.cells, outputs)

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> Self:
        network = cls(checkpoint.description.network, checkpoint.coding)
        network.take_weights(checkpoint)
        return network

    def draw_weights(self, deviation: float) -> None:
        for weights in self.parameters():
            nn.init.normal_(weights, std=deviation)

    def take_weights(self, checkpoint: Checkpoint) -> None:
        tensors = checkpoint.tensors
        self.load_state_dict({name: torch.tensor(tensors[name]) for name in self.state_dict()})

    def take(self, values: NDArray[np.float32]) -> Tensor:
        """To the network's device."""
        return torch.from_numpy(values).to(self.head.weight.device)

    @torch.no_grad()
    def hear(self, inks: Sequence[NDArray[np.float32]]) -> list[NDArray[np.float32]]:
        """The output for each ink's frames. Those of one length run together."""
        self.eval()
        outputs = [*inks]
        by_length = sorted(range(len(inks)), key=lambda ink: len(inks[ink]))
        for _, same in groupby(by_length, lambda ink: len(inks[ink])):
            while batch := [*islice(same, HEARD_AT_ONCE)]:
                heard = self(self.take(np.stack([inks[ink] for ink in batch]))).cpu().numpy()
                for ink, output in zip(batch, heard, strict=True):
                    outputs[ink] = output
        return outputs

    def forward(self, frames: Tensor) -> Tensor:
        embedded = self.embedding(frames).relu() if self.embedding else frames
        is_coarse = self.training and self._trains_in_bfloat16 and _has_bfloat16(frames.device)
        with torch.autocast(frames.device.type, torch.bfloat16, enabled=is_coarse):
            hidden, _ = self.lstm(embedded)
        output: Tensor = self.head(hidden.float())
        return output


def _has_bfloat16(device: torch.device) -> bool:
    """On a processor without it, torch's LSTM either fails or is several times slower."""
    return device.type != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16", False)


def _widths(shape: Layers, coding: Coding) -> tuple[int, int]:
    """Of the input and the output."""
    if not isinstance(shape, Shape):
        return WRITING_FRAME_WIDTH, len(WRITTEN_CHARACTERS) + 1
    return coding.input_width, 1 + (len(coding.labels) or shape.gaussians * GAUSSIAN_WIDTH)


def log_scores(frames: Tensor, output: Tensor, keys: Tensor) -> Tensor:
    """(ink, frame, key then blank): the differentiable twin of the core's `score_keys`."""
    blank = output[..., :1]
    gaussians = torch.unflatten(output[..., 1:], -1, (-1, GAUSSIAN_WIDTH, 1))
    weight, offset_x, offset_y, log_sharp_x, log_sharp_y, skew = gaussians.unbind(-2)
    key_x, key_y = keys.nan_to_num(NO_KEY)[:, None, None].movedim(-1, 0).contiguous()
    dx = key_x - (frames[..., 0, None, None] + offset_x)
    dy = key_y - (frames[..., 1, None, None] + offset_y)
    u = log_sharp_x.clamp(max=MAX_LOG_SHARPNESS).exp() * dx + skew * dy
    v = log_sharp_y.clamp(max=MAX_LOG_SHARPNESS).exp() * dy
    logits = weight - 0.5 * (u * u + v * v)
    best = logits.detach().amax((-2, -1), keepdim=True)
    masses = (logits - best).clamp(min=LOG_FLOOR).exp().sum(-2)
    scale = functional.logsigmoid(-blank) - masses.sum(-1, keepdim=True).log()
    return torch.cat([masses.log() + scale, functional.logsigmoid(blank)], -1)
