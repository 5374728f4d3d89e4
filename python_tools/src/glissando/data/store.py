"""Ink to train on, kept on disk so that its amount is not limited by memory."""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import IO

import numpy as np
from numpy.typing import NDArray

from glissando.data.pool import Pool, SwipePool
from glissando.data.recordings import Record
from glissando.ink import points_of
from glissando.layout import Layout

_POINT = np.dtype((np.float32, 4))  # x, y, t, and whether it starts a stroke


class Store:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._point_bounds = array("q", [0])
        self.targets: list[bytes] = []  # the columns that spell each text
        self.weights = np.zeros(0)  # how often an epoch draws each, on average

    def __len__(self) -> int:
        return len(self.targets)

    def append(self, strokes: Sequence[NDArray[np.float64]], target: bytes) -> None:
        """A stroke has a row for each point: x, y, and perhaps t."""
        values = np.concatenate(strokes)
        points = np.zeros(len(values), _POINT)
        points[:, : values.shape[1]] = values
        points[[*accumulate(map(len, strokes[:-1]), initial=0)], 3] = 1
        self._scratch.write(points.tobytes())
        self._point_bounds.append(self._point_bounds[-1] + len(points))
        self.targets.append(target)

    def weigh(self, mean: float, balance: float = 0) -> None:
        """Weighs the inks added since the last call. At a balance of 1, all texts weigh alike."""
        if targets := self.targets[len(self.weights) :]:
            counts = Counter(targets)
            weights = np.array([counts[target] for target in targets], float) ** -balance
            self.weights = np.append(self.weights, mean * weights / weights.mean())

    def pool(self, inks: NDArray[np.int64]) -> Pool:
        bounds = np.frombuffer(self._point_bounds, np.int64)
        sizes = bounds[inks + 1] - bounds[inks]
        raw = b"".join(map(self._read, bounds[inks].tolist(), sizes.tolist()))
        points = np.frombuffer(raw, _POINT).T
        return Pool(points[:3].astype(np.float64, order="C"), points[3] > 0, sizes)

    def _read(self, first: int, count: int) -> bytes:
        self._scratch.seek(first * _POINT.itemsize)
        return self._scratch.read(count * _POINT.itemsize)


class SwipeStore(Store):
    """In key units, each swipe with its layout."""

    def __init__(self, scratch: IO[bytes]) -> None:
        super().__init__(scratch)
        self.layouts: list[Layout] = []

    def add(self, record: Record, layout: Layout) -> bool:
        """Whether the layout can spell the record's word; if not, it is left out."""
        target = layout.keys_for(record.text)
        if target is None:
            return False
        strokes = [layout.in_key_units(points_of(one)) for one in record.strokes]
        if len(times := [one.t for one in record.strokes if one.t]) == len(strokes):
            start = min(t[0] for t in times)
            pairs = zip(strokes, times, strict=True)
            strokes = [np.column_stack([points, np.array(t) - start]) for points, t in pairs]
        self.append(strokes, bytes(target))
        self.layouts.append(layout)
        return True

    def pool(self, inks: NDArray[np.int64]) -> SwipePool:
        layouts = [self.layouts[ink] for ink in inks]
        keys = np.full((len(inks), max(len(layout.keys) for layout in layouts), 2), np.nan)
        for row, layout in enumerate(layouts):
            keys[row, : len(layout.keys)] = layout.centres
        return SwipePool(**vars(super().pool(inks)), keys=keys)
