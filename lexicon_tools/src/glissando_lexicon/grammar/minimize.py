"""Hopcroft's algorithm. With pushed weights, an arc's cost is just a part of its label."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from glissando_lexicon.grammar.network import State


def minimize(states: list[State]) -> list[State]:
    """States keep their order, so grammars that mean the same give the same automaton."""
    block_of = _blocks_of_equals(states)
    kept = dict(zip(block_of, states, strict=True))
    numbers = {block: number for number, block in enumerate(kept)}
    return [
        State([(character, numbers[block_of[to]], cost) for character, to, cost in arcs], final)
        for arcs, final in kept.values()
    ]


def _blocks_of_equals(states: list[State]) -> list[int]:
    incoming: list[list[tuple[Hashable, int]]] = [[] for _ in states]
    for source, state in enumerate(states):
        for character, target, cost in state.arcs:
            incoming[target].append(((character, cost), source))

    blocks = _grouped((state.final_cost, number) for number, state in enumerate(states))
    block_of = [0] * len(states)
    for number, block in enumerate(blocks):
        for member in block:
            block_of[member] = number

    pending = list(range(len(blocks)))
    while pending:
        splitter = blocks[pending.pop()]
        for sources in _grouped(arc for target in splitter for arc in incoming[target]):
            for part in _grouped((block_of[source], source) for source in sources):
                number = block_of[next(iter(part))]
                if len(part) == len(blocks[number]):
                    continue
                blocks[number] -= part
                smaller, blocks[number] = sorted((part, blocks[number]), key=len)
                for member in smaller:
                    block_of[member] = len(blocks)
                pending.append(len(blocks))
                blocks.append(smaller)
    return block_of


def _grouped(pairs: Iterable[tuple[Hashable, int]]) -> list[set[int]]:
    groups = defaultdict(set)
    for key, state in pairs:
        groups[key].add(state)
    return list(groups.values())
