"""Reads a column of counts, in whichever way it marks fractions and thousands."""

import re
from collections.abc import Sequence

from glissando_lexicon.errors import GlissandoError


class _Notation:
    def __init__(self, point: str, thousands: str) -> None:
        whole = rf"(\d+|[1-9]\d{{0,2}}([{thousands} '’\u202f]\d{{3}})+)"
        self.pattern = rf"({whole}([{point}]\d*)?|[{point}]\d+)([eE][-+]?\d+)?"
        self.fits = re.compile(self.pattern).fullmatch
        self._to_python = str.maketrans(point, ".", f"{thousands} '’\u202f")

    def value(self, count: str) -> float:
        return float(count if count.isdecimal() else count.translate(self._to_python))


_NOTATIONS = [_Notation(".", ","), _Notation(",", ".")]
is_count = re.compile("|".join(notation.pattern for notation in _NOTATIONS)).fullmatch


def read_counts(cells: Sequence[tuple[int, str]]) -> list[float]:
    """Each comes with its line's number. One such as 0.25 or 1,200,000 settles what 1,200 means."""
    notations = _NOTATIONS
    marked = [(number, count) for number, count in cells if not count.isdecimal()]
    for number, count in marked:
        if not (notations := [notation for notation in notations if notation.fits(count)]):
            like = "like those above it" if is_count(count) else "such as 1200 or 0.25"
            raise GlissandoError(f"line {number}: {count[:40]!r} is not a count {like}")
    for number, count in marked:
        if notations[1:] and notations[0].value(count) != notations[1].value(count):
            raise GlissandoError(
                f"line {number}: the {'dot' if '.' in count else 'comma'} in {count} may mark"
                " thousands or a fraction; write counts without separators"
            )
    return [notations[0].value(count) for _, count in cells]
