"""What is wrong with a grammar, and where."""

from glissando_lexicon.errors import GlissandoError


def error_at(line: int | None, cause: str) -> GlissandoError:
    return GlissandoError(f"line {line or 1}: {cause}")
