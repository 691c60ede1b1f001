"""Shortest paths and distances in a maze."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from service.grids.grid import ALL_STEPS
from service.model.budget import FOUND, Budget
from service.model.messages import Message
from service.model.outcomes import Outcome, Solution, Unsolvable
from service.model.values import Array, Cell, Json
from service.native.packed_moves import Alphabet, PackedMoves
from service.notation.fields import CellField, Integer, ListOf, String
from service.puzzles.maze.banding import Banding
from service.puzzles.maze.direct_kernel import direct_route
from service.puzzles.maze.kernel import CLEAR_CORNERS, FLOOR, GOAL, NO_DIAGONALS, WALL, flood, shortest_path
from service.puzzles.maze.rules import Maze

STEP_ALPHABET = Alphabet(list(ALL_STEPS))
NO_WAY = Unsolvable(Message("walled-off", "Walls cut the start off from the goal."))

_ONLY_BY_CORNERS = Unsolvable(
    Message(
        "only-by-corners",
        "Every way to the goal cuts a corner, and here a diagonal needs both cells beside it open. "
        "If diagonals could cut corners, there would be a way.",
    )
)
# In a smaller maze, breadth-first search takes hardly longer than the call of another kernel.
_FEWEST_CELLS_FOR_DIRECT = 2500
_TRIAL_MOVES = 100
_STEP_VECTORS = np.array(list(ALL_STEPS.values()), np.int32)

EXTRAS = {
    "path": ListOf(CellField(), "The cells walked, both ends included.", required=False, allow_none=True),
    "drawing": ListOf(String(), "The rows, with `*` on the path between its ends.", required=False, allow_none=True),
    "distances": ListOf(ListOf(Integer()), "From the start to each cell; -1 where unreached.", required=False),
}


def bordered(maze: Maze, width: int = 1) -> Array:
    """A fresh matrix of the kernels' cell codes inside a border of walls, with GOAL on the goals alone."""
    cells = maze.grid.padded("wall", width)
    if maze.goal:
        cells[cells == GOAL] = FLOOR
        cells[maze.goal[0] + width, maze.goal[1] + width] = GOAL
    return cells


def _direct_moves(maze: Maze, start: Cell, budget: Budget) -> Array | None:
    """A shortest route, where the maze is large, has one goal, and needs no step away from it."""
    if maze.diagonals or len(maze.grid) < _FEWEST_CELLS_FOR_DIRECT:
        return None
    goals = [maze.goal] if maze.goal else list(islice(maze.grid.cells_with("goal"), 2))
    if len(goals) != 1:
        return None
    (row, col), stride = goals[0], maze.grid.cols + 2
    at, cells = (start[0] + 1) * stride + start[1] + 1, maze.grid.padded("wall").ravel()
    down, right = row - start[0], col - start[1]
    # A goal that is screened off close by would be found so only after every way towards it had been tried.
    # The dead ends that this trial walls off are on no direct route from the start either.
    status, moves = budget.sweep(direct_route, cells, stride, at + down * stride + right, -down, -right, _TRIAL_MOVES)
    if status == FOUND:
        status, moves = budget.sweep(direct_route, cells, stride, at, down, right, len(cells))
    return moves if status == FOUND else None


def search(maze: Maze, start: Cell, budget: Budget) -> Outcome[str]:
    if (direct := _direct_moves(maze, start, budget)) is not None:
        return Solution(len(direct), PackedMoves(direct, STEP_ALPHABET))
    cells = bordered(maze)
    banding = Banding(*cells.shape)
    layout = banding.flatten(cells), cells.shape[1], banding.lanes
    status, moves = budget.sweep(shortest_path, *layout, banding.index(start[0] + 1, start[1] + 1), maze.diagonals)
    if status == FOUND:
        return Solution(len(moves), PackedMoves(moves, STEP_ALPHABET))
    if maze.diagonals == CLEAR_CORNERS and isinstance(search(replace(maze, corners="cut"), start, budget), Solution):
        return _ONLY_BY_CORNERS
    return NO_WAY


def distances_from(sources: Array, walls: Array, budget: Budget, diagonals: int = NO_DIAGONALS) -> Array:
    """The moves from the nearest source to each cell, or -1. Both arguments are boolean matrices."""
    cells = np.pad(walls, 1, constant_values=True) * np.uint8(WALL)
    banding = Banding(*cells.shape)
    starts = np.flatnonzero(banding.flatten(np.pad(sources, 1)))
    _, distances = budget.sweep(flood, banding.flatten(cells), cells.shape[1], banding.lanes, starts, diagonals)
    return banding.restore(distances)[1:-1, 1:-1]


def distances_from_cell(cell: Cell, walls: Array, budget: Budget, diagonals: int = NO_DIAGONALS) -> Array:
    source = np.zeros_like(walls)
    source[cell] = True
    return distances_from(source, walls, budget, diagonals)


def distances(maze: Maze, budget: Budget) -> Array:
    return distances_from_cell(maze.start, maze.grid.array() == WALL, budget, maze.diagonals)


def cells_along(start: Cell, moves: Sequence[str]) -> Array:
    """A row for each cell of a route that a search found, both ends included."""
    assert isinstance(moves, PackedMoves)
    cells = np.empty((len(moves) + 1, 2), np.int32)
    cells[0] = start
    _STEP_VECTORS.take(moves.codes, axis=0, out=cells[1:], mode="clip")
    return np.cumsum(cells, axis=0, dtype=np.int32, out=cells)


def find_extras(maze: Maze, outcome: Outcome[str], names: Collection[str], budget: Budget) -> Json:
    extras: Json = dict.fromkeys(names)
    if "distances" in names:
        extras["distances"] = distances(maze, budget)
    if isinstance(outcome, Solution) and {"path", "drawing"} & {*names}:
        path = cells_along(maze.start, outcome.moves)
        if "path" in names:
            extras["path"] = path
        if "drawing" in names:
            extras["drawing"] = maze.grid.drawing(path[1:-1] @ (maze.grid.cols, 1), "*")
    return extras
