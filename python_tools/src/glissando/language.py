"""What every recognizer has, whatever its ink: a language to read it in, and candidates."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, NamedTuple

from glissando import _core, shipped
from glissando.grammar import Grammar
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


class InLanguage:
    """What may be written, and how likely it is."""

    def __init__(
        self,
        lexicon: LexiconSource | Sequence[LexiconSource],
        field: Field,
        statistics: Statistics | None,
        escape: bool,
        user_words: UserWords | shipped.NameOrFile | None,
        allow_offensive: bool,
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
            raise _core.GlissandoError("statistics must be none, characters or words")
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

    @property
    def lexicon(self) -> Lexicon:
        return self.lexicons[0]


def load_field(field: Field) -> Literal["text", "none"] | Grammar:
    match field:
        case Grammar() | "text" | "none":
            return field
    return Grammar.load(field)


def check_top(top: int) -> None:
    if top < 1:
        raise _core.GlissandoError("top must be at least 1")


def clean_context(context: str | None) -> str | None:
    return context and normalize(context[-_core.LONGEST_CONTEXT :])


def candidates_of(found: list[tuple[str, float, bool]]) -> list[Candidate]:
    return [(Candidate if fits else _Outsider)(text, score) for text, score, fits in found]
