"""The judge layout that asks for the 8-puzzle on a graph."""

from service.core.judge import JudgeText, Layout, cost_or_minus_one
from service.puzzles.graph_sliding.schema import MAX_EDGES, Edge

_VERTICES = 9


def _edge(text: JudgeText) -> Edge:
    one, other = (text.integer("an end of an edge", 1, _VERTICES) for _ in range(2))
    if one == other:
        raise text.fault(f"This edge joins vertex {one} to itself.")
    return one, other


def _least_cost(text: JudgeText) -> list[int]:
    edges = [_edge(text) for _ in range(text.integer("the number of edges", limit=MAX_EDGES))]
    start = [text.integer(f"the vertex of token {token}", 1, _VERTICES) for token in range(1, _VERTICES)]
    return [cost_or_minus_one(text.solve(edges=edges, start=start))]


LAYOUTS = [
    Layout(
        "abc224-d",
        "M, then M edges on vertices 1 to 9, then the vertices of tokens 1 to 8. Gives the cost, or `-1`.",
        "3\n1 2\n2 9\n9 1\n2 9 3 4 5 6 7 8\n",
        _least_cost,
    )
]
