"""Holds an exported model against the float one, on decoded words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from glissando.cores import spread
from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.matching import as_written, rank_of
from glissando.data.recordings import Record
from glissando.errors import GlissandoError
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


class _Outcome(NamedTuple):
    words: list[str]  # the first, if there is one
    is_right: bool
    ms: float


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

    def outcome(recognizer: AnyRecognizer, place: str, record: Record) -> _Outcome:
        candidates, ms = decode_record(recognizer, place, record, top=1)
        words = [candidate.text for candidate in candidates]
        if isinstance(recognizer, Recognizer):
            return _Outcome(words, rank_of(record.text, words) == 1, ms)
        return _Outcome(words, words == [as_written(record.text)], ms)

    pairs = [*spread(lambda placed: [outcome(one, *placed) for one in recognizers], records)]
    if not pairs:
        raise GlissandoError("there are no records to compare the models on")
    floats, exported = zip(*pairs, strict=True)
    return Comparison(
        len(pairs),
        fmean(a.words == b.words for a, b in pairs),
        (fmean(one.is_right for one in floats), fmean(one.is_right for one in exported)),
        (fmean(one.ms for one in floats), fmean(one.ms for one in exported)),
        (len(files[0]), len(files[1])),
    )
