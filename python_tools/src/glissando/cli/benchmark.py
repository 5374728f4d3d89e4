import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glissando.cli import options
from glissando.data.decoding import decode_record
from glissando.data.recordings import Record, read_records
from glissando.data.synthesis import sample_records
from glissando.errors import GlissandoError
from glissando.layout import Layout
from glissando.model import Model
from glissando.recognizer import Recognizer

SYNTHETIC_SWIPES = 2000
MOST_TUNED_ON = 2000
TUNING_SHARE = 4  # without --dev, one record in so many


def benchmark(
    file: Annotated[
        Path | None, Argument(help="Labelled swipes.  [default: synthetic ones]")
    ] = None,
    dev: Annotated[
        Path | None,
        Option(metavar="FILE", help="Swipes to tune the peers on.  [default: a quarter of FILE]"),
    ] = None,
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconName = "en",
    model: options.ModelFile = None,
    count: Annotated[int, Option(min=1, metavar="N", help="Swipes in a long run.")] = 100_000,
    run: Annotated[Path, Option(metavar="DIR", help="For the results.")] = Path("runs/benchmark"),
) -> None:
    from glissando.benchmark import peers, report

    chosen = {"layout": layout, "lexicon": lexicon} | ({"model": str(model)} if model else {})
    network = Model.load(model)
    recognizer = Recognizer(network, Layout.load(layout), lexicon)
    test = _swipes(file, recognizer)
    if dev:
        tuning = _swipes(dev, recognizer)
    else:
        tuning, test = test[: len(test) // TUNING_SHARE], test[len(test) // TUNING_SHARE :]
    if not (tuning and test):
        raise GlissandoError("there are too few records to tune on some and measure on others")
    tuning = tuning[:: -(-len(tuning) // MOST_TUNED_ON)]
    run.mkdir(parents=True, exist_ok=True)

    findings = report.benchmark(recognizer, network, chosen, peers.Splits(tuning, test), count)
    source = f"swipes of {file.name}" if file else "synthetic swipes, which flatter every decoder"
    remark = f"Measured on {len(test):,} {source}. The peers were tuned on {len(tuning):,} others."
    print(findings.write(run, remark), end="")
    print(f"wrote tables.md, tables.json and plot.png in {run}", file=sys.stderr)


def _swipes(file: Path | None, recognizer: Recognizer) -> list[Record]:
    """Each is decoded once, so that bad ink is refused now, with its line."""
    synthetic = sample_records(recognizer.lexicon, recognizer.layout, SYNTHETIC_SWIPES)
    placed = [*(read_records(file, Record) if file else synthetic)]
    for place, record in placed:
        decode_record(recognizer, place, record, top=1)
    return [record for _, record in placed]
