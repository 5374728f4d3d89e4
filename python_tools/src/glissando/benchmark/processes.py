"""What only a new process shows: starting up, memory, and a long file on one core and on all."""

import json
import subprocess
import sys
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from loky import cpu_count

from glissando.data.recordings import Record, write_records
from glissando.evaluation.tables import Table

REPEATS = 5  # of what is short; the median counts


def processes(options: dict[str, str], records: Sequence[Record], count: int) -> Table:
    """`options` choose the recognizer, and `count` is the number of swipes in a long run."""
    with TemporaryDirectory() as folder:
        one, some, many = (Path(folder, f"{name}.jsonl") for name in ("one", "some", "many"))
        for path, size in [(one, 1), (some, len(records)), (many, count)]:
            write_records(path, islice(cycle(records), size))
        colds = [_newcomer(one, 0, options) for _ in range(REPEATS)]
        memory = _newcomer(some, count, options)
        decode = ["decode", *(f"--{name}={value}" for name, value in options.items())]
        helping = median(_seconds("--help") for _ in range(REPEATS))
        decoding = median(_seconds(*decode, str(one)) for _ in range(REPEATS))
        alone, together = _seconds(*decode, str(many), "--jobs=1"), _seconds(*decode, str(many))

    importing, first = (median(cold[name] for cold in colds) for name in ("import", "first"))
    figures = {
        "importing it, with NumPy and LiteRT": f"{importing:.0f} ms, {memory['imported']:.1f} MB",
        "loading a recognizer, and its first word": f"{first:.0f} ms, {memory['cold']:.1f} MB",
        f"after {min(len(records), count):,} swipes": f"{memory['warm']:.1f} MB",
        f"after {count:,} more": f"{memory['long']:.1f} MB",
        "`glissando --help`": f"{helping:.2f} s",
        "`glissando decode` of one record": f"{decoding:.2f} s",
        f"of {count:,} on one core": f"{alone:.1f} s",
        f"on all {cpu_count()}": f"{together:.1f} s, or {alone / together:.2f} times as fast",
    }
    return Table("In a new process", {name: {"figure": text} for name, text in figures.items()})


def _python(module: str, *arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, "-m", module, *arguments])


def _newcomer(recording: Path, count: int, options: dict[str, str]) -> dict[str, float]:
    arguments = str(recording), str(count), json.dumps(options)
    return dict(json.loads(_python("glissando.benchmark.newcomer", *arguments)))


def _seconds(*arguments: str) -> float:
    start = perf_counter()
    _python("glissando", *arguments)
    return perf_counter() - start
