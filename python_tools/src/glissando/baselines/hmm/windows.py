"""Ink to windows: the features of evenly spaced points, spliced around each turn of the pen."""

import numpy as np
from numpy.typing import NDArray

from glissando import _core
from glissando.ink import Ink, plain

Floats = NDArray[np.float32]

# Lengths are in letter heights.
SPACING = 0.1
JUMP_LENGTHS = (0.3, 0.6)  # as which a move through the air counts, so that a window spans it
OFFSETS = np.array(
    [-24, -18, -13, -9, -6, -4, -2, 0, 2, 4, 6, 9, 13, 18, 24]
)  # of a window's points
WIDEST_GAP = 5  # points between two centres
_REACH = 2  # distances are squashed beyond about this


def windows_of(ink: Ink) -> Floats:
    """A row each. The ink is first scaled and levelled as it is for our own network."""
    points, in_air = _resampled(_core.level(plain(ink)))
    moves = np.gradient(points)
    directions = moves / (abs(moves) + SPACING / 10)
    turns = np.append(directions[1:], 0) * np.append(0, directions[:-1]).conj()
    ahead = points.real - np.maximum.accumulate(np.where(in_air, 0, points.real))

    centres = _centres(moves, in_air)
    around = np.add.outer(centres, OFFSETS).clip(0, len(points) - 1)
    relative = points[around] - points[centres, np.newaxis]
    distances = np.hstack([relative.real, relative.imag, ahead[around], points.imag[around]])
    angles = [part[around] for one in (directions, turns) for part in (one.real, one.imag)]
    return np.hstack([np.tanh(distances / _REACH), *angles, in_air[around]]).astype(np.float32)


def _resampled(strokes: list[Floats]) -> tuple[NDArray[np.complex128], NDArray[np.bool_]]:
    """One path through all strokes, as complex numbers, and where it is off the paper."""
    lingering = [np.vstack([stroke, stroke[-1:]]) for stroke in strokes]  # A dot gets a point too.
    path = np.concatenate(lingering) @ [1, 1j]
    lasts = np.cumsum([*map(len, lingering)]) - 1
    steps = abs(np.diff(path))
    steps[lasts - 1] = 1.01 * SPACING
    steps[lasts[:-1]] = steps[lasts[:-1]].clip(*JUMP_LENGTHS)
    along = np.append(0, steps.cumsum())
    places = np.arange(0, along[-1], SPACING)
    is_jump = np.zeros(len(path), bool)
    is_jump[lasts[:-1]] = True
    return np.interp(places, along, path), is_jump[along.searchsorted(places, "right") - 1]


def _centres(moves: NDArray[np.complex128], in_air: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Extrema of x and y, the ends of strokes, each jump, and more where those are far apart."""
    rises = np.array([moves.real, moves.imag]) > SPACING / 10
    falls = np.array([moves.real, moves.imag]) < -SPACING / 10
    is_centre = np.zeros(len(moves), bool)
    for sign in rises.astype(int) - falls:
        moving = np.flatnonzero(sign)
        turning = np.flatnonzero(np.diff(sign[moving]))
        is_centre[(moving[turning] + moving[turning + 1] + 1) // 2] = True
    is_centre[1:] &= ~is_centre[:-1]
    is_centre &= ~in_air
    landings, lifts = np.flatnonzero(np.diff(in_air, prepend=True, append=True)).reshape(-1, 2).T
    is_centre[np.concatenate([landings, lifts - 1, (lifts[:-1] + landings[1:]) // 2])] = True
    places = np.arange(len(moves))
    return np.flatnonzero((places - np.maximum.accumulate(places * is_centre)) % WIDEST_GAP == 0)
