"""A graph and the search to run on it. Past this file a node is its number: the rank of its id."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from service.core.budget import Limits
from service.core.errors import InvalidRequest, LimitExceeded, quote
from service.core.fields import Choice, Flag, Json, Schema
from service.core.kernel import Array
from service.puzzles.graph.adjacency import Adjacency, ascending
from service.puzzles.graph.ids import ID_SHAPE, Id, IdField, LongList, checked_ids, number_ids

SEARCH_NAMES = {"bfs": "breadth-first", "dfs": "depth-first"}


class GraphSchema(Schema):
    edges = LongList(
        {"type": "array", "items": ID_SHAPE, "minItems": 2, "maxItems": 2},
        "Pairs of ids: all integers or all strings.",
    )
    nodes = LongList(ID_SHAPE, "More ids, for nodes that have no edge.", default=None)
    directed = Flag("Whether an edge leads only from its first node to its second.", default=False)
    start = IdField("Without it the whole graph is searched, restarting at the smallest unseen id.", default=None)
    goal = IdField("Adds `path` to the answer. It does not stop the search.", default=None)
    algorithm = Choice(SEARCH_NAMES, default="bfs")


@dataclass(frozen=True, eq=False)
class Graph:
    ids: Array
    """In ascending order: integers or strings."""

    edges: Array
    """A row of two nodes for each edge, as it was written."""

    directed: bool
    start: int | None
    goal: int | None
    algorithm: str

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def adjacency(self) -> Adjacency:
        return ascending(len(self), self.edges, self.directed)

    @property
    def roots(self) -> range:
        """Where the search starts, and starts again if it has not been there."""
        return range(len(self)) if self.start is None else range(self.start, self.start + 1)

    def id_of(self, node: int) -> Id:
        found: Id = self.ids.item(node)
        return found


def graph_limits(limits: Limits) -> dict[str, int]:
    return {"edges": limits.max_edges, "nodes": 2 * limits.max_edges}


def read_graph(fields: Json, limits: Limits) -> Graph:
    edges, nodes = fields["edges"], fields["nodes"] or []
    for name, limit in graph_limits(limits).items():
        if (actual := len(fields[name] or ())) > limit:
            raise LimitExceeded(f"/{name}", f"The number of {name}", limit=limit, actual=actual)
    _check_pairs(edges)
    ends = 2 * len(edges)

    def pointer_to(index: int) -> str:
        return f"/edges/{index // 2}/{index % 2}" if index < ends else f"/nodes/{index - ends}"

    ids, numbers = number_ids(checked_ids([*chain.from_iterable(edges), *nodes], pointer_to))
    start, goal = (None if fields[name] is None else _find(ids, name, fields[name]) for name in ("start", "goal"))
    return Graph(ids, numbers[:ends].reshape(-1, 2), fields["directed"], start, goal, fields["algorithm"])


def _check_pairs(edges: list[Any]) -> None:
    if set(map(type, edges)) <= {list} and set(map(len, edges)) <= {2}:
        return
    index = next(index for index, edge in enumerate(edges) if type(edge) is not list or len(edge) != 2)
    raise InvalidRequest(f"/edges/{index}", f"An edge is a list of two ids, with no weight; not {quote(edges[index])}.")


def check_id_type(ids: Array, given: Id, pointer: str) -> None:
    are_strings = ids.dtype.kind != "i"
    if len(ids) and isinstance(given, str) != are_strings:
        wanted = "strings" if are_strings else "integers"
        raise InvalidRequest(pointer, f"This graph's ids are {wanted}, and {quote(given)} is not one.")


def _find(ids: Array, name: str, given: Id) -> int:
    check_id_type(ids, given, f"/{name}")
    node = bisect_left(range(len(ids)), given, key=ids.item)
    if node == len(ids) or ids.item(node) != given:
        raise InvalidRequest(
            f"/{name}", f"The {name} {quote(given)} is not in the graph. If it has no edge, list it in `nodes`."
        )
    return node
