"""A maze with room for a punch."""

from service.core.budget import Limits
from service.core.errors import InvalidRequest
from service.core.fields import Json
from service.puzzles.maze.schema import Maze, read_maze


def read_punchable_maze(fields: Json, limits: Limits) -> Maze:
    maze = read_maze(fields, limits)
    rows, cols = maze.grid.rows, maze.grid.cols
    if min(rows, cols) < 2:
        raise InvalidRequest(
            "/grid", f"The grid is {rows}×{cols}, but a punch needs a 2×2 block. Give at least 2 rows and 2 columns."
        )
    return maze
