"""Wires a rule into a network, in which a text may have many paths."""

from typing import NamedTuple

from glissando_lexicon.grammar.limits import STEPS_A_STATE, Budget
from glissando_lexicon.grammar.source import UNWRITABLE
from glissando_lexicon.grammar.tree import Choice, Node, OneOf, Reference, Repeat, Sequence, Text

START, END = 0, 1

Arc = tuple[str, int, int]  # character, target, cost
Skip = tuple[int, int]  # target, cost


class State(NamedTuple):
    """A state of a deterministic automaton."""

    arcs: list[Arc]  # sorted
    final_cost: int | None


class Network:
    """Every state has a free path to END, as each choice has a free alternative.

    That is why the automaton's weights come out pushed to the start with no pass of their own.
    """

    def __init__(self, body: Node, compiled: dict[str, list[State]], budget: Budget) -> None:
        self.arcs: list[list[Arc]] = [[], []]
        self.skips: list[list[Skip]] = [[], []]
        self._arc_count = 0
        self._compiled = compiled
        self._budget = budget
        self._skip(self._wire(body, START), END)

    def _wire(self, node: Node, state: int) -> int:
        """Returns where the node ends. No path leads back to `state`, so others may share it."""
        match node:
            case Text(characters):
                for character in characters:
                    state = self._read(character, state)
            case OneOf(ranges):
                members = "".join([chr(code) for codes in ranges for code in codes])
                self._budget.spend(len(members))
                state = self._read(UNWRITABLE.sub("", members), state)
            case Sequence(parts):
                for part in parts:
                    state = self._wire(part, state)
            case Choice(alternatives):
                state = self._choose(alternatives, state)
            case Repeat(body, least, most):
                state = self._repeat(body, least, most, state)
            case Reference(name):
                state = self._copy(self._compiled[name], state)
        self._budget.spend(1)
        return state

    def _read(self, characters: str, state: int) -> int:
        end = self._new_state()
        self._add(state, [(character, end, 0) for character in characters])
        return end

    def _choose(self, alternatives: list[tuple[Node, int]], state: int) -> int:
        end = self._new_state()
        for node, cost in alternatives:
            self._skip(self._wire(node, self._after(state, cost) if cost else state), end)
        return end

    def _repeat(self, body: Node, least: int, most: int | None, state: int) -> int:
        end = self._new_state()
        for count in range(least if most is None else most):
            if count >= least:
                self._skip(state, end)
            state = self._wire(body, state)
        if most is None:
            state = self._after(state)
            self._skip(self._wire(body, state), state)
        self._skip(state, end)
        return end

    def _copy(self, rule: list[State], state: int) -> int:
        end = self._new_state()
        copies = [self._new_state() for _ in rule]
        self._skip(state, copies[START])
        for copy, (arcs, final_cost) in zip(copies, rule, strict=True):
            self._add(copy, [(character, copies[to], cost) for character, to, cost in arcs])
            if final_cost is not None:
                self._skip(copy, end, final_cost)
        return end

    def _after(self, state: int, cost: int = 0) -> int:
        self._skip(state, target := self._new_state(), cost)
        return target

    def _new_state(self) -> int:
        self.arcs.append([])
        self.skips.append([])
        self._budget.spend(STEPS_A_STATE)
        self._budget.check_size(len(self.arcs), self._arc_count)
        return len(self.arcs) - 1

    def _add(self, state: int, arcs: list[Arc]) -> None:
        self.arcs[state] += arcs
        self._arc_count += len(arcs)
        self._budget.spend(len(arcs))

    def _skip(self, state: int, target: int, cost: int = 0) -> None:
        self.skips[state].append((target, cost))
