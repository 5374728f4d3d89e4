"""The settings of a training run. python_tools/recipes/swipe.toml explains each."""

from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from glissando import _core
from glissando.data.augment import Augmentation
from glissando.data.construction import Manner
from glissando.data.synthesis import Style

Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, lt=1)]


class Section(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Recordings(Section):
    file: str
    layout: str = "qwerty"


class Training(Recordings):
    balance: Annotated[float, Meta(ge=0, le=1)] = 0


class Constructed(Training, kw_only=True):
    taps: str
    shares: Annotated[dict[Manner, Annotated[float, Meta(gt=0)]], Meta(min_length=1)]


class Synthetic(Section):
    count: Count
    layouts: Annotated[list[str], Meta(min_length=1)]
    words_joined: Count = 1
    style: Style = "reaching"
    share: Annotated[float, Meta(gt=0, le=1)] = 1


class Frames(Section):
    frames_per_stroke: float
    frames_per_key: float
    time_share: float
    longest_pause_ms: float

    def core(self) -> _core.FrameSettings:
        return _core.FrameSettings(**msgspec.structs.asdict(self))


class Search(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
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


class Layers(Section):
    embedding: Annotated[int, Meta(ge=0)]
    cells: Count
    layers: Count
    bidirectional: bool = True
    peepholes: bool = False


class Shape(Layers):
    gaussians: Annotated[int, Meta(ge=1, le=8)] = 3
    inputs: Literal["motion", "keys"] = "motion"
    labels: Literal["places", "letters", "words"] = "places"


class Optimizer(Section):
    epochs: Count
    batch_size: Count
    learning_rate: Annotated[float, Meta(gt=0)]
    warm_up: Share
    weight_decay: Share
    dropout: Share
    gradient_limit: Annotated[float, Meta(gt=0)]
    bfloat16: bool = False
    muon: bool = False
    sgd: bool = False
    decay: bool = True
    initial_deviation: Annotated[float, Meta(gt=0)] | None = None


class Ranking(Section):
    start: Annotated[float, Meta(ge=0, le=1)]
    rivals: Count
    sharpness: Annotated[float, Meta(gt=0)]
    floor: Annotated[float, Meta(gt=0)]
    ctc_weight: Annotated[float, Meta(ge=0)]


class Distillation(Section):
    weight: Annotated[float, Meta(ge=0)]


class Reranking(Section):
    swipes: Count
    synthetic_share: Share
    epochs: Count
    stranger_chance: Share
    no_context_chance: Share
    untimed_chance: Share


class Common(Section, kw_only=True):
    """What every recipe has, be it for swipes or for handwriting."""

    seed: Annotated[int, Meta(ge=0)]
    start_from: str | None = None
    lexicon: str = "en"
    optimizer: Optimizer
    search: Search


class Recipe(Common, kw_only=True, tag_field="ink", tag="swipes"):
    train: list[Training] = []
    constructed: list[Constructed] = []
    synthetic: list[Synthetic] = []
    dev: Recordings
    augmentation: Augmentation = msgspec.field(default_factory=Augmentation)
    frames: Frames
    network: Shape
    distillation: Distillation | None = None
    ranking: Ranking | None = None
    reranker: Reranking | None = None

    def __post_init__(self) -> None:
        if self.distillation and not self.start_from:
            raise ValueError("[distillation] learns from the network of start_from; name one")
        if (self.network.inputs, self.network.labels) == ("motion", "places"):
            return
        if self.distillation or self.ranking or self.reranker or self.augmentation.moves_keyboard:
            raise ValueError(
                "these inputs or labels take no [distillation], no [ranking], no [reranker],"
                " and no augmentation that moves the keys"
            )

    def of_rounds(self) -> Self:
        """Without what may change while a run is resumed."""
        return msgspec.structs.replace(self, reranker=None)


def find(name: str, folder: Path) -> str | Path:
    """The file of this name in the recipe's folder, or else a built-in name."""
    return path if (path := folder / name).is_file() else name
