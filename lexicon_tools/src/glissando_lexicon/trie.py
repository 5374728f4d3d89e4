"""A trie as flat arrays, in breadth-first order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]


class Trie(NamedTuple):
    labels: Integers  # by node; the root is node 0
    lowest_costs: Integers  # by node: of any path at or below it
    first_children: Integers  # by node, and one more: children end where the next node's start
    ends: Integers  # by path: its last node


def build_trie(paths: Sequence[bytes], costs: Integers) -> Trie:
    """Builds it a level at a time. `paths` are sorted, not empty, and may repeat."""
    lengths = np.fromiter(map(len, paths), np.int64, len(paths))
    starts = lengths.cumsum() - lengths
    letters = np.frombuffer(b"".join(paths), np.uint8)

    labels, lowest_costs = [np.zeros(1, np.int64)], [costs.min(keepdims=True)]
    parents = []
    reached = np.zeros(len(paths), np.int64)
    node_count = 1
    for depth in range(lengths.max()):
        going_on = np.flatnonzero(lengths > depth)
        parent, label = reached[going_on], letters[starts[going_on] + depth]
        is_new = np.diff(parent * 256 + label, prepend=-1) != 0
        reached[going_on] = node_count - 1 + is_new.cumsum()
        node_count += int(is_new.sum())
        parents.append(parent[is_new])
        labels.append(label[is_new].astype(np.int64))
        lowest_costs.append(np.minimum.reduceat(costs[going_on], np.flatnonzero(is_new)))

    first_children = 1 + np.searchsorted(np.concatenate(parents), np.arange(node_count + 1))
    return Trie(np.concatenate(labels), np.concatenate(lowest_costs), first_children, reached)
