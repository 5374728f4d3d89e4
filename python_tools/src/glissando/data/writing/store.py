"""Handwriting to train on, in letter heights about its middle."""

from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray

from glissando import _core
from glissando.data.matching import as_written
from glissando.data.pool import Pool
from glissando.data.store import Store
from glissando.data.writing.composition import Strokes
from glissando.data.writing.typography import guide_for
from glissando.ink import Guide

LONGEST_ON_GUIDE = 20  # characters; the height of a longer line says more about its slope
_COLUMNS = {character: column for column, character in enumerate(_core.WRITTEN_CHARACTERS)}


@dataclass
class WritingPool(Pool):
    guides: NDArray[np.float64]  # (ink, 2): baseline and height, which is 0 for none

    def framer(self, settings: _core.WritingFrameSettings) -> _core.WritingBatch:
        return _core.WritingBatch(settings, self.points, *self.bounds(), self.guides)


class WritingStore(Store):
    def __init__(self, scratch: IO[bytes], settings: _core.WritingFrameSettings) -> None:
        super().__init__(scratch)
        self._settings = settings
        self._guides: list[tuple[float, float]] = []

    def add(self, strokes: Strokes, text: str, guide: Guide | None = None) -> bool:
        """Whether the model has the text's characters; if not, it is left out.

        Ink that has no guide gets the one that its text suggests.
        """
        ink = [(one[:, 0].tolist(), one[:, 1].tolist(), None) for one in strokes]
        unit = _core.letter_height(self._settings, ink)
        text = as_written(text)
        if not text or not _COLUMNS.keys() >= set(text):
            return False
        points = np.concatenate(strokes)
        middle = (points.min(0) + points.max(0)) / 2
        self.append([(one - middle) / unit for one in strokes], bytes(_COLUMNS[c] for c in text))
        if guide is None and len(text) > LONGEST_ON_GUIDE:
            self._guides.append((0, 0))
        else:
            guide = guide or guide_for(text, points)
            height = guide.height / unit or 1  # A mere point has no size to go by.
            self._guides.append(((guide.baseline - middle[1]) / unit, height))
        return True

    def pool(self, inks: NDArray[np.int64]) -> WritingPool:
        guides = np.array([self._guides[ink] for ink in inks], float)
        return WritingPool(**vars(super().pool(inks)), guides=guides)
