"""Counting components by union-find, which reads the edges as they are and needs no neighbour lists.

Each component so far is a tree in `leaders`, named by its root. An edge between two trees merges them.
"""

import numpy as np

from service.core.kernel import Array, kernel
from service.core.union_find import root_of


@kernel("int64, int32[:, ::1]")
def count_components(node_count: int, edges: Array) -> int:
    leaders = np.empty(node_count, np.int32)
    for node in range(node_count):
        leaders[node] = node
    components = node_count
    for edge in range(len(edges)):
        one, other = root_of(leaders, edges[edge, 0]), root_of(leaders, edges[edge, 1])
        leaders[max(one, other)] = min(one, other)
        components -= one != other
    return components
