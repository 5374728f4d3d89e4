from typing import Annotated

import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table
from typer import Option

from glissando.cli import options
from glissando.cli.loading import with_recognizer
from glissando.data.decoding import AnyRecognizer
from glissando.errors import GlissandoError
from glissando.evaluation import report as swipes
from glissando.evaluation import writing
from glissando.recognizer import Recognizer


@with_recognizer
def evaluate(
    recognizer: AnyRecognizer,
    file: options.Recording,
    top: options.Top = 3,
    no_context: options.NoContext = False,
    adapt: Annotated[
        bool, Option("--adapt", help="Learn each writer's habits from their earlier records.")
    ] = False,
    json: options.Json = False,
    jobs: options.Jobs = None,
) -> None:
    report: swipes.Report | writing.Report
    if isinstance(recognizer, Recognizer):
        report = swipes.evaluate(
            recognizer, file, top=top, use_context=not no_context, adapt=adapt, jobs=jobs
        )
    elif adapt:
        raise GlissandoError("--adapt learns habits of swiping, and takes no --handwriting")
    else:
        report = writing.evaluate(recognizer, file, top=top, use_context=not no_context, jobs=jobs)
    if json:
        print(msgspec.json.encode(report).decode())
        return
    Console(markup=False, highlight=False, emoji=False).print(_table(report))
    print("Percent, with 95% intervals over writers.")
    print("ms from ink to candidates:", ", ".join(f"{k} {ms:.2f}" for k, ms in report.ms.items()))


def _table(report: swipes.Report | writing.Report) -> Table:
    titles = ["records", *report.all.columns()]
    columns = (Column(title, justify="right", overflow="fold") for title in titles)
    table = Table(
        Column("tag", overflow="fold"),
        *columns,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 0, 0, 1),
    )
    for tag, accuracy in [("all", report.all), *report.by_tag.items()]:
        table.add_row(
            tag if tag.isprintable() else repr(tag),
            f"{accuracy.records:,}",
            *(
                f"{100 * share.value:.2f} ({100 * share.low:.1f}-{100 * share.high:.1f})"
                for share in accuracy.columns().values()
            ),
        )
    return table
