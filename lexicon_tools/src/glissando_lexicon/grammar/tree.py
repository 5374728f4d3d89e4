"""A grammar once it is parsed."""

from typing import NamedTuple


class Text(NamedTuple):
    characters: str


class OneOf(NamedTuple):
    ranges: list[range]  # of code points


class Reference(NamedTuple):
    name: str
    line: int


class Sequence(NamedTuple):
    parts: list["Node"]


class Choice(NamedTuple):
    alternatives: list[tuple["Node", int]]  # each with its cost, and at least one of those is 0


class Repeat(NamedTuple):
    body: "Node"
    least: int
    most: int | None


Node = Text | OneOf | Reference | Sequence | Choice | Repeat


class Rule(NamedTuple):
    name: str
    line: int
    body: Node
