"""Each set's addresses, and how its files become the recordings that the recipes name."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from glissando.cores import spread
from glissando.data.downloading.archives import unpacked
from glissando.data.importing import futo, how_we_swipe, unipen
from glissando.data.importing.found import Found, LeftOut
from glissando.errors import GlissandoError
from glissando.output import replacing
from glissando.progress import console, progress_bar

# What goes into which recording, such as swipes/taps.dev.
Sorted = Iterator[tuple[str, Found]]

# By the writer's lot. The shipped models have met no spare writer, in training or in any figure.
SPLITS = ["train"] * 76 + ["dev"] * 7 + ["test"] * 7 + ["spare"] * 10
UNIPEN_CATEGORIES = {"2": "characters", "7": "words", "8": "lines"}  # The others repeat their ink.
FUTO = "https://huggingface.co/datasets/futo-org/swipe.futo.org/resolve/main"


class DataSet(NamedTuple):
    terms: str
    addresses: dict[str, str]  # by the name to save it under
    sort: Callable[[Path, Path], Sorted]  # given the folders for downloads and for recordings


def split_of(writer: str) -> str:
    lot = int(hashlib.sha256(f"split:{writer}".encode()).hexdigest()[:8], 16)
    return SPLITS[lot % len(SPLITS)]


def _how_we_swipe(downloads: Path, _: Path) -> Sorted:
    with unpacked(downloads / "swipelogs.zip", r"\.log$") as folder:
        for found in _read_all(how_we_swipe.read, folder.rglob("*.log"), "how-we-swipe"):
            is_tap = not isinstance(found, LeftOut) and len(found.text or "") == 1
            yield _by_writer("swipes/taps" if is_tap else "swipes/how-we-swipe", found)


def _unipen(downloads: Path, _: Path) -> Sorted:
    wanted = rf"(^|/)(include|data/({'|'.join(UNIPEN_CATEGORIES)}))/"
    with unpacked(downloads / "unipen-CDROM-train_r01_v07.tgz", wanted) as folder:
        roots = [include.parent for include in folder.rglob("include")]
        for category, name in UNIPEN_CATEGORIES.items():
            files = (file for root in roots for file in root.glob(f"data/{category}/**/*.dat"))
            for found in _read_all(unipen.read, files, name):
                yield _by_writer(f"handwriting/unipen-{name}", found)


def _pendigits(downloads: Path, _: Path) -> Sorted:
    from ncompress import decompress

    with unpacked(downloads / "pendigits.zip", r"^pendigits-orig\.t") as folder:
        for suffix, split in {"tra": "train", "tes": "test"}.items():
            file = folder / f"pendigits-orig.{suffix}"
            text = decompress(Path(f"{file}.Z").read_bytes())
            # A comment under each digit gives its class, and then its writer within the split.
            writer = rb".WRITER_ID pendigits-%b-\2\n\1" % split.encode()
            file.write_bytes(re.sub(rb"(\.SEGMENT.*\s+\.COMMENT +\d+ +(\d+))", writer, text))
            yield from ((f"handwriting/pendigits.{split}", one) for one in unipen.read(file, "up"))


def _futo(downloads: Path, recordings: Path) -> Sorted:
    for split in ("test", "dev", "train"):
        with progress_bar() as bar:
            for found in bar.track(futo.read(downloads / f"{split}.jsonl"), description=split):
                yield f"swipes/futo.{split}", found
    with replacing(recordings / "swipes/futo.json") as draft:
        draft.write_bytes(futo.convert_layout(downloads / "qwerty.json"))


def _by_writer(name: str, found: Found) -> tuple[str, Found]:
    return "" if isinstance(found, LeftOut) else f"{name}.{split_of(str(found.writer))}", found


def _read_all(
    read: Callable[[Path], Iterator[Found]], files: Iterable[Path], title: str
) -> Iterator[Found]:
    """Nobody can mend a published set, so one bad file does not stop the rest."""

    def read_one(file: Path) -> list[Found]:
        try:
            return [*read(file)]
        except GlissandoError as error:
            console.print(error)
            return [LeftOut("files that cannot be read")]

    files = sorted(files)
    with progress_bar() as bar:
        for found in bar.track(spread(read_one, files), len(files), description=title):
            yield from found


SETS = {
    "how-we-swipe": DataSet(
        "How We Swipe, by Leiva, Kim, Cui, Bi and Oulasvirta: MIT, as copies of it state",
        {"swipelogs.zip": "https://osf.io/download/x4yjn/"},
        _how_we_swipe,
    ),
    "unipen": DataSet(
        "UNIPEN, of the International Unipen Foundation: for research, and not to be sold",
        {
            "unipen-CDROM-train_r01_v07.tgz": "https://zenodo.org/api/records/1195803/files"
            "/unipen-CDROM-train_r01_v07.tgz/content"
        },
        _unipen,
    ),
    "pendigits": DataSet(
        "Pen-Based Recognition of Handwritten Digits, by Alpaydin and Alimoglu: CC BY 4.0",
        {
            "pendigits.zip": "https://archive.ics.uci.edu/static/public/81"
            "/pen+based+recognition+of+handwritten+digits.zip"
        },
        _pendigits,
    ),
    "futo": DataSet(
        "FUTO's swipes: MIT; 5.7 GB",
        {"qwerty.json": f"{FUTO}/swipe-5/layouts/qwerty.json"}
        | {name: f"{FUTO}/{name}" for name in ("test.jsonl", "dev.jsonl", "train.jsonl")},
        _futo,
    ),
}
