"""The settings of a training run. python_tools/recipes/swipe.toml explains each."""

from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from glissando import _core
from glissando.data.augment import Augmentation
from glissando.data.construction import Manner
from glissando.data.synthesis import Style
from glissando.errors import blaming

Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, lt=1)]


class _Section(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Recordings(_Section):
    file: str
    layout: str = "qwerty"


class Training(Recordings):
    balance: Annotated[float, Meta(ge=0, le=1)] = 0


class Constructed(Training, kw_only=True):
    taps: str
    shares: Annotated[dict[Manner, Annotated[float, Meta(gt=0)]], Meta(min_length=1)]


class Synthetic(_Section):
    count: Count
    layouts: Annotated[list[str], Meta(min_length=1)]
    words_joined: Count = 1
    style: Style = "reaching"
    share: Annotated[float, Meta(gt=0, le=1)] = 1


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
    beam_depth: float = 0

    def core(self) -> _core.SearchSettings:
        return _core.SearchSettings(**msgspec.structs.asdict(self))


def model_settings(
    frames: Frames, search: Search, reranker: NDArray[np.float32] | None = None
) -> _core.ModelSettings:
    """Refuses values that the core cannot work with."""
    return _core.ModelSettings(frames.core(), search.core(), reranker)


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
    bfloat16: bool = False


class Ranking(_Section):
    start: Annotated[float, Meta(ge=0, le=1)]
    rivals: Count
    sharpness: Annotated[float, Meta(gt=0)]
    floor: Annotated[float, Meta(gt=0)]
    ctc_weight: Annotated[float, Meta(ge=0)]


class Reranking(_Section):
    swipes: Count
    synthetic_share: Share
    epochs: Count
    stranger_chance: Share
    no_context_chance: Share
    untimed_chance: Share


class Recipe(_Section, kw_only=True):
    seed: Annotated[int, Meta(ge=0)]
    start_from: str | None = None
    lexicon: str = "en"
    train: list[Training] = []
    constructed: list[Constructed] = []
    synthetic: list[Synthetic] = []
    dev: Recordings
    augmentation: Augmentation = msgspec.field(default_factory=Augmentation)
    frames: Frames
    network: Shape
    optimizer: Optimizer
    ranking: Ranking | None = None
    search: Search
    reranker: Reranking | None = None


def read_recipe(path: Path) -> Recipe:
    with blaming(path):
        recipe = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Recipe)
        model_settings(recipe.frames, recipe.search)
    return recipe
