"""What to notice at a cell of a maze, short of which way to go."""

import numpy as np

from service.core.fields import Cell
from service.core.grid import ALL_STEPS, STEPS, step
from service.core.kernel import Array
from service.core.outcomes import Message, Solution
from service.puzzles.maze.kernel import WALL
from service.puzzles.maze.rules import MazeRules
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.solver import cells_along, with_goal_reached


def reason(maze: Maze, cell: Cell, onward: Solution) -> Message:
    path = cells_along(cell, onward.moves)
    rules = MazeRules(with_goal_reached(maze, path))
    direct = rules.estimate(cell)
    if onward.cost == 1:
        return Message("goal-adjacent", "The goal is right beside {cell}.", cell=cell)
    if direct == onward.cost:
        template = "From {cell} no wall forces a detour: all {moves} moves can bring you closer to the goal."
        return Message("direct-route", template, cell=cell, moves=direct)
    detour = {"cell": cell, "direct": direct, "extra": onward.cost - direct}
    is_junction = _exits(maze, path[:-1]) > 2
    if is_junction[0] and rules.estimate(step(cell, onward.moves[0])) > direct:
        template = (
            "At the junction {cell}, do not trust where the goal seems to lie. It would be {direct} away "
            "without walls, but they add {extra} to that."
        )
        return Message("misleading-junction", template, **detour)
    if is_junction[1:].any():
        template = (
            "From {cell} the goal would be {direct} away without walls, but they add {extra} to that. "
            "The best route meets its next junction at a distance of {ahead}."
        )
        return Message("junction-ahead", template, **detour, ahead=1 + int(is_junction[1:].argmax()))
    extra = onward.cost - direct
    longer = "{extra} move longer" if extra == 1 else "{extra} moves longer"
    template = "From {cell} a single corridor winds to the goal, " + longer + " than a direct line."
    return Message("last-corridor", template, cell=cell, extra=extra)


def _exits(maze: Maze, cells: Array) -> Array:
    """How many moves are legal from each cell. They are counted all at once, since a route can have millions."""
    is_open = maze.grid.padded("wall").ravel() != WALL
    stride = maze.grid.cols + 2
    places = (cells + 1) @ (stride, 1)
    steps = STEPS if maze.neighbours == 4 else ALL_STEPS
    leads_on = {move: is_open[places + down * stride + right] for move, (down, right) in steps.items()}
    # The letters of a diagonal name the two cells beside it.
    exits: Array = np.sum([leads_on[move] & leads_on[move[0]] & leads_on[move[-1]] for move in steps], axis=0)
    return exits
