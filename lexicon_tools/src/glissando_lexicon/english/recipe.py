"""The settings of the English lexicon. python_tools/recipes/english.toml explains each."""

from msgspec import Struct


class Trust(Struct, forbid_unknown_fields=True):
    basic_level: int
    complete_level: int
    trusted_level: int


class Typos(Struct, forbid_unknown_fields=True):
    ratio: float
    established_frequency: float
    shortest_name: int
    joining_frequency: float


class Capitals(Struct, forbid_unknown_fields=True):
    name_share: float
    overrule_share: float
    second_form_share: float


class Recipe(Struct, forbid_unknown_fields=True):
    letters: str
    trust: Trust
    typos: Typos
    capitals: Capitals
    added: dict[str, float]
    removed: list[str]
    offensive: list[str]
    inoffensive: list[str]
