"""What to notice at a cell of a maze, short of which way to go."""

from service.core.fields import Cell
from service.core.grid import step
from service.core.outcomes import Message, Solution
from service.puzzles.maze.rules import MazeRules
from service.puzzles.maze.schema import Maze


def reason(maze: Maze, cell: Cell, onward: Solution) -> Message:
    rules = MazeRules(maze)
    exits = len(list(rules.legal(cell)))
    direct = rules.estimate(cell)
    if onward.cost == 1:
        return Message("goal-adjacent", "The goal is right beside {cell}.", cell=cell)
    if direct == onward.cost:
        template = "From {cell} no wall forces a detour: all {moves} moves can bring you closer to the goal."
        return Message("direct-route", template, cell=cell, moves=direct)
    detour = {"cell": cell, "direct": direct, "extra": onward.cost - direct}
    if exits > 2 and rules.estimate(step(cell, onward.moves[0])) > direct:
        template = (
            "At the junction {cell}, do not trust where the goal seems to lie. It would be {direct} away "
            "without walls, but they add {extra} to that."
        )
        return Message("misleading-junction", template, **detour)
    here = cell
    for ahead, move in enumerate(onward.moves[:-1], start=1):
        here = step(here, move)
        if len(list(rules.legal(here))) > 2:
            template = (
                "From {cell} the goal would be {direct} away without walls, but they add {extra} to that. "
                "The best route meets its next junction at a distance of {ahead}."
            )
            return Message("junction-ahead", template, **detour, ahead=ahead)
    template = "From {cell} a single corridor winds to the goal, {extra} moves longer than a direct line."
    return Message("last-corridor", template, cell=cell, extra=onward.cost - direct)
