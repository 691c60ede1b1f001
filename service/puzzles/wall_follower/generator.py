"""Mazes with an entrance and an exit in the outer wall, so that both hands arrive, each by its own way."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid_drafts import as_rows, pick, side_fields, sides_for
from service.core.kernel import Array
from service.puzzles.maze.carving import carve
from service.puzzles.maze.solver import distances_from_cell
from service.puzzles.wall_follower.schema import Entrance
from service.puzzles.wall_follower.solver import walks

_USUAL_SIDE = {"easy": 9, "medium": 13, "hard": 21}
_ROOMY_SIDE = 7


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    lowest, highest = order.band.lowest, order.band.highest
    rows, cols = sides_for(order, _USUAL_SIDE[order.difficulty])
    if lowest > rows * cols * 2 // 3:
        return None
    walls = carve(rows, cols, dice, loops=0.1 if lowest < rows * cols // 6 else 0)
    doors = _doors(walls)
    start = pick(doors, dice)
    assert start is not None
    walls[start] = False
    cells = distances_from_cell(start, walls, budget) + 1
    cells = np.where(walls, _from_inside(cells) + 1, cells) * doors
    furthest = min(int(cells.max()), walls.size if highest is None else highest)
    goal = pick((cells >= max(lowest, furthest * 3 // 4)) & (cells <= furthest), dice)
    return None if goal is None else {"grid": as_rows(walls, {start: "S", goal: "E"})}


def _from_inside(matrix: Array) -> Array:
    """For each border cell that is no corner, the value of the cell inward from it. Zero elsewhere."""
    inward = np.zeros_like(matrix)
    inward[[0, -1], 1:-1] = matrix[[1, -2], 1:-1]
    inward[1:-1, [0, -1]] = matrix[1:-1, [1, -2]]
    return inward


def _doors(walls: Array) -> Array:
    """The border cells, corners apart, that are open or could be opened onto a corridor."""
    doors: Array = _from_inside(np.ones_like(walls)) & ~walls | _from_inside(~walls)
    return doors


def _measure(entrance: Entrance, budget: Budget) -> int | None:
    """Where there is room, the three counts differ, so that no walk can stand in for another."""
    left, right, shortest = (walk.cells for walk in walks(entrance, budget).values())
    grid = entrance.maze.grid
    are_alike = len({left, right, shortest}) < 3 and min(grid.rows, grid.cols) >= _ROOMY_SIDE
    return None if are_alike or None in (left, right) else shortest


GENERATOR: Generator[Entrance] = Generator(
    draft=_draft,
    bands={"easy": Band(3, 19), "medium": Band(20, 49), "hard": Band(50)},
    sizes=side_fields(),
    measured_by="cells in the shortest path",
    measure=_measure,
)
