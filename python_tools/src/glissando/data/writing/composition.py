"""Composes a text from the single characters that one writer has written."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from random import Random
from statistics import median

import numpy as np
from numpy.typing import NDArray

from glissando.data.recordings import Record
from glissando.data.writing.typography import extent_of, size_of
from glissando.errors import GlissandoError
from glissando.ink import Stroke, points_of

Strokes = list[NDArray[np.float64]]  # a row for each point: x and y

# Lengths are in capital heights.
SIZE_LIMITS = (0.65, 1.5)  # beside the usual size: a character keeps its own within these
GAPS = (0.05, 0.55)  # the mean between two characters is drawn from this range, for each text
SPACES = (0.45, 1.3)  # and what a space adds, from this one
GAP_JITTER, RISE_JITTER = 0.07, 0.05
GLITCH = 6  # no character is as large: the tablet has added a stray point
LEAST_TELLING = 0.5  # a smaller character says little about the size of a hand
TRIES = 1000  # texts in a row that no writer can write, before it gives up


class Hand:
    """One writer's characters."""

    def __init__(self, samples: dict[str, list[Strokes]]) -> None:
        capitals = [
            size_of(character, np.concatenate(strokes)) / extent_of(character).size
            for character, written in samples.items()
            for strokes in written
            if extent_of(character).size > LEAST_TELLING
        ]
        self._capital = median(capitals or [0]) or 1
        self._samples = {
            character: sound
            for character, written in samples.items()
            if (sound := [one for one in written if _span(one) < GLITCH * self._capital])
        }
        self.characters = {*self._samples, " "}

    def write(self, text: str, rng: np.random.Generator) -> Strokes:
        """On the baseline y = 0, with capitals about 1 high."""
        line: Strokes = []
        gap, space = rng.uniform(*GAPS), rng.uniform(*SPACES)
        jitters = rng.normal(0, (GAP_JITTER, RISE_JITTER), (len(text), 2))
        x = 0.0
        for character, pick, jitter in zip(text, rng.random(len(text)), jitters, strict=True):
            if character == " ":
                x += space
                continue
            samples = self._samples[character]
            strokes = samples[int(pick * len(samples))]
            points, extent = np.concatenate(strokes), extent_of(character)
            scale = self._scale(size_of(character, points) / extent.size, extent.size)
            (left, top), (right, bottom) = scale * points.min(0), scale * points.max(0)
            y = -bottom if extent.bottom == 0 else -(top + bottom + extent.top + extent.bottom) / 2
            shift = np.array([x - left, y]) + jitter
            line += [scale * stroke + shift for stroke in strokes]
            x += right - left + gap + jitter[0]
        return line

    def _scale(self, capital: float, size: float) -> float:
        """For a character that suggests capitals of this height. A dot may be as small as it is."""
        least, most = SIZE_LIMITS if size > LEAST_TELLING else (0, 2 * SIZE_LIMITS[1])
        ratio = capital / self._capital
        return (min(max(ratio, least), most) / ratio if ratio else 1) / self._capital


def _span(strokes: Strokes) -> float:
    return float(np.ptp(np.concatenate(strokes), axis=0).max())


def hands_of(records: Iterable[Record]) -> dict[Hashable, Hand]:
    """By writer. It passes over records of several characters, and those of no known writer."""
    samples: dict[Hashable, dict[str, list[Strokes]]] = defaultdict(lambda: defaultdict(list))
    for record in records:
        if len(record.text) == 1 and record.writer is not None:
            samples[record.writer][record.text].append(strokes_of(record))
    return {writer: Hand(written) for writer, written in samples.items()}


def with_hands(
    endless: Iterator[str], hands: list[Hand], random: Random
) -> Iterator[tuple[str, Hand]]:
    """Each text with one of those who can write it. It passes over what none can."""
    while True:
        for text in islice(endless, TRIES):
            characters = set(text)
            if text and (able := [hand for hand in hands if characters <= hand.characters]):
                yield text, random.choice(able)
                break
        else:
            raise GlissandoError("no writer in the recordings has the single characters for it")


def strokes_of(record: Record) -> Strokes:
    return [*map(points_of, record.strokes)]


def record_of(strokes: Strokes, text: str, tag: str) -> Record:
    ink = [Stroke(*points.round(4).T.tolist()) for points in strokes]
    return Record(ink, text=text, tags=[tag])
