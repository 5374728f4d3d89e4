"""Where the letter keys are."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from glissando import _core
from glissando.errors import blaming
from glissando.shipped import NameOrFile, locate
from glissando_lexicon.reading import read_text
from glissando_lexicon.spelling import base_of, labels_of, normalize


class Key(msgspec.Struct, frozen=True):
    """A key by its centre, in the same units as the ink."""

    label: str
    x: float
    y: float
    width: float
    height: float


class _LayoutFile(msgspec.Struct):
    keys: list[Key]


def _is_letter(label: str) -> bool:
    return len(normalize(label)) == 1 and bool(labels_of(label)) and not label.isdigit()


class Layout:
    """The keys of letters and of `symbols` among `keys`. Swipes pass over the others."""

    def __init__(self, keys: Iterable[Key], symbols: str = "") -> None:
        self.keys = tuple(key for key in keys if _is_letter(key.label) or key.label in {*symbols})
        self.alphabet = "".join(labels_of(key.label) or key.label for key in self.keys)
        self.core = _core.Layout(
            [
                (ord(label), key.x, key.y, key.width, key.height)
                for label, key in zip(self.alphabet, self.keys, strict=True)
            ]
        )

    @classmethod
    def load(cls, name: NameOrFile = "qwerty", symbols: str = "") -> Self:
        path = locate(name, "layout", ".json")
        with blaming(path):
            text = read_text(path)
            return cls(msgspec.json.decode(text, type=_LayoutFile, strict=False).keys, symbols)

    @cached_property
    def centres(self) -> NDArray[np.float64]:
        """Of the keys, in key units."""
        return self.in_key_units([(key.x, key.y) for key in self.keys])

    @cached_property
    def half_sizes(self) -> NDArray[np.float64]:
        """Of the keys, in key units."""
        sizes = [(key.width, key.height) for key in self.keys]
        return np.divide(sizes, self.core.key_size, dtype=np.float64) / 2

    def in_key_units(self, positions: ArrayLike) -> NDArray[np.float64]:
        """Rows of x and y, from the middle of the keyboard, where a typical key is 1 by 1."""
        scaled: NDArray[np.float64] = np.subtract(positions, self.core.origin) / self.core.key_size
        return scaled

    def keys_for(self, text: str) -> list[int] | None:
        """The indices of the keys that spell a word, or None if this layout cannot."""
        keys = [self.core.key_for(ord(label), ord(base_of(label))) for label in labels_of(text)]
        return keys if keys and min(keys) >= 0 else None
