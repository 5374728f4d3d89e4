"""Where one swipe's time goes, through the Python API."""

from collections.abc import Sequence
from time import perf_counter

import numpy as np

from glissando import _core
from glissando.benchmark.runs import time_cells
from glissando.data.recordings import Record
from glissando.evaluation.tables import Table
from glissando.ink import plain
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model

TOP = 5


def stages(model: Model, layout: Layout, lexicon: Lexicon, records: Sequence[Record]) -> Table:
    """The core does the last three in one call, so the reranker's time is what the two leave."""
    decoder = _core.Decoder(layout.core, _core.Language((lexicon.core,)), model.settings)
    clocks, heard = [], []
    for record in records:
        start = perf_counter()
        frames = decoder.frame(plain(record.strokes))
        framed = perf_counter()
        output = model(frames)
        ran = perf_counter()
        decoder.decode(output, record.context, TOP)
        clocks.append((start, framed, ran, perf_counter()))
        heard.append((frames, output, record.context))
    framing, network, rest = 1000 * np.diff(clocks).T

    inner = []
    for frames, output, context in heard:
        start = perf_counter()
        scores = _core.score_keys(layout.core, frames, output)
        scored = perf_counter()
        decoder.search.read(scores, context, _core.RERANKED)
        inner.append((start, scored, perf_counter()))
    scoring, search = 1000 * np.diff(inner).T

    timed = {"frames": framing, "network": network, "key scores": scoring, "search": search}
    rows = {name: time_cells(ms) for name, ms in timed.items()}
    reranker = {"mean ms": f"{max((rest - scoring - search).mean(), 0):.3f}"}
    return Table("Stages", rows | {"reranker": reranker})
