"""Decodes one record of a file, against the clock."""

from time import perf_counter

from glissando._core import Habits
from glissando.data.recordings import Unlabelled
from glissando.errors import blaming
from glissando.handwriting import HandwritingRecognizer
from glissando.language import Candidate
from glissando.recognizer import Recognizer

AnyRecognizer = Recognizer | HandwritingRecognizer


def decode_record(
    recognizer: AnyRecognizer,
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
        if isinstance(recognizer, Recognizer):
            candidates = recognizer.decode(record.strokes, context=context, top=top, habits=habits)
        else:
            guide = record.guide
            candidates = recognizer.decode(record.strokes, context=context, top=top, guide=guide)
        return candidates, 1000 * (perf_counter() - start)
