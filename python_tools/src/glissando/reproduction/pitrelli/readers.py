"""The two recognisers, each of which reads many inks under many language models and weights."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Protocol

from glissando import _core
from glissando.baselines.hmm.lattice import Graph, Pruning, Weights
from glissando.baselines.hmm.models import Models
from glissando.baselines.hmm.reading import Reading
from glissando.coding import softmax
from glissando.data.matching import as_written
from glissando.ink import Ink, plain
from glissando.lexicon import Lexicon
from glissando.model import WritingModel
from glissando.progress import progress_bar
from glissando.reproduction.pitrelli.conditions import Condition
from glissando.reproduction.pitrelli.recipe import Grid, Searches

Trials = Mapping[str, Sequence[Weights]]  # by condition
Readings = dict[tuple[str, Weights], list[str]]  # by condition and weights, and then by ink


class Reader(Protocol):
    grid: Grid

    def read(self, inks: Sequence[Ink], trials: Trials) -> Readings: ...


def weights_to_try(grid: Grid, condition: Condition) -> list[Weights]:
    weights = grid.weights if condition.usual_nats else grid.weights[:1]
    return [(w, bonus + w * condition.usual_nats) for w, bonus in product(weights, grid.bonuses)]


class HmmReader:
    def __init__(self, models: Models, conditions: dict[str, Condition], search: Searches) -> None:
        self.grid = search.hmm
        self._models = models
        self._pruning = Pruning(self.grid.width, search.beam, search.depth)
        self._graphs = {name: Graph.of(one.automaton) for name, one in conditions.items()}

    def read(self, inks: Sequence[Ink], trials: Trials) -> Readings:
        readings: Readings = {(name, one): [] for name, some in trials.items() for one in some}
        for ink in _tracked(inks):
            reading = Reading(self._models, ink)
            for name, some in trials.items():
                texts = reading.texts(self._graphs[name], self._pruning, some)
                for weights, text in dict(zip(some, texts, strict=True)).items():
                    readings[name, weights].append(as_written(text))
        return readings


class BlstmReader:
    """The shipped model, and the core's search with each automaton as the field's grammar."""

    def __init__(self, conditions: dict[str, Condition], search: Searches) -> None:
        self.grid = search.blstm
        self._conditions = conditions
        self._model = WritingModel.load()
        self._lexicons = (Lexicon.load().core,)  # The core wants one, though it is not read.

    def read(self, inks: Sequence[Ink], trials: Trials) -> Readings:
        decoder = _core.WritingDecoder(_core.Language(self._lexicons), self._model.settings)
        heard = [softmax(self._model(decoder.frame(plain(ink)))) for ink in _tracked(inks)]
        readings = {}
        for name, some in trials.items():
            language = _core.Language(
                self._lexicons,
                constraint=_core.Constraint.grammar,
                grammar=_core.Automaton(*self._conditions[name].automaton),
                statistics=_core.Statistics.none,
                escapes=False,
            )
            for weights in some:
                search = _core.Search(_core.WRITTEN_CHARACTERS, language, self._settings(weights))
                found = (search.read(scores, None, 1) for scores in heard)
                readings[name, weights] = [as_written(one[0][0]) if one else "" for one in found]
        return readings

    def _settings(self, weights: Weights) -> _core.SearchSettings:
        """Without statistics, the core charges each character as one of equally likely ones."""
        weight, bonus = weights
        charge = weight * math.log(len(_core.WRITTEN_CHARACTERS))
        return _core.SearchSettings(weight, bonus + charge, self.grid.width)


def _tracked(inks: Sequence[Ink]) -> Iterator[Ink]:
    with progress_bar() as bar:
        yield from bar.track(inks, description="reading")
