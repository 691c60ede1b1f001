"""Tokens on the vertices of a graph, with one vertex empty."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from service.core.budget import Limits
from service.core.errors import InvalidRequest
from service.core.fields import Json, ListOf, Pair, Schema, Whole
from service.core.hops import hops_from

MAX_VERTICES = 10
MAX_EDGES = MAX_VERTICES**2

Edge = tuple[int, int]
Placing = tuple[int, ...]
"""The vertex of token 1, of token 2, and so on."""


def _placing(about: str, **options: Any) -> ListOf:
    return ListOf(Whole(), about, least=1, limit=MAX_VERTICES - 1, **options)


class GraphSlidingSchema(Schema):
    edges = ListOf(Pair("[vertex, vertex]"), "Undirected, on vertices 1 to n, where n is tokens + 1.", limit=MAX_EDGES)
    start = _placing("The vertex of token 1, of token 2, and so on.")
    goal = _placing("Like `start`. By default token j belongs on vertex j.", default=None)


@dataclass(frozen=True)
class GraphSliding:
    edges: tuple[Edge, ...]
    start: Placing
    goal: Placing

    @property
    def vertices(self) -> range:
        return range(1, len(self.start) + 2)

    @cached_property
    def neighbours(self) -> dict[int, list[int]]:
        """In ascending order."""
        joined: dict[int, set[int]] = {vertex: set() for vertex in self.vertices}
        for one, other in self.edges:
            joined[one].add(other)
            joined[other].add(one)
        return {vertex: sorted(others) for vertex, others in joined.items()}

    def empty(self, placing: Placing) -> int:
        return sum(self.vertices) - sum(placing)

    @cached_property
    def _hops_from_homes(self) -> list[dict[int, int]]:
        return [hops_from(home, self.neighbours) for home in self.goal]

    def hops_home(self, placing: Placing) -> list[int]:
        """For each token, the moves that it would need if it were alone; 0 if it is cut off from its goal."""
        return [hops.get(vertex, 0) for hops, vertex in zip(self._hops_from_homes, placing, strict=True)]


def read_graph_sliding(fields: Json, limits: Limits) -> GraphSliding:
    tokens = len(fields["start"])
    start, goal = tuple(fields["start"]), tuple(fields["goal"] or range(1, tokens + 1))
    if len(goal) != tokens:
        detail = f"Give a vertex for each token: `start` has {tokens}, but this has {len(goal)}."
        raise InvalidRequest("/goal", detail)
    for name, placing in ("start", start), ("goal", goal):
        for index, vertex in enumerate(placing):
            _check_vertex(vertex, tokens, f"/{name}/{index}")
            if vertex in placing[:index]:
                both = f"Tokens {placing.index(vertex) + 1} and {index + 1} are both on vertex {vertex}."
                raise InvalidRequest(f"/{name}/{index}", f"{both} Give each token a vertex of its own.")
    for index, edge in enumerate(fields["edges"]):
        for end, vertex in enumerate(edge):
            _check_vertex(vertex, tokens, f"/edges/{index}/{end}")
        if edge[0] == edge[1]:
            raise InvalidRequest(f"/edges/{index}", f"This edge joins vertex {edge[0]} to itself. Leave it out.")
    return GraphSliding(tuple(fields["edges"]), start, goal)


def _check_vertex(vertex: int, tokens: int, pointer: str) -> None:
    if not 1 <= vertex <= tokens + 1:
        raise InvalidRequest(
            pointer,
            f"There is no vertex {vertex}. The vertices are 1 to {tokens + 1}: one for each token in `start`, "
            "and one empty.",
        )
