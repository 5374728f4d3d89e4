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

    def cost(self, text: str) -> int | None:
        """None if the grammar refuses the text."""
        state = total = 0
        for character in text:
            first, end = self.arcs[:, 0].searchsorted(np.array([state, state + 1], np.int32))
            leaving = self.arcs[first:end]
            matches = leaving[leaving[:, 1] == ord(character)]
            if not len(matches):
                return None
            _, _, state, cost = matches[0].tolist()
            total += cost
        final_cost = int(self.final_costs[state])
        return None if final_cost == NOT_FINAL else total + final_cost
