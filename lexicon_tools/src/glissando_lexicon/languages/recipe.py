"""The settings of one language. recipes/defaults.toml explains each."""

import re
import tomllib
from importlib.resources import files
from typing import Any, Self

import msgspec
from msgspec import Struct

from glissando_lexicon.english.recipe import Typos


class Accents(Struct, forbid_unknown_fields=True):
    ratio: float
    added_ratio: float
    established_frequency: float
    slips: str
    digraphs: dict[str, str]


class Capitals(Struct, forbid_unknown_fields=True):
    name_share: float
    second_form_share: float
    lenders: list[str]
    reach: float
    commonest_name: float
    vote: int


class Join(Struct, forbid_unknown_fields=True):
    shares: dict[str, float]
    words: str = ".*"
    lemmas: str = ".*"
    kinds: list[str] = []


class Recipe(Struct, forbid_unknown_fields=True):
    limit: int
    letters: str
    unlisted_frequency: float
    foreign_ratio: float
    written: str
    plural: str
    removed: list[str]
    offensive: list[str]
    inoffensive: list[str]
    joins: list[Join]
    phrases: dict[float, str]
    respelled: dict[str, list[str]]
    accents: Accents
    typos: Typos
    capitals: Capitals

    @classmethod
    def load(cls, language: str) -> Self:
        """A language's lists and tables extend the defaults, and its other values replace them."""
        settings = _read("defaults")
        for name, value in _read(language).items():
            if isinstance(value, dict):
                settings[name] |= value
            elif isinstance(value, list):
                settings[name] += value
            else:
                settings[name] = value
        return msgspec.convert(settings, cls, str_keys=True)


def any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.VERBOSE)


def _read(name: str) -> dict[str, Any]:
    path = files("glissando_lexicon.languages") / "recipes" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
