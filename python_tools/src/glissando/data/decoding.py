"""Decodes one record of a file, against the clock."""

from time import perf_counter

from glissando._core import Habits
from glissando.data.recordings import Unlabelled
from glissando.errors import blaming
from glissando.recognizer import Candidate, Recognizer


def decode_record(
    recognizer: Recognizer,
    place: str,
    record: Unlabelled,
    top: int,
    use_context: bool = True,
    habits: Habits | None = None,
) -> tuple[list[Candidate], float]:
    """The candidates, and the milliseconds from ink to them."""
    context = record.context if use_context else None
    with blaming(place):
        start = perf_counter()
        candidates = recognizer.decode(record.strokes, context=context, top=top, habits=habits)
        return candidates, 1000 * (perf_counter() - start)
