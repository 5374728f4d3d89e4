"""The command line: a file a command."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from glissando._core import GlissandoError
from glissando.cli import (
    decode,
    device,
    evaluate,
    export,
    lexicon,
    plot,
    reproduce,
    synthesize,
    train,
)
from glissando_lexicon import WordListError

_EXTRAS = {
    "torch": "train",
    "matplotlib": "plot",
    "joblib": "papers",
    "numba": "papers",
    "scipy": "papers",
    "sklearn": "papers",
    "adb_shell": "device",
    "adbutils": "device",
    "usb1": "device",
    "wordfreq": "lexicon",
    "spacy_lookups_data": "lexicon",
    "codespell_lib": "lexicon",
    "babel": "lexicon",
    "pymorphy3": "lexicon",
}

app = typer.Typer(
    help="Swipes and handwriting to words.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(decode.decode)
app.command()(evaluate.evaluate)
app.command()(plot.plot)
app.command()(synthesize.synthesize)
app.command()(train.train)
app.command()(export.export)
app.command()(reproduce.reproduce)
app.add_typer(lexicon.app, name="lexicon")
app.add_typer(device.app, name="device")


def main(arguments: list[str] | None = None) -> None:
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    try:
        app(arguments, prog_name="glissando")
    except (GlissandoError, WordListError) as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
    except ModuleNotFoundError as error:
        if error.name not in _EXTRAS:
            raise
        install = f"pip install '.[{_EXTRAS[error.name]}]'"
        sys.exit(f"error: this needs {error.name}; in Glissando's checkout, run: {install}")
