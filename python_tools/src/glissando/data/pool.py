"""Many swipes as flat arrays in key units, so that one NumPy call changes them all."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from glissando import _core


@dataclass
class Pool:
    points: NDArray[np.float64]  # rows x, y and t; an untimed stroke has t = 0 throughout
    starts_stroke: NDArray[np.bool_]  # by point
    sizes: NDArray[np.int64]  # by ink: its number of points
    keys: NDArray[np.float64]  # (ink, key, 2): centres, padded with NaN

    def __len__(self) -> int:
        return len(self.sizes)

    def by_point(self, by_ink: NDArray[np.float64]) -> NDArray[np.float64]:
        return by_ink.repeat(self.sizes, axis=-1)

    def framer(self, settings: _core.FrameSettings) -> _core.InkBatch:
        stroke_bounds = np.append(np.flatnonzero(self.starts_stroke), len(self.starts_stroke))
        ink_bounds = np.searchsorted(stroke_bounds, np.append(0, self.sizes.cumsum()))
        return _core.InkBatch(settings, self.points, stroke_bounds, ink_bounds)
