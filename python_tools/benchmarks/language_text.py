"""Written forms and suggestions, on lines that the English n-grams never saw (docs/language.md)."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer

from glissando import Layout, Recognizer, _core
from glissando.data.matching import fold
from glissando.data.synthesis import synthesize
from glissando.modelling.counting import percentile_of
from glissando_lexicon.reading import open_lines
from glissando_lexicon.spelling import normalize

WORDS_A_TEXT = 2000
LETTERS_TYPED = (0, 2)


def words_in_context(path: Path, percentile: int) -> Iterator[tuple[str, str, bool]]:
    """Each with the text before it, and whether it starts a sentence."""
    with open_lines(path) as file:
        lines = sorted({normalize(line) for line in file if percentile_of(line) == percentile})
    random.Random(0).shuffle(lines)
    for line in lines:
        end, before = 0, ""
        for word in _core.split_words(line):
            if word:
                start = line.index(word, end)
                end = start + len(word)
                yield word, line[:start], not before
            before = word


def as_written(word: str, starts_sentence: bool) -> str:
    """The keyboard gives a sentence its capital."""
    return word[0].upper() + word[1:] if starts_sentence else word


def measure(recognizer: Recognizer, path: Path, percentile: int) -> Counter[str]:
    layout, rng = Layout.load("qwerty"), np.random.default_rng(0)
    counts: Counter[str] = Counter()
    for word, context, starts in words_in_context(path, percentile):
        if counts["words"] == WORDS_A_TEXT:
            break
        if not layout.keys_for(word):
            continue
        counts["words"] += 1
        wanted = as_written(word, starts)
        is_listed = any(as_written(w.text, starts) == wanted for w in recognizer.lexicon.find(word))
        ink = synthesize(word, layout, rng).strokes
        for name, known in (("context", context), ("no context", None)):
            for best, _ in recognizer.decode(ink, context=known, top=1):
                for kind in [name, *[f"{name}, listed"] * is_listed]:
                    counts[f"letters, {kind}"] += fold(best) == fold(word)
                    counts[f"exact, {kind}"] += as_written(best, starts) == wanted
        for typed in LETTERS_TYPED:
            offered = recognizer.suggest(context, word[:typed], top=3)
            counts[f"long, {typed}"] += len(word) > typed
            counts[f"offered, {typed}"] += len(word) > typed and any(
                fold(text) == fold(word) for text, _ in offered
            )
    return counts


def show(name: str, counts: Counter[str]) -> None:
    def percent(part: str, whole: str, kind: object) -> str:
        return f"{100 * counts[f'{part}, {kind}'] / counts[f'{whole}, {kind}']:.2f}"

    print(
        f"{name}: {counts['words']} words; exact form {percent('exact', 'letters', 'context')},",
        f"of those in the lexicon {percent('exact', 'letters', 'context, listed')},",
        f"without context {percent('exact', 'letters', 'no context')}; among 3 suggestions",
        *(f"after {n} letters {percent('offered', 'long', n)}" for n in LETTERS_TYPED),
        flush=True,
    )


def main(texts: list[Path], dev: bool = False) -> None:
    """TEXTS are those of the English recipe."""
    recognizer = Recognizer.load()
    total: Counter[str] = Counter()
    for path in texts:
        counts = measure(recognizer, path, percentile=0 if dev else 1)
        show(path.name, counts)
        total += counts
    show("all", total)


if __name__ == "__main__":
    typer.run(main)
