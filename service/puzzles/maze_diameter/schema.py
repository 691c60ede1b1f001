"""A small grid with at least one open cell. Start and goal marks are plain floor."""

from service.core.budget import Limits
from service.core.errors import InvalidRequest
from service.core.fields import Json
from service.core.grid import Grid
from service.core.grid_reader import read_grid
from service.puzzles.maze.kernel import WALL
from service.puzzles.maze.schema import LEGEND

# The search is quadratic at worst.
MAX_CELLS = 10_000


def most_cells(limits: Limits) -> int:
    return min(MAX_CELLS, limits.max_cells)


def read_walls(fields: Json, limits: Limits) -> Grid:
    grid = read_grid(fields, LEGEND, most_cells(limits))
    if grid.codes.count(WALL) == len(grid):
        raise InvalidRequest("/grid", "Every cell is a wall. Leave at least one open.")
    return grid
