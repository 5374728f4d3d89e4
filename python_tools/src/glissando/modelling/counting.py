"""Counts words and their n-grams in running text, as the core will read it."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glissando import _core
from glissando.errors import GlissandoError
from glissando.lexicon import Lexicon
from glissando.progress import console, progress_bar
from glissando_lexicon.entry import Entry
from glissando_lexicon.ngrams import kneser_ney
from glissando_lexicon.ngrams.table import NGrams
from glissando_lexicon.pack import MAX_LABELS
from glissando_lexicon.reading import open_lines
from glissando_lexicon.spelling import MAX_LETTERS, labels_of, normalize

CHUNK_LINES = 50_000
UNKNOWN = "\N{OBJECT REPLACEMENT CHARACTER}"
EXACT_SHARE = 0.05  # of the n-grams


class Corpus(NamedTuple):
    path: Path
    weight: float = 1
    held_out: int = 0  # lines in a hundred, which are kept for measuring
    hidden: Sequence[str] = ()  # words to read as unknown ones

    def chunks(self) -> Iterator[str]:
        with open_lines(self.path) as file:
            while lines := [*islice(file, CHUNK_LINES)]:
                text = normalize("".join(x for x in lines if percentile_of(x) >= self.held_out))
                for word in self.hidden:
                    text = re.sub(rf"{re.escape(word)}\b('s)?", UNKNOWN, text)
                yield text


def percentile_of(line: str) -> int:
    """From 0 to 99, and the same for a line's repeats."""
    return zlib.crc32(line.strip().lower().encode()) % 100


def count_words(corpora: Sequence[Corpus]) -> list[Entry]:
    """A capital at a sentence's start counts only for a word that is never seen without it."""
    inside: dict[str, float] = defaultdict(float)
    first: dict[str, float] = defaultdict(float)
    with progress_bar() as bar:
        for corpus in bar.track(corpora, description="finding words"):
            for chunk in corpus.chunks():
                for before, word in pairwise(_core.split_words(chunk)):
                    (inside if before else first)[word] += corpus.weight
    lowered = {word: word[:1].lower() + word[1:] for word in first}
    lowered = {word: low for word, low in lowered.items() if low in inside or low in first}
    counts = [*inside.items(), *((lowered.get(word, word), n) for word, n in first.items())]
    words = [Entry(word, n) for word, n in counts if labels_of(word) and len(word) <= MAX_LETTERS]
    return _within_label_limit(words)


def _within_label_limit(words: list[Entry]) -> list[Entry]:
    """Stray lines of other scripts must not make a text's letters too many for a lexicon."""
    letters: dict[str, float] = defaultdict(float)
    for word in words:
        for letter in labels_of(word.text):
            letters[letter] += word.weight
    kept = set(nlargest(MAX_LABELS, letters, letters.__getitem__))
    return [word for word in words if kept.issuperset(labels_of(word.text))]


def count_ngrams(lexicon: Lexicon, corpora: Sequence[Corpus], order: int, limit: int) -> NGrams:
    """The lexicon's own frequencies are the lowest order.

    Histories ignore case and apostrophes. Words that share their letters also get bigrams of their
    own, so that a following word can tell its from it's.
    """
    with progress_bar() as bar:
        texts = [tokenize(lexicon, c) for c in bar.track(corpora, description="reading text")]
    symbols = symbols_of(lexicon, texts)
    with console.status("counting n-grams"):
        exact = _exact_bigrams(texts, symbols, order, int(EXACT_SHARE * limit))
        left = limit - sum(len(rows.logs) for rows in exact.probabilities)
        folded = kneser_ney.estimate(texts, symbols, order, left)
    both = NGrams(folded.probabilities + exact.probabilities, folded.backoffs + exact.backoffs)
    end = symbols.unigrams[[symbols.boundary]]
    return both.above(np.array([symbols.boundary]), end, 1 - end[0])


def _exact_bigrams(
    texts: Sequence[kneser_ney.Text], symbols: kneser_ney.Symbols, order: int, limit: int
) -> NGrams:
    """Their histories have the symbols that follow the unknown word's."""
    count = len(symbols.unigrams)
    shares_letters = np.bincount(symbols.as_history)[symbols.as_history] > 1
    apart = symbols._replace(as_history=np.where(shares_letters, np.arange(count), count - 1))
    bigrams = kneser_ney.estimate(texts, apart, min(order, 2), limit)
    for rows in bigrams.probabilities + bigrams.backoffs:
        rows.symbols[:, 0] += count
    return bigrams


def tokenize(lexicon: Lexicon, corpus: Corpus) -> kneser_ney.Text:
    parts = [lexicon.core.tokenize(chunk + "\n")[1:] for chunk in corpus.chunks()]
    stream = np.concatenate([np.array([len(lexicon)], np.int32), *parts])
    if not (stream < len(lexicon)).any():
        raise GlissandoError(f"{corpus.path}: it holds none of the lexicon's words")
    return kneser_ney.Text(stream, corpus.weight)


def symbols_of(lexicon: Lexicon, texts: Sequence[kneser_ney.Text]) -> kneser_ney.Symbols:
    """The words, the boundary of a sentence, and an unknown word."""
    boundary = len(lexicon)
    own, likeliest = lexicon.core.symbols().T
    as_history = np.arange(boundary + 2)
    as_history[own] = likeliest

    ends = sum(text.weight * np.count_nonzero(text.symbols[1:] == boundary) for text in texts)
    unigrams = np.zeros(boundary + 2)
    unigrams[boundary] = ends / sum(text.weight * (len(text.symbols) - 1) for text in texts)
    frequencies = np.exp(lexicon.core.log_probabilities())
    unigrams[own] = frequencies / frequencies.sum() * (1 - unigrams[boundary])
    return kneser_ney.Symbols(unigrams, boundary, as_history, unigrams[as_history])
