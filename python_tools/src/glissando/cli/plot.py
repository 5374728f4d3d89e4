from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from typer import Option

from glissando.cli import options
from glissando.cli.loading import with_recognizer
from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.matching import rank_of
from glissando.data.recordings import MaybeLabelled, Record, read_records
from glissando.errors import GlissandoError
from glissando.output import replacing
from glissando.recognizer import Recognizer

KINDS = (".png", ".svg", ".pdf")


@with_recognizer
def plot(
    recognizer: AnyRecognizer,
    file: options.Recording,
    output: options.Output,
    misses: Annotated[bool, Option("--misses", help="Only where the first word is wrong.")] = False,
    count: Annotated[int, Option(min=1, max=50, metavar="N", help="How many to draw.")] = 8,
    skip: Annotated[int, Option(min=0, metavar="N", help="How many of them to pass first.")] = 0,
    top: options.Top = 5,
    no_context: options.NoContext = False,
) -> None:
    from glissando.evaluation.plot import Decode, draw

    if not isinstance(recognizer, Recognizer):
        raise GlissandoError("plot draws swipes over their keys, and takes no --handwriting")

    def decodes() -> Iterator[Decode]:
        for place, record in read_records(file, Record if misses else MaybeLabelled):
            found, _ = decode_record(recognizer, place, record, top, not no_context)
            if misses and rank_of(record.text or "", (word for word, _ in found)) == 1:
                continue
            words = f"{record.context or ''} [{record.text or '?'}]".split()
            title = f"{' '.join(words)} ({place.rpartition(', ')[2]})"
            scores = recognizer.key_scores(record.strokes)
            yield Decode(title, record.text, record.strokes, scores, found)

    if output.suffix.lower() not in KINDS:
        raise GlissandoError(f"{output}: the name must end in one of {', '.join(KINDS)}")
    with replacing(output, None if str(file) == "-" else file) as draft:
        chosen = [*islice(decodes(), skip, skip + count)]
        if not chosen:
            raise GlissandoError(
                f"{file}: there are no {'misses' if misses else 'records'} to draw"
            )
        draw(chosen, recognizer.layout).savefig(draft)
    print(f"wrote {output}")
