"""Handwriting to candidates: frames from the core, output from the model, and the core's search."""

from collections.abc import Sequence
from typing import Self, Unpack

import numpy as np
from numpy.typing import NDArray

from glissando import _core, shipped
from glissando.coding import softmax
from glissando.ink import Guide, Ink, plain
from glissando.language import (
    Candidate,
    InLanguage,
    LexiconSource,
    Options,
    candidates_of,
    check_top,
    clean_context,
)
from glissando.model import WritingModel


class HandwritingRecognizer(InLanguage):
    """Threads may share one, and then take turns.

    A field under a grammar comes whole, unless it comes `in_parts`. Then each ink goes on from its
    context, which is what the field holds so far, and need not finish the field.
    """

    labels = _core.WRITTEN_CHARACTERS

    def __init__(
        self,
        model: WritingModel,
        lexicon: LexiconSource | Sequence[LexiconSource],
        *,
        in_parts: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(lexicon, in_parts=in_parts, **options)
        self._model = model
        self._decoder = _core.WritingDecoder(self._language, model.settings)

    @classmethod
    def load(
        cls,
        *,
        lexicon: LexiconSource | Sequence[LexiconSource] = "en",
        model: shipped.NameOrFile | None = None,
        in_parts: bool = False,
        **options: Unpack[Options],
    ) -> Self:
        return cls(WritingModel.load(model), lexicon, in_parts=in_parts, **options)

    def decode(
        self, ink: Ink, *, context: str | None = None, top: int = 5, guide: Guide | None = None
    ) -> list[Candidate]:
        """Up to `top` readings, best first, of a character, a word, a line or several.

        `context` is the text before it: "" starts a sentence, and None means unknown.
        """
        check_top(top)
        with self._lock:
            frames = self._decoder.frame(plain(ink), guide.plain() if guide else None)
            found = self._decoder.decode(self._model(frames), clean_context(context), top)
        return candidates_of(found)

    def label_scores(self, ink: Ink, *, guide: Guide | None = None) -> NDArray[np.float32]:
        """A row for each frame of the ink: the probability of each of `labels`, then of none."""
        with self._lock:
            frames = self._decoder.frame(plain(ink), guide.plain() if guide else None)
            return softmax(self._model(frames))
