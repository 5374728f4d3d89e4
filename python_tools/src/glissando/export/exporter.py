"""Converts a checkpoint, checks the result, and only then writes it."""

from pathlib import Path

from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import sample_records
from glissando.errors import blaming
from glissando.export.comparison import Comparison, check_against_torch, compare
from glissando.export.convert import convert
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model
from glissando.output import replacing
from glissando.progress import progress_bar
from glissando.training.checkpoint import Checkpoint

SYNTHETIC_SWIPES = 3000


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
    with blaming(
        f"{source}: the weights do not fit their description", KeyError, ValueError, RuntimeError
    ):
        reference, file = convert(checkpoint, int8=False), convert(checkpoint, int8=int8)
        check_against_torch(Model(reference), checkpoint)

    records = (
        read_records(recordings, Record)
        if recordings
        else sample_records(lexicon, layout, SYNTHETIC_SWIPES)
    )
    with progress_bar() as bar:
        tracked = bar.track(records, description="comparing")
        comparison = compare((reference, file), layout, lexicon, tracked)
    comparison.check()
    with replacing(output, source, recordings) as draft:
        draft.write_bytes(file)
    return comparison
