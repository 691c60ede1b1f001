"""A curling board of ice and blocks, as it is read and as it is played."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from service.grids.course import Course, read_ends, step_control
from service.grids.gestures import direction_meant
from service.grids.grid import STEPS, in_words, step
from service.grids.paths import Path, cells_walked
from service.grids.reading.legend import Legend
from service.grids.reading.reader import GridField, read_grid
from service.model.budget import Limits
from service.model.errors import LimitExceeded
from service.model.messages import Message, Plural
from service.model.rules import Control, Gesture, IllegalMove, StrictRules
from service.model.values import Array, Cell, Json
from service.notation.fields import CellField, Integer, ListOf, Record
from service.notation.schema import Schema, cannot_read
from service.puzzles.curling.kernel import GOAL, ICE, lanes_of, lower_bounds

MAX_SIDE = 64
MAX_THROWS = 12
USUAL_THROWS = 10

# The kernels rely on this order; see kernel.py.
LEGEND = Legend(ice=".0", start="S2", block="#1", goal="GE3")


class CurlingSchema(Schema):
    grid = GridField()
    legend = LEGEND.field()
    start = CellField("Overrides the start marked in the grid.", default=None)
    goal = CellField("Overrides the goals marked in the grid.", default=None)
    max_throws = Integer("A board that needs more is unsolvable.", least=0, limit=MAX_THROWS, default=USUAL_THROWS)


@dataclass(frozen=True)
class Rink(Course):
    max_throws: int


class Position(NamedTuple):
    stone: Cell
    broken: frozenset[Cell]
    throws_left: int


def curling_limits(limits: Limits) -> dict[str, int]:
    return {"rows": MAX_SIDE, "cols": MAX_SIDE, "max_throws": MAX_THROWS}


def read_rink(fields: Json, limits: Limits) -> Rink:
    grid = read_grid(fields, LEGEND, limits.max_cells)
    for lines, count in (("rows", grid.rows), ("columns", grid.cols)):
        if count > MAX_SIDE:
            raise LimitExceeded("/grid", f"The number of {lines}", limit=MAX_SIDE, actual=count)
    return Rink(grid, *read_ends(fields, grid, "block"), fields["max_throws"])


STATE = Record(
    {
        "stone": CellField("The stone's cell."),
        "broken": ListOf(CellField(), "The blocks that have vanished, in row-scan order."),
        "throws_left": Integer(),
    }
)


class CurlingRules(StrictRules[Position, str]):
    def __init__(self, rink: Rink) -> None:
        self.rink = rink
        self.start = Position(rink.start, frozenset(), rink.max_throws)

    def legal(self, state: Position) -> Iterator[str]:
        return (move for move, _, _ in self.successors(state))

    def successors(self, state: Position) -> Iterator[tuple[str, Position, int]]:
        for move in STEPS:
            with suppress(IllegalMove):
                yield move, self.apply(state, move), 1

    def apply(self, state: Position, move: str) -> Position:
        stone, broken, throws_left = state
        if self.is_goal(state):
            raise IllegalMove(Message("already-won", "The stone is on the goal, so the game is over."))
        if not throws_left:
            template = "No throw is left: this board allows {max_throws}."
            raise IllegalMove(Message("out-of-throws", template, max_throws=self.rink.max_throws))
        if self.is_block(state, step(stone, move)):
            template = (
                "A throw {move} from {cell} is straight into the block at {block}. The stone needs room to slide."
            )
            raise IllegalMove(
                Message("adjacent-block", template, move=in_words(move), cell=stone, block=step(stone, move))
            )
        while role := self.rink.grid.role_at(ahead := step(stone, move)):
            if ahead == self.rink.goal if self.rink.goal else role == "goal":
                return Position(ahead, broken, throws_left - 1)
            if role == "block" and ahead not in broken:
                return Position(stone, broken | {ahead}, throws_left - 1)
            stone = ahead
        template = "A throw {move} from {cell} meets no block, so the stone slides off the board."
        raise IllegalMove(Message("off-board", template, move=in_words(move), cell=state.stone))

    def is_block(self, state: Position, cell: Cell) -> bool:
        return self.rink.grid.role_at(cell) == "block" and cell not in state.broken

    def is_goal(self, state: Position) -> bool:
        return self.rink.is_goal(state.stone)

    def meant(self, state: Position, gesture: Gesture) -> str | None:
        return direction_meant(state.stone, gesture)

    def control(self, state: Position, move: str) -> Control:
        return step_control(state.stone, move)

    def show(self, state: Position) -> Json:
        return {"stone": state.stone, "broken": sorted(state.broken), "throws_left": state.throws_left}

    def estimate(self, state: Position) -> int:
        """The throws needed if the stone could pass through blocks, and stop before any that it liked."""
        return int(self._lower_bounds[state.stone])

    @cached_property
    def _lower_bounds(self) -> Array:
        cells = cell_codes(self.rink)
        bounds: Array = lower_bounds(lanes_of(cells), cells)
        return bounds


def throws_along(rink: Rink, path: Path) -> list[str]:
    """A path lists where the stone stops, and any cells that it slides over."""
    rules, throws = CurlingRules(rink), []
    state, cells = rules.start, cells_walked(rink, path)
    for cell, following in pairwise(cells):
        change = tuple((there > here) - (there < here) for here, there in zip(cell, following, strict=True))
        move = next((move for move, vector in STEPS.items() if vector == change), None)
        if move and cell == state.stone:
            throws.append(move)
            try:
                state = rules.apply(state, move)
            except IllegalMove:
                return throws
        ends_early = following is cells[-1] and following != state.stone
        if throws[-1:] != [move] or ends_early or not min(cell, state.stone) <= following <= max(cell, state.stone):
            template = "The stone cannot go from {cell} to {following} and stop. List the cells where it stops."
            raise cannot_read("/path", Message("path-off-the-slide", template, cell=cell, following=following))
    return throws


def count_of_throws(count: int) -> Message:
    return Plural("count-of-throws", "{count} throw", "{count} throws", count, count=count)


def statement(rink: Rink, options: Json) -> list[Message]:
    template = (
        "You have {throws}, each up, down, left or right. The stone stops on the goal. "
        "It may not be thrown at a block that touches it, nor slide off the board."
    )
    return [Message("throwing-rules", template, throws=count_of_throws(rink.max_throws))]


def cell_codes(rink: Rink, broken: Iterable[Cell] = ()) -> Array:
    """A fresh matrix of the kernels' codes, with GOAL on the goals alone."""
    cells = rink.grid.array().copy()
    if rink.goal:
        cells[cells == GOAL] = ICE
        cells[rink.goal] = GOAL
    for block in broken:
        cells[block] = ICE
    return cells
