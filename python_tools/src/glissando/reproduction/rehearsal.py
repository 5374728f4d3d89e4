"""Synthetic files in the place of a recipe's recordings, so that its short form needs none."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from xopen import xopen

from glissando._core import WRITTEN_CHARACTERS
from glissando.data.recordings import Record, write_records
from glissando.data.synthesis import synthesize
from glissando.data.writing.lettering import lacking_glyphs, letter
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.output import replacing
from glissando.reproduction.alsharif import recipe as alsharif
from glissando.reproduction.pitrelli import recipe as pitrelli
from glissando.reproduction.splits import SPLITS, of_split

WORDS = 60  # the likeliest; nothing else is swiped or written
WRITERS = 4  # of each split
SWIPES = {"train": 2000, "dev": 100, "test": 200}
LINES = {"train": 150, "dev": 8, "test": 12}
TEXT_LINES = 1500


def write_files(files: alsharif.Files | pitrelli.Files, folder: Path) -> None:
    """The same each time."""
    rng, lexicon = np.random.default_rng(0), Lexicon.load()
    likeliest = (word.text for word in lexicon.by_frequency())
    words = [next(w for w in likeliest if w.isalpha() and w.islower()) for _ in range(WORDS)]

    def lines(count: int, length: int) -> list[str]:
        return [" ".join(line) for line in rng.choice(words, (count, length))]

    def write(
        pattern: str, make: Callable[[str], Record], texts: Iterable[str], split: str
    ) -> None:
        records = (replace(make(t), writer=f"{split}-{i % WRITERS}") for i, t in enumerate(texts))
        write_records(folder / of_split(pattern, split), records)

    swipe, print_ = partial(synthesize, layout=Layout.load(), rng=rng), partial(letter, rng=rng)
    characters = [one for one in WRITTEN_CHARACTERS.strip() if not lacking_glyphs(one)]
    for split in SPLITS:
        if isinstance(files, alsharif.Files):
            write(files.swipes, swipe, lines(SWIPES[split], 1), split)
            write(files.taps, swipe, "ai" * WRITERS, split)
        else:
            write(files.words, print_, lines(LINES[split], 1), split)
            write(files.lines, print_, lines(LINES[split], 3), split)
            write(files.characters, print_, np.repeat(characters, WRITERS).tolist(), split)
    for name in [files.text] if isinstance(files, alsharif.Files) else files.texts:
        with replacing(folder / name) as draft, xopen(draft, "w", threads=0) as file:
            file.write("\n".join(lines(TEXT_LINES, 6)))
