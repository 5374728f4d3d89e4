"""The public data behind the English lexicon. Needs the `lexicon` extra, and SCOWL."""

import gzip
import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import wordfreq

from glissando_lexicon.errors import GlissandoError

_SCOWL_LISTS = re.compile(r"(english|american|british|canadian|australian|variant_[12])-.*\.(\d+)")
_UNUSUAL = 70  # the level given to variant spellings, which mix snuck with programing
_FLOOR = -19.5  # at this log probability, spaCy's table is padded with words in all capitals


@dataclass(frozen=True)
class Sources:
    """Every table is keyed by the word in lower case."""

    frequencies: dict[str, float]  # wordfreq
    levels: dict[str, dict[str, int]]  # SCOWL's forms: from 10, basic, to 95, anything in print
    usage: dict[str, dict[str, float]]  # spaCy: the frequency of each way of capitalising it
    misspellings: set[str]  # codespell

    @classmethod
    def load(cls, scowl: Path) -> Self:
        return cls(wordfreq.get_frequency_dict("en"), _levels(scowl), _usage(), _misspellings())


def _levels(scowl: Path) -> dict[str, dict[str, int]]:
    levels: dict[str, dict[str, int]] = defaultdict(dict)
    for path in sorted(scowl.glob("*")):
        if name := _SCOWL_LISTS.fullmatch(path.name):
            level = max(int(name[2]), _UNUSUAL if name[1].startswith("variant") else 0)
            for form in path.read_text(encoding="utf-8").split():
                forms = levels[form.lower()]
                forms[form] = min(level, forms.get(form, level))
    if not levels:
        raise GlissandoError(f"{scowl} holds no SCOWL lists; install the package `scowl`")
    return dict(levels)


def spacy_table(name: str) -> dict[str, Any]:
    """Empty where spaCy has no such table."""
    table = files("spacy_lookups_data") / "data" / f"{name}.json.gz"
    return json.loads(gzip.decompress(table.read_bytes())) if table.is_file() else {}


def _usage() -> dict[str, dict[str, float]]:
    usage: dict[str, dict[str, float]] = defaultdict(dict)
    for form, log_probability in spacy_table("en_lexeme_prob").items():
        if log_probability > _FLOOR or not form.isupper():
            usage[form.lower()][form] = math.exp(log_probability)
    return dict(usage)


def _misspellings() -> set[str]:
    """Typos, and rare words that are typos more often than not: calender."""
    folder = files("codespell_lib") / "data"
    return {
        line.partition("->")[0]
        for name in ("dictionary.txt", "dictionary_rare.txt")
        for line in (folder / name).read_text(encoding="utf-8").splitlines()
    }
