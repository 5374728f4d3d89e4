"""The command line: a file a command."""

import shlex
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import cast

import typer

from glissando.errors import GlissandoError

_COMMANDS = {
    "decode": "Print the candidates for each record, best first.",
    "evaluate": "Measure accuracy and latency on labelled records.",
    "benchmark": "Time the swipe decoder beside its peers, and plot accuracy against time.",
    "plot": "Draw records: the trace on the keys, the keys' scores over time, and the candidates.",
    "playground": "Swipe and write on a local page, and see what the recognizer makes of it.",
    "synthesize": "Make a recording of synthetic swipes, or of synthetic print.",
    "train": "Train a model. The same command resumes a run that was stopped.",
    "export": "Convert a checkpoint to int8 TFLite, and check it.",
    "reproduce": "Run a paper's experiment, and write its tables and plot. It can be resumed.",
}
_GROUPS = {
    "data": "Import recordings from other formats, and download the public sets.",
    "lexicon": "Build and inspect lexicons.",
    "device": "Work with a phone or an emulator, over adb.",
}

# What a command may need beyond the plain install.
_EXTRAS = {
    "benchmark": "benchmark",
    "device": "device",
    "lexicon": "lexicon",
    "plot": "plot",
    "reproduce": "papers",
    "train": "train",
}


def app_for(chosen: str | None) -> typer.Typer:
    """Only the chosen command is imported, since each has its own slow imports."""
    app = typer.Typer(
        help="Swipes and handwriting to words.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name, summary in (_COMMANDS | _GROUPS).items():
        if name != chosen:
            app.command(name, help=summary)(lambda: None)
        elif name in _GROUPS:
            app.add_typer(import_module(f".{name}", __name__).app, name=name, help=summary)
        else:
            app.command(name, help=summary)(getattr(import_module(f".{name}", __name__), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    arguments = sys.argv[1:] if arguments is None else arguments
    chosen = next((word for word in arguments if word in _COMMANDS | _GROUPS), None)
    try:
        app_for(chosen)(arguments, prog_name="glissando")
    except GlissandoError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
    except ModuleNotFoundError as error:
        if chosen not in _EXTRAS:
            raise
        extra = _EXTRAS[chosen]
        sys.exit(f"error: this needs {error.name}, of glissando[{extra}]; run: {_installer(extra)}")


def _installer(extra: str) -> str:
    """It names the extra's own packages, so that it works wherever Glissando came from."""
    from importlib.metadata import requires

    requirements = (line.partition(";") for line in requires("glissando") or ())
    packages = [package.strip() for package, _, marker in requirements if f'"{extra}"' in marker]
    return shlex.join([sys.executable, "-m", "pip", "install", *packages])
