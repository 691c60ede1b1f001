"""Shortest solutions of sliding on a graph."""

from collections.abc import Iterable
from math import factorial

import numpy as np

from service.core.budget import Budget
from service.core.hops import hops_from
from service.core.kernel import FOUND
from service.core.outcomes import Outcome, Solution, Unsolvable
from service.puzzles.graph_sliding.kernel import BACKWARD, EMPTY_SHIFT, FORWARD, shortest_slide
from service.puzzles.graph_sliding.parity import is_odd
from service.puzzles.graph_sliding.schema import Edge, GraphSliding, Placing

_WRONG_PARITY = Unsolvable(
    "The tokens have the wrong parity: the graph has no cycle of odd length that the empty vertex can go round, "
    "so sliding can never make the odd swap that is needed."
)
_NEVER_REACHED = Unsolvable("The goal is not among the arrangements that sliding can reach.")


def search(puzzle: GraphSliding, placing: Placing, budget: Budget) -> Outcome:
    both_ways = [*puzzle.edges, *((other, one) for one, other in puzzle.edges)]
    return _obstacle(puzzle, placing) or search_along(both_ways, puzzle, placing, budget)


def _obstacle(puzzle: GraphSliding, placing: Placing) -> Unsolvable | None:
    """A proof that needs no search. It spares the largest ones, which would exhaust half of all arrangements."""
    empty, empty_home = puzzle.empty(placing), puzzle.empty(puzzle.goal)
    hops = hops_from(empty, puzzle.neighbours)
    for token, (vertex, home) in enumerate(zip(placing, puzzle.goal, strict=True), start=1):
        if vertex != home and vertex not in hops:
            return Unsolvable(f"Token {token} can never move: no path joins it to the empty vertex.")
        if vertex != home and home not in hops:
            return Unsolvable(f"No path leads from token {token} to its goal, vertex {home}.")
    # Each move is one swap and one step of the empty vertex. Without an odd cycle, its ends fix the steps' parity.
    is_bipartite = all(hops[one] != hops[other] for one, other in puzzle.edges if one in hops)
    swaps = is_odd([*placing, empty]) + is_odd([*puzzle.goal, empty_home])
    return _WRONG_PARITY if is_bipartite and (swaps + hops[empty_home]) % 2 else None


def search_along(arcs: Iterable[Edge], puzzle: GraphSliding, placing: Placing, budget: Budget) -> Outcome:
    """The best way on if a token may slide only from the first end of an arc to the second."""
    if placing == puzzle.goal:
        return Solution(0, [])
    vertices = len(puzzle.vertices)
    sources = [[0] * vertices, [0] * vertices]
    for source, target in arcs:
        sources[FORWARD][target - 1] |= 1 << source - 1
        sources[BACKWARD][source - 1] |= 1 << target - 1
    ends = _packed(puzzle, placing), _packed(puzzle, puzzle.goal)
    masks = np.array(sources, np.int64)
    status, cost, moves = budget.search(shortest_slide, masks, factorial(vertices), *ends, bounded=True)
    return Solution(cost, moves.tolist()) if status == FOUND else _NEVER_REACHED


def _packed(puzzle: GraphSliding, placing: Placing) -> int:
    tokens = sum(token << 4 * (vertex - 1) for token, vertex in enumerate(placing, start=1))
    return tokens | puzzle.empty(placing) - 1 << EMPTY_SHIFT
