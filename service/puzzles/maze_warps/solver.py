"""The fewest warps, as a 0-1 search over cells."""

from dataclasses import replace

from service.core.budget import Budget
from service.core.fields import Cell
from service.core.outcomes import Outcome, Solution, Unsolvable
from service.puzzles.maze.aimed_moves import AimedMoves
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one import FREE_STEPS, NOT_A_STEP, Gait, Link, find_route, square
from service.puzzles.maze_warps.rules import REACH

# A warp that a step could replace is never worth paying for.
WARPS = [Link((down, right), 1) for down, right in square(REACH) if abs(down) + abs(right) > 1]
GAIT = Gait([*FREE_STEPS, *WARPS])

_NO_WAY = Unsolvable("Walls too thick for a warp cut the start off from the goal.")


def search(maze: Maze, cell: Cell, budget: Budget) -> Outcome:
    route = find_route(replace(maze, start=cell), GAIT, budget)
    if route is None:
        return _NO_WAY
    codes = route.step_codes()
    return Solution(route.cost, AimedMoves(codes, "warp", route.arrivals()[codes == NOT_A_STEP]))
