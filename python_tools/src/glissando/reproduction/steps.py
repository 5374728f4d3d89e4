"""A run is a folder. Each step leaves its result there, and is then not done again."""

import re
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from joblib import Parallel, delayed

from glissando.errors import GlissandoError, blaming
from glissando.output import replacing
from glissando.progress import console, progress_bar

T = TypeVar("T")


class Steps:
    def __init__(self, folder: Path, settings: object, jobs: int) -> None:
        """`settings` hold all that the results depend on. `jobs` steps run at once."""
        self.folder = folder
        self._jobs = jobs
        if self.one("settings", object, lambda: settings) != _as_stored(settings):
            raise GlissandoError(
                f"{folder}: it has another recipe, other data or other models; use a new --run"
            )

    def place_of(self, name: str) -> Path:
        """A folder for a step's own files."""
        return self.folder / "steps" / re.sub(r"\W+", "-", name.lower().replace("*", " decay"))

    def one(self, name: str, kind: Any, step: Callable[[], T]) -> T:
        """`kind` is the type of the result."""
        if not (path := self._result_of(name)).exists():
            _keep(path, step)
        with blaming(f"{path}: damaged; delete it"):
            result: T = msgspec.json.decode(path.read_bytes(), type=kind)
        return result

    def each(self, kind: Any, steps: Mapping[str, Callable[[], T]]) -> dict[str, T]:
        """They are begun in their order, and may run in other processes."""
        due = [name for name in steps if not self._result_of(name).exists()]
        jobs = max(1, min(self._jobs, len(due)))
        finished = Parallel(jobs, return_as="generator_unordered", batch_size=1)(
            delayed(_keep_quietly)(name, self._result_of(name), steps[name]) for name in due
        )
        try:
            with progress_bar() as bar:
                tracked = bar.track(finished, len(due), description="steps")
                for count, name in enumerate(tracked, len(steps) - len(due) + 1):
                    console.print(f"{count} of {len(steps)}: {name}")
        except BrokenExecutor:
            raise GlissandoError("a step was killed; if for memory, resume with --jobs 1") from None
        return {name: self.one(name, kind, step) for name, step in steps.items()}

    def _result_of(self, name: str) -> Path:
        return self.place_of(name) / "result.json"


def _as_stored(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


def _keep(path: Path, step: Callable[[], object]) -> None:
    result = msgspec.json.encode(step())
    with replacing(path) as draft:
        draft.write_bytes(result)


def _keep_quietly(name: str, path: Path, step: Callable[[], object]) -> str:
    """What steps say would mingle, so it goes to a log beside each one's result."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name("log.txt").open("a", encoding="utf-8") as log, redirect_stderr(log):
        _keep(path, step)
    return name
