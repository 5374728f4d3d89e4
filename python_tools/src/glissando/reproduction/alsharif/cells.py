"""One cell of Table 2: a system, fitted to a stand-in and measured on its test."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from msgspec import Struct
from msgspec.structs import replace

from glissando import shipped
from glissando.baselines.shape_matcher import ShapeMatcher
from glissando.data.matching import fold
from glissando.data.recordings import Record
from glissando.export.convert import convert
from glissando.layout import Layout
from glissando.lexicon import Lexicon
from glissando.model import Model
from glissando.progress import console
from glissando.recognizer import Recognizer
from glissando.reproduction.alsharif.recipe import StandIn, lexicon_file, recordings_file
from glissando.reproduction.splits import read_all
from glissando.training import loop
from glissando.training.checkpoint import Checkpoint
from glissando.training.network import Network
from glissando.training.recipe import Recipe, Search
from glissando.training.sources import Sources
from glissando.training.validation import Validation, searches_around


class Cell(Struct):
    hits: list[bool]  # by record
    weights: int = 0  # of its network
    size: int = 0  # of its int8 file


def network_cell(recipe: Recipe, stand_in: StandIn, folder: Path, own_folder: Path) -> Cell:
    """Trained, exported and decoded as our own model is."""
    loop.train(recipe, folder, own_folder)
    return _exported(Checkpoint.load(own_folder / loop.BEST), stand_in, folder, recipe.lexicon)


def retuned_cell(
    source: Path, recipe: Recipe, stand_in: StandIn, folder: Path, *, frequencies: bool
) -> Cell:
    """A trained network, whose search is tuned on dev for one of the stand-in's lexicons."""
    checkpoint = Checkpoint.load(source)
    lexicon = str(lexicon_file(stand_in, frequencies=frequencies))
    recipe = replace(recipe, lexicon=lexicon, frames=checkpoint.description.frames)
    sources = Sources(recipe, folder)
    dev = [(replace(one, context=None), frames) for one, frames in sources.records(recipe.dev)]
    validation = Validation(recipe, sources, checkpoint.coding, dev)
    heard = validation.run(Network.of(checkpoint))
    if not frequencies:
        checkpoint.tensors.pop("reranker", None)  # It was fitted to scores that hold frequencies.

    tried: dict[tuple[float, float], float] = {}

    def top1(search: Search) -> float:
        if (weights := (search.word_weight, search.letter_bonus)) not in tried:
            tried[weights] = validation.top1(heard, search, checkpoint.tensors.get("reranker"))
        return tried[weights]

    search = (
        Checkpoint.load(shipped.CHECKPOINT).description.search if frequencies else recipe.search
    )
    while (better := max(searches_around(search), key=top1)) != search:
        search = better
    console.print(f"{search}: dev top-1 {top1(search):.2%}")
    checkpoint.description.search = search
    return _exported(checkpoint, stand_in, folder, lexicon)


def matcher_cell(stand_in: StandIn, folder: Path, *, frequencies: bool) -> Cell:
    lexicon = Lexicon.load(folder / lexicon_file(stand_in, frequencies=frequencies))
    return _matched(lexicon, stand_in, folder, use_context=False)


def informed_matcher_cell(stand_in: StandIn, folder: Path) -> Cell:
    """With all that the shipped model has: its lexicon, and each swipe's context."""
    return _matched(Lexicon.load(), stand_in, folder, use_context=True)


def shipped_cell(stand_in: StandIn, folder: Path) -> Cell:
    """With its own lexicon, and each swipe's context."""
    hits = _hits(_reader(Recognizer.load()), _records(stand_in, "test", folder, use_context=True))
    return Cell(hits, _weights(Checkpoint.load(shipped.CHECKPOINT)), shipped.MODEL.stat().st_size)


def _matched(lexicon: Lexicon, stand_in: StandIn, folder: Path, *, use_context: bool) -> Cell:
    matcher = ShapeMatcher(Layout.load(), lexicon)
    top1 = matcher.tune(_records(stand_in, "dev", folder, use_context))
    console.print(f"{matcher.weights}: dev top-1 {top1:.2%}")
    test = _records(stand_in, "test", folder, use_context)
    return Cell(_hits(lambda record: matcher.decode(record.strokes, record.context), test))


def _records(stand_in: StandIn, split: str, folder: Path, use_context: bool) -> list[Record]:
    records = read_all(folder / recordings_file(stand_in, split))
    return records if use_context else [replace(record, context=None) for record in records]


def _exported(checkpoint: Checkpoint, stand_in: StandIn, folder: Path, lexicon: str) -> Cell:
    file = convert(checkpoint, int8=True)
    recognizer = Recognizer(Model(file), Layout.load(), folder / lexicon)
    test = _records(stand_in, "test", folder, use_context=False)
    return Cell(_hits(_reader(recognizer), test), _weights(checkpoint), len(file))


def _reader(recognizer: Recognizer) -> Callable[[Record], str | None]:
    def read(record: Record) -> str | None:
        found = recognizer.decode(record.strokes, context=record.context, top=1)
        return found[0].text if found else None

    return read


def _hits(read: Callable[[Record], str | None], test: list[Record]) -> list[bool]:
    start = perf_counter()
    hits = [fold(read(record) or "") == record.text for record in test]
    console.print(f"{1000 * (perf_counter() - start) / len(test):.2f} ms a swipe")
    return hits


def _weights(checkpoint: Checkpoint) -> int:
    return sum(weights.numel() for weights in Network.of(checkpoint).parameters())
