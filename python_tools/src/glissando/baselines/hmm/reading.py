"""One ink, read in two passes: the fast match proposes, and the detailed models choose."""

from collections.abc import Sequence

import numpy as np

from glissando._core import WRITTEN_CHARACTERS
from glissando.baselines.hmm import lattice, viterbi
from glissando.baselines.hmm.lattice import CHARACTER, COST, LENGTH, START, Graph, Pruning, Weights
from glissando.baselines.hmm.models import Models, densities
from glissando.baselines.hmm.windows import Floats, windows_of
from glissando.ink import Ink
from glissando_lexicon.cost import NATS_PER_COST


class Reading:
    """It keeps what the models say of the ink, for any number of automata."""

    def __init__(self, models: Models, ink: Ink) -> None:
        self._models = models
        self._terms = models.terms_of(windows_of(ink))
        characters = range(len(WRITTEN_CHARACTERS))
        fast = np.array([self._spans(models.fast, character) for character in characters])
        self._fast = np.ascontiguousarray(fast.T)
        self._detailed = np.empty_like(fast)
        self._has_details: set[int] = set()

    def texts(self, graph: Graph, pruning: Pruning, weights: Sequence[Weights]) -> list[str]:
        """The best for each of the weights, or "". The fast match takes the first of them."""
        rows = lattice.fast_match(self._fast, graph, weights[0], pruning)
        for character in {*rows[:, CHARACTER].tolist()} - self._has_details:
            self._detailed[character] = self._spans(self._models.detailed, character)
            self._has_details.add(character)
        heard = self._detailed[rows[:, CHARACTER], rows[:, LENGTH] - 1, rows[:, START]]
        nats = NATS_PER_COST * rows[:, COST]
        paths = (lattice.best_path(rows, heard - w * nats + bonus) for w, bonus in weights)
        return ["".join(WRITTEN_CHARACTERS[character] for character in path) for path in paths]

    def _spans(self, mixtures: Floats, character: int) -> Floats:
        chains = self._models.chains
        heard = densities(mixtures[:, chains.states_of(character)], self._terms)
        spans: Floats = viterbi.spans(chains, character, heard)
        return spans
