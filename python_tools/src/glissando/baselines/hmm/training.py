"""Passes that each align the ink with the last models, and fit new ones to that alignment."""

import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

from glissando._core import WRITTEN_CHARACTERS
from glissando.baselines.hmm import alignment as aligning
from glissando.baselines.hmm.alignment import Alignment, Sample
from glissando.baselines.hmm.models import NEVER, Chains, Integers, Models, project
from glissando.baselines.hmm.windows import Floats, windows_of
from glissando.data.matching import as_written
from glissando.data.recordings import Record
from glissando.errors import GlissandoError
from glissando.progress import console, progress_bar

MOST_TO_PROJECT = 400_000  # windows that the projection is fitted to
MOST_OF_STATE = 6000  # frames that a mixture is fitted to
LEAST_OF_COMPONENT = 40  # frames; a state that has too few gets fewer components
ADDED_VARIANCE = 0.1  # where that within a state is 1 on average
EM_STEPS = 10

_Count = Annotated[int, Meta(ge=1)]


class Pass(Struct, forbid_unknown_fields=True):
    components: _Count = 1  # of each detailed mixture
    allographs: _Count | None = None  # sorts the examples anew, into so many for each character
    every: _Count = 1  # takes only each so-manieth ink


class HmmSettings(Struct, forbid_unknown_fields=True):
    dimensions: _Count
    fast_components: _Count
    passes: Annotated[list[Pass], Meta(min_length=1)]


def samples_of(records: Iterable[Record]) -> list[Sample]:
    """Of those whose characters can be written."""
    texts = ((one, [*map(WRITTEN_CHARACTERS.find, as_written(one.text))]) for one in records)
    return [
        Sample(windows_of(record.strokes).astype(np.float16), np.array(text))
        for record, text in texts
        if text and min(text) >= 0
    ]


def train(samples: Sequence[Sample], settings: HmmSettings, seed: int, folder: Path) -> Path:
    """Each pass leaves its models in the folder, and is not done again. Gives the last one's."""
    if not samples:
        raise GlissandoError("there is no handwriting in ASCII to train on")
    paths = [folder / f"pass-{number + 1}.safetensors" for number in range(len(settings.passes))]
    for before, path, this in zip([None, *paths], paths, settings.passes, strict=False):
        if path.exists():
            continue
        some = samples[:: this.every]
        with progress_bar() as bar:
            if before:
                models = Models.load(before)
                alignment = aligning.align(bar.track(some, description="aligning"), models)
            else:
                alignment = aligning.guess(some)
        if before and this.allographs:
            alignment = aligning.with_allographs(alignment, models, this.allographs, seed)
        fit(alignment, settings, this.components, seed).save(path)
        console.print(
            f"{path.stem}: {alignment.first_states[-1]:,} states, {len(alignment.states):,} frames"
        )
    return paths[-1]


def fit(alignment: Alignment, settings: HmmSettings, components: int, seed: int) -> Models:
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(alignment.states))
    some = order[:MOST_TO_PROJECT]
    projection = _projection(alignment.windows[some], alignment.states[some], settings.dimensions)

    ends = np.bincount(alignment.states, minlength=alignment.first_states[-1]).cumsum()
    by_state = np.split(order[alignment.states[order].argsort(kind="stable")], ends[:-1])
    fast, detailed = [], []
    with progress_bar() as bar:
        for own in bar.track(by_state, description="fitting mixtures"):
            picked = own if len(own) > 1 else order  # An unused state is like any frame.
            frames = project(alignment.windows[picked[:MOST_OF_STATE]], projection)
            fast.append(mixture_of(frames, min(settings.fast_components, components), seed))
            is_same = components <= settings.fast_components
            detailed.append(fast[-1] if is_same else mixture_of(frames, components, seed))
    return Models(_chains(alignment), projection, np.stack(fast, 1), np.stack(detailed, 1))


def _projection(windows: Floats, states: Integers, dimensions: int) -> Floats:
    """Onto the directions that tell the states apart best."""
    analysis = LinearDiscriminantAnalysis(tol=1e-2).fit(windows.astype(np.float32), states)
    directions = analysis.scalings_[:, :dimensions]
    return np.vstack([directions, -analysis.xbar_ @ directions]).astype(np.float32)


def mixture_of(frames: Floats, components: int, seed: int) -> Floats:
    """By EM, as `Models` holds it."""
    count = min(components, max(len(frames) // LEAST_OF_COMPONENT, 1))
    mixture = GaussianMixture(
        count,
        covariance_type="diag",
        reg_covar=ADDED_VARIANCE,
        max_iter=EM_STEPS,
        init_params="kmeans" if count > 1 else "random",
        random_state=seed,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        mixture.fit(frames)
    means, precisions = mixture.means_, mixture.precisions_
    constants = (np.log(precisions / (2 * np.pi)) - means**2 * precisions).sum(1) / 2
    terms = np.zeros((components, 2 * frames.shape[1] + 1), np.float32)
    terms[:count] = np.c_[-precisions / 2, means * precisions, constants + np.log(mixture.weights_)]
    terms[count:, -1] = NEVER
    return terms


def _chains(alignment: Alignment) -> Chains:
    """Counts the moves that the alignment makes. Each that is possible gets a half more."""
    _, _, lengths, states, first_allographs, first_states = alignment
    lasts = lengths.cumsum() - 1
    entered = states[lasts - lengths + 1]
    allographs = first_states.searchsorted(entered, "right") - 1
    following = np.roll(states, -1)
    following[lasts] = first_states[allographs + 1]

    entries, moves = np.full((len(first_states) - 1, 2), 0.5), np.full((first_states[-1], 3), 0.5)
    np.add.at(entries, (allographs, np.minimum(entered - first_states[allographs], 1)), 1)
    np.add.at(moves, (states, np.minimum(following - states, 2)), 1)
    entries[np.diff(first_states) == 1, 1] = moves[first_states[1:] - 1, 2] = 0
    owners = np.arange(len(WRITTEN_CHARACTERS)).repeat(np.diff(first_allographs))
    entries /= np.bincount(owners, entries.sum(1))[owners, np.newaxis]
    moves /= moves.sum(1, keepdims=True)
    logs = (np.log(one, np.full(one.shape, NEVER), where=one > 0) for one in (entries, moves))
    return Chains(first_allographs, first_states, *(one.astype(np.float32) for one in logs))
