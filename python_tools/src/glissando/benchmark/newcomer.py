"""Run in a new process: the time and memory of a first word, and the memory after many.

Its arguments are a recording, a count of swipes, and the recognizer's options as JSON.
"""

import json
import sys
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

import psutil


def _megabytes() -> float:
    return float(psutil.Process().memory_info().rss) / 1e6


def _measure(recording: Path, count: int, options: str) -> dict[str, float]:
    bare, start = _megabytes(), perf_counter()
    from glissando import Recognizer

    figures = {"import": 1000 * (perf_counter() - start), "imported": _megabytes() - bare}
    from glissando.data.recordings import Unlabelled, read_records

    records = [record for _, record in read_records(recording, Unlabelled)]
    before, loading = _megabytes(), perf_counter()
    recognizer = Recognizer.load(**json.loads(options))
    recognizer.decode(records[0].strokes, context=records[0].context)
    figures["first"] = 1000 * (perf_counter() - loading)

    for name, swipes in {"cold": 0, "warm": min(len(records), count), "long": count}.items():
        for record in islice(cycle(records), swipes):
            recognizer.decode(record.strokes, context=record.context)
        figures[name] = _megabytes() - before
    return figures


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])))
