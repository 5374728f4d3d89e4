"""The one error for bad input, which says where that is."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec


class GlissandoError(ValueError):
    """Bad input. The message names the cause."""


_BAD_INPUT = (GlissandoError, msgspec.DecodeError, UnicodeError)


@contextmanager
def blaming(place: object, *others: type[Exception]) -> Iterator[None]:
    """Puts `place` before the message of bad input, and of `others`, met inside."""
    expected: tuple[type[Exception], ...] = (*_BAD_INPUT, *others)
    try:
        yield
    except expected as error:
        raise GlissandoError(f"{place}: {error}") from None
