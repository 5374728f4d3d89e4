"""What a field may hold: a phone number, a date, or whatever a grammar file describes."""

import struct
from typing import Self

from glissando import _core
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate
from glissando_lexicon.grammar import compile_grammar
from glissando_lexicon.reading import read_text
from glissando_lexicon.seal import seal


class Grammar:
    def __init__(self, source: str) -> None:
        self.automaton = compile_grammar(source)
        self.core = _core.Automaton(*self.automaton)
        self.alphabet = self.automaton.alphabet

    @classmethod
    def load(cls, name: NameOrFile) -> Self:
        path = locate(name, "grammar", ".grammar")
        with blaming(path):
            return cls(read_text(path))

    def compiled(self) -> bytes:
        """As a file that the keyboard reads (docs/formats.md)."""
        arcs, final_costs = (part.astype("<i4") for part in self.automaton)
        body = struct.pack("<II", len(arcs), len(final_costs)) + arcs.tobytes()
        return seal(b"GGRM", _core.GRAMMAR_VERSION, body + final_costs.tobytes())

    def accepts(self, text: str) -> bool:
        return self.core.accepts(text)
