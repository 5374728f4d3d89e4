"""Carries handwriting to the keyboard's pad, and has the desktop read what the pad gets."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from glissando._core import WritingFrameSettings, letter_height
from glissando.data.recordings import Record
from glissando.device.device import Device
from glissando.errors import GlissandoError, blaming
from glissando.handwriting import HandwritingRecognizer
from glissando.ink import Guide, Ink, Stroke, plain, points_of
from glissando.replay.mapping import KeyArea, box_around
from glissando.replay.steps import Event, Kind, Open, Step, Touch
from glissando.replay.testpad import play

# These two are as in Pad.kt. The guide is in heights of the pad.
GUIDE = Guide(baseline=0.66, height=0.4)
PAUSE_MS = 700

LETTER_HEIGHT = 0.28  # of the pad's, unless the ink would not fit
MARGIN = 0.05
POINT_MS, LIFT_MS = 8, 120


class Reading(NamedTuple):
    label: str
    device: str
    desktop: str


class Pad:
    """The pad of one kind of field. The pen's own times are not replayed: the model takes none."""

    def __init__(self, device: Device, kind: Kind = "text") -> None:
        self._device = device
        self._field = Open("qwerty", kind=kind)
        [opened] = play(device, [self._field])
        self._area = KeyArea(opened.keys)
        if opened.pen is None:
            raise GlissandoError("the keyboard has no button for handwriting")
        self._turn = Touch(self._area.tap(opened.pen), 100)
        _, turned = play(device, [self._field, self._turn])
        if turned.pad is None or turned.failure:
            raise GlissandoError(f"the keyboard cannot read handwriting: {turned.failure}")
        self._pad = turned.pad
        self._desktop = HandwritingRecognizer.load(field=kind, in_parts=True)

    def write(self, *inks: Ink) -> list[str]:
        """The text of one new field, after each ink."""
        touches = [self._touch(self._fitted(ink)) for ink in inks]
        return [one.text for one in play(self._device, [self._field, self._turn, *touches])][2:]

    def replay(self, records: Iterable[tuple[str, Record]]) -> Iterator[Reading]:
        """Each record in a field of its own."""
        cases = []
        steps: list[Step] = []
        for place, record in records:
            with blaming(place):
                ink = self._fitted(record.strokes)
                found = self._desktop.decode(ink, guide=GUIDE, top=1)
            cases.append((record.text, found[0].text if found else ""))
            steps += [self._field, self._turn, self._touch(ink)]
        states = play(self._device, steps)
        for (label, desktop), _, _, last in zip(cases, states, states, states, strict=True):
            yield Reading(label, last.text, desktop)

    def _fitted(self, ink: Ink) -> Ink:
        """In heights of the pad, about the middle of the small letters."""
        unit = letter_height(WritingFrameSettings(1), plain(ink))
        strokes = [*map(points_of, ink)]
        points = np.concatenate(strokes)
        room = np.array([self._pad.width / self._pad.height, 1]) - 2 * MARGIN
        scale = min(LETTER_HEIGHT / unit, *(room / np.maximum(np.ptp(points, axis=0), unit)))
        low, high = scale * points.min(0), scale * points.max(0)
        wanted = GUIDE.baseline - GUIDE.height / 3 - scale * points[:, 1].mean()
        shift = [MARGIN - low[0], np.clip(wanted, MARGIN - low[1], 1 - MARGIN - high[1])]
        return [Stroke(*(scale * stroke + shift).T.tolist()) for stroke in strokes]

    def _touch(self, ink: Ink) -> Touch:
        corner = box_around([self._pad])[0]
        events: list[Event] = []
        for stroke in ink:
            start = events[-1].ms + LIFT_MS if events else 0
            times = [start + POINT_MS * index for index in range(len(stroke.x))]
            events += self._area.events(0, times, corner + self._pad.height * points_of(stroke))
        return Touch(events, PAUSE_MS + LIFT_MS)
