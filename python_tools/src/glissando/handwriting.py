"""Handwriting to candidates: frames from the core, output from the model, and the core's search."""

from collections.abc import Sequence
from typing import Self, TypedDict, Unpack

from glissando import _core, shipped
from glissando.ink import Guide, Ink, plain
from glissando.language import (
    Candidate,
    Field,
    InLanguage,
    LexiconSource,
    Statistics,
    candidates_of,
    check_top,
    clean_context,
)
from glissando.model import WritingModel
from glissando.user_words import UserWords


class Options(TypedDict, total=False):
    field: Field
    statistics: Statistics | None
    escape: bool
    user_words: UserWords | shipped.NameOrFile | None
    allow_offensive: bool
    in_parts: bool


class HandwritingRecognizer(InLanguage):
    """Threads may share one, and then take turns.

    A field under a grammar comes whole, unless it comes `in_parts`. Then each ink goes on from its
    context, which is what the field holds so far, and need not finish the field.
    """

    def __init__(
        self,
        model: WritingModel,
        lexicon: LexiconSource | Sequence[LexiconSource],
        *,
        field: Field = "text",
        statistics: Statistics | None = None,
        escape: bool = True,
        user_words: UserWords | shipped.NameOrFile | None = None,
        allow_offensive: bool = False,
        in_parts: bool = False,
    ) -> None:
        super().__init__(lexicon, field, statistics, escape, user_words, allow_offensive, in_parts)
        self._model = model
        self._decoder = _core.WritingDecoder(self._language, model.settings)

    @classmethod
    def load(
        cls,
        *,
        lexicon: LexiconSource | Sequence[LexiconSource] = "en",
        model: shipped.NameOrFile | None = None,
        **options: Unpack[Options],
    ) -> Self:
        return cls(WritingModel.load(model), lexicon, **options)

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
