"""Which frames of the training ink belong to which character, allograph and state."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls
from sklearn.cluster import KMeans

from glissando._core import WRITTEN_CHARACTERS
from glissando.baselines.hmm import viterbi
from glissando.baselines.hmm.models import Integers, Models, densities, project
from glissando.baselines.hmm.windows import Floats
from glissando.errors import GlissandoError

STATES_A_FRAME = 1.1  # of an allograph's usual length
MOST_STATES = 24
LEAST_OF_ALLOGRAPH = 30  # examples; a character that has too few gets fewer allographs
SKETCH = (np.array([0.1, 0.35, 0.65, 0.9]), 12)  # shares of a character's frames, and dimensions


class Sample(NamedTuple):
    windows: Floats
    text: Integers  # places in WRITTEN_CHARACTERS


class Alignment(NamedTuple):
    windows: Floats  # of all samples, in turn
    characters: Integers  # these two by character written, in turn
    lengths: Integers
    states: Integers  # by window
    first_allographs: Integers  # these two as in `Chains`
    first_states: Integers


def guess(samples: Sequence[Sample]) -> Alignment:
    """With no models yet, each character gets frames by the length that best explains all inks'."""
    counts = [np.bincount(one.text, minlength=len(WRITTEN_CHARACTERS)) for one in samples]
    usual = nnls(np.array(counts, float), [len(one.windows) for one in samples])[0].clip(min=1)
    lengths = []
    for windows, text in samples:
        ends = usual[text].cumsum()
        lengths.append(np.diff((len(windows) * ends / ends[-1]).round(), prepend=0).astype(int))
    characters, all_lengths = np.concatenate([one.text for one in samples]), np.concatenate(lengths)
    windows, is_there = np.concatenate([one.windows for one in samples]), all_lengths > 0
    return _evenly(windows, characters[is_there], all_lengths[is_there], characters[is_there] * 0)


def align(samples: Iterable[Sample], models: Models) -> Alignment:
    """By the best path through each one's text. Samples that have none are left out."""
    chains = models.chains
    rows = np.zeros(len(chains.moves), np.int64)
    every = np.arange(len(rows))
    parts = []
    for windows, text in samples:
        own = np.concatenate([every[chains.states_of(one)] for one in {*text.tolist()}])
        rows[own] = range(len(own))
        heard = densities(models.detailed[:, own], models.terms_of(windows))
        states, places = viterbi.align(chains, text, heard, rows)
        if len(states):
            parts.append((windows, text, np.bincount(places), states))
    if not parts:
        raise GlissandoError("no ink has enough frames for its text")
    windows, characters, lengths, states = map(np.concatenate, zip(*parts, strict=True))
    return Alignment(windows, characters, lengths, states, *chains[:2])


def with_allographs(alignment: Alignment, models: Models, count: int, seed: int) -> Alignment:
    """Sorts each character's examples into so many kinds, by k-means on a few of their frames."""
    windows, characters, lengths, *_ = alignment
    shares, dimensions = SKETCH
    starts = lengths.cumsum() - lengths
    kinds = np.zeros(len(characters), np.int64)
    for character in np.unique(characters):
        own = np.flatnonzero(characters == character)
        picked = starts[own, np.newaxis] + np.outer(lengths[own], shares).astype(int)
        sketches = project(windows[picked], models.projection[:, :dimensions]).reshape(len(own), -1)
        if (clusters := min(count, len(own) // LEAST_OF_ALLOGRAPH)) > 1:
            kinds[own] = KMeans(clusters, n_init=2, random_state=seed).fit_predict(sketches)
    return _evenly(windows, characters, lengths, kinds)


def _evenly(windows: Floats, characters: Integers, lengths: Integers, kinds: Integers) -> Alignment:
    """Each kind of a character becomes an allograph, whose states share each example's frames."""
    pairs, allographs = np.unique(np.column_stack([characters, kinds]), axis=0, return_inverse=True)
    usual = np.bincount(allographs, lengths) / np.bincount(allographs)
    sizes = (STATES_A_FRAME * usual).round().clip(1, MOST_STATES).astype(int)
    first_states = np.append(0, sizes.cumsum())
    within = np.arange(len(windows)) - (lengths.cumsum() - lengths).repeat(lengths)
    steps = (within + 0.5) * (sizes[allographs] / lengths).repeat(lengths)
    states = first_states[allographs].repeat(lengths) + steps.astype(int)
    first_allographs = pairs[:, 0].searchsorted(np.arange(len(WRITTEN_CHARACTERS) + 1))
    return Alignment(windows, characters, lengths, states, first_allographs, first_states)
