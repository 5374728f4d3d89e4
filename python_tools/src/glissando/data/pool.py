"""Many inks as flat arrays, so that one NumPy call changes them all."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from glissando import _core


@dataclass
class Pool:
    points: NDArray[np.float64]  # rows x, y and t; an untimed stroke has t = 0 throughout
    starts_stroke: NDArray[np.bool_]  # by point
    sizes: NDArray[np.int64]  # by ink: its number of points

    def __len__(self) -> int:
        return len(self.sizes)

    def by_point(self, by_ink: NDArray[np.float64]) -> NDArray[np.float64]:
        return by_ink.repeat(self.sizes, axis=-1)

    @property
    def firsts(self) -> NDArray[np.int64]:
        """Each ink's first point."""
        return np.append(0, self.sizes[:-1].cumsum())

    def bounds(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Those that divide the points into strokes, and the strokes into inks."""
        strokes = np.append(np.flatnonzero(self.starts_stroke), len(self.starts_stroke))
        return strokes, np.searchsorted(strokes, np.append(0, self.sizes.cumsum()))

    def keep(self, kept: NDArray[np.bool_]) -> None:
        """Drops the other points, but for the first of a stroke and the last of an ink."""
        firsts = self.firsts
        kept = kept | self.starts_stroke
        kept[firsts + self.sizes - 1] = True
        self.points = self.points.compress(kept, axis=1)
        self.starts_stroke = self.starts_stroke[kept]
        self.sizes = np.add.reduceat(kept, firsts, dtype=np.int64)


@dataclass
class SwipePool(Pool):
    keys: NDArray[np.float64]  # (ink, key, 2): centres, padded with NaN

    def framer(self, settings: _core.FrameSettings) -> _core.InkBatch:
        return _core.InkBatch(settings, self.points, *self.bounds())
