"""Fits the coding that a recipe asks for to its data, and gives the targets under it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from glissando.coding import MOST_WORDS, Coding
from glissando.data.store import SwipeStore
from glissando.errors import GlissandoError
from glissando.layout import Layout
from glissando.progress import console
from glissando.training.batches import Batch, make_round
from glissando.training.recipe import Recipe
from glissando.training.sources import Sources
from glissando_lexicon.spelling import labels_of

# Beside the letters, as in Alsharif et al.
OTHER_KEYS = ",'. "
OTHER_LABELS = "',."


def coding_for(recipe: Recipe, sources: Sources, store: SwipeStore) -> Coding:
    """Its keys and letters are those of dev's layout, and its words those of the lexicon."""
    shape, lexicon = recipe.network, sources.lexicon
    if shape.labels == "words" and len(lexicon) > MOST_WORDS:
        raise GlissandoError(f'labels = "words" takes a lexicon of at most {MOST_WORDS:,} words')
    letters = "".join(sorted(set(sources.layout(recipe.dev.layout).alphabet)))
    coding = Coding(
        keys=letters + OTHER_KEYS if shape.inputs == "keys" else "",
        letters=letters + OTHER_LABELS if shape.labels == "letters" else "",
        words=tuple(word.text for word in lexicon) if shape.labels == "words" else (),
    )
    if not coding.keys or store.weights.sum() < 1:
        return coding
    sample = [inputs_of(coding, batch) for batch in make_round(store, recipe, 0)]
    return coding.normalising(np.concatenate([one.reshape(-1, one.shape[-1]) for one in sample]))


def inputs_of(coding: Coding, batch: Batch) -> NDArray[np.float32]:
    if not coding.keys:
        return batch.frames
    inputs = np.empty((*batch.frames.shape[:2], coding.input_width), np.float32)
    for layout in set(batch.layouts):
        on_it = [other is layout for other in batch.layouts]
        inputs[on_it] = coding.inputs(batch.frames[on_it], layout)
    return inputs


class Targets:
    """A coding's own labels, by the keys that spell a word."""

    def __init__(self, coding: Coding) -> None:
        self._is_whole = bool(coding.words)
        self._columns = {labels_of(label): i for i, label in enumerate(coding.labels)}
        self.of = cache(self._find)

    def leave_out_others(self, store: SwipeStore) -> None:
        has_labels = np.array([*map(bool, map(self.of, store.layouts, store.targets))], bool)
        store.weights *= has_labels
        if not has_labels.all():
            console.print(f"left out {np.sum(~has_labels):,} words that the labels cannot spell")

    def _find(self, layout: Layout, keys: bytes) -> list[int]:
        """Nothing, if they cannot spell it."""
        letters = [layout.alphabet[key] for key in keys]
        labels = ["".join(letters)] if self._is_whole else letters
        return [self._columns[one] for one in labels] if self._columns.keys() >= {*labels} else []
