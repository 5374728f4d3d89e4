"""Output files are written whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from glissando.errors import GlissandoError


@contextmanager
def replacing(path: Path, *sources: Path | None) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` if no error follows."""
    if path.exists() and not path.is_file():
        raise GlissandoError(f"{path}: not a regular file, so it cannot be replaced")
    if path.exists() and any(source and path.samefile(source) for source in sources):
        raise GlissandoError(f"{path}: the output would replace its own input")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
