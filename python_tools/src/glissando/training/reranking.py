"""Fits the reranker to what the search offers for a trained network's output."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from msgspec.structs import replace
from numpy.typing import NDArray
from torch import Tensor, nn

from glissando import _core
from glissando.data.matching import fold
from glissando.data.recordings import Record
from glissando.ink import plain
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.training.network import Network
from glissando.training.recipe import Reranking

KEY_INPUTS, UNITS, WORD_INPUTS = _core.RERANKER_SHAPE
BATCH_SIZE = 128
LEARNING_RATE = 1e-2
FLOOR = 0.02  # is added to the right word's share, so that hopeless swipes teach little

_Floats = NDArray[np.float32]


class Contest(NamedTuple):
    """By candidate, but for `keys`, which has all their keys' inputs in turn."""

    scores: _Floats
    is_right: NDArray[np.bool_]
    words: _Floats
    key_counts: NDArray[np.int64]
    keys: _Floats


class Reranker(nn.Module):
    """The differentiable twin of the core's."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(KEY_INPUTS, UNITS)
        self.output = nn.Parameter(torch.zeros(UNITS))
        self.word = nn.Parameter(torch.zeros(WORD_INPUTS))

    def forward(self, words: Tensor, key_counts: Tensor, keys: Tensor) -> Tensor:
        """What each candidate's score gains."""
        by_key = self.hidden(keys).relu() @ self.output
        return (words @ self.word).index_add(0, torch.repeat_interleave(key_counts), by_key)

    def floats(self) -> _Floats:
        """As the core's `RerankerWeights`."""
        parts = (self.hidden.weight.T, self.hidden.bias, self.output, self.word)
        return torch.cat([part.detach().flatten() for part in parts]).numpy()


@torch.no_grad()
def contests(
    swipes: Iterable[tuple[Record, Layout]],
    network: Network,
    lexicon: Lexicon,
    model: _core.ModelSettings,
    settings: Reranking,
    rng: np.random.Generator,
) -> Iterator[Contest]:
    """Those in which the right word is offered, and is not alone. `network` is on the CPU."""
    language = _core.Language((lexicon.core,))
    decoder_for = cache(lambda layout: _core.Decoder(layout.core, language, model))
    habits: dict[Hashable, _core.Habits] = defaultdict(_core.Habits)
    for record, layout in swipes:
        decoder: _core.Decoder = decoder_for(layout)
        is_stranger, loses_context, loses_times = rng.random(3) < (
            settings.stranger_chance,
            settings.no_context_chance,
            settings.untimed_chance,
        )
        ink = [replace(stroke, t=None) if loses_times else stroke for stroke in record.strokes]
        frames = decoder.frame(plain(ink), None if is_stranger else habits.get(record.writer))
        output = network(torch.from_numpy(frames)).numpy()
        found, words, keys = decoder.reranker_inputs(
            output, None if loses_context else record.context
        )
        if record.writer is not None:
            decoder.adapt(plain(record.strokes), record.text, habits[record.writer])
        is_right = np.array([fold(text) == fold(record.text) for text, *_ in found])
        if is_right.any() and not is_right.all():
            scores = np.array([score for _, score, _ in found], np.float32)
            counts = np.array([len(rows) for rows in keys])
            yield Contest(scores, is_right, words, counts, np.concatenate(keys))


def fit(all_contests: Sequence[Contest], epochs: int, rng: np.random.Generator) -> Reranker:
    reranker = Reranker()
    sharpness = nn.Parameter(torch.ones(()))
    optimizer = torch.optim.AdamW([*reranker.parameters(), sharpness])
    order = rng.permutation(len(all_contests))
    batches = [
        _batch([all_contests[index] for index in order[first : first + BATCH_SIZE]])
        for first in range(0, len(order), BATCH_SIZE)
    ]
    steps = [index for _ in range(epochs) for index in rng.permutation(len(batches))]
    for step, index in enumerate(steps):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / len(steps))
        is_there, scores, is_right, *inputs = batches[index]
        table = torch.full(is_there.shape, -math.inf)
        shares = table.masked_scatter(is_there, sharpness * (scores + reranker(*inputs))).softmax(1)
        right = torch.zeros_like(is_there).masked_scatter(is_there, is_right)
        optimizer.zero_grad()
        torch.autograd.backward(-((shares * right).sum(1) + FLOOR).log().mean())
        optimizer.step()
    return reranker


def _batch(some: Sequence[Contest]) -> tuple[Tensor, ...]:
    """Which places of a table with a row a contest have a candidate, and then all the fields."""
    sizes = np.array([len(contest.scores) for contest in some])
    is_there = np.arange(sizes.max()) < sizes[:, None]
    return tuple(map(torch.from_numpy, (is_there, *map(np.concatenate, zip(*some, strict=True)))))
