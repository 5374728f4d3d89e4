"""Word accuracy on dev, through the same search as the phone's."""

from itertools import product

from msgspec.structs import replace

from glissando import _core
from glissando.coding import Coding, Floats
from glissando.data.matching import rank_of
from glissando.data.recordings import Record
from glissando.ink import plain
from glissando.training.network import Network
from glissando.training.recipe import Recipe, Search, model_settings
from glissando.training.sources import Sources

Heard = list[tuple[Record, Floats]]  # with the network's output

WEIGHT_STEPS = (0, -0.05, 0.05, -0.1, 0.1)
BONUS_STEPS = (0, -0.3, 0.3, -0.6, 0.6)


class Validation:
    def __init__(
        self, recipe: Recipe, sources: Sources, coding: Coding, dev: list[tuple[Record, Floats]]
    ) -> None:
        """`dev` has each record's frames."""
        self._frames = recipe.frames
        self._layout = sources.layout(recipe.dev.layout)
        self._language = _core.Language((sources.lexicon.core,))
        self._coding = coding
        self._records = [record for record, _ in dev]
        self._inputs = [coding.inputs(frames, self._layout) for _, frames in dev]

    def run(self, network: Network) -> Heard:
        return [*zip(self._records, network.hear(self._inputs), strict=True)]

    def top1(self, heard: Heard, search: Search, reranker: Floats | None = None) -> float:
        settings = model_settings(self._frames, search, reranker)
        decoder = _core.Decoder(self._layout.core, self._language, settings)
        right = 0
        for record, output in heard:
            frames = decoder.frame(plain(record.strokes))
            found = self._coding.read(decoder, self._layout, frames, output, record.context, 1)
            right += rank_of(record.text, (word for word, *_ in found)) == 1
        return right / len(heard)


def searches_around(search: Search) -> list[Search]:
    """The settings to try, the given ones first so that they win a tie. A weight of 0 stays."""
    return [
        replace(
            search,
            word_weight=round(min(max(search.word_weight + weight, 0), 5), 3),
            letter_bonus=round(min(max(search.letter_bonus + bonus, -10), 10), 3),
        )
        for weight, bonus in product(WEIGHT_STEPS if search.word_weight else [0], BONUS_STEPS)
    ]
