"""Boards scrambled to a chosen cost, for the usual goal."""

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid_drafts import side_fields, sides_for
from service.puzzles.graph_sliding.schema import MAX_VERTICES
from service.puzzles.graph_sliding.scrambling import cost_within, scramble
from service.puzzles.sliding.rules import SlidingRules
from service.puzzles.sliding.schema import MAX_SIDE, MIN_SIDE, Sliding, ascending
from service.puzzles.sliding.solver import search

_USUAL_COSTS = {"easy": Band(8, 11), "medium": Band(14, 21), "hard": Band(24, 38)}
# By the number of places, the most moves that any board needs. The two largest shapes go to 53 and 80, but
# boards near those are too rare, and too slow to prove.
_MOST_COST = {4: 6, 6: 21, 8: 36, 9: 31, 12: 50, 16: 60}
_CLIMBS = 100


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    rows, cols = sides_for(order, _usual_side(order))
    most = _MOST_COST[rows * cols]
    if order.band.lowest > most or not _can_expose(order.exposes, rows, cols):
        return None
    # Few boards are as far away as can be, so neighbouring seeds would repeat them.
    cost = min(cost_within(order.band, _USUAL_COSTS[order.difficulty], dice), most - dice.between(1, 4))
    cost = max(cost, order.band.lowest)
    goal = ascending(rows * cols)
    solved = Sliding(rows, cols, goal, goal)
    tiles = scramble(SlidingRules(solved), lambda tiles: search(solved, tiles, budget), cost, _CLIMBS, dice)
    return None if tiles is None else {"tiles": solved.as_rows(tiles)}


def _usual_side(order: Order) -> int:
    preferred = (4, 3) if order.difficulty == "hard" else (3, 4)
    return next(side for side in preferred if _can_expose(order.exposes, side, side))


def _can_expose(mistake: str | None, rows: int, cols: int) -> bool:
    if mistake == "ignores-blank-row":
        return cols % 2 == 0
    return mistake != "wraps-rows" or rows * cols <= MAX_VERTICES


GENERATOR: Generator[Sliding] = Generator(
    draft=_draft,
    bands={"easy": Band(4, 11), "medium": Band(12, 21), "hard": Band(22)},
    sizes=side_fields(MIN_SIDE, MAX_SIDE),
)
