"""The rules of a maze with warps. A state is the walker's cell."""

from collections.abc import Iterator

from service.core.course import step_control
from service.core.fields import Cell
from service.core.grid import STEPS, spot_of, step
from service.core.outcomes import Message
from service.core.rules import Control, IllegalMove, Rules
from service.puzzles.maze.aimed_moves import Move
from service.puzzles.maze.rules import walk
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one import square

REACH = 2


class WarpRules(Rules[Cell, Move]):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start = maze.start

    def legal(self, state: Cell) -> Iterator[Move]:
        yield from (move for move in STEPS if self.maze.is_open(step(state, move)))
        yield from ({"warp": cell} for cell in self.landings(state) if cell != state)

    def landings(self, cell: Cell) -> Iterator[Cell]:
        """The open cells within reach of a warp."""
        return filter(self.maze.is_open, ((cell[0] + down, cell[1] + right) for down, right in square(REACH)))

    def apply(self, state: Cell, move: Move) -> Cell:
        if isinstance(move, str):
            return walk(self.maze, state, move)
        target = move["warp"]
        if target not in self.maze.grid:
            raise IllegalMove(Message("warp-off-grid", "The warp to {target} leaves the grid.", target=target))
        if max(_gaps(state, target)) > REACH:
            template = "{target} is too far from {cell}: a warp goes at most {reach} rows and {reach} columns."
            raise IllegalMove(Message("warp-too-far", template, cell=state, target=target, reach=REACH))
        if not self.maze.is_open(target):
            raise IllegalMove(Message("warp-into-wall", "The warp to {target} lands in a wall.", target=target))
        return target

    def cost(self, state: Cell, move: Move) -> int:
        return 0 if isinstance(move, str) else 1

    def is_goal(self, state: Cell) -> bool:
        return self.maze.is_goal(state)

    def control(self, state: Cell, move: Move) -> Control:
        if isinstance(move, str):
            return step_control(state, move)
        target = move["warp"]
        # A click beside the walker is a step, so a warp that short starts with a click on the walker.
        clicked = (target,) if sum(_gaps(state, target)) > 1 else (state, target)
        return Control(f"warp to {list(target)}", tuple(map(spot_of, clicked)))

    def spot(self, state: Cell) -> str:
        return spot_of(state)


def _gaps(one: Cell, other: Cell) -> tuple[int, int]:
    return abs(one[0] - other[0]), abs(one[1] - other[1])
