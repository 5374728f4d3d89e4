"""The fast match, which leaves a lattice of characters, and the best path through that."""

from typing import NamedTuple, Self

import numpy as np
from numba import njit
from numpy.typing import NDArray

from glissando._core import WRITTEN_CHARACTERS
from glissando.baselines.hmm.models import NEVER, Integers
from glissando.baselines.hmm.windows import Floats
from glissando_lexicon.cost import NATS_PER_COST
from glissando_lexicon.grammar.automaton import NOT_FINAL, Automaton

# The columns of a lattice. It has a row for each character that may lie between two nodes, in the
# order of their ends. Node 0 is the start, and the last row's target is the end.
SOURCE, TARGET, CHARACTER, START, LENGTH, COST = range(COLUMNS := 6)

Doubles = NDArray[np.float64]
Weights = tuple[float, float]  # of the automaton's log probability, and a bonus for each character


class Graph(NamedTuple):
    """An automaton, as the search reads it."""

    first_arcs: Integers  # by state, and one more
    arcs: NDArray[np.int32]  # as the automaton's, but with each character's place in the alphabet
    final_costs: NDArray[np.int32]

    @classmethod
    def of(cls, automaton: Automaton) -> Self:
        arcs, final_costs = automaton
        arcs = arcs - np.array([0, ord(WRITTEN_CHARACTERS[0]), 0, 0], np.int32)
        return cls(arcs[:, 0].searchsorted(np.arange(len(final_costs) + 1)), arcs, final_costs)


class Pruning(NamedTuple):
    width: int  # states of the automaton that are kept at each frame
    beam: float  # how far, in score, any of them may trail the best
    depth: float  # how far a path of the lattice may


class _Trellis(NamedTuple):
    """A node is a state of the automaton after a frame. Those of a frame come best first."""

    first_nodes: Integers  # by the number of frames before them, and one more
    states: Integers  # these two by node
    scores: Doubles
    best_of: Doubles  # by state: its score at the frame in hand
    offers: Integers  # rows of the lattice that end at that frame, with states as their targets
    totals: Doubles  # by offer


@njit(cache=True)
def fast_match(spans: Floats, graph: Graph, weights: Weights, pruning: Pruning) -> Integers:
    """`spans` has log densities, by first frame, length less 1, and character."""
    frames, most_offers = len(spans), spans[0].size * pruning.width
    trellis = _Trellis(
        np.minimum(np.arange(frames + 2), 1),
        np.zeros(frames * pruning.width + 1, np.int64),
        np.zeros(frames * pruning.width + 1),
        np.full(len(graph.final_costs), NEVER),
        np.empty((most_offers, COLUMNS), np.int64),
        np.empty(most_offers),
    )
    first_nodes, states, scores, best_of, offers, totals = trellis
    node_of = np.full(len(best_of), -1)
    parts = []
    for end in range(1, frames + 1):
        count, reached = _offer(trellis, spans, end, graph, weights, pruning)
        kept = reached[np.argsort(-best_of[reached])[: pruning.width]]
        first_nodes[end + 1] = first_nodes[end] + len(kept)
        nodes = np.arange(first_nodes[end], first_nodes[end + 1])
        states[nodes], scores[nodes], node_of[kept] = kept, best_of[kept], nodes

        rows = offers[:count]
        regrets = best_of[rows[:, TARGET]] - totals[:count]
        rows[:, TARGET] = node_of[rows[:, TARGET]]
        is_kept = (rows[:, TARGET] >= 0) & (regrets <= pruning.depth)
        parts.append((rows[is_kept], regrets[is_kept]))
        best_of[reached], node_of[kept] = NEVER, -1
    return _near_the_best(parts, first_nodes[frames], pruning.depth)


@njit(cache=True)
def _offer(
    trellis: _Trellis, spans: Floats, end: int, graph: Graph, weights: Weights, pruning: Pruning
) -> tuple[int, Integers]:
    """Fills in the characters that may end here. Gives their number, and the states they reach."""
    first_nodes, states, scores, best_of, offers, totals = trellis
    first_arcs, arcs, final_costs = graph
    weight, bonus = weights[0] * NATS_PER_COST, weights[1]
    count, floor, reached = 0, NEVER / 2, []
    for start in range(end - 1, max(end - spans.shape[1], 0) - 1, -1):
        heard = spans[start, end - start - 1]
        most = heard.max() + bonus
        for node in range(first_nodes[start], first_nodes[start + 1]):
            if scores[node] + most < floor:
                break
            for arc in range(first_arcs[states[node]], first_arcs[states[node] + 1]):
                character, state, cost = arcs[arc, 1], arcs[arc, 2], arcs[arc, 3]
                if end == len(spans):  # All that may end meet in one node.
                    if final_costs[state] == NOT_FINAL:
                        continue
                    state, cost = 0, cost + final_costs[state]
                total = scores[node] + heard[character] + bonus - weight * cost
                if total < floor or total < best_of[state] - pruning.depth:
                    continue
                if best_of[state] == NEVER:
                    reached.append(state)
                best_of[state] = max(best_of[state], total)
                floor = max(floor, total - pruning.beam)
                offers[count] = node, state, np.int64(character), start, end - start, cost
                totals[count] = total
                count += 1
    return count, np.array(reached, np.int64)


@njit(cache=True)
def _near_the_best(parts: list[tuple[Integers, Doubles]], last_node: int, depth: float) -> Integers:
    """The rows of the paths that trail the best by no more than `depth`.

    A row's regret is what it loses against the best way to its target, and a path's is their sum.
    """
    lost_after = np.full(last_node + 1, np.inf)
    lost_after[last_node] = 0
    near = []
    for rows, regrets in parts[::-1]:
        for index in range(len(rows)):
            source, target = rows[index, SOURCE], rows[index, TARGET]
            lost = regrets[index] + lost_after[target]
            if lost <= depth:
                lost_after[source] = min(lost_after[source], lost)
                near.append(rows[index])
    lattice = np.empty((len(near), COLUMNS), np.int64)
    for index, row in enumerate(near[::-1]):
        lattice[index] = row
    return lattice


@njit(cache=True)
def best_path(lattice: Integers, gains: Doubles) -> Integers:
    """The characters of the path whose rows gain most."""
    end = lattice[-1, TARGET] if len(lattice) else 0
    scores, last_rows = np.full(end + 1, -np.inf), np.zeros(end + 1, np.int64)
    scores[0] = 0
    for index, row in enumerate(lattice):
        score = scores[row[SOURCE]] + gains[index]
        if score > scores[row[TARGET]]:
            scores[row[TARGET]], last_rows[row[TARGET]] = score, index
    characters = []
    while end:
        characters.append(lattice[last_rows[end], CHARACTER])
        end = lattice[last_rows[end], SOURCE]
    return np.array(characters[::-1], np.int64)
