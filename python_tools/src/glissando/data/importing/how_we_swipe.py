"""The logs of How We Swipe: a file a person, and a row a touch event."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from glissando.data.importing.found import Found, LeftOut, pseudonym, strokes_of
from glissando.data.recordings import MaybeLabelled
from glissando.lexicon import Lexicon
from glissando_lexicon.reading import UNDECODED, open_lines

COLUMNS = 12  # A row that was sent again has more.
LETTER_ROWS = 3 / 3.7  # of the keyboard's height

# A prompt is a sentence, or else four unrelated words. The logs do not say which, but the mean log
# probability of its words does.
RANDOM_WORDS = 4
RAREST_SENTENCE = -8.5
UNKNOWN_WORD = -20


class _Event(NamedTuple):
    prompt: str
    word: str
    is_accepted: bool
    kind: str
    point: tuple[float, float, float]


def read(path: Path) -> Iterator[Found]:
    """The swipes that the study accepted, on the built-in `qwerty`."""
    with open_lines(path, strict=False) as lines:
        rows = dict.fromkeys(tuple(line.strip().split(" ")[:COLUMNS]) for line in lines)
    events = [_event(row) for row in rows if row[0] and row[:2] != ("sentence", "timestamp")]
    yield from [LeftOut("rows that are damaged")] * events.count(None)

    writer = pseudonym("hws", path.name.partition(".")[0])
    for prompt, of_prompt in groupby(filter(None, events), lambda event: event.prompt):
        words, place = prompt.split("_"), -1
        is_sentence = _is_sentence(words)
        for (word, is_accepted), attempts in groupby(of_prompt, lambda e: (e.word, e.is_accepted)):
            if not is_accepted:
                yield LeftOut("words' attempts that the study rejected")
                continue
            if word not in words:
                yield LeftOut("swipes of words that are not in their prompt")
                continue
            place = words.index(word, place + 1 if word in words[place + 1 :] else 0)
            if not (points := _last_whole_stroke(attempts)):
                yield LeftOut("swipes that lack their start or their end")
                continue
            yield MaybeLabelled(
                strokes_of([np.array(points)]),
                context=" ".join(words[:place]) if is_sentence else None,
                text=word,
                writer=writer,
                tags=["sentence" if is_sentence else "random"],
            )


def _event(row: tuple[str, ...]) -> _Event | None:
    try:
        prompt, time, width, height, kind, x, y, _, _, _, word, is_error = row
        across = (float(x) - 0.5) / float(width)
        down = (float(y) - 0.5) / ((float(height) + 0.5) * LETTER_ROWS)
        point = across, down, float(time)
    except (ValueError, ZeroDivisionError):
        return None
    is_whole = is_error in ("0", "1") and math.isfinite(sum(point)) and not UNDECODED.search(prompt)
    return _Event(prompt, word, is_error == "0", kind, point) if is_whole else None


def _last_whole_stroke(events: Iterable[_Event]) -> list[tuple[float, float, float]]:
    whole: list[tuple[float, float, float]] = []
    begun: list[tuple[float, float, float]] = []
    for event in events:
        if event.kind == "touchstart":
            begun = [event.point]
        elif begun:
            begun.append(event.point)
            if event.kind == "touchend":
                whole, begun = begun, []
    return whole


def _is_sentence(words: list[str]) -> bool:
    if len(words) != RANDOM_WORDS:
        return True
    forms = map(_english().find, words)
    return fmean(f[0].log_probability if f else UNKNOWN_WORD for f in forms) > RAREST_SENTENCE


@cache
def _english() -> Lexicon:
    return Lexicon.load("en")
