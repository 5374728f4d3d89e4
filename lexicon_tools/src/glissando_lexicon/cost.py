"""Probabilities as a lexicon file holds them: -ln p, in one byte."""

import numpy as np
from numpy.typing import NDArray

NATS_PER_COST = 0.1
MAX_COST = 255


def costs_of(logs: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.array(np.rint(-logs / NATS_PER_COST).clip(0, MAX_COST), np.int64)
