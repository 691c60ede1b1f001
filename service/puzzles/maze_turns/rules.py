"""The rules of a maze where only turning costs. A state is the walker's cell and heading."""

from collections.abc import Iterator
from typing import NamedTuple

from service.core.course import step_control
from service.core.fields import Cell, Json
from service.core.grid import STEPS, spot_of, step
from service.core.rules import Control, Rules
from service.puzzles.maze.rules import walk
from service.puzzles.maze.schema import Maze


class Walker(NamedTuple):
    cell: Cell
    heading: str | None
    """None before the first move."""


class TurnRules(Rules[Walker, str]):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start = Walker(maze.start, None)

    def legal(self, state: Walker) -> Iterator[str]:
        return (move for move in STEPS if self.maze.is_open(step(state.cell, move)))

    def apply(self, state: Walker, move: str) -> Walker:
        return Walker(walk(self.maze, state.cell, move), move)

    def cost(self, state: Walker, move: str) -> int:
        return int(state.heading not in (None, move))

    def is_goal(self, state: Walker) -> bool:
        return self.maze.is_goal(state.cell)

    def control(self, state: Walker, move: str) -> Control:
        return step_control(state.cell, move)

    def show(self, state: Walker) -> Json:
        return state._asdict()

    def spot(self, state: Walker) -> str:
        return spot_of(state.cell)

    def estimate(self, state: Walker) -> int:
        """The fewest turns to a goal if there were no walls."""
        return min(_turns_in_the_open(state, goal) for goal in self.maze.goals)


def _turns_in_the_open(walker: Walker, goal: Cell) -> int:
    rows, cols = goal[0] - walker.cell[0], goal[1] - walker.cell[1]
    needed = [move for move, (down, right) in STEPS.items() if down * rows + right * cols > 0]
    return len(needed) - 1 if needed and walker.heading in (None, *needed) else len(needed)
