"""The rules of a maze with punches. A state is the walker's cell and the walls cleared so far."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from service.core.course import step_control
from service.core.fields import Cell, Json
from service.core.grid import STEPS, step
from service.core.outcomes import Message
from service.core.rules import Control, IllegalMove, Rules
from service.puzzles.maze.aimed_moves import Move
from service.puzzles.maze.rules import walk
from service.puzzles.maze.schema import Maze
from service.puzzles.maze_punches.rubble import Rubble


class Position(NamedTuple):
    cell: Cell
    cleared: Rubble


def block_at(corner: Cell) -> list[Cell]:
    row, col = corner
    return [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]


def spot_of_block(corner: Cell) -> str:
    return f"block {corner[0]},{corner[1]}"


class PunchRules(Rules[Position, Move]):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start = Position(maze.start, Rubble())

    def legal(self, state: Position) -> Iterator[Move]:
        """Of the punches, only those beside the walker: any other can wait until it is."""
        for move in STEPS:
            if (target := step(state.cell, move)) in state.cleared or self.maze.is_open(target):
                yield move
        yield from ({"punch": corner} for corner in self.blocks_beside(state.cell))

    def blocks_beside(self, cell: Cell) -> Iterator[Cell]:
        """The top-left cells of the blocks that hold a neighbour of this cell."""
        neighbours = {step(cell, move) for move in STEPS}
        for corner in product(range(cell[0] - 2, cell[0] + 2), range(cell[1] - 2, cell[1] + 2)):
            if self._fits(corner) and not neighbours.isdisjoint(block_at(corner)):
                yield corner

    def walls_in(self, state: Position, corner: Cell) -> list[Cell]:
        """The walls of a block that still stand."""
        return [cell for cell in block_at(corner) if not self.maze.is_open(cell) and cell not in state.cleared]

    def apply(self, state: Position, move: Move) -> Position:
        if isinstance(move, str):
            target = step(state.cell, move)
            return Position(target if target in state.cleared else walk(self.maze, state.cell, move), state.cleared)
        corner = move["punch"]
        if not self._fits(corner):
            template = "The 2×2 block whose top-left is {corner} is not wholly inside the grid."
            raise IllegalMove(Message("punch-off-grid", template, corner=corner))
        return Position(state.cell, state.cleared.plus(self.walls_in(state, corner)))

    def _fits(self, corner: Cell) -> bool:
        return 0 <= corner[0] < self.maze.grid.rows - 1 and 0 <= corner[1] < self.maze.grid.cols - 1

    def cost(self, state: Position, move: Move) -> int:
        return 0 if isinstance(move, str) else 1

    def is_goal(self, state: Position) -> bool:
        return self.maze.is_goal(state.cell)

    def control(self, state: Position, move: Move) -> Control:
        if isinstance(move, str):
            return step_control(state.cell, move)
        return Control(f"punch at {list(move['punch'])}", (spot_of_block(move["punch"]),))

    def show(self, state: Position) -> Json:
        return {"cell": state.cell, "cleared": list(state.cleared)}
