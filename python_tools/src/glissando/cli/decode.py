import msgspec

from glissando.cli import options
from glissando.data.decoding import decode_record
from glissando.data.recordings import Unlabelled, read_records
from glissando.grammar import Grammar
from glissando.recognizer import Recognizer

MISFIT = "(the ink does not fit the field)"


def decode(
    file: options.Recording,
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconNames = None,
    model: options.ModelFile = None,
    top: options.Top = 5,
    field: options.Field = "text",
    statistics: options.Statistics = None,
    no_escape: options.NoEscape = False,
    user_words: options.UserWordsFile = None,
    no_context: options.NoContext = False,
    allow_offensive: options.Offensive = False,
    json: options.Json = False,
) -> None:
    """Print the candidates for each record, best first."""
    recognizer = Recognizer.load(
        layout=layout,
        lexicon=lexicon or "en",
        model=model,
        field=field,
        statistics=statistics,
        escape=not no_escape,
        user_words=user_words,
        allow_offensive=allow_offensive,
    )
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
