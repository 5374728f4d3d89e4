"""Times each feature through each interface, on a small input and a large (docs/performance.md)."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TypeVar

import typer
from feature_inputs import LARGE, SMALL, Size, write_inputs

from glissando import Grammar, HandwritingRecognizer, Recognizer, UserWords, shipped
from glissando.data.recordings import Record, read_records, write_records
from glissando.evaluation.tables import Table
from glissando.progress import console

T = TypeVar("T")
Figures = Iterator[tuple[str, str]]  # a feature, and what it took

ROOT = Path(__file__).parents[2]
SAMPLE = 2000  # swipes, for a mean


def command_line(size: Size, folder: Path) -> Figures:
    export = f"export {shipped.CHECKPOINT} --output model.tflite --recordings swipes.jsonl"
    commands = {
        "evaluate swipes": "evaluate swipes.jsonl",
        "evaluate them, adapting": "evaluate swipes.jsonl --adapt",
        "evaluate handwritten lines": "evaluate lines.jsonl --handwriting",
        "import the swipes, as FUTO's": "data import futo.jsonl --output imported.jsonl",
        "import the lines, as InkML": "data import lines.inkml --output imported.jsonl",
        "import them as UNIPEN": "data import lines.dat --output imported.jsonl",
        "build a lexicon": "lexicon build words.txt --output words.lexicon",
        "count n-grams": f"lexicon build --text text.txt --limit {size.ngrams} --output n.lexicon",
        "export them as ARPA": "lexicon export n.lexicon --output n.arpa",
        "import that": "lexicon build --arpa n.arpa --output arpa.lexicon",
        "compile a grammar": "lexicon grammar list.grammar --output list.automaton",
        "export the model, checking on the swipes": export,
    }
    for name, command in commands.items():
        # A process starts with its parent's peak of memory, so a small one stands between.
        output = subprocess.check_output(
            [sys.executable, "-c", _MEASURE, sys.executable, "-m", "glissando", *command.split()],
            cwd=folder,
        )
        seconds, kilobytes = map(float, output.split())
        yield name, f"{seconds:.1f} s, {kilobytes / 1000:,.0f} MB"


_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def python(folder: Path) -> Figures:
    def records(name: str) -> list[Record]:
        return [record for _, record in read_records(folder / f"{name}.jsonl", Record)]

    def mean(recognizer: Recognizer | HandwritingRecognizer, some: list[Record]) -> str:
        _, ms = _timed(lambda: [recognizer.decode(r.strokes, context=r.context) for r in some])
        return _shown(ms / len(some))

    swipes = records("swipes")
    inks, sample = [record.strokes for record in swipes], swipes[:SAMPLE]
    recognizer = Recognizer.load()
    yield "decode all the swipes", _shown(_timed(lambda: recognizer.decode_all(inks))[1])
    yield "a handwritten ink of so many lines", mean(HandwritingRecognizer.load(), records("page"))

    recognizer, ms = _timed(lambda: Recognizer.load(lexicon=folder / "words.lexicon"))
    yield "open the lexicon", _shown(ms)
    yield "a swipe with it", mean(recognizer, sample)
    yield "a completion with it", _shown(_timed(lambda: recognizer.suggest("the", "co"))[1])

    words, ms = _timed(lambda: UserWords(folder / "own.txt"))
    yield "open the learnt words", _shown(ms)
    yield "a swipe with them", mean(Recognizer.load(user_words=words), sample)
    yield "add one, and save them", _shown(_timed(lambda: words.add("glissandos"))[1])
    yield "compile a grammar", _shown(_timed(lambda: Grammar.load(folder / "list.grammar"))[1])


def kotlin(kind: str, path: Path) -> Figures:
    """Runs Benchmark.kt."""
    classpath = (ROOT / "build/gradle/engine/test-classpath").read_text()
    options = [f"-Droot={ROOT}", f"-Djava.library.path={ROOT / 'build/desktop'}", "-cp", classpath]
    program = ["java", *options, "org.glissando.engine.BenchmarkKt", kind, str(path)]
    for line in subprocess.check_output(program, text=True).splitlines():
        name, ms = line.split("\t")
        yield name, _shown(float(ms))


def _timed(call: Callable[[], T]) -> tuple[T, float]:
    start = perf_counter()
    return call(), 1000 * (perf_counter() - start)


def _shown(ms: float) -> str:
    return f"{ms / 1000:.3g} s" if ms >= 1000 else f"{ms:.3g} ms"


def main(data: Path) -> None:
    """DATA holds the folders swipes, handwriting and text. Run it through `make benchmark`."""
    tables: dict[str, dict[str, dict[str, str]]] = {}
    with TemporaryDirectory() as name:
        test = read_records(data / "swipes/how-we-swipe.test.jsonl.xz", Record)
        write_records(plain := Path(name, "test.jsonl"), (record for _, record in test))
        tables["Test swipes from Kotlin"] = {
            row: {"time": ms} for row, ms in kotlin("swipes", plain)
        }
    for column, size in {"small": SMALL, "large": LARGE}.items():
        with TemporaryDirectory() as name:
            write_inputs(data, size, folder := Path(name))
            for title, figures in {
                "Command line": command_line(size, folder),
                "Python": python(folder),
                "Kotlin": kotlin("features", folder),
            }.items():
                for feature, figure in figures:
                    console.print(f"{column}, {title}: {feature}: {figure}")
                    tables.setdefault(title, {}).setdefault(feature, {})[column] = figure
    print("\n".join(Table(title, rows).markdown() for title, rows in tables.items()), end="")


if __name__ == "__main__":
    typer.run(main)
