import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from glissando._core import ModelSettings
from glissando.cli import options
from glissando.data import library
from glissando.data.recordings import add_lines
from glissando.device import loan
from glissando.device.app import App
from glissando.device.device import Device
from glissando.errors import GlissandoError, blaming
from glissando.lexicon import Lexicon
from glissando.model import Model
from glissando.progress import console

Name = Annotated[
    str | None,
    Option("--device", metavar="SERIAL|HOST:PORT", help="Needed only if there are several."),
]

app = Typer(no_args_is_help=True)


@app.command()
def install(
    apk: Annotated[Path, Argument(help="`make apk` builds it.")] = Path("build/glissando.apk"),
    name: Name = None,
) -> None:
    """Install or update the keyboard. Its settings and recordings stay."""
    if not zipfile.is_zipfile(apk):
        problem = "not an APK" if apk.exists() else "no such file"
        raise GlissandoError(f"{apk}: {problem}; `make apk` builds one")
    with _connected(name) as device, console.status("installing"):
        device.install(apk)
    print(f"Installed on {device.name}. Open Glissando there to turn it on.")


@app.command()
def push(
    model: options.ModelFile = None,
    lexicon: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Instead of the shipped lexicon.")
    ] = None,
    reset: Annotated[bool, Option("--reset", help="Go back to the APK's own.")] = False,
    name: Name = None,
) -> None:
    """Give the keyboard your own model or lexicon."""
    if reset == bool(model or lexicon):
        raise GlissandoError("give --model, --lexicon or both; or else --reset")
    if model:
        Model.load(model)
        with blaming(model):
            ModelSettings.read(Path(model).read_bytes())  # As the phone will, which takes fewer.
    if lexicon:
        Lexicon.load(lexicon)
    with _connected(name) as device:
        if reset:
            App(device).reset()
        else:
            App(device).push(model, lexicon)
    print(f"Done. The keyboard on {device.name} changes with the next field that you type in.")


@app.command()
def pull(
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Else your folder of recordings.")
    ] = None,
    layout: Annotated[str | None, Option(metavar="NAME", help="Only this layout's.")] = None,
    name: Name = None,
) -> None:
    """Fetch the swipes that you recorded in the app. A file keeps the records that it has."""
    with _connected(name) as device:
        saved = App(device).recordings()
    chosen = {key: lines for key, lines in saved.items() if layout in (None, key)}
    if not saved:
        raise GlissandoError(
            f'{device.name} has no recordings. Open Glissando there, and choose "Record swipes".'
        )
    if not chosen or (output and len(chosen) > 1):
        raise GlissandoError(
            f"the recordings on {device.name} are on {', '.join(saved)}; choose with --layout"
        )
    for key, lines in chosen.items():
        path = output or library.pulled_file(key)
        print(f"{path}: {add_lines(path, lines)} new of {len(lines)} swipes, on --layout {key}")


@app.command()
def restore(name: Name = None) -> None:
    """Put a device back as it was, after device tests that were cut short."""
    with _connected(name) as device:
        was_needed = loan.restore(device)
    print(f"{device.name} is as it was." if was_needed else "There was nothing to put back.")


@contextmanager
def _connected(name: str | None) -> Iterator[Device]:
    from glissando.device.discovery import find_device  # needs the extra

    device = find_device(name)
    with closing(device.transport):
        yield device
