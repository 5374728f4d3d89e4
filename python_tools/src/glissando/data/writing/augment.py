"""Random changes that make one hand look like another."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from glissando.data.writing.store import WritingPool


class WritingAugmentation(Struct, forbid_unknown_fields=True):
    """Standard deviations, in letter heights where they are lengths, and chances."""

    slant: float = 0
    stretch: float = 0
    slope: float = 0
    steep_chance: float = 0  # of a slope five times that
    warp: float = 0  # within a letter
    swell: float = 0  # of the letters' size and baseline, along the line
    stroke_shift: float = 0
    stroke_shape: float = 0
    sparse_chance: float = 0  # that most points are lost
    drag_chance: float = 0  # that the finger stays down between some near strokes
    reverse_chance: float = 0  # that a stroke within one letter is drawn from its other end
    dot_chance: float = 0  # that small marks are mere points, as a fingertip makes them
    guide_chance: float = 0  # that the model is shown the guide
    guide_error: float = 0  # in its height
    careless_chance: float = 0  # that the writer all but ignores it


WARP_WAVES = (1.2, 4)  # their lengths, in letter heights
SWELL_WAVES = (3, 12)
STEEP, CARELESS = 5, 4  # times the usual deviation
DOT = 0.07  # how far one reaches from its middle, in capital heights
LETTER_WIDTH = 1.2  # letter heights
NEAR = 1  # letter heights
DRAGGED = 0.4  # of the lifts between near strokes, where any are


def augment(pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator) -> None:
    _lose_points_and_lifts(pool, settings, rng)
    _reverse_strokes(pool, settings, rng)
    _vary_strokes(pool, settings, rng)
    for _ in range(2):
        waves = [_wave(pool, WARP_WAVES, settings.warp / 2**0.5, rng, bends=True) for _ in "xy"]
        pool.points[:2] += waves
    _lean(pool, settings, rng)
    _vary_guides(pool, settings, rng)


def _wave(
    pool: WritingPool,
    lengths: tuple[float, float],
    deviation: float,
    rng: np.random.Generator,
    *,
    bends: bool = False,
) -> NDArray[np.float64]:
    """By point: a sine wave along each line, or if it `bends`, across it in any direction."""
    angle = rng.uniform(0, np.pi * bends, len(pool))
    rates = 2 * np.pi / rng.uniform(*lengths, len(pool)) * [np.cos(angle), np.sin(angle)]
    phases = (pool.by_point(rates) * pool.points[:2]).sum(0)
    phases += pool.by_point(rng.uniform(0, 2 * np.pi, len(pool)))
    wave: NDArray[np.float32] = np.sin(phases.astype(np.float32))
    return pool.by_point(rng.normal(0, deviation, len(pool))) * wave


def _lose_points_and_lifts(
    pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator
) -> None:
    steps = np.hypot(*np.diff(pool.points[:2], prepend=0))
    is_sparse = rng.random(len(pool)) < settings.sparse_chance
    spacing = pool.by_point(is_sparse * rng.uniform(0.1, 0.4, len(pool)) + 1e-3)
    passes_a_mark = np.diff((steps / spacing).cumsum() // 1, prepend=0) > 0
    ends_stroke = np.roll(pool.starts_stroke, -1)

    drags = pool.by_point(np.where(rng.random(len(pool)) < settings.drag_chance, DRAGGED, 0.0))
    drags[pool.firsts] = 0
    lifts = np.flatnonzero(pool.starts_stroke & (steps < NEAR))
    pool.starts_stroke[lifts] = rng.random(len(lifts)) >= drags[lifts]
    pool.keep(passes_a_mark | ends_stroke)


def _reverse_strokes(
    pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator
) -> None:
    bounds, _ = pool.bounds()
    firsts, sizes, x = bounds[:-1], np.diff(bounds), pool.points[0]
    widths = np.maximum.reduceat(x, firsts) - np.minimum.reduceat(x, firsts)
    is_reversed = (widths < LETTER_WIDTH) & (rng.random(len(sizes)) < settings.reverse_chance)
    chosen = np.flatnonzero(is_reversed.repeat(sizes))
    mirrors = (2 * firsts + sizes - 1)[is_reversed].repeat(sizes[is_reversed]) - chosen
    pool.points[:2, chosen] = pool.points[:2, mirrors]


def _vary_strokes(
    pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator
) -> None:
    bounds, by_ink = pool.bounds()
    sizes, ink = np.diff(bounds), pool.points[:2]
    middles = (np.add.reduceat(ink, bounds[:-1], axis=1) / sizes).repeat(sizes, axis=1)
    x, y = ink - middles
    widths = np.maximum.reduceat(np.abs(x), bounds[:-1])
    shapes = rng.normal(0, settings.stroke_shape, (4, len(sizes)))
    shapes[[0, 2]] /= np.maximum(widths, 1)  # A whole word must not run into the next.
    largest_dot = DOT * np.maximum(pool.guides[:, 1], 1)
    largest_dot *= rng.random(len(pool)) < settings.dot_chance
    reach = np.maximum.reduceat(np.hypot(x, y), bounds[:-1])
    shapes[:, reach < largest_dot.repeat(np.diff(by_ink))] = [[-1], [0], [0], [-1]]
    xx, xy, yx, yy = shapes.repeat(sizes, axis=1)
    swell, rise = (_wave(pool, SWELL_WAVES, settings.swell, rng) for _ in range(2))
    ink += rng.normal(0, settings.stroke_shift, (2, len(sizes))).repeat(sizes, axis=1)
    ink[0] += xx * x + xy * y
    ink[1] += yx * x + yy * y + (1 + yy) * swell * y + rise


def _lean(pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator) -> None:
    x, y = pool.points[:2]
    x *= pool.by_point(np.exp(rng.normal(0, settings.stretch, len(pool))))
    x += pool.by_point(rng.normal(0, settings.slant, len(pool))) * y
    is_steep = rng.random(len(pool)) < settings.steep_chance
    angle = rng.normal(0, settings.slope, len(pool)) * np.where(is_steep, STEEP, 1)
    cos, sin = pool.by_point(np.array([np.cos(angle), np.sin(angle)]))
    pool.points[:2] = cos * x - sin * y, sin * x + cos * y


def _vary_guides(
    pool: WritingPool, settings: WritingAugmentation, rng: np.random.Generator
) -> None:
    is_careless = rng.random(len(pool)) < settings.careless_chance
    errors = rng.normal(0, settings.guide_error, (2, len(pool))) * np.where(
        is_careless, CARELESS, 1
    )
    baseline, height = pool.guides.T
    baseline += height * errors[0]
    height *= np.exp(errors[1]) * (rng.random(len(pool)) < settings.guide_chance)
