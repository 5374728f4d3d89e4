"""Ink to candidates: frames from the core, output from the model, and the core's search."""

from collections.abc import Iterable, Sequence
from os import PathLike
from threading import Lock
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from glissando import _core, shipped
from glissando._core import Habits
from glissando.grammar import Grammar
from glissando.ink import Ink, plain
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model
from glissando.user_words import UserWords
from glissando_lexicon.spelling import normalize

Statistics = Literal["none", "characters", "words"]
_LexiconSource = Lexicon | shipped.NameOrFile
_CONSTRAINTS = {"text": _core.Constraint.words, "none": _core.Constraint.none}


class Candidate(NamedTuple):
    text: str
    score: float  # on a natural log scale; compare it only with those of the same call

    @property
    def fits(self) -> bool:
        """False for a reading from outside the lexicons, or outside the field's grammar."""
        return not isinstance(self, _Outsider)


class _Outsider(Candidate):
    __slots__ = ()


class Recognizer:
    """Threads may share one, and then take turns.

    `context` is the text before a word: "" starts a sentence, and None means unknown.
    """

    def __init__(
        self,
        model: Model,
        layout: Layout,
        lexicon: Lexicon | Sequence[Lexicon],
        *,
        field: Grammar | shipped.NameOrFile = "text",
        statistics: Statistics | None = None,
        escape: bool = True,
        user_words: UserWords | shipped.NameOrFile | None = None,
        allow_offensive: bool = False,
    ) -> None:
        self.lexicons = (lexicon,) if isinstance(lexicon, Lexicon) else tuple(lexicon)
        self.layout = layout
        self.field = field = _field(field)
        self.user_words = user_words if isinstance(user_words, UserWords) else UserWords(user_words)
        statistics = statistics or ("words" if field == "text" else "none")
        if statistics not in _core.Statistics.__members__:
            raise _core.GlissandoError("statistics must be none, characters or words")
        language = _core.Language(
            tuple(lexicon.core for lexicon in self.lexicons),
            self.user_words.core,
            _core.Constraint.grammar if isinstance(field, Grammar) else _CONSTRAINTS[field],
            field.core if isinstance(field, Grammar) else None,
            _core.Statistics[statistics],
            escape,
            allow_offensive,
        )
        self._model = model
        self._decoder = _core.Decoder(layout.core, language, model.settings)
        self._lock = Lock()

    @classmethod
    def load(
        cls,
        *,
        layout: Layout | shipped.NameOrFile = "qwerty",
        lexicon: _LexiconSource | Sequence[_LexiconSource] = "en",
        model: shipped.NameOrFile | None = None,
        field: Grammar | shipped.NameOrFile = "text",
        statistics: Statistics | None = None,
        escape: bool = True,
        user_words: UserWords | shipped.NameOrFile | None = None,
        allow_offensive: bool = False,
    ) -> Self:
        sources = [lexicon] if isinstance(lexicon, Lexicon | str | PathLike) else lexicon
        chosen = _field(field)
        symbols = chosen.alphabet if isinstance(chosen, Grammar) else ""
        return cls(
            Model.load(model or shipped.MODEL),
            layout if isinstance(layout, Layout) else Layout.load(layout, symbols),
            [one if isinstance(one, Lexicon) else Lexicon.load(one) for one in sources],
            field=chosen,
            statistics=statistics,
            escape=escape,
            user_words=user_words,
            allow_offensive=allow_offensive,
        )

    @property
    def lexicon(self) -> Lexicon:
        return self.lexicons[0]

    def decode(
        self, ink: Ink, *, context: str | None = None, top: int = 5, habits: Habits | None = None
    ) -> list[Candidate]:
        """Up to `top` readings, best first, of one word in any mix of swipes and taps."""
        _check(top)
        with self._lock:
            frames = self._decoder.frame(plain(ink), habits)
            found = self._decoder.decode(self._model(frames), _clean(context), top)
        return _candidates(found)

    def key_scores(self, ink: Ink) -> NDArray[np.float32]:
        """A row for each frame of the ink: the probability of each key, and then of none."""
        with self._lock:
            frames = self._decoder.frame(plain(ink))
            return _core.score_keys(self.layout.core, frames, self._model(frames))

    def adapt(self, habits: Habits, ink: Ink, word: str) -> None:
        """Teaches a person's `habits` that they meant this word. They keep nothing of the word."""
        with self._lock:
            self._decoder.adapt(plain(ink), normalize(word), habits)

    def suggest(self, context: str | None, prefix: str = "", *, top: int = 3) -> list[Candidate]:
        """The likeliest next words, or with a `prefix`, the likeliest that begin with it."""
        _check(top)
        return _candidates(self._decoder.search.suggest(_clean(context), normalize(prefix), top))

    def revise(
        self, candidates: Iterable[Candidate], following: str, *, context: str | None = None
    ) -> list[Candidate]:
        """Ranks what `decode` gave for this context again, now that the next word is known."""
        scored = [(*candidate, candidate.fits) for candidate in candidates]
        return _candidates(
            self._decoder.search.revise(_clean(context), scored, normalize(following))
        )

    def learn(self, word: str) -> None:
        """Counts one use of a word. One that no lexicon has joins `user_words` at the third."""
        self.user_words.change(lambda: self._decoder.search.learn(normalize(word)))


def _field(field: Grammar | shipped.NameOrFile) -> Literal["text", "none"] | Grammar:
    match field:
        case Grammar() | "text" | "none":
            return field
    return Grammar.load(field)


def _check(top: int) -> None:
    if top < 1:
        raise _core.GlissandoError("top must be at least 1")


def _clean(context: str | None) -> str | None:
    return context and normalize(context[-_core.LONGEST_CONTEXT :])


def _candidates(found: list[tuple[str, float, bool]]) -> list[Candidate]:
    return [(Candidate if fits else _Outsider)(text, score) for text, score, fits in found]
