from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glissando import shipped
from glissando.cli import options
from glissando.layout import Layout
from glissando.lexicon import Lexicon


def export(
    checkpoint: Annotated[
        Path | None, Argument(help="[default: the shipped one for swipes]")
    ] = None,
    output: Annotated[
        Path | None, Option(metavar="FILE", help="[default: beside the checkpoint]")
    ] = None,
    keep_float: Annotated[bool, Option("--float", help="Keep float weights.")] = False,
    recordings: Annotated[
        Path | None, Option(metavar="FILE", help="Compare on these, not on synthetic ink.")
    ] = None,
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconName = "en",
) -> None:
    from glissando.export import exporter

    checkpoint = checkpoint or shipped.CHECKPOINT
    output = output or checkpoint.with_suffix(".float.tflite" if keep_float else ".tflite")
    keys, words = Layout.load(layout), Lexicon.load(lexicon)
    result = exporter.export(checkpoint, output, keys, words, recordings, int8=not keep_float)

    print(f"wrote {output}")
    names = ("float", "float" if keep_float else "int8")
    for name, size, top1, ms in zip(names, result.sizes, result.top1, result.ms, strict=True):
        print(f"{name:>5}: {size:9,} bytes, top-1 {top1:.2%}, {ms:.2f} ms a record")
    source = f"records of {recordings}" if recordings else "synthetic records"
    print(
        f"agreement: the same first reading on {result.agreement:.2%} of {result.count:,} {source}"
    )
