"""Checks how rules use each other, and sorts them so that each follows those that it uses."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from glissando_lexicon.grammar.error import error_at
from glissando_lexicon.grammar.tree import Choice, Node, Reference, Repeat, Rule, Sequence


def in_order_of_use(rules: list[Rule]) -> list[Rule]:
    """The file's first rule comes last."""
    if not rules:
        raise error_at(1, "the grammar is empty; it needs a rule, such as: pin = [0-9]{4}")
    named: dict[str, Rule] = {}
    for rule in rules:
        if (first := named.setdefault(rule.name, rule)) is not rule:
            raise error_at(rule.line, f"rule {rule.name!r} is already defined on line {first.line}")
    uses = {rule.name: list(_names_in(rule.body, named)) for rule in rules}
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        *_, following, name = error.args[1]
        through = "" if following == name else f" through {following!r}"
        raise error_at(
            named[name].line, f"rule {name!r} is recursive{through}; to repeat, use * or +"
        ) from None
    used = {name for names in uses.values() for name in names}
    for rule in rules[1:]:
        if rule.name not in used:
            raise error_at(
                rule.line,
                f"rule {rule.name!r} is never used; only the first rule is the whole field",
            )
    return [named[name] for name in order]


def _names_in(node: Node, named: dict[str, Rule]) -> Iterator[str]:
    match node:
        case Reference(name, line) if name not in named:
            raise error_at(line, f"rule {name!r} is not defined; text goes in double quotes")
        case Reference(name):
            yield name
        case Repeat(body):
            yield from _names_in(body, named)
        case Sequence(parts):
            for part in parts:
                yield from _names_in(part, named)
        case Choice(alternatives):
            for alternative, _ in alternatives:
                yield from _names_in(alternative, named)
