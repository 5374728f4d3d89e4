"""Grammar files in, weighted automata out. docs/grammars.md describes the format."""

from glissando_lexicon.grammar.automaton import Automaton
from glissando_lexicon.grammar.compiler import compile_grammar

__all__ = ["Automaton", "compile_grammar"]
