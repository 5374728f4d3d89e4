"""Our search against the decoder of Alsharif et al., c ∘ L, as OpenFst composes it."""

import math

import numpy as np
import pytest

from glissando import Lexicon, _core
from glissando_lexicon.entry import Entry
from glissando_lexicon.pack import pack

pynini = pytest.importorskip("pynini", reason="it has wheels only for Linux on x86-64")

WORDS = ["go", "good", "god", "to", "too", "for", "fort", "forth", "off", "of", "toot", "a"]
ALPHABET = "".join(sorted(set("".join(WORDS))))
BLANK = 1  # OpenFst keeps 0 for nothing. Any other label is a code point.
COLUMNS = [*map(ord, ALPHABET), BLANK]


def transducer(arcs, finals, kind):
    fst = pynini.Fst(kind)
    fst.add_states(1 + max(max(source, target) for source, target, *_ in arcs))
    for source, target, read, written, cost in arcs:
        fst.add_arc(
            source, pynini.Arc(read, written, pynini.Weight(fst.weight_type(), cost), target)
        )
    for state in finals:
        fst.set_final(state)
    return fst.set_start(0)


def heard(scores, kind):
    arcs = [
        (frame, frame + 1, label, label, -math.log(chance))
        for frame, row in enumerate(scores.tolist())
        for label, chance in zip(COLUMNS, row, strict=True)
    ]
    return transducer(arcs, [len(scores)], kind)


def collapsing(kind):
    """c: drops blanks and repeats. Its state is the last label, and it starts as after a blank."""
    labels = COLUMNS[::-1]
    arcs = [
        (source, target, label, 0 if label in (BLANK, before) else label, 0)
        for source, before in enumerate(labels)
        for target, label in enumerate(labels)
    ]
    return transducer(arcs, range(len(labels)), kind)


def lexicon_trie(costs, kind):
    """L: reads a word's letters, and writes its number. G is in its weights."""
    prefixes = sorted({word[:length] for word in WORDS for length in range(len(word) + 1)})
    end = len(prefixes)
    arcs = [(prefixes.index(p[:-1]), i, ord(p[-1]), 0, 0) for i, p in enumerate(prefixes) if p]
    arcs += [(prefixes.index(word), end, 0, i + 1, costs[word]) for i, word in enumerate(WORDS)]
    return transducer(arcs, [end], kind)


def by_composition(scores, costs, kind):
    """Each word's score: over all its paths in the log semiring, or by its best in the tropical."""
    decoder = collapsing(kind) @ lexicon_trie(costs, kind)
    words = (heard(scores, kind) @ decoder).project("output")
    found = {}
    for index, word in enumerate(WORDS):
        own = words @ transducer([(0, 1, index + 1, index + 1, 0)], [1], kind)
        if own.num_states():
            found[word] = -float(pynini.shortestdistance(own, 1e-12, reverse=True)[own.start()])
    return found


def by_search(scores, lexicon, weight):
    settings = _core.SearchSettings(weight, 0, 1000)
    search = _core.Search(ALPHABET, _core.Language((lexicon.core,), escapes=False), settings)
    return {text: score for text, score, _ in search.read(scores, None, len(WORDS))}


@pytest.fixture
def lexicon(rng):
    return Lexicon(pack(Entry(word, rng.lognormal()) for word in WORDS))


@pytest.mark.parametrize("weight", [0, 0.75])
@pytest.mark.parametrize("frames", [1, 3, 4, 30])
def test_every_word_has_the_compositions_score(rng, lexicon, frames, weight):
    scores = rng.dirichlet(np.ones(len(COLUMNS)), frames).astype(np.float32)
    costs = {word.text: -weight * word.log_probability for word in lexicon}
    expected = by_composition(scores, costs, "log64")
    assert len(expected) == {1: 1, 3: 6, 4: 9, 30: len(WORDS)}[frames]
    assert by_search(scores, lexicon, weight) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("word", WORDS)
def test_the_shortest_path_spells_our_first_word_where_the_network_is_sure(rng, lexicon, word):
    meant = [column for letter in word for column in (*[ALPHABET.index(letter)] * 2, -1)]
    scores = 0.2 * rng.dirichlet(np.ones(len(COLUMNS)), len(meant)).astype(np.float32)
    scores[range(len(meant)), meant] += 0.8
    shortest = by_composition(scores, dict.fromkeys(WORDS, 0), "standard")
    assert max(shortest, key=shortest.get) == next(iter(by_search(scores, lexicon, 0))) == word
