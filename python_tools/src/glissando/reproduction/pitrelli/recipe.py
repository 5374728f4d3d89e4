"""The settings of the experiment. python_tools/recipes/papers/pitrelli.toml explains each."""

from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from glissando.baselines.hmm.training import HmmSettings
from glissando.reproduction.splits import Pattern, of_split, of_splits
from glissando.training.recipe import Count, Section, Share
from glissando.training.writing.recipe import Composed

Content = Literal["text", "phone", "date"]
TITLES: dict[Content, str] = {"text": "General text", "phone": "Phone numbers", "date": "Dates"}
Positive = Annotated[float, Meta(gt=0)]


class Files(Section):
    words: Pattern
    lines: Pattern
    characters: Pattern
    texts: Annotated[list[str], Meta(min_length=1)]

    def all(self) -> list[str]:
        written = [*of_splits(self.lines), *of_splits(self.characters)]
        return [of_split(self.words, "train"), *written, *self.texts]


class Hmm(HmmSettings):
    composed: list[Composed]


class Grid(Section):
    width: Annotated[int, Meta(ge=1, le=1000)]
    weights: Annotated[list[Positive], Meta(min_length=1)]
    bonuses: Annotated[list[float], Meta(min_length=1)]


class Searches(Section):
    blstm: Grid
    hmm: Grid
    beam: Positive
    depth: Positive


class General(Section):
    words: Count
    unknown_share: Annotated[float, Meta(gt=0, lt=1)]


class Field(Section):
    words: str
    grammar: str
    forms: Annotated[dict[str, Positive], Meta(min_length=1)]
    local: dict[str, str] = msgspec.field(default_factory=dict)
    local_share: Share = 0


class Fields(Section):
    test: Count
    counted: Count
    phone: Field
    date: Field

    def of(self, content: Content) -> Field:
        return self.phone if content == "phone" else self.date


class Published(Section):
    field_error: dict[Content, list[float]]
    out_of_domain: dict[Content, list[float]]
    character_error: dict[Content, list[float]]


class PitrelliRecipe(Section, tag_field="paper", tag="pitrelli"):
    seed: Annotated[int, Meta(ge=0)]
    dev: Count
    files: Files
    hmm: Hmm
    search: Searches
    general: General
    fields: Fields
    published: Published

    def of_steps(self) -> Self:
        """Without what may change while a run is resumed."""
        return replace(self, published=Published({}, {}, {}))
