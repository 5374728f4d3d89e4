"""The `.combined` word lists of the Android Open Source Project, which open keyboards exchange."""

import re
from collections.abc import Iterable, Iterator

from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError

# How much likelier each step of `f` makes a word (docs/lexicons.md).
STEP = 1.08
HIGHEST_STEP = 255

is_combined = re.compile(r"dictionary=|word=.*, *f=").match
_ATTRIBUTE = re.compile(r", *(\w+)=")


def combined_entries(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Entry]]:
    """Shortcuts, bigrams and phrases are left out."""
    for number, line in lines:
        before, *parts = _ATTRIBUTE.split(f",{line}")
        if before:
            raise GlissandoError(f"line {number}: expected word=..., as in a .combined list")
        fields = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
        text = fields.get("word", "")
        if len(text.split()) != 1 or fields.get("not_a_word") == "true":
            continue
        step = fields.get("f", "")
        if not step.isdecimal() or len(step) > 3 or int(step) > HIGHEST_STEP:
            raise GlissandoError(f"line {number}: {text[:40]!r} needs an f from 0 to 255")
        # A frequency of 0 is how the format says that a word is never to be offered.
        is_offensive = int(step) == 0 or fields.get("possibly_offensive") == "true"
        yield number, Entry(text, STEP ** int(step), is_offensive)
