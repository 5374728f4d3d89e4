"""Constructed ink: real swipes and real taps, put together as other ways of typing a word."""

from itertools import compress, pairwise
from pathlib import Path
from typing import Literal

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from glissando import _core
from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import SAMPLE_MS, minimum_jerk
from glissando.errors import GlissandoError, blaming
from glissando.ink import Stroke
from glissando.layout import Layout

Manner = Literal["cut", "mixed", "two-thumbs", "tapped"]
_Piece = NDArray[np.float64]  # a row a point: x and y in key units, and ms

LOST_MS = (-50, 120)  # of a swipe, where it is cut; below 0, nothing is lost
PAUSE_MS = (-300, 400)  # that a cut adds; likewise
GAP_MS = (30, 300)  # between one thumb's pieces
HANDOVER_MS = (-120, 120)  # from one thumb's piece to the other's; below 0, they overlap
LIFT_CHANCES = (0.1, 0.5)  # after each letter of a mixed word
OVERLAP_CHANCE = 0.3  # that a mixed or tapped word is typed with two thumbs
STAY_CHANCE = 0.5  # that a thumb stays on the glass while the other has its turn
LEAST_MS = 30  # from one piece's start to the next's


class Constructor:
    """`taps` is a recording of single letters on the same layout."""

    def __init__(self, layout: Layout, rng: np.random.Generator, taps: Path) -> None:
        self._layout = layout
        self._rng = rng
        self._taps = []  # each from its key's centre
        for place, record in read_records(taps, Record):
            with blaming(place):
                keys, piece = layout.keys_for(record.text), self._piece_of(record)
                if keys is None or len(keys) != 1 or piece is None:
                    raise GlissandoError("a tap is one letter, in one stroke with times")
            self._taps.append(piece - [*layout.centres[keys[0]], 0])
        if not self._taps:
            raise GlissandoError(f"{taps}: there are no taps")

    def make(self, record: Record, manner: Manner) -> Record | None:
        """None unless the record is one stroke with times, of a word that the layout can spell."""
        keys, swipe = self._layout.keys_for(record.text), self._piece_of(record)
        if keys is None or swipe is None:
            return None
        centres = self._layout.centres[keys]
        make = {
            "cut": self._cut,
            "mixed": self._mixed,
            "two-thumbs": self._two_thumbs,
            "tapped": self._tapped,
        }[manner]
        strokes = [self._stroke_of(piece) for piece in make(swipe, centres)]
        return replace(record, strokes=strokes, tags=[*(record.tags or ()), "constructed"])

    def _cut(self, swipe: _Piece, _: _Piece) -> list[_Piece]:
        """In two or three, anywhere, as when the finger slips off the glass."""
        places = self._rng.permutation(np.arange(2, len(swipe) - 1))[: self._rng.integers(1, 3)]
        pieces = np.split(swipe, np.sort(places))
        delay = 0.0
        for index, piece in enumerate(pieces[1:], 1):
            landing = min(piece[0, 2] + self._rng.uniform(*LOST_MS), piece[-1, 2])
            delay += max(self._rng.uniform(*PAUSE_MS), 0)
            pieces[index] = piece[piece[:, 2] >= landing] + [0, 0, delay]
        return pieces

    def _mixed(self, swipe: _Piece, centres: _Piece) -> list[_Piece]:
        """Lifts between letters. A letter on its own is tapped."""
        draws = self._rng.random(len(centres) - 1)
        lifts = draws <= max(self._rng.uniform(*LIFT_CHANCES), draws.min(initial=1))
        return self._in_turn([*self._split(swipe, centres, lifts).values()])

    def _tapped(self, _: _Piece, centres: _Piece) -> list[_Piece]:
        return self._in_turn([self._tap(centre) for centre in centres])

    def _two_thumbs(self, swipe: _Piece, centres: _Piece) -> list[_Piece]:
        """Each thumb has its half of the keyboard."""
        is_left = centres[:, 0] < self._rng.uniform(-0.5, 0.5)
        firsts, pieces = zip(*self._split(swipe, centres, np.diff(is_left)).items(), strict=True)
        turns = self._in_turn([*pieces], overlaps=True)
        strokes: list[_Piece] = []
        for side in (True, False):
            thumb = [*compress(turns, is_left[[*firsts]] == side)]
            strokes += thumb[:1]
            for piece in thumb[1:]:
                if piece[0, 2] <= strokes[-1][-1, 2] or self._rng.random() < STAY_CHANCE:
                    strokes[-1] = _glide(strokes[-1], piece)
                else:
                    strokes.append(piece)
        return sorted(strokes, key=lambda stroke: stroke[0, 2])

    def _split(self, swipe: _Piece, centres: _Piece, lifts: NDArray[np.bool_]) -> dict[int, _Piece]:
        """The pieces, by their first letters' places in the word."""
        visits = _core.align(swipe[:, :2].astype(np.float32), centres.astype(np.float32))
        pieces: dict[int, _Piece] = {}
        for first, end in pairwise([0, *np.flatnonzero(lifts) + 1, len(centres)]):
            if (centres[first:end] == centres[first]).all():
                pieces |= {letter: self._tap(centres[letter]) for letter in range(first, end)}
            else:
                pieces[first] = swipe[visits[first] : visits[end - 1] + 1]
        return pieces

    def _tap(self, centre: NDArray[np.float64]) -> _Piece:
        tap: _Piece = self._taps[self._rng.integers(len(self._taps))] + [*centre, 0]
        return tap

    def _in_turn(self, pieces: list[_Piece], overlaps: bool = False) -> list[_Piece]:
        """Gives them new times. No more than two are ever down."""
        gaps = HANDOVER_MS if overlaps or self._rng.random() < OVERLAP_CHANCE else GAP_MS
        timed = pieces[:1]
        for piece in pieces[1:]:
            earliest = max([timed[-1][0, 2], *(before[-1, 2] for before in timed[:-1])]) + LEAST_MS
            start = max(timed[-1][-1, 2] + self._rng.uniform(*gaps), earliest)
            timed.append(np.add(piece, [0, 0, start - piece[0, 2]]))
        return timed

    def _piece_of(self, record: Record) -> _Piece | None:
        match record.strokes:
            case [Stroke(x, y, t)] if t and len(x) == len(y) == len(t):
                return np.column_stack([self._layout.in_key_units(np.transpose([x, y])), t])
        return None

    def _stroke_of(self, piece: _Piece) -> Stroke:
        core = self._layout.core
        return Stroke(*(piece * [*core.key_size, 1] + [*core.origin, 0]).round(6).T.tolist())


def _glide(before: _Piece, after: _Piece) -> _Piece:
    """One stroke of both, with a smooth reach between them."""
    before = before[before[:, 2] < after[0, 2]]
    start, end = before[-1], after[0]
    times = np.arange(start[2] + SAMPLE_MS, end[2], SAMPLE_MS)
    reach = start + np.outer(minimum_jerk((times - start[2]) / (end[2] - start[2])), end - start)
    reach[:, 2] = times
    return np.vstack([before, reach, after])
