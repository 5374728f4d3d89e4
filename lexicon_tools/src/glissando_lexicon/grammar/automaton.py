"""A compiled grammar, as the search walks it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NOT_FINAL = -1


class Automaton(NamedTuple):
    """Deterministic and minimal, with state 0 as the start. Costs are tenths of a nat.

    From every state, the cheapest way to finish costs 0.
    """

    arcs: NDArray[np.int32]  # sorted rows of source, code point, target and cost
    final_costs: NDArray[np.int32]  # one a state, or NOT_FINAL

    @property
    def alphabet(self) -> str:
        """Every character that some text has, in order."""
        return "".join(map(chr, np.unique(self.arcs[:, 1])))
