"""Training swipes, kept on disk so that their number is not limited by memory."""

from array import array
from collections import Counter
from typing import IO

import numpy as np
from numpy.typing import NDArray

from glissando.data.pool import Pool
from glissando.data.recordings import Record
from glissando.layout import Layout

_POINT = np.dtype((np.float32, 4))  # x, y, t, and whether it starts a stroke


class Store:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._point_bounds = array("q", [0])
        self.targets: list[bytes] = []  # the keys that spell each word
        self.layouts: list[Layout] = []
        self.weights = np.zeros(0)  # how often an epoch draws each, on average

    def __len__(self) -> int:
        return len(self.targets)

    def add(self, record: Record, layout: Layout) -> bool:
        """Whether the layout can spell the record's word; if not, it is left out."""
        target = layout.keys_for(record.text)
        if target is None:
            return False
        starts = [stroke.t[0] for stroke in record.strokes if stroke.t]
        is_timed = len(starts) == len(record.strokes)
        size = 0
        for stroke in record.strokes:
            points = np.zeros(len(stroke.x), _POINT)
            points[:, :2] = layout.in_key_units(np.array([stroke.x, stroke.y]).T)
            if is_timed:
                points[:, 2] = np.array(stroke.t) - min(starts)
            points[0, 3] = 1
            self._scratch.write(points.tobytes())
            size += len(points)
        self._point_bounds.append(self._point_bounds[-1] + size)
        self.targets.append(bytes(target))
        self.layouts.append(layout)
        return True

    def weigh(self, mean: float, balance: float = 0) -> None:
        """Weighs the swipes added since the last call. At a balance of 1, all words weigh alike."""
        if targets := self.targets[len(self.weights) :]:
            counts = Counter(targets)
            weights = np.array([counts[target] for target in targets], float) ** -balance
            self.weights = np.append(self.weights, mean * weights / weights.mean())

    def pool(self, inks: NDArray[np.int64]) -> Pool:
        bounds = np.frombuffer(self._point_bounds, np.int64)
        sizes = bounds[inks + 1] - bounds[inks]
        raw = b"".join(map(self._read, bounds[inks].tolist(), sizes.tolist()))
        points = np.frombuffer(raw, _POINT).T

        layouts = [self.layouts[ink] for ink in inks]
        keys = np.full((len(inks), max(len(layout.keys) for layout in layouts), 2), np.nan)
        for row, layout in enumerate(layouts):
            keys[row, : len(layout.keys)] = layout.centres
        return Pool(points[:3].astype(np.float64, order="C"), points[3] > 0, sizes, keys)

    def _read(self, first: int, count: int) -> bytes:
        self._scratch.seek(first * _POINT.itemsize)
        return self._scratch.read(count * _POINT.itemsize)
