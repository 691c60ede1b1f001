"""Mazes with loops, so that the ends of the longest path are not plain to see."""

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid import Grid
from service.core.grid_drafts import as_rows, pick, side_fields, sides_for
from service.core.kernel import Array
from service.puzzles.maze.carving import carve, may_go_unframed
from service.puzzles.maze.solver import distances_from_cell
from service.puzzles.maze_diameter.solver import diameter_of

_USUAL_SIDE = {"easy": 9, "medium": 15, "hard": 25}


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    lowest, highest = order.band.lowest, order.band.highest
    rows, cols = sides_for(order, _USUAL_SIDE[order.difficulty])
    if lowest > rows * cols * 2 // 3:
        return None
    # Loops shorten paths, so a maze that must hold a long one for its size has few.
    loops = dice.between(2, 5) if lowest < rows * cols // 6 else dice.between(0, 2)
    walls = carve(rows, cols, dice, loops / 10, unframed=may_go_unframed(order, dice))
    if highest is not None and order.sizes and diameter_of(walls, budget)[0] > highest:
        _divide(walls, highest // 2, dice, budget)
    return {"grid": as_rows(walls, {})}


def _divide(walls: Array, radius: int, dice: Dice, budget: Budget) -> None:
    """Wall a maze that is too large for its difficulty into parts, each within `radius` of one of its cells."""
    undivided = ~walls
    while (centre := pick(undivided, dice)) is not None:
        away = distances_from_cell(centre, walls, budget)
        walls |= away == radius + 1
        undivided &= (away < 0) | (away > radius + 1)


GENERATOR: Generator[Grid] = Generator(
    draft=_draft,
    bands={"easy": Band(4, 19), "medium": Band(20, 59), "hard": Band(60)},
    sizes=side_fields(),
    measured_by="the diameter",
)
