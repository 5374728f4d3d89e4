"""The harm and the good of autocorrection, on held-out running text (docs/accuracy.md)."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import typer
from language_text import words_in_context

from glissando import Layout, Recognizer, Stroke
from glissando.data.construction import Constructor
from glissando.data.matching import fold
from glissando.data.recordings import Record

WORDS_A_TEXT = 1500  # that the lexicon has; names that it lacks are sought in all the lines
ACCURATE = 0.25  # keys: taps fall evenly this far to each side of the centre
SHORTEST_TO_MISTYPE = 4


def mistyped(word: str, rng: np.random.Generator) -> Iterator[tuple[str, str]]:
    i = int(rng.integers(1, len(word) - 1))
    yield "swapped", word[:i] + word[i + 1] + word[i] + word[i + 2 :]
    yield "missing", word[:i] + word[i + 1 :]
    yield "doubled", word[:i] + word[i] + word[i:]


class Trial:
    def __init__(self, recognizer: Recognizer, taps: Path) -> None:
        self.outcomes: dict[str, list[bool]] = defaultdict(list)
        self._recognizer = recognizer
        self._layout = Layout.load("qwerty")
        self._rng = np.random.default_rng(0)
        self._constructor = Constructor(self._layout, self._rng, taps)

    def run(self, words: Iterator[tuple[str, str, bool]]) -> None:
        lexicon = self._recognizer.lexicon
        typable = [word for word in words if word[0].isascii() and word[0].isalpha()]
        for word, context, _ in islice((w for w in typable if lexicon.find(w[0])), WORDS_A_TEXT):
            self._lexicon_word(word.lower(), context)
        for word, context, starts in typable:
            if word.istitle() and not starts and not lexicon.find(word):
                written = self._written(word, self._accurate(word), context)
                self.outcomes["unknown names changed"].append(written != word.lower())

    def _lexicon_word(self, word: str, context: str) -> None:
        lexicon, outcomes = self._recognizer.lexicon, self.outcomes
        written = self._written(word, self._accurate(word), context)
        is_a_form = any(form.text == word for form in lexicon.find(word))
        outcomes["lexicon words changed"].append((written if is_a_form else fold(written)) != word)
        if noisy := self._constructor.make(Record([Stroke([0], [0], [0])], text=word), "tapped"):
            best = self._recognizer.decode(noisy.strokes, context=context, top=1)[0].text
            outcomes["right with real tap noise"].append(fold(best) == word)
        for kind, typo in mistyped(word, self._rng) if len(word) >= SHORTEST_TO_MISTYPE else ():
            if not lexicon.find(typo):
                written = self._written(typo, self._accurate(typo), context)
                outcomes[f"{kind} letter put right"].append(fold(written) == word)

    def _accurate(self, text: str) -> list[Stroke]:
        keys = [self._layout.keys[key] for key in self._layout.keys_for(text) or ()]
        return [
            Stroke(
                [key.x + x * key.width] * 2, [key.y + y * key.height] * 2, [200 * i, 200 * i + 80]
            )
            for i, key in enumerate(keys)
            for x, y in [self._rng.uniform(-ACCURATE, ACCURATE, 2)]
        ]

    def _written(self, typed: str, ink: list[Stroke], context: str) -> str:
        """The first candidate. The keyboard would change even less: no name with a capital."""
        found = self._recognizer.decode(ink, context=context, top=1)
        return found[0].text if found else typed.lower()


def main(taps: Path, texts: list[Path], dev: bool = False, model: Path | None = None) -> None:
    """TAPS is a recording of real taps, and TEXTS are those of the English recipe."""
    trial = Trial(Recognizer.load(model=model), taps)
    for path in texts:
        trial.run(words_in_context(path, percentile=0 if dev else 1))
    for name, outcomes in trial.outcomes.items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {100 * np.mean(outcomes):.2f}%")


if __name__ == "__main__":
    typer.run(main)
