"""The paper's measures. Each gives a reading's errors, and how many it could have made."""

import re
from collections.abc import Callable

from rapidfuzz.distance import LCSseq

from glissando.data.matching import edits
from glissando.reproduction.pitrelli.fields import MONTH_PREFIXES
from glissando.reproduction.pitrelli.recipe import Content

Measure = Callable[[str, str, Content], tuple[int, int]]  # of a label and a reading


def field_error(label: str, reading: str, content: Content) -> tuple[int, int]:
    return _meaning(label, content) != _meaning(reading, content), 1


def character_error(label: str, reading: str, _: Content) -> tuple[int, int]:
    """The label's characters that the reading does not have in order. A space is none."""
    wanted = label.replace(" ", "")
    return len(wanted) - LCSseq.similarity(wanted, reading), len(wanted)


def edit_error(label: str, reading: str, _: Content) -> tuple[int, int]:
    """Our own measure, in which added characters and spaces count too."""
    return edits(label, reading), len(label)


def _meaning(text: str, content: Content) -> object:
    """A phone number's digits; or a date's numbers, and the first month that it names."""
    if content == "phone":
        return re.findall("[0-9]", text)
    words = re.findall("[a-z]+", re.sub("(?<=[0-9])(st|nd)", "", text.lower()))
    months = [prefix for word in words for prefix in MONTH_PREFIXES if word.startswith(prefix)]
    return [*map(int, re.findall("[0-9]+", text))], months[:1]
