"""Unpacks the wanted files of a downloaded archive."""

import re
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from glissando.errors import GlissandoError
from glissando.progress import console
from glissando_lexicon.reading import DAMAGED

# No part of it starts with a dot, so it cannot lead out of a folder.
_PLAIN_PATH = re.compile(r"(\./)?(\w[^/\\:]*/)*\w[^/\\:]*")


@contextmanager
def unpacked(archive: Path, wanted: str) -> Iterator[Path]:
    """A scratch folder beside the archive, with the files whose paths hold this pattern."""
    with TemporaryDirectory(dir=archive.parent) as scratch:
        with console.status(f"unpacking {archive.name}"):
            try:
                for name, member in _members(archive):
                    if _PLAIN_PATH.fullmatch(name) and re.search(wanted, name):
                        Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                        with Path(scratch, name).open("wb") as file:
                            shutil.copyfileobj(member, file)
            except (zipfile.BadZipFile, tarfile.TarError, *DAMAGED) as error:
                raise GlissandoError(
                    f"{archive}: it cannot be unpacked ({error}); delete it to fetch it again"
                ) from None
        yield Path(scratch)


def _members(archive: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                with zipped.open(name) as member:
                    yield name, member
    else:
        with tarfile.open(archive) as tar:
            for entry in tar:
                if entry.isfile() and (file := tar.extractfile(entry)):
                    yield entry.name, file
