"""The command line: a file a command."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import cast

import typer

from glissando._core import GlissandoError

_COMMANDS = {
    "decode": "Print the candidates for each record, best first.",
    "evaluate": "Measure accuracy and latency on labelled records.",
    "benchmark": "Time the swipe decoder beside its peers, and plot accuracy against time.",
    "plot": "Draw records: the trace on the keys, the keys' scores over time, and the candidates.",
    "synthesize": "Make a recording of synthetic swipes, or of synthetic print.",
    "train": "Train a model. The same command resumes a run that was stopped.",
    "export": "Convert a checkpoint to int8 TFLite, and check it.",
    "reproduce": "Run a paper's experiment, and write its tables and plot. It can be resumed.",
}
_GROUPS = {
    "lexicon": "Build and inspect lexicons.",
    "device": "Work with a phone or an emulator, over adb.",
}

_EXTRAS = {
    "torch": "train",
    "flashlight": "benchmark",
    "psutil": "benchmark",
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


def _app_for(arguments: list[str]) -> typer.Typer:
    """Only the chosen command is imported, since each has its own slow imports."""
    app = typer.Typer(
        help="Swipes and handwriting to words.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    summaries = _COMMANDS | _GROUPS
    chosen = next((word for word in arguments if word in summaries), None)
    for name, summary in summaries.items():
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
    try:
        _app_for(arguments)(arguments, prog_name="glissando")
    except ValueError as error:
        from glissando_lexicon import WordListError  # It brings NumPy.

        if not isinstance(error, GlissandoError | WordListError):
            raise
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
