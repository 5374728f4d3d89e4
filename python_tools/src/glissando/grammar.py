"""What a field may hold: a phone number, a date, or whatever a grammar file describes."""

from typing import Self

from glissando import _core
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate
from glissando_lexicon.grammar import GrammarError, compile_grammar


class Grammar:
    def __init__(self, source: str) -> None:
        try:
            automaton = compile_grammar(source)
        except GrammarError as error:
            raise _core.GlissandoError(str(error)) from None
        self.core = _core.Automaton(*automaton)
        self.alphabet = automaton.alphabet

    @classmethod
    def load(cls, name: NameOrFile) -> Self:
        path = locate(name, "grammar", ".grammar")
        with blaming(path):
            return cls(path.read_text(encoding="utf-8-sig"))

    def accepts(self, text: str) -> bool:
        return self.core.accepts(text)
