"""Every node's neighbours, in two flat arrays."""

from typing import NamedTuple

import numpy as np

from service.core.kernel import Array


class Adjacency(NamedTuple):
    """The neighbours of `node` are `targets[firsts[node] : firsts[node + 1]]`."""

    firsts: Array
    targets: Array

    def of(self, node: int) -> list[int]:
        neighbours: list[int] = self.targets[self.firsts[node] : self.firsts[node + 1]].tolist()
        return neighbours


def ascending(node_count: int, edges: Array, directed: bool) -> Adjacency:
    """Neighbours in ascending order, each once."""
    sources, targets = _arcs(edges, directed)
    keys = np.sort(sources.astype(np.int64) << 32 | targets)
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return Adjacency(_firsts(node_count, keys >> 32), (keys & 0xFFFFFFFF).astype(np.int32))


def as_listed(node_count: int, edges: Array, directed: bool) -> Adjacency:
    """Neighbours in the order of the list of edges."""
    sources, targets = _arcs(edges, directed)
    return Adjacency(_firsts(node_count, sources), targets[np.argsort(sources, kind="stable")])


def _arcs(edges: Array, directed: bool) -> tuple[Array, Array]:
    return (edges[:, 0], edges[:, 1]) if directed else (edges.ravel(), edges[:, ::-1].ravel())


def _firsts(node_count: int, sources: Array) -> Array:
    return np.cumsum(np.bincount(sources + 1, minlength=node_count + 1))
