from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from typer import Argument, Option

from glissando.cli import options
from glissando.data import synthesis
from glissando.data.recordings import write_records
from glissando.data.writing.lettering import lacking_glyphs, letter
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.progress import progress_bar


def synthesize(
    words: Annotated[
        list[str] | None, Argument(help="Else they are drawn from the lexicon.")
    ] = None,
    count: Annotated[int, Option(min=1, metavar="N", help="How many words to draw.")] = 100,
    layout: options.LayoutName = "qwerty",
    lexicon: options.LexiconName = "en",
    sloppiness: Annotated[float, Option(min=0, max=5, help="0 is the ideal path.")] = 1,
    seed: Annotated[int, Option(min=0)] = 0,
    handwriting: options.Handwriting = False,
    output: Annotated[Path | None, Option(metavar="FILE", help="Else standard output.")] = None,
) -> None:
    keys = Layout.load(layout)
    rng = np.random.default_rng(seed)
    given = [*filter(str.strip, words or ())] if handwriting else " ".join(words or ()).split()
    texts = given or [*synthesis.sample_words(Lexicon.load(lexicon), keys, rng, count)]
    if handwriting:
        texts = given or [text for text in texts if not lacking_glyphs(text)]
        records = (letter(text, rng, sloppiness) for text in texts)
    else:
        records = (synthesis.synthesize(text, keys, rng, sloppiness) for text in texts)
    if output:
        with progress_bar() as bar:
            write_records(output, bar.track(records, len(texts), description="synthesizing"))
    else:
        for record in records:
            print(msgspec.json.encode(record).decode())
