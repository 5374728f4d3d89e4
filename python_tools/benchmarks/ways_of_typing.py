"""Accuracy on real swipes, and on ink constructed from them (docs/accuracy.md)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

import numpy as np
import typer
from msgspec.structs import replace

from glissando import Layout, Recognizer, Stroke
from glissando.data.construction import Constructor, Manner
from glissando.data.matching import fold
from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import Style, synthesize
from glissando.evaluation.report import evaluate

COMMONEST = 20_000
REST_MS = 2000
HABIT = (0.3, 0.3)  # keys, across and down


def every_second_point(stroke: Stroke) -> Stroke:
    return Stroke(stroke.x[::2], stroke.y[::2], stroke.t and stroke.t[::2])


def without_times(stroke: Stroke) -> Stroke:
    return replace(stroke, t=None)


def twice_as_fast(stroke: Stroke) -> Stroke:
    return replace(stroke, t=stroke.t and [t / 2 for t in stroke.t])


def resting(share: float, stroke: Stroke) -> Stroke:
    """After this share of its points."""
    points = np.array([stroke.x, stroke.y, stroke.t])
    at = round(share * (len(stroke.x) - 1))
    return Stroke(
        *np.hstack([points[:, : at + 1], points[:, at:] + [[0], [0], [REST_MS]]]).tolist()
    )


def off_centre(layout: Layout, stroke: Stroke) -> Stroke:
    x, y = np.add([stroke.x, stroke.y], np.multiply(HABIT, layout.core.key_size)[:, None]).tolist()
    return Stroke(x, y, stroke.t)


def changed(records: Iterable[Record], change: Callable[[Stroke], Stroke]) -> Iterator[Record]:
    return (replace(record, strokes=[*map(change, record.strokes)]) for record in records)


def ideal_paths(recognizer: Recognizer, layout: Layout, style: Style) -> Iterator[Record]:
    rng = np.random.default_rng(0)
    for word in islice(recognizer.lexicon.by_frequency(), COMMONEST):
        if layout.keys_for(word.text):
            yield synthesize(word.text, layout, rng, 0, style)


def show(recognizer: Recognizer, name: str, records: Iterable[Record], adapt: bool = False) -> None:
    report = evaluate(recognizer, ((name, record) for record in records), adapt=adapt)
    tags = {"all": report.all} | {t: a for t, a in report.by_tag.items() if t == "sentence"}
    figures = (
        f"{tag} {100 * accuracy.top[1].value:.2f} / {100 * accuracy.top[3].value:.2f}"
        for tag, accuracy in tags.items()
    )
    print(f"{name} ({report.all.records}):", *figures, f"{report.ms['mean']:.2f} ms", flush=True)


def main(folder: Path, split: str = "test", model: Path | None = None) -> None:
    """FOLDER holds How We Swipe's splits and their taps. Figures are top-1 / top-3."""

    def read(part: str) -> list[Record]:
        path = folder / f"how-we-swipe.{part}.jsonl.xz"
        return [record for _, record in read_records(path, Record)]

    layout, real = Layout.load("qwerty"), read(split)
    measure = partial(show, Recognizer.load(model=model))
    measure("real", real)
    measure("real, adapting", real, adapt=True)
    seen = {fold(record.text) for record in read("train")}
    unrelated = [record for record in real if record.context is None]
    measure("random words that train has", (r for r in unrelated if fold(r.text) in seen))
    measure("random words that train lacks", (r for r in unrelated if fold(r.text) not in seen))

    constructor = Constructor(layout, np.random.default_rng(0), folder / f"taps.{split}.jsonl.xz")
    for manner in get_args(Manner):
        made = (constructor.make(record, manner) for record in real)
        measure(f"constructed, {manner}", filter(None, made))
    for change in (every_second_point, without_times, twice_as_fast):
        measure(change.__name__, changed(real, change))
    for share in (0, 0.5, 1):
        measure(f"resting at {share}", changed(real, partial(resting, share)))
    for adapt in (False, True):
        measure(f"off centre, {adapt=}", changed(real, partial(off_centre, layout)), adapt=adapt)

    for name in ("qwerty", "dvorak"):
        layout = Layout.load(name)
        recognizer = Recognizer.load(layout=layout, model=model, allow_offensive=True)
        for style in get_args(Style):
            show(recognizer, f"ideal, {name}, {style}", ideal_paths(recognizer, layout, style))


if __name__ == "__main__":
    typer.run(main)
