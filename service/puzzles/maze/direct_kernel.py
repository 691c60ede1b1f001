"""Depth-first search for a route on which every step is towards the goal. Across open ground it looks at few cells.

No route in four directions is shorter than such a one. Breadth-first search, trying U D L R, gives the shortest route
that comes first in that order, and so does this search, which tries the vertical step first: the moves are the same.
A cell from which there is no such route is walled off, so each is left at most once.
"""

import numpy as np

from service.model.budget import FOUND, GAVE_UP, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, is_past, kernel, unsigned
from service.puzzles.maze.kernel import WALL

_UP, _DOWN, _LEFT, _RIGHT = range(4)
# Once this share of the cells have proved dead ends, breadth-first search is the quicker way on.
_MOST_DEAD_ENDS = 0.25


@kernel("uint8[::1], int64, int64, int64, int64, int64, float64")
def direct_route(
    cells: Array, stride: int, at: int, down: int, right: int, most_moves: int, deadline: float
) -> tuple[int, Array]:
    """The first moves to the cell that is `down` rows and `right` columns from `at`, or GAVE_UP. Writes on `cells`."""
    vertical, vertical_offset = (_DOWN, stride) if down > 0 else (_UP, -stride)
    horizontal, horizontal_offset = (_RIGHT, 1) if right > 0 else (_LEFT, -1)
    rows_left, cols_left = abs(down), abs(right)
    moves = np.empty(min(rows_left + cols_left, most_moves), np.uint8)
    depth = dead_ends = 0
    while depth < len(moves):
        if rows_left and cells[unsigned(at + vertical_offset)] < WALL:
            moves[unsigned(depth)] = vertical
            at, rows_left, depth = at + vertical_offset, rows_left - 1, depth + 1
        elif cols_left and cells[unsigned(at + horizontal_offset)] < WALL:
            moves[unsigned(depth)] = horizontal
            at, cols_left, depth = at + horizontal_offset, cols_left - 1, depth + 1
        else:
            cells[unsigned(at)], depth, dead_ends = WALL, depth - 1, dead_ends + 1
            if depth < 0 or dead_ends > _MOST_DEAD_ENDS * len(cells):
                return GAVE_UP, moves
            if dead_ends & CLOCK_MASK == CLOCK_MASK and is_past(deadline):
                return OUT_OF_TIME, moves
            was_vertical = moves[unsigned(depth)] == vertical
            at -= vertical_offset if was_vertical else horizontal_offset
            rows_left, cols_left = rows_left + was_vertical, cols_left + 1 - was_vertical
    return FOUND, moves
