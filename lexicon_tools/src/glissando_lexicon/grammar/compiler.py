"""From a grammar's text to its automaton, one rule at a time."""

import numpy as np

from glissando_lexicon.grammar.automaton import NOT_FINAL, Automaton
from glissando_lexicon.grammar.determinize import determinize
from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.limits import Budget
from glissando_lexicon.grammar.minimize import minimize
from glissando_lexicon.grammar.network import START, Network, State
from glissando_lexicon.grammar.order import in_order_of_use


def compile_grammar(source: str) -> Automaton:
    # Lark is slow to import, and most commands need no grammar.
    from glissando_lexicon.grammar.syntax import parse

    rules = in_order_of_use(parse(source))
    field = rules[-1]
    budget = Budget(field)
    compiled: dict[str, list[State]] = {}
    for rule in rules:
        budget.rule = rule
        compiled[rule.name] = minimize(determinize(Network(rule.body, compiled, budget), budget))
    states = compiled[field.name]
    if not states[START].arcs:
        raise error_at(field.line, f"rule {field.name!r} accepts only the empty text")
    return _as_arrays(states)


def _as_arrays(states: list[State]) -> Automaton:
    arcs = [
        (source, ord(character), target, cost)
        for source, state in enumerate(states)
        for character, target, cost in state.arcs
    ]
    final_costs = [NOT_FINAL if cost is None else cost for _, cost in states]
    return Automaton(np.array(arcs, np.int32), np.array(final_costs, np.int32))
