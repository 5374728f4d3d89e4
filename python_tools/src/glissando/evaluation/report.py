"""Decodes labelled swipes and sums up the outcomes."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from glissando._core import Habits
from glissando.data.decoding import decode_record
from glissando.data.matching import fold, rank_of
from glissando.data.recordings import Record
from glissando.errors import blaming
from glissando.evaluation.outcomes import Records, latencies, outcomes_of, tagged
from glissando.evaluation.proportion import Proportion, proportion
from glissando.recognizer import Recognizer


@dataclass(frozen=True)
class Accuracy:
    records: int
    top: dict[int, Proportion]  # by how many candidates count
    outside_lexicon: Proportion

    def columns(self) -> dict[str, Proportion]:
        tops = {f"top-{n}": share for n, share in self.top.items()}
        return tops | {"outside lexicon": self.outside_lexicon}


@dataclass(frozen=True)
class Report:
    all: Accuracy
    by_tag: dict[str, Accuracy]
    ms: dict[str, float]  # from ink to candidates


class _Outcome(NamedTuple):
    rank: int | None
    is_outside_lexicon: bool
    writer: Hashable
    tags: set[str]
    ms: float


def evaluate(
    recognizer: Recognizer,
    records: Records,
    *,
    top: int = 3,
    use_context: bool = True,
    adapt: bool = False,
    jobs: int | None = None,
) -> Report:
    """Every record counts: a word that the lexicon lacks is a miss.

    To `adapt` is to decode each record with the habits of its writer's earlier ones. Records that
    name no writer are then one person's, and all are decoded in one process.
    """
    depths = sorted({1, 3, top})
    own = {fold(text) for text, standing in recognizer.user_words if standing != "blocked"}
    by_writer: dict[Hashable, Habits] = defaultdict(Habits)

    def judge(place: str, record: Record) -> _Outcome:
        habits = by_writer[record.writer] if adapt else None
        candidates, ms = decode_record(recognizer, place, record, depths[-1], use_context, habits)
        if habits is not None:
            with blaming(place):
                recognizer.adapt(habits, record.strokes, record.text)
        known = (word for lexicon in recognizer.lexicons for word in lexicon.find(record.text))
        return _Outcome(
            rank_of(record.text, (candidate.text for candidate in candidates)),
            rank_of(record.text, (word.text for word in known)) is None
            and fold(record.text) not in own,
            record.writer,
            set(record.tags or ()),
            ms,
        )

    outcomes = outcomes_of(judge, records, 1 if adapt else jobs)
    by_tag = tagged(outcomes)
    return Report(
        _accuracy(outcomes, depths),
        {tag: _accuracy(some, depths) for tag, some in by_tag.items()},
        latencies([outcome.ms for outcome in outcomes]),
    )


def _accuracy(outcomes: Sequence[_Outcome], depths: Iterable[int]) -> Accuracy:
    writers = [outcome.writer for outcome in outcomes]
    ranks = [outcome.rank for outcome in outcomes]
    return Accuracy(
        len(outcomes),
        {
            n: proportion([rank is not None and rank <= n for rank in ranks], writers)
            for n in depths
        },
        proportion([outcome.is_outside_lexicon for outcome in outcomes], writers),
    )
