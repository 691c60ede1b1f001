"""A graph as the textbook searches see it. A state is a node, and a move is the id stepped to."""

from collections.abc import Iterator, Sequence

from service.core.rules import Space
from service.puzzles.graph.ids import Id
from service.puzzles.graph.schema import Graph


def node_spot(node: int) -> str:
    """By number, since an id may be any text at all."""
    return f"node-{node}"


class GraphSpace(Space[int, Id]):
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def starts(self) -> Sequence[int]:
        return self.graph.roots[:1]

    def restarts(self) -> Sequence[int]:
        return self.graph.roots

    def successors(self, state: int) -> Iterator[tuple[Id, int, int]]:
        for node in self.graph.adjacency.of(state):
            yield self.graph.id_of(node), node, 1

    def is_goal(self, state: int) -> bool:
        return state == self.graph.goal

    def show(self, state: int) -> Id:
        return self.graph.id_of(state)

    def spot(self, state: int) -> str:
        return node_spot(state)
