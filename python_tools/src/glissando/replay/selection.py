"""Chooses what to replay, and has the desktop decode it first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

from glissando.data import library
from glissando.data.decoding import decode_record
from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import sample_records
from glissando.errors import GlissandoError, blaming
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.recognizer import Recognizer
from glissando.replay.mapping import keyboard_layout_for, times_of
from glissando.shipped import built_in

TOP = 3


class Case(NamedTuple):
    place: str
    record: Record
    desktop: list[str]  # the first candidates


@dataclass(frozen=True)
class Selection:
    cases: list[Case]
    layout: Layout  # the recording's
    keyboard_layout: str
    origin: str  # a sentence for the reports

    @property
    def ink(self) -> Literal["real", "synthetic", "mixed"]:
        kinds = {"synthetic" in (case.record.tags or ()) for case in self.cases}
        return "mixed" if len(kinds) > 1 else "synthetic" if kinds.pop() else "real"


def select(
    file: Path | None, layout_name: str | None, limit: int, model: Path | None, lexicon: str
) -> Selection:
    """Bad input is refused here, before a device has been touched."""
    layout_name = layout_name or ("qwerty" if file else _most_likely_layout())
    layout = Layout.load(layout_name)
    recognizer = Recognizer.load(layout=layout, lexicon=lexicon, model=model)
    files = [file] if file else library.held_out_files(layout_name)
    records: Iterator[tuple[str, Record]]
    if files:
        records = chain.from_iterable(read_records(each, Record) for each in files)
        origin = f"From {', '.join(each.name for each in files)}."
    else:
        records = _synthetic(layout, recognizer.lexicon, limit)
        origin = (
            "Synthetic swipes are easier than real ones. For real ones, run `glissando data"
            " download how-we-swipe`, or choose Record swipes in the app and run"
            " `glissando device pull`."
        )
    cases = []
    for place, record in islice(records, limit):
        candidates, _ = decode_record(recognizer, place, record, TOP)
        with blaming(place):
            times_of(record.strokes, layout.core.key_size)
        cases.append(Case(place, record, [candidate.text for candidate in candidates]))
    if not cases:
        raise GlissandoError(f"{files[0]}: there are no records to replay")
    return Selection(cases, layout, keyboard_layout_for(layout), origin)


def _most_likely_layout() -> str:
    return next(filter(library.held_out_files, ["qwerty", *built_in("layout", ".json")]), "qwerty")


def _synthetic(layout: Layout, lexicon: Lexicon, count: int) -> Iterator[tuple[str, Record]]:
    def takes_a_swipe(word: str) -> bool:
        return len(set(layout.keys_for(word) or ())) > 1

    return sample_records(lexicon, layout, 2 * count + 100, takes_a_swipe)
