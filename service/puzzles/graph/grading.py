"""Grading an order of visits: against the fixed order, or as any legal run of the algorithm."""

from itertools import repeat
from typing import Any

import numpy as np

from service.core.budget import Budget
from service.core.errors import clip
from service.core.fields import Choice, Json
from service.core.kernel import Array
from service.core.outcomes import Fault, Grade, Message
from service.puzzles.graph.ids import ID_SHAPE, Id, LongList, checked_ids
from service.puzzles.graph.kernel import NODE, NONE, follow
from service.puzzles.graph.schema import Graph, check_id_type
from service.puzzles.graph.solver import visits

ORDER = LongList(ID_SHAPE, "The nodes, in the order visited.")
CHECK_OPTIONS = {
    "ties": Choice(
        ("ascending", "any"), "With `any`, neighbours and roots may be taken in any order.", default="ascending"
    )
}

_SKIPS_AHEAD = {
    "bfs": "{node} comes too soon. Breadth-first search visits every neighbour of {current} before it moves on, "
    "and {waiting} is still unvisited.",
    "dfs": "{node} comes too soon. Depth-first search backs out of {current} only when it has no unvisited "
    "neighbour, and {waiting} is still unvisited.",
}


def grade(graph: Graph, claimed: list[Any], options: Json, budget: Budget) -> Grade:
    # One item more than there are nodes is sure to hold a fault.
    claimed = claimed[: len(graph) + 1]
    order = _numbered(graph, claimed)
    start = NONE if graph.start is None else graph.start
    _, legal, current = budget.sweep(follow, *graph.adjacency, start, graph.algorithm == "dfs", order)
    expected = visits(graph, budget)[NODE]
    if options.get("ties") != "any" and len(differences := np.flatnonzero(order[:legal] != expected[:legal])):
        at = int(differences[0])
        template = "{node} could come next, but ties are broken in ascending order, and {smaller} is smaller."
        return Grade("wrong", Fault(at, _about(graph, "tie-order", template, node=order[at], smaller=expected[at])))
    if legal < len(order):
        return Grade("wrong", Fault(legal, _why_illegal(graph, order[:legal], order[legal], claimed[legal], current)))
    if legal < len(expected):
        template = "The order is right so far, but it stops early. Nodes visited: {visited} of {total}."
        return Grade("incomplete", Fault(legal, Message("stops-early", template, visited=legal, total=len(expected))))
    return Grade("correct")


def _numbered(graph: Graph, claimed: list[Any]) -> Array:
    """NONE stands for an id that is not in the graph."""
    checked_ids(claimed, lambda index: f"/answer/{index}")
    if claimed:
        check_id_type(graph.ids, claimed[0], "/answer/0")
    number_of = dict(zip(graph.ids.tolist(), range(len(graph)), strict=True))
    return np.fromiter(map(number_of.get, claimed, repeat(NONE)), np.int32, len(claimed))


def _why_illegal(graph: Graph, visited: Array, node: int, written: Id, current: int) -> Message:
    if node == NONE:
        return Message("unknown-node", "There is no node {node} in this graph.", node=_short(written))
    if node in visited:
        return _about(graph, "visited-twice", "{node} was visited already. A search visits a node once.", node=node)
    if current != NONE:
        waiting = np.setdiff1d(graph.adjacency.of(current), visited, assume_unique=True)[0]
        return _about(graph, "skips-ahead", _SKIPS_AHEAD[graph.algorithm], node=node, current=current, waiting=waiting)
    assert graph.start is not None, "without a start, any unvisited node may be the next root"
    if len(visited):
        template = "{node} cannot be reached from {start}, so the search ends before it."
        return _about(graph, "unreachable", template, node=node, start=graph.start)
    return _about(graph, "wrong-start", "The search starts at {start}, not at {node}.", node=node, start=graph.start)


def _about(graph: Graph, code: str, template: str, **nodes: int) -> Message:
    return Message(code, template, **{name: _short(graph.id_of(node)) for name, node in nodes.items()})


def _short(node: Id) -> Id:
    return clip(node) if isinstance(node, str) else node
