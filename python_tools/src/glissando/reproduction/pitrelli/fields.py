"""Phone numbers and dates as people might write them."""

import re
from collections.abc import Hashable, Iterator
from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

from glissando.data.recordings import Record
from glissando.data.writing.composition import Hand, record_of, with_hands
from glissando.errors import blaming
from glissando.reproduction.pitrelli.recipe import Field

# In capitals, the fewest letters that tell each from the others.
_MONTHS = "JAnuary February MARch APril MAY JUNe JULy AUgust September October November December"
_NAMES = _MONTHS.title().split()
MONTH_PREFIXES = [prefix.lower() for prefix in re.findall("[A-Z]+", _MONTHS)]


def texts_of(field: Field, random: Random, *, is_local: bool) -> Iterator[str]:
    """Endless."""
    while True:
        year, month = random.randint(1940, 2039), random.randint(1, 12)
        parts: dict[str, object] = {
            # North America's codes start with neither 0 nor 1.
            "area": random.randint(200, 999),
            "exchange": random.randint(200, 999),
            "line": f"{random.randrange(10_000):04}",
            "digit": random.randrange(10),
            "year": year,
            "yy": f"{year % 100:02}",
            "month": month,
            "name": _NAMES[month - 1],
            "NAME": _NAMES[month - 1].upper(),
            "day": random.randint(1, 28),
        }
        if is_local and random.random() < field.local_share:
            parts |= field.local
        [form] = random.choices([*field.forms], [*field.forms.values()])
        with blaming(
            f"the form {form!r} cannot be filled",
            LookupError,
            ValueError,
            TypeError,
            AttributeError,
        ):
            text = form.format_map(parts)
        yield text


def written(field: Field, hands: dict[Hashable, Hand], count: int, seed: int) -> list[Record]:
    """Each by one of the writers who have all its characters."""
    random, rng = Random(seed), np.random.default_rng(seed)
    writers = {hand: str(writer) for writer, hand in hands.items()}
    texts = with_hands(texts_of(field, random, is_local=True), [*writers], random)
    return [
        replace(record_of(hand.write(text, rng), text, "composed"), writer=writers[hand])
        for text, hand in islice(texts, count)
    ]
