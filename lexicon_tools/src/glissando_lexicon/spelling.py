"""Labels are not spellings: `dont` is swiped, and "don't" is written."""

import re
import unicodedata
from functools import cache

MAX_LETTERS = 64

# The codes of a spelling. Any other character in one is written as it stands.
END, LOWER, UPPER, SKIP = "\0\1\2\3"

_APOSTROPHES = re.compile("[’‘ʼ´`]")  # Several times as fast as str.translate.
# Letters that Unicode does not decompose, with the key that people reach them by.
_BASE_LETTERS = dict(zip("ßæœøłđðþħıςъ", "saoolddthiσь", strict=True))


def normalize(text: str) -> str:
    """The one form in which a word is stored, however it was typed."""
    return unicodedata.normalize("NFC", _APOSTROPHES.sub("'", text).replace("\N{SOFT HYPHEN}", ""))


@cache
def _label(character: str) -> str:
    return character.lower()[0] if unicodedata.category(character)[0] in "LMN" else ""


def labels_of(text: str) -> str:
    """What is swiped for a word: its letters and digits, in lower case."""
    text = normalize(text)
    return text if _is_all_labels(text) else "".join(map(_label, text))


def _is_all_labels(text: str) -> bool:
    """As most words are, which then need no look at each character."""
    return text.isalpha() and text == text.lower()


def upper_of(label: str) -> str:
    return upper if len(upper := label.upper()) == 1 else label


def base_of(label: str) -> str:
    """The letter whose key serves where a layout has none for this one."""
    base = unicodedata.normalize("NFD", label)[0]
    return _BASE_LETTERS.get(base, base)


@cache
def _codes(character: str) -> str:
    if not (label := _label(character)):
        return character
    return {upper_of(label): UPPER, label: LOWER}.get(character, SKIP + character)


def spelling_of(text: str) -> str:
    """How to write a word from its labels, last first. Most words share a few spellings."""
    codes = LOWER * len(text) if _is_all_labels(text) else "".join(map(_codes, reversed(text)))
    return codes + END
