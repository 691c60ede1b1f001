"""Counting components by union-find, which reads the edges as they are and needs no neighbour lists.

Each component so far is a tree in `leaders`, named by its root. An edge between two trees merges them.
"""

import numpy as np

from service.core.kernel import Array, helper, kernel


@helper
def _root(leaders: Array, node: int) -> int:
    """Halves the path as it climbs."""
    while leaders[node] != node:
        leaders[node] = leaders[leaders[node]]
        node = leaders[node]
    return node


@kernel("int64, int32[:, ::1]")
def count_components(node_count: int, edges: Array) -> int:
    leaders = np.empty(node_count, np.int32)
    for node in range(node_count):
        leaders[node] = node
    components = node_count
    for edge in range(len(edges)):
        one, other = _root(leaders, edges[edge, 0]), _root(leaders, edges[edge, 1])
        leaders[max(one, other)] = min(one, other)
        components -= one != other
    return components
