"""The user's recordings: one folder, with a folder in it for each layout, and the public sets."""

import os
from pathlib import Path

SUFFIXES = (".jsonl", ".jsonl.gz", ".jsonl.xz")


def root() -> Path:
    from platformdirs import user_data_path  # It would add 10 ms to every command's start.

    home = os.environ.get("GLISSANDO_RECORDINGS")
    return Path(home) if home else user_data_path("glissando", appauthor=False) / "recordings"


def folder_for(layout: str) -> Path:
    return root() / Path(layout).stem


def pulled_file(layout: str) -> Path:
    return folder_for(layout) / "mine.jsonl"


def held_out_files(layout: str) -> list[Path]:
    """Those that a model should not have been trained on. The user's own come first."""
    files = [
        path
        for path in folder_for(layout).glob("[!.]*")
        if path.name.endswith(SUFFIXES) and ".train" not in path.suffixes
    ]
    public = root().glob("swipes/how-we-swipe.test.jsonl.xz") if layout == "qwerty" else ()
    return [*sorted(files, key=lambda path: (path != pulled_file(layout), path)), *public]
