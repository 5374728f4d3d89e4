"""Decodes labelled handwriting and counts its errors, in which case and punctuation count."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from glissando.data.decoding import decode_record
from glissando.data.matching import as_written, edits
from glissando.data.recordings import Record
from glissando.evaluation.outcomes import Records, latencies, outcomes_of, tagged
from glissando.evaluation.proportion import Proportion, proportion
from glissando.handwriting import HandwritingRecognizer


@dataclass(frozen=True)
class Errors:
    records: int
    writers: int  # of those that name one
    character_error: Proportion  # edits for each character of the labels
    word_error: Proportion  # likewise, of what spaces part
    field_error: Proportion  # records whose first reading is not their label
    top: dict[int, Proportion]  # those whose label is among so many readings

    def columns(self) -> dict[str, Proportion]:
        depth = max(self.top)
        return {
            "character error": self.character_error,
            "word error": self.word_error,
            "field error": self.field_error,
            f"top-{depth}": self.top[depth],
        }


@dataclass(frozen=True)
class Report:
    all: Errors
    by_tag: dict[str, Errors]
    ms: dict[str, float]  # from ink to candidates


class _Outcome(NamedTuple):
    label: str
    readings: list[str]
    writer: Hashable
    tags: set[str]
    ms: float

    @property
    def first(self) -> str:
        return self.readings[0] if self.readings else ""


def evaluate(
    recognizer: HandwritingRecognizer,
    records: Records,
    *,
    top: int = 3,
    use_context: bool = True,
    jobs: int | None = None,
) -> Report:
    def judge(place: str, record: Record) -> _Outcome:
        candidates, ms = decode_record(recognizer, place, record, top, use_context)
        readings, tags = [text for text, _ in candidates], set(record.tags or ())
        return _Outcome(as_written(record.text), readings, record.writer, tags, ms)

    outcomes = outcomes_of(judge, records, jobs)
    by_tag = {tag: _errors(some, top) for tag, some in tagged(outcomes).items()}
    return Report(_errors(outcomes, top), by_tag, latencies([one.ms for one in outcomes]))


def _errors(outcomes: Sequence[_Outcome], top: int) -> Errors:
    writers = [one.writer for one in outcomes]

    def edit_rate(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> Proportion:
        counts = [edits(label, reading) for label, reading in pairs]
        return proportion(counts, writers, [len(label) for label, _ in pairs])

    return Errors(
        len(outcomes),
        len(set(writers) - {None}),
        edit_rate([(one.label, one.first) for one in outcomes]),
        edit_rate([(one.label.split(), one.first.split()) for one in outcomes]),
        proportion([one.first != one.label for one in outcomes], writers),
        {
            n: proportion([one.label in one.readings[:n] for one in outcomes], writers)
            for n in sorted({1, top})
        },
    )
