"""A trie as flat arrays, in breadth-first order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]


class Trie(NamedTuple):
    labels: NDArray[np.uint8]  # by node; the root is node 0
    lowest_costs: NDArray[np.uint8]  # by node: of any path at or below it
    first_children: Integers  # by node, and one more: children end where the next node's start
    ends: Integers  # by path: its last node


def build_trie(paths: Sequence[bytes], costs: Integers) -> Trie:
    """Builds it a level at a time. `paths` are sorted, not empty, and may repeat."""
    lengths = np.fromiter(map(len, paths), np.int64, len(paths))
    starts = lengths.cumsum() - lengths
    letters = np.frombuffer(b"".join(paths), np.uint8)

    labels, lowest_costs = [np.zeros(1, np.uint8)], [costs.min(keepdims=True).astype(np.uint8)]
    child_counts = [np.ones(1, np.uint8)]  # The root is the first child, of no node.
    reached = np.zeros(len(paths), np.int64)
    node_count = 1
    for depth in range(lengths.max()):
        going_on = np.flatnonzero(lengths > depth)
        parent, label = reached[going_on], letters[starts[going_on] + depth]
        is_new = np.diff(parent * 256 + label, prepend=-1) != 0
        above = len(labels[-1])
        counts = np.bincount(parent[is_new] - (node_count - above), minlength=above)
        child_counts.append(counts.astype(np.uint8))
        reached[going_on] = node_count - 1 + is_new.cumsum()
        node_count += int(is_new.sum())
        labels.append(label[is_new])
        lowest = np.minimum.reduceat(costs[going_on], np.flatnonzero(is_new))
        lowest_costs.append(lowest.astype(np.uint8))

    child_counts.append(np.zeros(len(labels[-1]), np.uint8))
    first_children = np.concatenate(child_counts).cumsum(dtype=np.int64)
    return Trie(np.concatenate(labels), np.concatenate(lowest_costs), first_children, reached)
