"""Batches that depend on the seed and their place in the run alone, so a run can resume."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glissando.data.augment import augment
from glissando.data.store import Store, SwipeStore
from glissando.layout import Layout
from glissando.training.recipe import Common, Optimizer, Recipe

# A round draws about this many batches at once and sorts them by length, so that each batch can
# be framed at one length and needs no padding.
ROUND_BATCHES = 100
LENGTH_JITTER = 0.08  # of the log of an ink's frame count


class Batch(NamedTuple):
    frames: NDArray[np.float32]  # (ink, frame, feature)
    keys: NDArray[np.float32]  # (ink, key, 2), padded with NaN
    targets: list[bytes]  # the keys that spell each word
    layouts: list[Layout]


def rounds_per_epoch(store: Store, optimizer: Optimizer) -> int:
    return max(1, round(store.weights.sum() / (ROUND_BATCHES * optimizer.batch_size)))


def draw_round(store: Store, recipe: Common, number: int) -> NDArray[np.int64]:
    """The inks of a round, in the order in which they lie on disk."""
    rounds = rounds_per_epoch(store, recipe.optimizer)
    epoch, part = divmod(number, rounds)
    rng = np.random.default_rng([recipe.seed, 0, epoch])
    draws = (store.weights + rng.random(len(store))).astype(int)
    order = rng.permutation(np.arange(len(store)).repeat(draws))
    return np.sort(order[part::rounds])


def make_round(store: SwipeStore, recipe: Recipe, number: int) -> Iterator[Batch]:
    inks = draw_round(store, recipe, number)
    pool = store.pool(inks)
    rng = np.random.default_rng([recipe.seed, 1, number])
    augment(pool, recipe.augmentation, rng)

    framer = pool.framer(recipe.frames.core())
    counts = framer.natural_counts() * np.exp(rng.normal(0, LENGTH_JITTER, len(pool)))
    groups = np.array_split(counts.argsort(), -(-len(pool) // recipe.optimizer.batch_size))
    for index in rng.permutation(len(groups)):
        group = groups[index]
        yield Batch(
            framer.frames(group, max(1, round(counts[group].mean()))),
            pool.keys[group].astype(np.float32),
            [store.targets[ink] for ink in inks[group]],
            [store.layouts[ink] for ink in inks[group]],
        )
