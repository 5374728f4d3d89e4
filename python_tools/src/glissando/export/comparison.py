"""Holds an exported model against the float one, on decoded words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from glissando._core import GlissandoError
from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.matching import as_written, rank_of
from glissando.data.recordings import Record
from glissando.model import Model, WritingModel
from glissando.recognizer import Recognizer
from glissando.training.checkpoint import Checkpoint

MAX_LOSS = 0.002  # of top-1
MIN_AGREEMENT = 0.98


@dataclass(frozen=True)
class Comparison:
    """Each pair is the float model's figure, then the exported one's."""

    count: int
    agreement: float  # share of records with the same first word
    top1: tuple[float, float]
    ms: tuple[float, float]
    sizes: tuple[int, int]

    def check(self) -> None:
        loss = self.top1[0] - self.top1[1]
        if loss > MAX_LOSS + 1e-9 or self.agreement < MIN_AGREEMENT:
            raise GlissandoError(
                f"not written: the model loses {100 * loss:.2f} points (at most {100 * MAX_LOSS})"
                f" and agrees with float on {self.agreement:.1%} (at least {MIN_AGREEMENT:.0%});"
                " try --float"
            )


def check_against_torch(float_model: Model | WritingModel, checkpoint: Checkpoint) -> None:
    output = float_model(checkpoint.tensors["probe.frames"])
    if not np.allclose(output, checkpoint.tensors["probe.output"], rtol=0.01, atol=0.01):
        raise GlissandoError("the converted network does not give the output that torch gave")


def compare(
    files: tuple[bytes, bytes],
    recognizer_for: Callable[[bytes], AnyRecognizer],
    records: Iterable[tuple[str, Record]],
) -> Comparison:
    recognizers = [*map(recognizer_for, files)]
    count = agreeing = 0
    right, times = [0, 0], [0.0, 0.0]
    for place, record in records:
        firsts = []
        for index, recognizer in enumerate(recognizers):
            candidates, ms = decode_record(recognizer, place, record, top=1)
            words = [candidate.text for candidate in candidates]
            times[index] += ms
            if isinstance(recognizer, Recognizer):
                right[index] += rank_of(record.text, words) == 1
            else:
                right[index] += words == [as_written(record.text)]
            firsts.append(words)
        count += 1
        agreeing += firsts[0] == firsts[1]
    if not count:
        raise GlissandoError("there are no records to compare the models on")
    return Comparison(
        count,
        agreeing / count,
        (right[0] / count, right[1] / count),
        (times[0] / count, times[1] / count),
        (len(files[0]), len(files[1])),
    )
