"""The settings of the experiment. python_tools/recipes/papers/alsharif.toml explains each."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from glissando.data.construction import Manner
from glissando.reproduction.splits import Pattern, of_splits
from glissando.training.recipe import (
    Count,
    Frames,
    Optimizer,
    Recipe,
    Recordings,
    Search,
    Section,
    Shape,
    Share,
    Training,
    model_settings,
)

StandIn = Literal["salt", "alk", "enron"]
TITLES: dict[StandIn, str] = {"salt": "Salt", "alk": "ALK", "enron": "Enron"}
Published = dict[StandIn, float]


class Files(Section):
    swipes: Pattern
    taps: Pattern
    text: str

    def all(self) -> list[str]:
        return [*of_splits(self.swipes), *of_splits(self.taps), self.text]


class StandIns(Section):
    words: Count
    salt_words: Count
    salt_least: Count
    train: Annotated[dict[StandIn, Count], Meta(min_length=len(TITLES))]
    dev: Count
    enron_test: Count
    pieces: dict[Manner, Share]


class Variant(Section):
    cells: Count
    layers: Count = 1
    bidirectional: bool = True
    decay: bool = False
    faithful: bool = False
    also_with_frequencies: bool = False
    published: Published = msgspec.field(default_factory=dict)

    @property
    def name(self) -> str:
        """As in the paper, where a star stands for decay."""
        kind = "BLSTM" if self.bidirectional else "ULSTM"
        marks = "*" * self.decay + ", peepholes and SGD" * self.faithful
        return f"{kind}-34{f'-{self.cells}' * self.layers}{marks}"


class AlsharifRecipe(Section, tag_field="paper", tag="alsharif"):
    seed: Annotated[int, Meta(ge=0)]
    gestures: Count
    networks: list[Variant]
    published_baseline: Published
    files: Files
    stand_ins: StandIns
    frames: Frames
    search: Search
    optimizer: dict[str, Any]
    faithful: dict[str, Any]

    def __post_init__(self) -> None:
        model_settings(self.frames, self.search)
        for variant in self.networks:
            self._optimizer(variant, 1)
        if sum(self.stand_ins.pieces.values()) > 1:
            raise ValueError("the shares of `pieces` add up to more than 1")

    def of_steps(self) -> Self:
        """Without what may change while a run is resumed: a network is known by its name."""
        return replace(self, networks=[], published_baseline={})

    def training(self, variant: Variant, stand_in: StandIn, swipes: int) -> Recipe:
        """For a stand-in that has so many to train on."""
        return Recipe(
            seed=self.seed,
            lexicon=str(lexicon_file(stand_in)),
            train=[Training(str(recordings_file(stand_in, "train")))],
            dev=Recordings(str(recordings_file(stand_in, "dev"))),
            frames=self.frames,
            network=Shape(
                embedding=0,
                cells=variant.cells,
                layers=variant.layers,
                bidirectional=variant.bidirectional,
                peepholes=variant.faithful,
                inputs="keys",
                labels="words" if stand_in == "salt" else "letters",
            ),
            optimizer=self._optimizer(variant, self.epochs(swipes)),
            search=self.search,
        )

    def epochs(self, swipes: int) -> int:
        return max(1, round(self.gestures / swipes))

    def _optimizer(self, variant: Variant, epochs: int) -> Optimizer:
        fields = self.faithful if variant.faithful else self.optimizer
        return msgspec.convert(fields | {"epochs": epochs, "decay": variant.decay}, Optimizer)


def recordings_file(stand_in: StandIn, split: str) -> Path:
    return Path(f"{stand_in}.{split}.jsonl")


def lexicon_file(stand_in: StandIn, *, frequencies: bool = False) -> Path:
    return Path(f"{'salt' if stand_in == 'salt' else 'words'}{'.counted' * frequencies}.lexicon")
