"""The fewest turns, as a 0-1 search whose phase is the axis that the walker moves along.

An axis takes half the states that a heading would, but makes turning back look free. No best route does so: it
would come to the cell that it just left, from where the same way on costs no more and is two moves shorter. Only
the first move may have to turn back, so the start has a phase of its own, which knows the true heading.
"""

from dataclasses import replace

from service.core.budget import Budget
from service.core.encoding import PackedMoves
from service.core.grid import STEPS
from service.core.outcomes import Outcome, Solution
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.solver import NO_WAY, STEP_ALPHABET
from service.puzzles.maze.zero_one import Gait, Link, find_route
from service.puzzles.maze_turns.rules import Walker

_AT_START, _VERTICAL, _HORIZONTAL = range(3)
_AXES = {"U": _VERTICAL, "D": _VERTICAL, "L": _HORIZONTAL, "R": _HORIZONTAL}


def _gait(heading: str | None) -> Gait:
    free_moves = {_AT_START: heading or "UDLR", _VERTICAL: "UD", _HORIZONTAL: "LR"}
    return Gait(
        Link(vector, int(move not in free), phase=phase, next_phase=_AXES[move])
        for phase, free in free_moves.items()
        for move, vector in STEPS.items()
    )


GAIT_BY_HEADING = {heading: _gait(heading) for heading in (None, *STEPS)}


def search(maze: Maze, walker: Walker, budget: Budget) -> Outcome:
    route = find_route(replace(maze, start=walker.cell), GAIT_BY_HEADING[walker.heading], budget)
    return Solution(route.cost, PackedMoves(route.step_codes(), STEP_ALPHABET)) if route else NO_WAY
