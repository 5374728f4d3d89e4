"""Word n-grams in the ARPA format, which KenLM, SRILM and others exchange."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.ngrams.table import MAX_ORDER, NGrams, Rows
from glissando_lexicon.reading import open_lines
from glissando_lexicon.spelling import MAX_LETTERS, labels_of, normalize

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
NEVER = -99.0
LN_10 = math.log(10)

_CELL = re.compile(r"[^ \t\n]+")  # A word may hold a no-break space.
_HEADING = re.compile(r"\\(\d{1,9})-grams:")

Words = tuple[str, ...]


class Arpa(NamedTuple):
    """Both hold logarithms to the base 10."""

    probabilities: dict[Words, float]
    backoffs: dict[Words, float]

    def entries(self) -> Iterator[Entry]:
        """The words that a lexicon can hold."""
        for (word, *longer), probability in self.probabilities.items():
            if longer or word.lower() in (START, END, UNKNOWN):
                continue
            if len(word.split()) == 1 and labels_of(word) and len(word) <= MAX_LETTERS:
                yield Entry(word, 10**probability)

    def ngrams(self, symbols: Mapping[str, int]) -> NGrams:
        """Those that consist of these words, which include START and END."""
        order = max(map(len, self.probabilities))
        return NGrams(
            [_rows(self.probabilities, width, symbols) for width in range(2, order + 1)],
            [_rows(self.backoffs, width, symbols) for width in range(1, order)],
        ).above(
            np.array([symbols[END]]),
            np.array([10 ** self.probabilities.get((END,), NEVER)]),
            math.fsum(entry.weight for entry in self.entries()),
        )

    def score(self, words: Words) -> float:
        """Of the last word, after the others."""
        if words in self.probabilities:
            return self.probabilities[words]
        return self.backoffs.get(words[:-1], 0) + self.score(words[1:])


def _rows(values: dict[Words, float], width: int, symbols: Mapping[str, int]) -> Rows:
    # One symbol is both marks, so each must stand where it can only be itself.
    kept = {
        words: value
        for words, value in values.items()
        if len(words) == width and START not in words[1:] and END not in words[:-1]
        if words != (END,) and all(map(symbols.__contains__, words))
    }
    rows = np.fromiter(map(symbols.__getitem__, chain.from_iterable(kept)), np.int64)
    return Rows(rows.reshape(-1, width), LN_10 * np.array([*kept.values()]))


def read_arpa(path: Path) -> Arpa:
    with open_lines(path) as file:
        return _parse(enumerate(file, 1))


def _parse(lines: Iterable[tuple[int, str]]) -> Arpa:
    arpa = Arpa({}, {})
    promised, order = 0, 0
    for number, line in lines:
        cells = _CELL.findall(normalize(line))
        if cells == ["\\end\\"]:
            break
        if heading := _HEADING.fullmatch(line.strip()):
            if (order := int(heading[1])) > MAX_ORDER:
                raise GlissandoError(f"line {number}: the highest order is {MAX_ORDER}")
        elif order and cells:
            _add(arpa, order, cells, number)
            promised -= 1
        elif count := re.fullmatch(r"ngram\d+=(\d{1,12})", "".join(cells)):
            promised += int(count[1])
    if not arpa.probabilities:
        raise GlissandoError("not an ARPA file: it has no \\1-grams: section")
    if promised > 0:
        raise GlissandoError(f"it is cut short: it has {promised:,} fewer n-grams than it says")
    return arpa


def _add(arpa: Arpa, order: int, cells: list[str], number: int) -> None:
    words = tuple(cells[1 : order + 1])
    try:
        probability, *backoff = map(float, [cells[0], *cells[order + 1 :]])
    except ValueError:
        probability, backoff = math.nan, []
    if len(words) < order or len(backoff) > 1 or not (probability <= 0 and sum(backoff) < -NEVER):
        raise GlissandoError(
            f"line {number}: expected a log probability, a {order}-gram,"
            " and at most a back-off weight"
        )
    arpa.probabilities[words] = probability
    # That of a sentence's end is never used.
    if backoff and backoff[0] and words[-1] != END:
        arpa.backoffs[words] = backoff[0]


def arpa_lines(arpa: Arpa) -> Iterator[str]:
    """Adds what readers require: the three marks, and a line for every history."""
    lines = {(UNKNOWN,): NEVER, (START,): NEVER, (END,): NEVER} | arpa.probabilities
    whole = Arpa(lines.copy(), arpa.backoffs)
    for history in {*arpa.backoffs, *(words[:-1] for words in lines)}:
        while history and history not in lines:
            lines[history] = min(whole.score(history), 0)
            history = history[:-1]
    order = max(map(len, lines))
    levels = [sorted(w for w in lines if len(w) == n) for n in range(1, order + 1)]

    yield "\\data\\\n"
    yield from (f"ngram {n}={len(level)}\n" for n, level in enumerate(levels, 1))
    for n, level in enumerate(levels, 1):
        yield f"\n\\{n}-grams:\n"
        for words in level:
            backoff = (
                f"\t{arpa.backoffs[words]:.5f}" if n < order and words in arpa.backoffs else ""
            )
            yield f"{lines[words]:.5f}\t{' '.join(words)}{backoff}\n"
    yield "\n\\end\\\n"
