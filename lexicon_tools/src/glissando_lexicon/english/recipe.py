"""The settings of the English lexicon. python_tools/recipes/english.toml explains each."""

from typing import Annotated

from msgspec import Meta, Struct

from glissando_lexicon.ngrams.table import MAX_ORDER


class Trust(Struct, forbid_unknown_fields=True):
    basic_level: int
    complete_level: int
    trusted_level: int


class Typos(Struct, forbid_unknown_fields=True):
    ratio: float
    established_frequency: float
    shortest_name: int
    joining_frequency: float
    shortest_vouched: int = 1


class Capitals(Struct, forbid_unknown_fields=True):
    name_share: float
    overrule_share: float
    second_form_share: float


class Counting(Struct, forbid_unknown_fields=True):
    order: Annotated[int, Meta(ge=2, le=MAX_ORDER)]
    limit: Annotated[int, Meta(ge=0)]
    held_out: Annotated[int, Meta(ge=0, lt=100)]
    stock_names: list[str]
    least_with_capitals: int
    share_with_capitals: float
    weights: dict[str, Annotated[float, Meta(gt=0)]]
    edited: list[str] = []


class Recipe(Struct, forbid_unknown_fields=True):
    letters: str
    trust: Trust
    typos: Typos
    capitals: Capitals
    added: dict[str, float]
    removed: list[str]
    offensive: list[str]
    inoffensive: list[str]
    ngrams: Counting | None = None
