"""Mazes with loops, so that routes compete, the goal a chosen number of turns away."""

from itertools import product

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid_drafts import side_fields, sides_for
from service.puzzles.maze.carving import carve, may_go_unframed, side_for_path
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one_generator import with_ends
from service.puzzles.maze_turns.solver import GAIT_BY_HEADING

_USUAL_SIDE = {"easy": 9, "medium": 15, "hard": 25}
_CELLS_PER_TURN = 10


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    lowest = order.band.lowest
    is_exact = lowest == order.band.highest
    rows, cols = sides_for(
        order, side_for_path(_CELLS_PER_TURN * lowest) if is_exact else _USUAL_SIDE[order.difficulty]
    )
    if lowest > max(rows, cols) + rows * cols // 45:
        return None
    # Loops straighten routes, so a maze that must hold many turns for its size has fewer.
    loops = dice.between(2, 5) if 2 * lowest <= max(rows, cols) else dice.between(0, 2)
    walls = carve(rows, cols, dice, loops / 10, unframed=may_go_unframed(order, dice))
    if order.exposes == "forgets-heading":
        # It takes two equally cheap ways into one cell, which open ground has and corridors seldom do.
        # Too much of it would leave no route with many turns.
        kept = 0.9 if order.difficulty == "hard" else 0.6
        for row, col in product(range(1, rows - 1), range(1, cols - 1)):
            walls[row, col] &= dice.chance(kept)
    return with_ends(walls, GAIT_BY_HEADING[None], order.band, dice, budget)


GENERATOR: Generator[Maze] = Generator(
    draft=_draft, bands={"easy": Band(2, 4), "medium": Band(5, 11), "hard": Band(12)}, sizes=side_fields()
)
