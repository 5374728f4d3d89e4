import msgspec

from glissando.cli import options
from glissando.cli.loading import with_recognizer
from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.recordings import Unlabelled, read_records
from glissando.grammar import Grammar

MISFIT = "(the ink does not fit the field)"


@with_recognizer
def decode(
    recognizer: AnyRecognizer,
    file: options.Recording,
    top: options.Top = 5,
    no_context: options.NoContext = False,
    json: options.Json = False,
) -> None:
    """Print the candidates for each record, best first."""
    for place, record in read_records(file, Unlabelled):
        candidates, ms = decode_record(recognizer, place, record, top, not no_context)
        misfits = isinstance(recognizer.field, Grammar) and not (candidates and candidates[0].fits)
        if json:
            scored = [{"text": text, "score": round(score, 3)} for text, score in candidates]
            fit = {"fits": False} if misfits else {}
            line = msgspec.json.encode({"candidates": scored, "ms": round(ms, 3), **fit}).decode()
        else:
            line = "  ".join([*(candidate.text for candidate in candidates), *[MISFIT] * misfits])
        print(line, flush=True)
