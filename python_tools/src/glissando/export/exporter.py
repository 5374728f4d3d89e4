"""Converts a checkpoint, checks the result, and only then writes it."""

from pathlib import Path

from glissando.data.decoding import AnyRecognizer
from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import sample_records
from glissando.data.writing.lettering import sample_writing
from glissando.errors import blaming
from glissando.export.comparison import Comparison, check_against_torch, compare
from glissando.export.convert import convert
from glissando.handwriting import HandwritingRecognizer
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model, WritingModel
from glissando.output import replacing
from glissando.progress import progress_bar
from glissando.recognizer import Recognizer
from glissando.training.checkpoint import Checkpoint, WritingDescription

SYNTHETIC_SWIPES = 3000
SYNTHETIC_TEXTS = 1000


def export(
    source: Path,
    output: Path,
    layout: Layout,
    lexicon: Lexicon,
    recordings: Path | None = None,
    *,
    int8: bool = True,
) -> Comparison:
    checkpoint = Checkpoint.load(source)
    is_writing = isinstance(checkpoint.description, WritingDescription)
    with blaming(
        f"{source}: the weights do not fit their description", KeyError, ValueError, RuntimeError
    ):
        reference, file = convert(checkpoint, int8=False), convert(checkpoint, int8=int8)
        check_against_torch((WritingModel if is_writing else Model)(reference), checkpoint)

    def recognizer_for(model: bytes) -> AnyRecognizer:
        if is_writing:
            return HandwritingRecognizer(WritingModel(model), lexicon)
        return Recognizer(Model(model), layout, lexicon)

    if recordings:
        records = read_records(recordings, Record)
    elif is_writing:
        records = sample_writing(lexicon, SYNTHETIC_TEXTS)
    else:
        records = sample_records(lexicon, layout, SYNTHETIC_SWIPES)
    with progress_bar() as bar:
        tracked = bar.track(records, description="comparing")
        comparison = compare((reference, file), recognizer_for, tracked)
    comparison.check()
    with replacing(output, source, recordings) as draft:
        draft.write_bytes(file)
    return comparison
