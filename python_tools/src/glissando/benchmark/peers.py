"""Our decoder and its peers. Their settings are chosen on `dev`, and measured on `test`."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.progress import Progress

from glissando import _core
from glissando.baselines.flashlight_search import Beam, FlashlightSearch
from glissando.baselines.shape_matcher import ShapeMatcher
from glissando.benchmark.runs import Run, frontier, run
from glissando.data.recordings import Record
from glissando.recognizer import Recognizer

WIDTHS = (4, 8, 16, 32, 64, 128, 512)
DEPTHS = (8, 10, 12, 15)
KEYS = (4, 6, 10, 255)  # of a frame, for flashlight-text


class Splits(NamedTuple):
    dev: Sequence[Record]
    test: Sequence[Record]


def whole(recognizer: Recognizer, test: Sequence[Record], use_context: bool) -> Run:
    def read(record: Record) -> str | None:
        found = recognizer.decode(record.strokes, context=record.context if use_context else None)
        return found[0].text if found else None

    return run(read, test, test)


def shape_matcher(recognizer: Recognizer, splits: Splits) -> tuple[Run, Run]:
    """Without context, as it is tuned, and with it."""
    matcher = ShapeMatcher(recognizer.layout, recognizer.lexicon)
    matcher.tune([Record(record.strokes, text=record.text) for record in splits.dev])
    test = splits.test
    return (
        run(lambda record: matcher.decode(record.strokes), test, test),
        run(lambda record: matcher.decode(record.strokes, record.context), test, test),
    )


def searches(
    recognizer: Recognizer, settings: _core.SearchSettings, splits: Splits, bar: Progress
) -> tuple[list[Run], list[Run]]:
    """Ours and flashlight-text's, on the same key scores, words and frequencies."""
    layout, lexicon = recognizer.layout, recognizer.lexicon
    weights = settings.word_weight, settings.letter_bonus
    language = _core.Language((lexicon.core,), escapes=False)
    peer = FlashlightSearch(layout, lexicon, *weights)
    scores = [[recognizer.key_scores(record.strokes) for record in split] for split in splits]
    emissions = [[*map(peer.emissions, split)] for split in scores]

    def ours(split: int, beam: tuple[int, int]) -> Run:
        search = _core.Search(layout.alphabet, language, _core.SearchSettings(*weights, *beam))
        return run(partial(_first_word, search), scores[split], splits[split])

    def theirs(split: int, beam: Beam) -> Run:
        peer.use(beam)
        return run(peer.read, emissions[split], splits[split])

    our_beams = bar.track([*product(WIDTHS, DEPTHS)], description="tuning our search")
    our_best = frontier({beam: ours(0, beam) for beam in our_beams})
    their_beams = bar.track([*product(WIDTHS, DEPTHS, KEYS)], description="tuning flashlight-text")
    their_best = frontier({beam: theirs(0, beam) for beam in map(Beam._make, their_beams)})
    return [ours(1, beam) for beam in our_best], [theirs(1, beam) for beam in their_best]


def _first_word(search: _core.Search, scores: NDArray[np.float32]) -> str | None:
    found = search.read(scores, None, 1)
    return found[0][0] if found else None
