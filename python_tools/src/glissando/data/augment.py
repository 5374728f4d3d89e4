"""Random changes that leave a swipe's word the same."""

import numpy as np
from msgspec import Struct

from glissando.data.pool import SwipePool


class Augmentation(Struct, forbid_unknown_fields=True):
    """Standard deviations, in key units where they are lengths, and chances."""

    # Of the ink and the keys together:
    flip_x_chance: float = 0
    flip_y_chance: float = 0
    shear: float = 0
    stretch: float = 0
    shift: float = 0
    # Of the ink alone:
    ink_shift: float = 0
    ink_stretch: float = 0
    wobble: float = 0
    pace: float = 0
    untimed_chance: float = 0
    sparse_chance: float = 0  # that most points are lost
    lift_chance: float = 0  # that the finger slips off the glass for a moment

    @property
    def moves_keyboard(self) -> bool:
        return any((self.flip_x_chance, self.flip_y_chance, self.shear, self.stretch, self.shift))


WOBBLE_PERIODS = (20, 100)  # points
LIFT_POINTS = 5


def augment(pool: SwipePool, settings: Augmentation, rng: np.random.Generator) -> None:
    _disturb_aim(pool, settings, rng)
    _move_keyboard(pool, settings, rng)
    pace = np.exp(rng.normal(0, settings.pace, len(pool)))
    pool.points[2] *= pool.by_point(pace * (rng.random(len(pool)) >= settings.untimed_chance))
    _lose_points(pool, settings, rng)


def _disturb_aim(pool: SwipePool, settings: Augmentation, rng: np.random.Generator) -> None:
    shape = (2, len(pool))
    index = np.arange(pool.points.shape[1])
    turns = index / pool.by_point(rng.uniform(*WOBBLE_PERIODS, shape)) % 1
    wave = np.sin((2 * np.pi * turns).astype(np.float32))
    pool.points[:2] *= pool.by_point(rng.normal(1, settings.ink_stretch, shape))
    pool.points[:2] += pool.by_point(rng.normal(0, settings.ink_shift, shape))
    pool.points[:2] += pool.by_point(rng.normal(0, settings.wobble, shape)) * wave


def _move_keyboard(pool: SwipePool, settings: Augmentation, rng: np.random.Generator) -> None:
    """Puts each letter somewhere new, so that the network cannot learn a layout or its words."""
    shape = (2, len(pool))
    flipped = rng.random(shape) < [[settings.flip_x_chance], [settings.flip_y_chance]]
    scale = np.where(flipped, -1, 1) * np.exp(rng.normal(0, settings.stretch, shape))
    shear = rng.normal(0, settings.shear, shape) * [[1], [0.3]]  # keyboards are 3 times as wide
    shift = rng.normal(0, settings.shift, shape) * [[1], [0.3]]
    ink, keys = pool.points[:2], pool.keys.transpose(2, 1, 0)
    ink[:] = pool.by_point(scale) * ink + pool.by_point(shear) * ink[::-1] + pool.by_point(shift)
    keys[:] = scale[:, None] * keys + shear[:, None] * keys[::-1] + shift[:, None]


def _lose_points(pool: SwipePool, settings: Augmentation, rng: np.random.Generator) -> None:
    is_sparse = rng.random(len(pool)) < settings.sparse_chance
    loss = pool.by_point(is_sparse * rng.uniform(0.3, 0.8, len(pool)))
    kept = rng.random(len(loss)) >= loss

    lifts = (rng.random(len(pool)) < settings.lift_chance) & (pool.sizes > 4 * LIFT_POINTS)
    landings = pool.firsts[lifts] + rng.integers(2 * LIFT_POINTS, pool.sizes[lifts] - LIFT_POINTS)
    pool.starts_stroke[landings] = True
    kept[landings[:, None] - np.arange(1, LIFT_POINTS)] = False
    pool.keep(kept)
