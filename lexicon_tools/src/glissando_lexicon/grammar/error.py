"""What is wrong with a grammar, and where."""


class GrammarError(ValueError):
    """A grammar that cannot be compiled. The message starts "line N: " and names the cause."""


def error_at(line: int | None, cause: str) -> GrammarError:
    return GrammarError(f"line {line or 1}: {cause}")
