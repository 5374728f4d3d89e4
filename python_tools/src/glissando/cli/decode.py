import msgspec

from glissando.cli import options
from glissando.cli.loading import with_recognizer
from glissando.data.decoding import AnyRecognizer, decode_record
from glissando.data.recordings import Unlabelled, map_records
from glissando.grammar import Grammar

MISFIT = "(the ink does not fit the field)"


@with_recognizer
def decode(
    recognizer: AnyRecognizer,
    file: options.Recording,
    top: options.Top = 5,
    no_context: options.NoContext = False,
    json: options.Json = False,
    jobs: options.Jobs = None,
) -> None:
    def line_for(place: str, record: Unlabelled) -> str:
        candidates, ms = decode_record(recognizer, place, record, top, not no_context)
        misfits = isinstance(recognizer.field, Grammar) and not (candidates and candidates[0].fits)
        if json:
            scored = [{"text": text, "score": round(score, 3)} for text, score in candidates]
            fit = {"fits": False} if misfits else {}
            return msgspec.json.encode({"candidates": scored, "ms": round(ms, 3), **fit}).decode()
        return "  ".join([*(candidate.text for candidate in candidates), *[MISFIT] * misfits])

    # Whoever writes to a pipe may wait for each answer before the next record.
    is_live = not file.is_file()
    for line in map_records(line_for, file, Unlabelled, jobs or (1 if is_live else None)):
        print(line, flush=is_live)
