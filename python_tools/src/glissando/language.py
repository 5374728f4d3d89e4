"""What every recognizer has, whatever its ink: a language to read it in, and candidates."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from os import PathLike
from threading import RLock
from typing import Literal, NamedTuple, TypedDict

from glissando import _core, shipped
from glissando.cores import spread
from glissando.errors import GlissandoError, blaming
from glissando.grammar import Grammar
from glissando.ink import Ink
from glissando.lexicon import Lexicon
from glissando.user_words import UserWords
from glissando_lexicon.spelling import normalize

Statistics = Literal["none", "characters", "words"]
Field = Grammar | shipped.NameOrFile
LexiconSource = Lexicon | shipped.NameOrFile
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


class Options(TypedDict, total=False):
    """Those of every recognizer. `InLanguage` has their defaults."""

    field: Field
    statistics: Statistics | None
    escape: bool
    user_words: UserWords | shipped.NameOrFile | None
    allow_offensive: bool


class InLanguage(ABC):
    """What may be written, and how likely it is."""

    def __init__(
        self,
        lexicon: LexiconSource | Sequence[LexiconSource],
        *,
        field: Field = "text",
        statistics: Statistics | None = None,
        escape: bool = True,
        user_words: UserWords | shipped.NameOrFile | None = None,
        allow_offensive: bool = False,
        in_parts: bool = False,
    ) -> None:
        sources = [lexicon] if isinstance(lexicon, Lexicon | str | PathLike) else lexicon
        self.lexicons = tuple(
            one if isinstance(one, Lexicon) else Lexicon.load(one) for one in sources
        )
        self.field = field = load_field(field)
        self.user_words = user_words if isinstance(user_words, UserWords) else UserWords(user_words)
        statistics = statistics or ("words" if field == "text" else "none")
        if statistics not in _core.Statistics.__members__:
            raise GlissandoError("statistics must be none, characters or words")
        self._language = _core.Language(
            tuple(lexicon.core for lexicon in self.lexicons),
            self.user_words.core,
            _core.Constraint.grammar if isinstance(field, Grammar) else _CONSTRAINTS[field],
            field.core if isinstance(field, Grammar) else None,
            _core.Statistics[statistics],
            escape,
            allow_offensive,
            in_parts,
        )
        self._lock = RLock()

    @property
    def lexicon(self) -> Lexicon:
        return self.lexicons[0]

    @abstractmethod
    def decode(self, ink: Ink, *, context: str | None = None, top: int = 5) -> list[Candidate]: ...

    def decode_all(
        self,
        inks: Iterable[Ink],
        *,
        contexts: Iterable[str | None] | None = None,
        top: int = 5,
        jobs: int | None = None,
    ) -> list[list[Candidate]]:
        """What `decode` gives for each. Many are shared among `jobs` processes, or one a core."""
        inks = [*inks]
        contexts = [None] * len(inks) if contexts is None else [*contexts]
        if len(contexts) != len(inks):
            raise GlissandoError(f"there are {len(inks)} inks, but {len(contexts)} contexts")

        def decode_at(index: int) -> list[Candidate]:
            with blaming(f"ink {index}"):
                return self.decode(inks[index], context=contexts[index], top=top)

        with self._lock:  # Or a process might be forked while another thread is decoding.
            return [*spread(decode_at, range(len(inks)), jobs)]


def load_field(field: Field) -> Literal["text", "none"] | Grammar:
    match field:
        case Grammar() | "text" | "none":
            return field
    return Grammar.load(field)


def check_top(top: int) -> None:
    if top < 1:
        raise GlissandoError("top must be at least 1")


def clean_context(context: str | None) -> str | None:
    return context and normalize(context[-_core.LONGEST_CONTEXT :])


def candidates_of(found: list[tuple[str, float, bool]]) -> list[Candidate]:
    return [(Candidate if fits else _Outsider)(text, score) for text, score, fits in found]
