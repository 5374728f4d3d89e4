"""The settings of a training run. python_tools/recipes/swipe.toml explains each."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from glissando import _core
from glissando.data.augment import Augmentation
from glissando.errors import blaming

Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, lt=1)]


class _Section(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Recordings(_Section):
    file: str
    layout: str = "qwerty"


class Synthetic(_Section):
    count: Count
    layouts: Annotated[list[str], Meta(min_length=1)]
    words_joined: Count = 1


class Frames(_Section):
    frames_per_stroke: float
    frames_per_key: float
    time_share: float
    longest_pause_ms: float

    def core(self) -> _core.FrameSettings:
        return _core.FrameSettings(**msgspec.structs.asdict(self))


class Search(_Section):
    word_weight: float
    letter_bonus: float
    beam_width: Annotated[int, Meta(ge=1, le=10_000)]

    def core(self) -> _core.SearchSettings:
        return _core.SearchSettings(**msgspec.structs.asdict(self))


def model_settings(frames: Frames, search: Search) -> _core.ModelSettings:
    """Refuses values that the core cannot work with."""
    return _core.ModelSettings(frames.core(), search.core())


class Shape(_Section):
    embedding: Count
    cells: Count
    layers: Count
    gaussians: Annotated[int, Meta(ge=1, le=8)]


class Optimizer(_Section):
    epochs: Count
    batch_size: Count
    learning_rate: Annotated[float, Meta(gt=0)]
    warm_up: Share
    weight_decay: Share
    dropout: Share
    gradient_limit: Annotated[float, Meta(gt=0)]


class Ranking(_Section):
    start: Annotated[float, Meta(ge=0, le=1)]
    rivals: Count
    sharpness: Annotated[float, Meta(gt=0)]
    floor: Annotated[float, Meta(gt=0)]
    ctc_weight: Annotated[float, Meta(ge=0)]


class Recipe(_Section, kw_only=True):
    seed: Annotated[int, Meta(ge=0)]
    lexicon: str = "en"
    train: list[Recordings] = []
    synthetic: list[Synthetic] = []
    dev: Recordings
    augmentation: Augmentation = msgspec.field(default_factory=Augmentation)
    frames: Frames
    network: Shape
    optimizer: Optimizer
    ranking: Ranking | None = None
    search: Search


def read_recipe(path: Path) -> Recipe:
    with blaming(path):
        recipe = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Recipe)
        model_settings(recipe.frames, recipe.search)
    return recipe
