"""How a language spells: n-grams of the letters of its words, each word counted once."""

from collections.abc import Sequence

import numpy as np

from glissando_lexicon.ngrams.kneser_ney import Symbols, Text, estimate
from glissando_lexicon.ngrams.table import NGrams

MAX_ORDER = 5
LIMIT = 60_000  # n-grams; about 500 kB
MOST_WORDS = 300_000  # more would cost time and teach nothing
FEWEST_WORDS = 5000  # a shorter list is taken to be complete


def usual_order(word_count: int) -> int:
    return MAX_ORDER if word_count >= FEWEST_WORDS else 0


def character_ngrams(paths: Sequence[bytes], label_count: int, order: int) -> NGrams:
    """`paths` hold the indices of labels. The next index marks a word's start and end."""
    boundary = bytes([label_count])
    sample = paths[:: 1 + len(paths) // MOST_WORDS]
    stream = np.frombuffer(boundary.join([b"", *sample, b""]), np.uint8).astype(np.int32)
    counts = 1 + np.bincount(stream[1:], minlength=label_count + 1)
    every = np.arange(label_count + 1)
    unigrams = counts / counts.sum()
    symbols = Symbols(unigrams, label_count, every, unigrams)
    return estimate([Text(stream)], symbols, order, LIMIT).above(every, unigrams, 1)
