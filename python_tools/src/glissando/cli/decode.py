import msgspec

from glissando.cli import options
from glissando.data.decoding import decode_record
from glissando.data.recordings import Unlabelled, read_records
from glissando.recognizer import Recognizer


def decode(
    file: options.Recording,
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconName = "en",
    model: options.ModelFile = None,
    top: options.Top = 5,
    no_context: options.NoContext = False,
    allow_offensive: options.Offensive = False,
    json: options.Json = False,
) -> None:
    """Print the candidates for each record, best first."""
    recognizer = Recognizer.load(
        layout=layout, lexicon=lexicon, model=model, allow_offensive=allow_offensive
    )
    for place, record in read_records(file, Unlabelled):
        candidates, ms = decode_record(recognizer, place, record, top, not no_context)
        if json:
            scored = [{"text": text, "score": round(score, 3)} for text, score in candidates]
            line = msgspec.json.encode({"candidates": scored, "ms": round(ms, 3)}).decode()
        else:
            line = "  ".join(candidate.text for candidate in candidates)
        print(line, flush=True)
