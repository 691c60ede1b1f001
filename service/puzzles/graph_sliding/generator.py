"""A ring with a few chords, sometimes with a siding, and its tokens scrambled to a chosen cost."""

from itertools import combinations, pairwise

from service.core.budget import Budget
from service.core.fields import Json, Whole
from service.core.generation import Band, Dice, Generator, Order
from service.puzzles.graph_sliding.rules import GraphSlidingRules
from service.puzzles.graph_sliding.schema import MAX_VERTICES, Edge, GraphSliding
from service.puzzles.graph_sliding.scrambling import cost_within, scramble
from service.puzzles.graph_sliding.solver import search

_USUAL_NODES = {"easy": 6, "medium": 7, "hard": 8}
_USUAL_COSTS = {"easy": Band(5, 8), "medium": Band(11, 18), "hard": Band(21, 32)}
# By the number of vertices, the highest cost that these graphs reach often enough to be worth the tries.
_MOST_COST = {3: 3, 4: 7, 5: 18, 6: 30, 7: 46, 8: 70, 9: 100, 10: 150}
_CLIMBS = 12


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    large_enough = [nodes for nodes, most in _MOST_COST.items() if most >= order.band.lowest]
    if not large_enough:
        return None
    nodes = order.sizes.get("nodes", max(_USUAL_NODES[order.difficulty], large_enough[0]))
    if nodes not in large_enough:
        return None
    cost = min(cost_within(order.band, _USUAL_COSTS[order.difficulty], dice), _MOST_COST[nodes])
    # The fewer the short cuts, the further the tokens can get from home.
    chords = 1 if 3 * cost > _MOST_COST[nodes] else dice.between(1, 3)
    edges, goal = _edges(nodes, chords, dice), tuple(range(1, nodes))
    solved = GraphSliding(edges, goal, goal)
    start = scramble(GraphSlidingRules(solved), lambda placing: search(solved, placing, budget), cost, _CLIMBS, dice)
    return None if start is None else {"edges": [list(edge) for edge in edges], "start": list(start)}


def _edges(nodes: int, chords: int, dice: Dice) -> tuple[Edge, ...]:
    ring = dice.shuffled(range(1, nodes + 1))
    edges = [(ring.pop(), dice.choice(ring))] if nodes > 3 and dice.chance(0.25) else []
    edges += pairwise([*ring, ring[0]])
    across = [pair for pair in combinations(ring, 2) if pair not in edges and pair[::-1] not in edges]
    edges += dice.shuffled(across)[:chords]
    return tuple(sorted((min(edge), max(edge)) for edge in edges))


GENERATOR: Generator[GraphSliding] = Generator(
    draft=_draft,
    bands={"easy": Band(3, 8), "medium": Band(9, 18), "hard": Band(19)},
    sizes={"nodes": Whole("The number of vertices.", least=3, limit=MAX_VERTICES, default=None)},
)
