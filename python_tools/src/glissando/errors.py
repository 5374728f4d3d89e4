"""Errors for bad input. The lexicon tools lie below this package, and raise the same ones."""

from glissando_lexicon.errors import GlissandoError, blaming

__all__ = ["GlissandoError", "blaming"]
