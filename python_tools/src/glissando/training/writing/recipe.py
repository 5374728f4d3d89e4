"""The settings of a run on handwriting. python_tools/recipes/handwriting.toml explains each."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta

from glissando import _core
from glissando.data.writing.augment import WritingAugmentation
from glissando.training.recipe import Common, Count, Layers, Search, Section

Files = Annotated[list[str], Meta(min_length=1)]
Draws = Annotated[float, Meta(gt=0)]


class Written(Section):
    file: str
    share: Draws = 1
    balance: Annotated[float, Meta(ge=0, le=1)] = 0


class Composed(Section):
    texts: str  # words, any, or a grammar
    count: Count
    share: Draws = 1


class WritingFrames(Section):
    frames_per_height: float

    def core(self) -> _core.WritingFrameSettings:
        return _core.WritingFrameSettings(self.frames_per_height)


def writing_settings(frames: WritingFrames, search: Search) -> _core.WritingSettings:
    """Refuses values that the core cannot work with."""
    return _core.WritingSettings(frames.core(), search.core())


class WritingRecipe(Common, kw_only=True, tag_field="ink", tag="handwriting"):
    train: list[Written]
    composed: list[Composed] = msgspec.field(default_factory=list)
    dev: Files
    augmentation: WritingAugmentation = msgspec.field(default_factory=WritingAugmentation)
    frames: WritingFrames
    network: Layers

    def of_rounds(self) -> Self:
        """Without what may change while a run is resumed: only its end needs the search."""
        return msgspec.structs.replace(self, search=Search(0, 0, 1))
