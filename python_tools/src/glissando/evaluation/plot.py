"""Draws a decode: the trace on the keys, the keys' scores over time, and the candidates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from numpy.typing import NDArray

from glissando.data.matching import fold
from glissando.ink import Ink
from glissando.language import Candidate
from glissando.layout import Layout

ROW_INCHES = (15, 2.8)
LEAST_SHOWN = 0.02  # a key that is never this likely gets no row of scores
LONGEST_TITLE = 70
RIGHT, WRONG = "tab:green", "tab:red"


class Decode(NamedTuple):
    title: str
    text: str | None  # the right word, if it is known
    ink: Ink
    scores: NDArray[np.float32]  # a row a frame: each key's, then the blank's
    candidates: Sequence[Candidate]


@rc_context({"text.parse_math": False, "font.size": 9})
def draw(decodes: Sequence[Decode], layout: Layout) -> Figure:
    figure = Figure((ROW_INCHES[0], ROW_INCHES[1] * len(decodes)), layout="constrained")
    rows = figure.subplots(len(decodes), 3, squeeze=False, width_ratios=(3, 3, 1.5))
    for decode, (trace, scores, candidates) in zip(decodes, rows, strict=True):
        _draw_trace(trace, decode, layout)
        _draw_scores(scores, decode, layout)
        _draw_candidates(candidates, decode)
    return figure


def _draw_trace(axes: Axes, decode: Decode, layout: Layout) -> None:
    """The dots are the ink's points, so they crowd where the finger was slow."""
    for key in layout.keys:
        corner = (key.x - key.width / 2, key.y - key.height / 2)
        axes.add_patch(Rectangle(corner, key.width, key.height, fc="0.95", ec="white", lw=2))
        axes.text(key.x, key.y, key.label, color="0.45", ha="center", va="center")
    ways = [(decode.text, RIGHT)]
    ways += [(best.text, WRONG) for best in decode.candidates[:1] if not _is_right(best, decode)]
    for word, colour in ways:
        keys = [layout.keys[index] for index in layout.keys_for(word or "") or ()]
        colour = colour if decode.text else "0.4"
        axes.plot([key.x for key in keys], [key.y for key in keys], ":", color=colour)
    for index, stroke in enumerate(decode.ink):
        colour = ("tab:blue", "tab:orange")[index % 2]
        axes.plot(stroke.x, stroke.y, ".-", color=colour, lw=1, ms=3)
        axes.plot(stroke.x[0], stroke.y[0], "o", color=colour)
    axes.set_title(decode.title[-LONGEST_TITLE:], loc="left")
    axes.invert_yaxis()
    axes.set_axis_off()


def _draw_scores(axes: Axes, decode: Decode, layout: Layout) -> None:
    """Keys come in the order of their best frames."""
    scores = decode.scores[:, :-1]
    shown = {
        *np.flatnonzero(scores.max(0) >= LEAST_SHOWN).tolist(),
        *(layout.keys_for(decode.text or "") or ()),
    }
    keys = sorted(shown, key=lambda key: scores[:, key].argmax())
    axes.imshow(decode.scores[:, [*keys, -1]].T, "Blues", vmin=0, vmax=1, aspect="auto")
    axes.set_yticks(range(len(keys) + 1), [*(layout.alphabet[key] for key in keys), "blank"])
    axes.set_xlabel("frame")


def _draw_candidates(axes: Axes, decode: Decode) -> None:
    scores = np.array([candidate.score for candidate in decode.candidates])
    behind = scores.max(initial=-np.inf) - scores
    colours = [RIGHT if _is_right(one, decode) else "0.6" for one in decode.candidates]
    axes.hlines(range(len(behind)), 0, behind, "0.85")
    axes.scatter(behind, range(len(behind)), c=colours, zorder=2)
    axes.set_yticks(range(len(behind)), [candidate.text for candidate in decode.candidates])
    axes.set_xlabel("score behind the first")
    axes.invert_yaxis()


def _is_right(candidate: Candidate, decode: Decode) -> bool:
    return decode.text is not None and fold(candidate.text) == fold(decode.text)
