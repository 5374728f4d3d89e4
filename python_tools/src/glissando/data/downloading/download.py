"""From a set's name to its recordings."""

from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from glissando import _core
from glissando.data.downloading.fetch import fetch
from glissando.data.downloading.sets import SETS
from glissando.data.importing.found import LeftOut
from glissando.data.recordings import MaybeLabelled, Unlabelled, writing
from glissando.errors import GlissandoError
from glissando.ink import plain
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model, WritingModel


def download(name: str, folder: Path, mirror: str | None, left_out: Counter[str]) -> Counter[Path]:
    """Counts the records of each file that it writes. The set's own files stay in `downloads`."""
    downloads = folder / "downloads" / name
    for file, address in SETS[name].addresses.items():
        fetch(f"{mirror.rstrip('/')}/{name}/{file}" if mirror else address, downloads / file)

    counts: Counter[Path] = Counter()
    writers: dict[str, tuple[Path, Callable[[Unlabelled], object]]] = {}
    with ExitStack() as files:
        for recording, found in SETS[name].sort(downloads, folder):
            if isinstance(found, LeftOut):
                left_out[found.reason] += 1
                continue
            if fault := _fault_in(found, recording):
                left_out[f"records: {fault}"] += 1
                continue
            if recording not in writers:
                path = folder / f"{recording}.jsonl.xz"
                writers[recording] = path, files.enter_context(writing(path))
            path, write = writers[recording]
            write(found)
            counts[path] += 1
    if not counts:
        raise GlissandoError(f"{downloads}: it holds none of the set's ink; delete it to try again")
    return counts


def _fault_in(record: MaybeLabelled, recording: str) -> str | None:
    """One bad record of a published set must not stop a recipe."""
    if not record.text:
        return "the label is missing"
    if recording.startswith("swipes/taps") and not _qwerty().keys_for(record.text):
        return "the letter has no key"
    try:
        _framer(is_swipe=recording.startswith("swipes/")).frame(plain(record.strokes))
    except GlissandoError as error:
        return str(error)
    return None


@cache
def _qwerty() -> Layout:
    return Layout.load("qwerty")


@cache
def _framer(is_swipe: bool) -> _core.Decoder | _core.WritingDecoder:
    language = _core.Language((Lexicon.load().core,))
    if is_swipe:
        return _core.Decoder(_qwerty().core, language, Model.load().settings)
    return _core.WritingDecoder(language, WritingModel.load().settings)
