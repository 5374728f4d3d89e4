"""Entries to the bytes of a lexicon file (docs/formats.md)."""

import math
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, compress, pairwise

import numpy as np
from numpy.typing import NDArray

from glissando_lexicon.cost import costs_of
from glissando_lexicon.entry import Entry
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.ngrams.characters import character_ngrams, usual_order
from glissando_lexicon.ngrams.table import NGrams, pack_table
from glissando_lexicon.seal import seal
from glissando_lexicon.spelling import (
    MAX_LETTERS,
    base_of,
    labels_of,
    normalize,
    spelling_of,
    upper_of,
)
from glissando_lexicon.trie import Integers, Trie, build_trie

VERSION = 2
MAX_WORDS = 8_000_000  # each has two symbols, of 24 bits
MAX_LABELS = 255
MAX_SPELLING_CODES = 1 << 22
BLOCK_SIZE = 256  # so few nodes have few enough children for 16-bit offsets

_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f]")


def check(entry: Entry) -> None:
    """Refuses an entry that the format cannot hold."""
    if len(entry.text) > MAX_LETTERS:
        raise GlissandoError(f"{entry.text[:20]!r}... is longer than {MAX_LETTERS} characters")
    if _CONTROL.search(entry.text):
        raise GlissandoError(f"{entry.text!r} holds a control character")
    if not 0 <= entry.weight < 1e30:
        raise GlissandoError(f"the count of {entry.text!r} is negative, NaN or huge")


def pack(entries: Iterable[Entry]) -> bytes:
    """A lexicon of these words, without word n-grams."""
    return Packer(entries).pack()


class Packer:
    """The same entries give the same bytes in any order. Repeats of a word add up."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        weights, offensive = _merged(entries)
        texts = sorted(sorted(weights), key=labels_of)
        paths = [*map(labels_of, texts)]
        if not paths[0]:
            raise GlissandoError(f"{texts[0]!r} has no letters")
        letters = "".join(paths)
        alphabet = sorted(set(letters))
        if len(alphabet) > MAX_LABELS:
            raise GlissandoError(f"the words use {len(alphabet)} letters; at most {MAX_LABELS} fit")
        indices = {ord(label): index for index, label in enumerate(alphabet)}
        codes = letters.translate(indices).encode("latin-1")
        indexed = [codes[a:b] for a, b in pairwise(accumulate(map(len, paths), initial=0))]
        costs = _costs([*map(math.fsum, map(weights.__getitem__, texts))])
        del weights, paths  # They are as large as the trie will be.
        trie = build_trie(indexed, costs)

        spellings, offsets = _spellings(texts)
        is_offensive = np.array([text in offensive for text in texts])
        details = costs | is_offensive << 8 | offsets << 10
        words = np.column_stack([trie.ends, details])[np.lexsort([costs, trie.ends])]
        labels = [[ord(label), ord(upper_of(label)), ord(base_of(label))] for label in alphabet]
        self._words = _sections(np.array(labels), *_blocks_and_nodes(trie), words, spellings)
        self._label_count = len(alphabet)
        self._inoffensive = list(dict.fromkeys(compress(indexed, ~is_offensive)))

    def pack(
        self,
        ngrams: NGrams | None = None,
        character_order: int | None = None,
        misspellings: Iterable[str] = (),
    ) -> bytes:
        """The symbols of `ngrams` are those that the core gives these words."""
        order = usual_order(len(self._inoffensive)) if character_order is None else character_order
        spelling = character_ngrams(self._inoffensive, self._label_count, order) if order else None
        checksums = {zlib.crc32(labels_of(text).encode("utf-32-le")) for text in misspellings}
        statistics = [*pack_table(ngrams), *pack_table(spelling), np.array(sorted(checksums))]
        return seal(b"GLEX", VERSION, self._words + _sections(*statistics))


def _merged(entries: Iterable[Entry]) -> tuple[dict[str, list[float]], set[str]]:
    weights: dict[str, list[float]] = defaultdict(list)
    offensive = set()
    for entry in entries:
        check(entry)
        text = normalize(entry.text)
        weights[text].append(entry.weight)
        if entry.offensive:
            offensive.add(text)
    if not 0 < len(weights) <= MAX_WORDS:
        raise GlissandoError(
            f"there are over {MAX_WORDS:,} words" if weights else "there are no words"
        )
    return weights, offensive


def _sections(*sections: NDArray[np.integer]) -> bytes:
    header = np.array([*map(len, sections)])
    return b"".join(section.astype("<u4").tobytes() for section in [header, *sections])


def _costs(weights: list[float]) -> Integers:
    if not (total := math.fsum(weights)):
        raise GlissandoError("every count is zero")
    return costs_of(np.log(np.maximum(np.array(weights) / total, sys.float_info.min)))


def _spellings(texts: Iterable[str]) -> tuple[Integers, Integers]:
    """The distinct spellings' codes, end to end, and where each text's own begins."""
    spellings = [sys.intern(spelling_of(text)) for text in texts]
    distinct = sorted(set(spellings))
    offsets = dict(zip(distinct, accumulate(map(len, distinct), initial=0), strict=False))
    codes = np.fromiter(map(ord, "".join(distinct)), np.int64)
    if len(codes) > MAX_SPELLING_CODES:
        raise GlissandoError("the words have too many patterns of capitals and punctuation")
    return codes, np.array([offsets[spelling] for spelling in spellings])


def _blocks_and_nodes(trie: Trie) -> tuple[Integers, NDArray[np.uint32]]:
    summaries = trie.lowest_costs & 0xFE
    summaries[trie.ends] |= 1
    blocks = trie.first_children[::BLOCK_SIZE]
    nodes = np.zeros((len(trie.first_children), 2), "<u2")
    nodes[:-1, 0] = trie.labels | summaries.astype(np.uint16) << 8
    nodes[:, 1] = trie.first_children - blocks.repeat(BLOCK_SIZE)[: len(nodes)]
    return blocks, nodes.view("<u4")
