"""flashlight-text's `LexiconDecoder`, made to find one word by the same score as our search."""

from itertools import groupby
from typing import NamedTuple

import numpy as np
from flashlight.lib.text import decoder as flashlight
from numpy.typing import NDArray

from glissando.layout import Layout
from glissando.lexicon import Lexicon, Word

NEVER = -1e4  # a log probability
NO_WORD = -1


class Beam(NamedTuple):
    width: int
    depth: float  # how far a hypothesis may trail the best
    keys: int  # the likeliest so many of a frame are tried


class FlashlightSearch:
    """Its language models take no context, so words are weighed by their frequencies alone.

    All of a word's score lies in the trie, as look-ahead, which spares it a language model. Its
    path ends in a mark, which only one more frame at the end allows, so it finds one word.
    """

    def __init__(
        self, layout: Layout, lexicon: Lexicon, word_weight: float, letter_bonus: float
    ) -> None:
        self._blank, self._silence, self._end = range(len(layout.keys), len(layout.keys) + 3)
        self._words: dict[tuple[int, ...], Word] = {}
        for word in lexicon.by_frequency():
            if not word.offensive and (keys := layout.keys_for(word.text)):
                self._words.setdefault((*keys,), word)
        self._trie = flashlight.Trie(self._end + 1, self._silence)
        for path, word in self._words.items():
            # Reaching the word's own node would give the look-ahead back, so that lies one further.
            ending = [self._end] * 2
            self._trie.insert([*path, *ending], 0, word_weight * word.log_probability)
        self._trie.smear(flashlight.SmearingMode.MAX)
        self._add_bonuses(letter_bonus)
        self._no_model = flashlight.ZeroLM()

    def use(self, beam: Beam) -> None:
        options = flashlight.LexiconDecoderOptions(
            beam_size=beam.width,
            beam_size_token=min(beam.keys, self._end + 1),
            beam_threshold=beam.depth,
            lm_weight=1,
            word_score=0,
            unk_score=-np.inf,
            sil_score=0,
            log_add=True,
            criterion_type=flashlight.CriterionType.CTC,
        )
        self._decoder = flashlight.LexiconDecoder(
            options, self._trie, self._no_model, self._silence, self._blank, NO_WORD, [], False
        )

    def emissions(self, scores: NDArray[np.float32]) -> NDArray[np.float32]:
        """Key scores as `read` takes them."""
        logs = np.full((len(scores) + 1, self._end + 1), NEVER, np.float32)
        np.log(scores, out=logs[:-1, : self._silence], where=scores > 0)
        logs[-1, -1] = 0
        return logs

    def read(self, emissions: NDArray[np.float32]) -> str | None:
        found = self._decoder.decode(emissions.ctypes.data, *emissions.shape)
        tokens = found[0].tokens if found else []
        word = self._words.get((*(key for key, _ in groupby(tokens) if key < self._blank),))
        return word.text if word else None

    def _add_bonuses(self, letter_bonus: float) -> None:
        waiting = [(self._trie.search([]), 0.0)]  # The binding of get_root frees it twice.
        while waiting:
            node, bonus = waiting.pop()
            node.max_score += bonus
            for key, child in node.children.items():
                waiting.append((child, bonus + letter_bonus * (key != self._end)))
