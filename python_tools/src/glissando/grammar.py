"""What a field may hold: a phone number, a date, or whatever a grammar file describes."""

from typing import Self

from glissando import _core
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate
from glissando_lexicon.grammar import GrammarError, compile_grammar


class Grammar:
    def __init__(self, source: str) -> None:
        try:
            self._automaton = compile_grammar(source)
        except GrammarError as error:
            raise _core.GlissandoError(str(error)) from None
        self.core = _core.Automaton(*self._automaton)

    @classmethod
    def load(cls, name: NameOrFile) -> Self:
        path = locate(name, "grammar", ".grammar")
        with blaming(path):
            return cls(path.read_text(encoding="utf-8-sig"))

    @property
    def alphabet(self) -> str:
        return self._automaton.alphabet

    def accepts(self, text: str) -> bool:
        return self._automaton.cost(text) is not None
