"""Any sequence of words from a set, as an automaton; and of spelt words beside those, if wanted.

A word is a run of letters, a run of digits, or one other character. So a text parts into words in
one way only, and the automaton is deterministic.
"""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glissando.reproduction.pitrelli.automata import ADDED_COUNT
from glissando_lexicon.cost import NATS_PER_COST, costs_of
from glissando_lexicon.grammar.automaton import NOT_FINAL, Automaton
from glissando_lexicon.ngrams.characters import character_ngrams
from glissando_lexicon.trie import Integers, build_trie

WORD = re.compile("[A-Za-z]+|[0-9]+|[ -~]")
_MARK, _LETTER, _DIGIT = range(3)
_NEVER = 1_000_000  # a cost

_Table = NDArray[np.int32]  # which has tens of millions of entries for general text


class _States(NamedTuple):
    """The nodes of the words' trie, and then one for each two letters that a spelt word ends in."""

    previous: Integers  # these two are labels, or the boundary before the word
    last: Integers
    spelt: Integers  # the cost of the word so far, if it is spelt
    paid: Integers  # in advance: the least that it can come to
    whole: Integers  # its cost as a word of the set


def word_set(counts: Mapping[str, float], unknown_share: float = 0) -> Automaton:
    """By the words' unigrams. That share of words is spelt, by trigrams of the set's letters."""
    words = sorted(counts)
    alphabet = sorted(set("".join(words)))
    labels = {ord(character): label for label, character in enumerate(alphabet)}
    paths = [word.translate(labels).encode("latin-1") for word in words]
    smoothed = np.array([counts[word] for word in words]) + ADDED_COUNT
    costs = costs_of(np.log((1 - unknown_share) * smoothed / smoothed.sum()))
    kinds = np.array([*map(_kind_of, alphabet), _MARK])  # by label, and then the boundary's

    spelling = _spelling_costs(paths, kinds, unknown_share)
    states, parents = _states(paths, costs, spelling)
    targets, steps, ends = _within_words(states, parents, spelling)
    # A character of another kind ends the word, and starts the next.
    starts_word = (kinds[states.last, np.newaxis] != kinds[:-1]) | (kinds[:-1] == _MARK)
    targets = np.where(starts_word, targets[0], targets)
    steps = np.where(starts_word, ends[:, np.newaxis] + steps[0], steps)

    sources, taken = np.nonzero(steps < _NEVER // 2)
    points = np.array([*map(ord, alphabet)])[taken]
    columns = sources, points, targets[sources, taken], steps[sources, taken]
    final_costs = np.where(ends < _NEVER // 2, ends, NOT_FINAL)
    return Automaton(np.stack(columns, 1, dtype=np.int32), final_costs)


def _kind_of(character: str) -> int:
    return _LETTER if character.isalpha() else _DIGIT if character.isdigit() else _MARK


def _states(paths: list[bytes], costs: Integers, spelling: Integers) -> tuple[_States, Integers]:
    """And the parent of each node. The root is its own."""
    trie, boundary = build_trie(paths, costs), len(spelling) - 1
    parents = np.append(0, np.arange(len(trie.labels)).repeat(np.diff(trie.first_children)))
    last = np.append(boundary, trie.labels[1:])
    previous = last[parents]
    steps = np.append(0, spelling[previous[parents], previous, last][1:])
    spelt = steps
    for _ in range(max(map(len, paths))):
        spelt = np.minimum(spelt[parents] + steps, _NEVER)
    whole = np.full(len(parents), _NEVER)
    whole[trie.ends] = costs
    nodes = _States(previous, last, spelt, np.minimum(trie.lowest_costs, spelt), whole)

    pairs = np.divmod(np.arange(len(spelling) ** 2), len(spelling))
    nothing = np.zeros(len(pairs[0]), np.int64)
    others = _States(*pairs, nothing, nothing, nothing + _NEVER)
    return _States(*map(np.append, nodes, others)), parents


def _within_words(
    states: _States, parents: Integers, spelling: Integers
) -> tuple[_Table, _Table, _Table]:
    """By state and label, the target and the cost of going on; and by state, that of ending."""
    nodes, labels = len(parents), len(spelling) - 1
    spelt = spelling.astype(np.int32)[states.previous, states.last]
    spelt += (states.spelt - states.paid)[:, np.newaxis]
    targets = np.add.outer(nodes + states.last * len(spelling), range(labels)).astype(np.int32)
    steps, ends = (
        spelt[:, :-1],
        np.minimum(spelt[:, -1], states.whole - states.paid, dtype=np.int32),
    )
    children = parents[1:], states.last[1:nodes]
    targets[children] = range(1, nodes)
    steps[children] = states.paid[1:nodes] - states.paid[parents[1:]]
    ends[0] = 0
    return targets, steps, ends


def _spelling_costs(paths: list[bytes], kinds: Integers, unknown_share: float) -> Integers:
    """By the two labels before, and the next. A word's first also pays for its being spelt."""
    size = len(kinds) - 1
    if not unknown_share:
        return np.full((size + 1,) * 3, _NEVER)
    ngrams = character_ngrams([path for path in paths if kinds[path[0]] != _MARK], size, 3)
    logs = ngrams.probabilities[0].logs
    for known, backoffs in zip(ngrams.probabilities[1:], ngrams.backoffs[1:], strict=True):
        logs = np.stack([logs] * (size + 1))
        logs[*backoffs.symbols.T] += backoffs.logs[:, np.newaxis]
        logs[*known.symbols.T] = known.logs
    costs = costs_of(logs)
    costs[size, size] += round(-math.log(unknown_share) / NATS_PER_COST)
    costs[size, size, kinds == _MARK] = _NEVER
    return costs
