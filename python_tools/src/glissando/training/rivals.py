"""The words that the search would offer in place of the right one."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from glissando import _core
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.training.recipe import Search

BEAM_WIDTH = 24
HOPELESS = 13  # a word this far behind the best score is no rival
UNKNOWN_LOG_PROBABILITY = -19  # a little under the rarest words'


class Contender(NamedTuple):
    keys: tuple[int, ...]
    prior: float  # what the search adds to the log probability of these keys


class Rivals:
    def __init__(self, lexicon: Lexicon, search: Search) -> None:
        self._lexicon = lexicon
        self._search = search
        self._settings = replace(search, beam_width=BEAM_WIDTH, beam_depth=0).core()
        self._language = _core.Language((lexicon.core,), escapes=False)
        self._searcher = lru_cache(self._make_searcher)
        self._contender = lru_cache(maxsize=200_000)(self._make_contender)

    def contest(
        self, layout: Layout, target: bytes, scores: NDArray[np.float32], count: int
    ) -> list[Contender]:
        """The right word, then those of the best `count` that have other keys."""
        right = self._contender(layout, "".join(layout.keys[key].label for key in target))
        found = self._searcher(layout, scores.shape[1] - 1).read(scores, None, count)
        # Worst first, so that of the words with the same keys the best is the one kept.
        close = [text for text, score, _ in found if score > found[0][1] - HOPELESS]
        offered = (self._contender(layout, text) for text in reversed(close))
        return list({c.keys: c for c in (right, *offered)}.values())

    def _make_searcher(self, layout: Layout, columns: int) -> _core.Search:
        """A batch pads its layouts to one number of keys."""
        return _core.Search(layout.alphabet.ljust(columns), self._language, self._settings)

    def _make_contender(self, layout: Layout, text: str) -> Contender:
        keys = tuple(layout.keys_for(text) or ())
        words = self._lexicon.find(text)
        log_probability = words[0].log_probability if words else UNKNOWN_LOG_PROBABILITY
        search = self._search
        return Contender(
            keys, search.word_weight * log_probability + search.letter_bonus * len(keys)
        )
