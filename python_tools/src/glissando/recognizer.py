"""Swipes and taps to candidates: the core's frames, the model's output, and the core's search."""

from collections.abc import Iterable, Sequence
from typing import Self, Unpack

import numpy as np
from numpy.typing import NDArray

from glissando import _core, shipped
from glissando._core import Habits
from glissando.grammar import Grammar
from glissando.ink import Ink, plain
from glissando.language import (
    Candidate,
    InLanguage,
    LexiconSource,
    Options,
    candidates_of,
    check_top,
    clean_context,
    load_field,
)
from glissando.layout import Layout
from glissando.model import Model
from glissando_lexicon.spelling import normalize


class Recognizer(InLanguage):
    """Threads may share one, and then take turns.

    `context` is the text before a word: "" starts a sentence, and None means unknown.
    """

    def __init__(
        self,
        model: Model,
        layout: Layout,
        lexicon: LexiconSource | Sequence[LexiconSource],
        **options: Unpack[Options],
    ) -> None:
        super().__init__(lexicon, **options)
        self.layout = layout
        self._model = model
        self._decoder = _core.Decoder(layout.core, self._language, model.settings)

    @classmethod
    def load(
        cls,
        *,
        layout: Layout | shipped.NameOrFile = "qwerty",
        lexicon: LexiconSource | Sequence[LexiconSource] = "en",
        model: shipped.NameOrFile | None = None,
        **options: Unpack[Options],
    ) -> Self:
        options["field"] = field = load_field(options.get("field", "text"))
        symbols = field.alphabet if isinstance(field, Grammar) else ""
        keys = layout if isinstance(layout, Layout) else Layout.load(layout, symbols)
        return cls(Model.load(model), keys, lexicon, **options)

    def decode(
        self, ink: Ink, *, context: str | None = None, top: int = 5, habits: Habits | None = None
    ) -> list[Candidate]:
        """Up to `top` readings, best first, of one word in any mix of swipes and taps."""
        check_top(top)
        with self._lock:
            frames = self._decoder.frame(plain(ink), habits)
            found = self._model.coding.read(
                self._decoder, self.layout, frames, self._run(frames), clean_context(context), top
            )
        return candidates_of(found)

    def key_scores(self, ink: Ink) -> NDArray[np.float32]:
        """A row for each frame of the ink: the probability of each key, and then of none."""
        with self._lock:
            frames = self._decoder.frame(plain(ink))
            return self._model.coding.key_scores(self.layout, frames, self._run(frames))

    def adapt(self, habits: Habits, ink: Ink, word: str) -> None:
        """Teaches a person's `habits` that they meant this word. They keep nothing of the word."""
        with self._lock:
            self._decoder.adapt(plain(ink), normalize(word), habits)

    def suggest(self, context: str | None, prefix: str = "", *, top: int = 3) -> list[Candidate]:
        """The likeliest next words, or with a `prefix`, the likeliest that begin with it."""
        check_top(top)
        return candidates_of(
            self._decoder.search.suggest(clean_context(context), normalize(prefix), top)
        )

    def revise(
        self, candidates: Iterable[Candidate], following: str, *, context: str | None = None
    ) -> list[Candidate]:
        """Ranks what `decode` gave for this context again, now that the next word is known."""
        scored = [(*candidate, candidate.fits) for candidate in candidates]
        return candidates_of(
            self._decoder.search.revise(clean_context(context), scored, normalize(following))
        )

    def learn(self, word: str) -> None:
        """Counts one use of a word. One that no lexicon has joins `user_words` at the third."""
        self.user_words.change(lambda: self._decoder.search.learn(normalize(word)))

    def _run(self, frames: NDArray[np.float32]) -> NDArray[np.float32]:
        return self._model(self._model.coding.inputs(frames, self.layout))
