"""Entries to the bytes of a lexicon file (docs/formats.md)."""

import math
import re
import struct
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from glissando_lexicon.entry import Entry, WordListError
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

VERSION = 1
NATS_PER_COST = 0.1
MAX_COST = 255
MAX_LABELS = 255
MAX_SPELLING_CODES = 1 << 22
BLOCK_SIZE = 256  # so few nodes have few enough children for 16-bit offsets

_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f]")


def check(entry: Entry) -> None:
    """Refuses an entry that the format cannot hold."""
    if len(entry.text) > MAX_LETTERS:
        raise WordListError(f"{entry.text[:20]!r}... is longer than {MAX_LETTERS} characters")
    if _CONTROL.search(entry.text):
        raise WordListError(f"{entry.text!r} holds a control character")
    if not 0 <= entry.weight < 1e30:
        raise WordListError(f"the count of {entry.text!r} is negative, NaN or huge")


def pack(entries: Iterable[Entry]) -> bytes:
    """The same entries give the same bytes in any order. Repeats of a word add up."""
    weights: dict[str, list[float]] = defaultdict(list)
    offensive = set()
    for entry in entries:
        check(entry)
        text = normalize(entry.text)
        weights[text].append(entry.weight)
        if entry.offensive:
            offensive.add(text)
    if not weights:
        raise WordListError("there are no words")
    paths, texts = zip(*sorted((labels_of(text), text) for text in weights), strict=True)
    if not paths[0]:
        raise WordListError(f"{texts[0]!r} has no letters")

    alphabet = sorted(set("".join(paths)))
    if len(alphabet) > MAX_LABELS:
        raise WordListError(f"the words use {len(alphabet)} letters; the limit is {MAX_LABELS}")
    indices = {ord(label): index for index, label in enumerate(alphabet)}
    costs = _costs([math.fsum(weights[text]) for text in texts])
    trie = build_trie([path.translate(indices).encode("latin-1") for path in paths], costs)

    spellings, offsets = _spellings(texts)
    details = costs | np.array([text in offensive for text in texts]) << 8 | offsets << 10
    words = np.column_stack([trie.ends, details])[np.lexsort([costs, trie.ends])]
    labels = [[ord(label), ord(upper_of(label)), ord(base_of(label))] for label in alphabet]
    sections = [np.array(labels), *_blocks_and_nodes(trie), words, spellings]
    body = struct.pack("<5I", *map(len, sections))
    return seal(b"GLEX", VERSION, body + b"".join(s.astype("<u4").tobytes() for s in sections))


def _costs(weights: list[float]) -> Integers:
    if not (total := math.fsum(weights)):
        raise WordListError("every count is zero")
    probabilities = np.maximum(np.array(weights) / total, math.exp(-MAX_COST * NATS_PER_COST))
    return np.array(np.rint(-np.log(probabilities) / NATS_PER_COST), np.int64)


def _spellings(texts: Iterable[str]) -> tuple[Integers, Integers]:
    """The distinct spellings' codes, end to end, and where each text's own begins."""
    spellings = [spelling_of(text) for text in texts]
    distinct = sorted(set(spellings))
    offsets = dict(zip(distinct, accumulate(map(len, distinct), initial=0), strict=False))
    codes = np.fromiter(map(ord, "".join(distinct)), np.int64)
    if len(codes) > MAX_SPELLING_CODES:
        raise WordListError("the words have too many patterns of capitals and punctuation")
    return codes, np.array([offsets[spelling] for spelling in spellings])


def _blocks_and_nodes(trie: Trie) -> tuple[Integers, Integers]:
    summaries = trie.lowest_costs & 0xFE
    summaries[trie.ends] |= 1
    blocks = trie.first_children[::BLOCK_SIZE]
    offsets = trie.first_children - blocks.repeat(BLOCK_SIZE)[: len(trie.first_children)]
    return blocks, np.append(trie.labels | summaries << 8, 0) | offsets << 16
