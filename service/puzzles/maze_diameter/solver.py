"""The longest shortest path of a grid."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Cell, CellField, Json, Whole
from service.core.grid import Grid
from service.core.kernel import Array
from service.core.kind import Wanted
from service.puzzles.maze.kernel import WALL
from service.puzzles.maze.solver import distances_from_cell
from service.puzzles.maze_diameter.kernel import diameter

ANSWER_FIELDS = {
    "cost": Whole("The moves in the longest shortest path."),
    "from": CellField("One end of it: the first cell, in row-scan order, that ends such a path."),
    "to": CellField("The first cell, in row-scan order, that is this far from `from`."),
}


def solve(grid: Grid, wanted: Wanted, budget: Budget) -> Json:
    walls = grid.array() == WALL
    cost, end = diameter_of(walls, budget)
    return {"cost": cost, "from": end, "to": furthest_from(end, walls, budget)[1]}


def diameter_of(walls: Array, budget: Budget) -> tuple[int, Cell]:
    """The diameter of a boolean matrix of walls, and one end of it."""
    cells = np.pad(walls, 1, constant_values=True) * np.uint8(WALL)
    _, cost, end = budget.search(diameter, cells.ravel(), cells.shape[1], bounded=True)
    row, col = divmod(end, cells.shape[1])
    return cost, (row - 1, col - 1)


def furthest_from(cell: Cell, walls: Array, budget: Budget) -> tuple[int, Cell]:
    """The greatest distance from this cell, and the first cell that is so far."""
    away = distances_from_cell(cell, walls, budget)
    return int(away.max()), divmod(int(away.argmax()), walls.shape[1])
