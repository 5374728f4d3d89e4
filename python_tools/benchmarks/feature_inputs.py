"""The inputs of features.py: for each feature a small one, and one ten times the usual size."""

import json
from html import escape
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glissando import Lexicon, Stroke
from glissando.data.recordings import Record, read_records, write_records
from glissando_lexicon.reading import open_lines


class Size(NamedTuple):
    swipes: int
    lines: int  # handwritten, a record each
    rows: int  # handwritten lines in one ink
    words: int  # of a lexicon
    text: int  # words
    ngrams: int
    alternatives: int  # of a grammar
    own_words: int


SMALL = Size(100, 10, 1, 2000, 20_000, 10_000, 50, 50)
LARGE = Size(55_000, 2000, 10, 2_000_000, 10_000_000, 1_000_000, 5000, 50_000)


def write_inputs(data: Path, size: Size, folder: Path) -> None:
    """The ink is that of the train splits, on which no speed was tuned."""
    swiped = read_records(data / "swipes/how-we-swipe.train.jsonl.xz", Record)
    swipes = [one for _, one in islice(swiped, size.swipes)]
    write_records(folder / "swipes.jsonl", swipes)
    written = read_records(data / "handwriting/unipen-lines.train.jsonl.xz", Record)
    lines = [one for _, one in islice(written, size.lines)]
    write_records(folder / "lines.jsonl", lines)
    write_records(folder / "page.jsonl", [_page(lines[: size.rows])] * 10)
    (folder / "futo.jsonl").write_text("".join(map(_futo, swipes)), "utf-8")
    (folder / "lines.inkml").write_text(f"<ink>{''.join(map(_inkml, lines))}</ink>", "utf-8")
    (folder / "lines.dat").write_text("".join(map(_unipen, lines)), "utf-8")

    words = _words(size.words)
    counted = (f"{word}\t{10**9 // rank}\n" for rank, word in enumerate(words, start=1))
    (folder / "words.txt").write_text("".join(counted), encoding="utf-8")
    (folder / "own.txt").write_text("\n".join(words[-size.own_words :]), encoding="utf-8")
    choice = " | ".join(f'"{word}"' for word in words[: size.alternatives])
    (folder / "list.grammar").write_text(f'field = ({choice}) (" " [0-9]{{1,4}})?', "utf-8")

    with open_lines(data / "text/wikipedia.txt.xz") as file:
        text = [*file]
    ends = np.fromiter(accumulate(len(line.split()) for line in text), int)
    (folder / "text.txt").write_text("".join(text[: ends.searchsorted(size.text)]), "utf-8")


def _page(lines: list[Record]) -> Record:
    """The lines, one under another."""
    strokes, top = [], 0.0
    for line in lines:
        left = min(min(stroke.x) for stroke in line.strokes)
        y = np.concatenate([stroke.y for stroke in line.strokes])
        for one in line.strokes:
            moved = np.subtract(one.x, left), np.add(one.y, top - y.min())
            strokes.append(Stroke(*(axis.tolist() for axis in moved)))
        top += 1.5 * np.ptp(y)
    return Record(strokes, text=" ".join(line.text for line in lines))


def _futo(swipe: Record) -> str:
    [stroke] = swipe.strokes
    points = zip(stroke.x, stroke.y, stroke.t or (), strict=True)
    data = [{"x": x, "y": y, "t": t} for x, y, t in points]
    return json.dumps({"word": swipe.text, "data": data}) + "\n"


def _inkml(line: Record) -> str:
    traces = "".join(f"<trace>{', '.join(_points(one))}</trace>" for one in line.strokes)
    label = f'<annotation type="truth">{escape(line.text)}</annotation>'
    return f"<traceGroup>{label}{traces}</traceGroup>"


def _unipen(line: Record) -> str:
    strokes = ("\n".join([".PEN_DOWN", *_points(one), ""]) for one in line.strokes)
    return f".SEGMENT TEXT ? OK {json.dumps(line.text)}\n{''.join(strokes)}"


def _points(stroke: Stroke) -> list[str]:
    return [f"{x:g} {y:g}" for x, y in zip(stroke.x, stroke.y, strict=True)]


def _words(count: int) -> list[str]:
    """The commonest of English, for a tenth of them, and then made-up compounds of those."""
    ranked = (word.text for word in Lexicon.load("en").by_frequency())
    common = [*islice((word for word in ranked if word.isalpha() and word.islower()), count // 10)]
    words, rng = dict.fromkeys(common), np.random.default_rng(0)
    while len(words) < count:
        pairs = rng.integers(len(common), size=(count - len(words), 2)).tolist()
        words |= dict.fromkeys(common[a] + common[b] for a, b in pairs)
    return [*words]
