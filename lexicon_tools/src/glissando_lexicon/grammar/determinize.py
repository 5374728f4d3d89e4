"""The weighted subset construction: one path for each text, at the cost of its cheapest."""

from collections import defaultdict
from heapq import heappop, heappush

from glissando_lexicon.grammar.limits import STEPS_A_STATE, Budget
from glissando_lexicon.grammar.network import END, START, Arc, Network, State

# The network's states that a text leads to, sorted, each with its cost above the cheapest's.
Subset = tuple[tuple[int, int], ...]


def determinize(network: Network, budget: Budget) -> list[State]:
    subsets: list[Subset] = [((START, 0),)]
    numbers = {subsets[0]: 0}
    states = []
    arc_count = 0
    for subset in subsets:  # grows as the loop goes
        reached = _with_skips(subset, network, budget)
        arcs: list[Arc] = []
        for character, targets in sorted(_moves(reached, network, budget).items()):
            cost = min(targets.values())
            following = tuple(sorted([(state, total - cost) for state, total in targets.items()]))
            if following not in numbers:
                budget.check_lag(max(targets.values()) - cost)
                numbers[following] = len(subsets)
                subsets.append(following)
            arcs.append((character, numbers[following], cost))
        states.append(State(arcs, reached.get(END)))
        arc_count += len(arcs)
        budget.spend(STEPS_A_STATE + len(arcs))
        budget.check_size(len(subsets), arc_count)
    return states


def _with_skips(subset: Subset, network: Network, budget: Budget) -> dict[int, int]:
    """The cheapest way to each state that needs no further character."""
    reached: dict[int, int] = {}
    queue = sorted([(lag, state) for state, lag in subset])
    steps = 0
    while queue:
        total, state = heappop(queue)
        steps += 1
        if state not in reached:
            reached[state] = total
            for target, cost in network.skips[state]:
                heappush(queue, (total + cost, target))
    budget.spend(steps)
    return reached


def _moves(reached: dict[int, int], network: Network, budget: Budget) -> dict[str, dict[int, int]]:
    moves: dict[str, dict[int, int]] = defaultdict(dict)
    steps = 0
    for state, lag in reached.items():
        steps += len(network.arcs[state])
        for character, target, cost in network.arcs[state]:
            targets = moves[character]
            if target not in targets or lag + cost < targets[target]:
                targets[target] = lag + cost
    budget.spend(steps)
    return moves
