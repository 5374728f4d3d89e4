"""Reads the smallest pieces of a grammar: quoted text, classes, repeat counts and weights."""

import re

from lark import Token

from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.limits import (
    MAX_CLASS_CHARACTERS,
    MAX_REPEAT,
    MAX_WEIGHT,
    MIN_WEIGHT,
)
from glissando_lexicon.grammar.tree import OneOf, Text

CURLY_QUOTES = "“”„"
CURLY_APOSTROPHES = "‘’ʼ"
DASHES = "‐‑–—−"

_CHARACTER = re.compile(r"\\?.")
_MEMBER = re.compile(r"(\\?.)(?:-(\\?.))?")
_COUNTS = re.compile(r"\{(?=.*\d)(\d*)(,?)(\d*)\}")
_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_SHORTHANDS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
_LONGEST_NUMBER = 40


def read_text(token: Token) -> Text:
    return Text("".join(_character(written, token) for written in _CHARACTER.findall(token[1:-1])))


def read_class(token: Token) -> OneOf:
    if token == "[]":
        raise error_at(token.line, "the class [] is empty")
    if token.startswith("[^"):
        raise error_at(token.line, r"a class cannot be negated; for a caret write \^")
    ranges = [_range(first, last or first, token) for first, last in _MEMBER.findall(token[1:-1])]
    if sum(map(len, ranges)) > MAX_CLASS_CHARACTERS:
        raise error_at(token.line, f"a class has more than {MAX_CLASS_CHARACTERS:,} characters")
    return OneOf(ranges)


def read_counts(token: Token) -> tuple[int, int | None]:
    if token in _SHORTHANDS:
        return _SHORTHANDS[str(token)]
    written = re.sub(r" *([{,}]) *", r"\1", token[:_LONGEST_NUMBER])
    if not (found := _COUNTS.fullmatch(written)):
        raise error_at(token.line, f"{written} is not a repeat such as {{3}}, {{2,5}} or {{2,}}")
    least = int(found[1] or 0)
    most = int(found[3]) if found[3] else None if found[2] else least
    if max(least, most or 0) > MAX_REPEAT:
        raise error_at(token.line, f"{written} repeats more than {MAX_REPEAT:,} times")
    if most is not None and most < least:
        raise error_at(token.line, f"the repeat {written} runs backwards")
    return least, most


def read_weight(token: Token) -> float:
    written = token[1:].strip()
    if len(written) > _LONGEST_NUMBER or not _NUMBER.fullmatch(written):
        raise error_at(
            token.line, f"{token[:_LONGEST_NUMBER]!r} is not a weight such as @20 or @0.5"
        )
    if not MIN_WEIGHT <= float(written) <= MAX_WEIGHT:
        raise error_at(
            token.line, f"the weight {written} is not between {MIN_WEIGHT:g} and {MAX_WEIGHT:g}"
        )
    return float(written)


def _range(first: str, last: str, token: Token) -> range:
    if first in DASHES:
        raise error_at(token.line, f"a range needs a plain hyphen; for a dash write \\{first}")
    if codes := range(ord(_character(first, token)), ord(_character(last, token)) + 1):
        return codes
    raise error_at(token.line, f"the range {first}-{last} runs backwards")


def _character(written: str, token: Token) -> str:
    if written in CURLY_QUOTES:
        raise error_at(
            token.line, f'curly quotes cannot enclose text; write " or, for one, \\{written}'
        )
    if written.startswith("\\") and written[1].isalnum():
        raise error_at(
            token.line, f"{written} has no meaning here; write the characters, as in [0-9]"
        )
    return "'" if written in CURLY_APOSTROPHES else written[-1]
