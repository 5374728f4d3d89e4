"""What a swipe network takes in and gives out: our own coding, or that of Alsharif et al."""

from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from glissando import _core
from glissando.errors import GlissandoError
from glissando.layout import Layout

Floats: TypeAlias = NDArray[np.float32]

TOUCH_WIDTH = 4  # x, y, ms, and the kind of event
MOST_WORDS = 10_000
# Columns of the core's Frame, which has two steps: to the finger, and on from it.
_PLACE, _STARTS, _ENDS, _STEP_TO, _STEP_ON = slice(0, 2), [2], [3], slice(6, 8), slice(16, 18)
_LOG_TIMES = [13, 23]
_LEAST_DEVIATION = 1e-6


class Coding(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With no fields it is ours: the core's frames in, and places on any keyboard out."""

    keys: str = ""  # each gets an input, which says whether the finger is on it
    means: tuple[float, ...] = ()  # these two normalise the inputs, if there are keys
    deviations: tuple[float, ...] = ()
    letters: str = ""  # each gets an output, and the blank one after them
    words: tuple[str, ...] = ()  # likewise, in place of letters

    @property
    def input_width(self) -> int:
        return TOUCH_WIDTH + len(self.keys) if self.keys else _core.FRAME_WIDTH

    @property
    def labels(self) -> str | tuple[str, ...]:
        return self.letters or self.words

    def normalising(self, inputs: Floats) -> "Coding":
        """So that these inputs, a row each, would have a mean of 0 and a deviation of 1."""
        means, deviations = inputs.mean(0, float), inputs.std(0, float)
        deviations[deviations < _LEAST_DEVIATION] = 1
        return Coding(
            self.keys, (*means.tolist(),), (*deviations.tolist(),), self.letters, self.words
        )

    def inputs(self, frames: Floats, layout: Layout) -> Floats:
        """A frame stands for one touch event: a stroke's first is its down, and its last its up."""
        if not self.keys:
            return frames
        starts, ends = frames[..., _STARTS], frames[..., _ENDS]
        place = frames[..., _PLACE] - starts * frames[..., _STEP_TO] + ends * frames[..., _STEP_ON]
        time = np.exp(frames[..., _LOG_TIMES]).sum(-1, keepdims=True)  # in no matter what unit
        is_inside = abs(place[..., np.newaxis, :] - layout.centres) <= layout.half_sizes
        on_keys = _by_label(is_inside.all(-1), layout.alphabet, self.keys)
        inputs = np.concatenate([place, time, ends - starts, on_keys], -1)
        return ((inputs - (self.means or 0)) / (self.deviations or 1)).astype(np.float32)

    def key_scores(self, layout: Layout, frames: Floats, output: Floats) -> Floats:
        """A row for each frame: the probability of each of the layout's keys, and then of none."""
        if self.words:
            raise GlissandoError("the model scores whole words, and no keys")
        if not self.letters:
            return _core.score_keys(layout.core, frames, output)
        chances = softmax(output)
        by_key = _by_label(chances[:, :-1], self.letters, layout.alphabet)
        return np.hstack([by_key, chances[:, -1:]])

    def read(
        self,
        decoder: _core.Decoder,
        layout: Layout,
        frames: Floats,
        output: Floats,
        context: str | None,
        top: int,
    ) -> list[tuple[str, float, bool]]:
        """The candidates for the network's output. `frames` are the decoder's last."""
        if self.letters:
            return decoder.search.read(self.key_scores(layout, frames, output), context, top)
        if not self.words:
            return decoder.decode(output, context, top)
        scores = _alone(softmax(output.astype(float)))
        return [(self.words[i], scores[i].item(), True) for i in np.argsort(-scores)[:top]]


OURS = Coding()


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


def _by_label(columns: NDArray[np.float32 | np.bool_], labels: str, wanted: str) -> Floats:
    """A wanted label that has no column gets zeros."""
    none = np.zeros((*columns.shape[:-1], 1), np.float32)
    return np.concatenate([columns, none], -1, dtype=np.float32).take(
        [*map(labels.find, wanted)], -1
    )


def _alone(chances: Floats) -> NDArray[np.float64]:
    """For each label, the log probability under CTC that it is all that was written."""
    before, during, after = 0.0, *np.full((2, chances.shape[1] - 1), -np.inf)
    for row in np.log(chances.clip(min=np.finfo(float).tiny)):
        after = np.logaddexp(after, during) + row[-1]
        during = np.logaddexp(during, before) + row[:-1]
        before += row[-1]
    scores: NDArray[np.float64] = np.logaddexp(during, after)
    return scores
