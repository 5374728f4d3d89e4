"""Writes report.json, and report.html with a drawing of each swipe that went wrong."""

from pathlib import Path
from typing import NamedTuple

import jinja2
import msgspec
import numpy as np

from glissando.data.matching import rank_of
from glissando.ink import points_of
from glissando.layout import Layout
from glissando.output import replacing
from glissando.replay.mapping import box_around
from glissando.replay.run import Run
from glissando.replay.summary import Swipe, agrees, summarise
from glissando.replay.tables import figures_of, remarks_of

# Of a typical key in the drawings, in the proportions of a phone's.
KEY_SIZE = np.array([30, 42])


class _Drawing(NamedTuple):
    number: int
    swipe: Swipe
    ideal: list[list[float]]
    strokes: list[list[list[float]]]


def write_report(run: Run, folder: Path) -> None:
    summary = summarise(run)
    layout = run.selection.layout
    scale = KEY_SIZE / layout.core.key_size
    centres = np.array([(key.x, key.y) for key in layout.keys]) * scale
    sizes = np.array([(key.width, key.height) for key in layout.keys]) * scale
    corner, far_corner = box_around(layout.keys) * scale + [[-4], [4]]

    drawings = [
        _Drawing(
            number,
            swipe,
            _ideal_path(swipe.text, layout, centres),
            [
                (points_of(stroke) * scale).round(1).tolist()
                for stroke in outcome.case.record.strokes
            ],
        )
        for number, (swipe, outcome) in enumerate(zip(summary.swipes, run.outcomes, strict=True), 1)
        if rank_of(swipe.text, swipe.offered) != 1 or not agrees(swipe)
    ]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("glissando.replay", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = templates.get_template("report.html").render(
        summary=summary,
        remarks=remarks_of(summary),
        tables=figures_of(summary),
        keys=zip(layout.keys, centres.round(1), sizes.round(1), strict=True),
        view_box=[*corner, *(far_corner - corner)],
        sections={
            "Where the device and the desktop differ": [d for d in drawings if not agrees(d.swipe)],
            "Missed by both": [d for d in drawings if agrees(d.swipe)],
        },
    )
    with replacing(folder / "report.json") as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(summary)))
    with replacing(folder / "report.html") as draft:
        draft.write_text(page, encoding="utf-8")


def _ideal_path(text: str, layout: Layout, centres: np.ndarray) -> list[list[float]]:
    return [centres[key].round(1).tolist() for key in layout.keys_for(text) or ()]
