"""Language models as deterministic automata, so that both recognisers get the very same ones."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from glissando_lexicon.cost import costs_of
from glissando_lexicon.grammar.automaton import NOT_FINAL, Automaton

ADDED_COUNT = 0.5  # for all that is possible


def any_of(counts: Mapping[str, float]) -> Automaton:
    """Any string of these characters, by their unigrams."""
    characters = sorted(counts)
    smoothed = np.array([counts[one] for one in characters]) + ADDED_COUNT
    arcs = np.zeros((len(characters), 4), np.int32)
    arcs[:, 1], arcs[:, 3] = [*map(ord, characters)], costs_of(np.log(smoothed / smoothed.sum()))
    return Automaton(arcs, np.zeros(1, np.int32))


def unweighted(automaton: Automaton) -> Automaton:
    arcs, final_costs = automaton
    return Automaton(arcs * np.array([1, 1, 1, 0], np.int32), final_costs.clip(max=0))


def intersection(one: Automaton, other: Automaton) -> Automaton:
    """The texts that both accept, at the sum of their costs."""
    walkers = Walker(one), Walker(other)
    pairs, numbers = [(0, 0)], {(0, 0): 0}
    arcs = []
    for source, (here, there) in enumerate(pairs):  # It grows meanwhile.
        ways = walkers[1].arcs_from(there)
        for character, (target, cost) in walkers[0].arcs_from(here).items():
            if character in ways:
                pair = target, ways[character][0]
                if numbers.setdefault(pair, len(pairs)) == len(pairs):
                    pairs.append(pair)
                arcs.append((source, ord(character), numbers[pair], cost + ways[character][1]))
    firsts, seconds = np.array(pairs, np.int64).T
    ends = np.array([one.final_costs[firsts], other.final_costs[seconds]])
    final_costs = np.where((ends == NOT_FINAL).any(0), NOT_FINAL, ends.sum(0))
    return Automaton(np.array(arcs, np.int32).reshape(-1, 4), final_costs.astype(np.int32))


def weighted_by(automaton: Automaton, texts: Iterable[str]) -> Automaton:
    """With the chance of each way on from a state counted from these texts, which it accepts."""
    walker = Walker(automaton)
    taken: Counter[tuple[int, str]] = Counter()
    for text in texts:
        taken.update(zip(walker.states(text), [*text, ""], strict=True))
    arcs, final_costs = automaton.arcs.copy(), automaton.final_costs.copy()
    finals = [state for state, cost in enumerate(final_costs) if cost != NOT_FINAL]
    ways = [(source, chr(character)) for source, character, *_ in arcs.tolist()]
    ways += [(state, "") for state in finals]
    sources = np.array([source for source, _ in ways])
    counts = np.array([taken[way] for way in ways]) + ADDED_COUNT
    costs = costs_of(np.log(counts / np.bincount(sources, counts)[sources]))
    arcs[:, 3], final_costs[finals] = np.split(costs, [len(arcs)])
    return Automaton(arcs, final_costs)


class Walker:
    def __init__(self, automaton: Automaton) -> None:
        self._arcs, self._final_costs = automaton
        self._firsts = self._arcs[:, 0].searchsorted(np.arange(len(self._final_costs) + 1))
        self._known: dict[int, dict[str, tuple[int, int]]] = {}

    def arcs_from(self, state: int) -> dict[str, tuple[int, int]]:
        """By character, the target and the cost."""
        if state not in self._known:
            rows = self._arcs[self._firsts[state] : self._firsts[state + 1]].tolist()
            self._known[state] = {chr(one): (target, cost) for _, one, target, cost in rows}
        return self._known[state]

    def states(self, text: str) -> list[int]:
        """From the start, for as far as the text can be followed."""
        states = [0]
        for character in text:
            if not (arc := self.arcs_from(states[-1]).get(character)):
                break
            states.append(arc[0])
        return states

    def cost_of(self, text: str) -> int | None:
        """None if the automaton does not accept it."""
        *states, last = self.states(text)
        if len(states) < len(text) or self._final_costs[last] == NOT_FINAL:
            return None
        steps = (self.arcs_from(state)[one][1] for state, one in zip(states, text, strict=True))
        return sum(steps, int(self._final_costs[last]))

    def texts(self, state: int = 0, before: str = "") -> Iterator[str]:
        """All that it accepts."""
        if self._final_costs[state] != NOT_FINAL:
            yield before
        for character, (target, _) in self.arcs_from(state).items():
            yield from self.texts(target, before + character)
