import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Option, Typer

from glissando.data import library
from glissando.data.downloading.sets import SETS
from glissando.data.importing import formats, futo, unipen
from glissando.data.recordings import Unlabelled, writing
from glissando.errors import GlissandoError
from glissando.output import replacing
from glissando.progress import console, progress_bar

TRAINED_ON = ["how-we-swipe", "unipen", "pendigits"]

app = Typer(no_args_is_help=True)


@app.command("import")
def import_(
    paths: Annotated[list[Path], Argument(metavar="FILE|DIR...", help="Plain, .gz or .xz.")],
    output: Annotated[Path | None, Option(metavar="FILE", help="Else standard output.")] = None,
    layout: Annotated[
        str | None, Option(metavar="NAME", help="Of FUTO's swipes, only those on this layout.")
    ] = None,
    y_axis: Annotated[
        unipen.Axis | None, Option(help="Of UNIPEN.  [default: up, unless the ink shows otherwise]")
    ] = None,
) -> None:
    """Convert How We Swipe logs, FUTO's swipes or a layout of its, UNIPEN or InkML."""
    files = formats.files_in(paths)
    if len(files) == 1 and formats.format_of(files[0]) is formats.Format.FUTO_LAYOUT:
        _import_layout(files[0], output)
        return

    count, left_out = 0, Counter[str]()
    with writing(output, *files) if output else nullcontext(_print) as write, progress_bar() as bar:
        found = (one for file in files for one in formats.read(file, layout, y_axis))
        records = formats.kept(found, left_out)
        for record in bar.track(records, description="importing") if output else records:
            write(record)
            count += 1
        _report(left_out)
        if not count:
            raise GlissandoError(f"{paths[0]}: there is no ink to import")
    if output:
        print(f"wrote {output}: {count:,} records")


@app.command()
def download(
    names: Annotated[
        list[str] | None,
        Argument(metavar="[SET...]", help=f"Of {', '.join(SETS)}.  [default: all but futo]"),
    ] = None,
    output: Annotated[
        Path | None, Option(metavar="DIR", help="Else your folder of recordings.")
    ] = None,
    mirror: Annotated[
        str | None, Option(metavar="URL", help="Fetch URL/SET/FILE, and not from the publishers.")
    ] = None,
) -> None:
    """Fetch public data sets, as the recordings that the recipes name. It can be resumed."""
    from glissando.data.downloading.download import download

    if unknown := [name for name in names or () if name not in SETS]:
        raise GlissandoError(f"{unknown[0]}: no such set; there are {', '.join(SETS)}")
    if mirror and not mirror.startswith(("http://", "https://")):
        raise GlissandoError("--mirror must start with http:// or https://")
    for name in names or TRAINED_ON:
        console.print(SETS[name].terms)
        left_out = Counter[str]()
        counts = download(name, output or library.root(), mirror, left_out)
        _report(left_out)
        for path, count in sorted(counts.items()):
            print(f"wrote {path}: {count:,} records")


def _import_layout(file: Path, output: Path | None) -> None:
    layout = futo.convert_layout(file)
    if not output:
        sys.stdout.write(layout.decode())
        return
    with replacing(output, file) as draft:
        draft.write_bytes(layout)
    print(f"wrote {output}")


def _print(record: Unlabelled) -> None:
    print(msgspec.json.encode(record).decode())


def _report(left_out: Counter[str]) -> None:
    for reason, count in left_out.most_common():
        console.print(f"left out: {count:,} {reason}")
