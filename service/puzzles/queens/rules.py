"""A board, as it is read and as it is played. A state is the learner's queens, in the order placed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import numpy as np

from service.grids.gestures import cell_clicked
from service.grids.grid import spot_of
from service.grids.reading.legend import Legend
from service.grids.reading.reader import GridField, read_grid
from service.grids.reading.symbols import wide_legend_field
from service.model.budget import Limits
from service.model.entry import PieceRules
from service.model.errors import InvalidRequest, LimitExceeded
from service.model.messages import Message
from service.model.rules import Control, Gesture, IllegalMove, Replay, Space
from service.model.values import Array, Cell, Json
from service.notation.fields import Integer, JsonField
from service.notation.schema import Schema

MAX_SIZE = 1000
# On a larger board `play` lists the moves of one row, since there may be a million.
_LARGEST_FULLY_LISTED = 100
LEGEND = Legend(floor=".", blocked="*", queen="Q")

Queens = tuple[Cell, ...]


class _BoardField(GridField):
    def __init__(self) -> None:
        about = "In place of `size`: a square board, with its blocked cells and any queens placed."
        JsonField.__init__(self, GridField().shape, about, default=None)


def _with_a_grid(fields: Json) -> tuple[Json, Legend]:
    """So that a plain board can be drawn on in an editor."""
    return fields if fields["grid"] is not None else fields | {"grid": ["." * fields["size"]] * fields["size"]}, LEGEND


class QueensSchema(Schema):
    size = Integer("The side of a plain board.", least=1, limit=MAX_SIZE, default=None)
    grid = _BoardField()
    legend = wide_legend_field(LEGEND, _with_a_grid)


@dataclass(frozen=True, eq=False)
class Board:
    size: int
    blocked: Array
    givens: Queens = ()

    def __contains__(self, cell: Cell) -> bool:
        return min(cell) >= 0 and max(cell) < self.size

    @cached_property
    def clash(self) -> Message | None:
        """Why the given queens rule out any placing by themselves."""
        count = _peaceful(self.givens)
        if count == len(self.givens):
            return None
        pair = {"one": attacker(self.givens[:count], self.givens[count]), "other": self.givens[count]}
        return Message("givens-attack", "The queens at {one} and {other} attack each other.", **pair)

    def barred(self, placed: Queens = ()) -> Array:
        """Whether each cell is blocked, taken or attacked."""
        rows, cols = np.array([*self.givens, *placed], np.int64).reshape(-1, 2).T
        lines = np.zeros((4, 2 * self.size - 1), bool)
        lines[0, rows] = lines[1, cols] = lines[2, rows + cols] = lines[3, self.size - 1 - rows + cols] = True
        # Views in which each row starts one diagonal further on.
        rising, falling = (np.ndarray(self.blocked.shape, bool, line.data, 0, (1, 1)) for line in lines[2:])
        barred: Array = self.blocked | lines[0, : self.size, None] | lines[1, : self.size] | rising | falling[::-1]
        return barred

    def free_lines(self, placed: Queens = ()) -> tuple[Array, Array]:
        """The rows and the columns that have no queen."""
        rows, cols = np.array([*self.givens, *placed], np.int64).reshape(-1, 2).T
        is_free = np.ones((2, self.size), bool)
        is_free[0, rows] = is_free[1, cols] = False
        return is_free[0].nonzero()[0], is_free[1].nonzero()[0]


def attacker(queens: Sequence[Cell], cell: Cell) -> Cell | None:
    row, col = cell
    return next(((r, c) for r, c in queens if r == row or c == col or r - row in (c - col, col - c)), None)


def _peaceful(queens: Sequence[Cell]) -> int:
    """How many of these, from the first, can stand together."""
    taken: set[tuple[int, int]] = set()
    for count, (row, col) in enumerate(queens):
        if not taken.isdisjoint(lines := [*enumerate((row, col, row + col, row - col))]):
            return count
        taken.update(lines)
    return len(queens)


def read_board(fields: Json, limits: Limits) -> Board:
    size = fields["size"]
    if fields["grid"] is None:
        if size is None:
            raise InvalidRequest("/size", "Give `size` for a plain board, or a `grid`.")
        return Board(size, np.zeros((size, size), bool))
    grid = read_grid(fields, LEGEND, limits.max_cells)
    if grid.rows != grid.cols:
        raise InvalidRequest("/grid", f"The board is {grid.rows}×{grid.cols}. Make it square.")
    if size not in (None, grid.rows):
        raise InvalidRequest("/size", f"The grid's side is {grid.rows}, not {size}. Leave `size` out.")
    if grid.rows > MAX_SIZE:
        raise LimitExceeded("/grid", "The side of the board", limit=MAX_SIZE, actual=grid.rows)
    if grid.codes.count(LEGEND.roles.index("queen")) > grid.rows:
        raise InvalidRequest("/grid", f"There are more than {grid.rows} queens on the board. Take some off.")
    return Board(grid.rows, grid.array() == LEGEND.roles.index("blocked"), tuple(grid.cells_with("queen")))


class QueensRules(PieceRules[Queens]):
    def __init__(self, board: Board) -> None:
        self.board, self.start = board, ()

    def legal(self, state: Queens) -> list[Cell]:
        is_safe = ~self.board.barred(state)
        if self.board.size > _LARGEST_FULLY_LISTED:
            is_safe[is_safe.any(axis=1).argmax() + 1 :] = False
        return [(row, col) for row, col in np.argwhere(is_safe).tolist()]

    def apply(self, state: Queens, move: Cell) -> Queens:
        board, queens = self.board, (*self.board.givens, *state)
        if move not in board:
            template = "{cell} is off the board. Rows and columns count from 0 to {last}."
            raise IllegalMove(Message("off-board", template, cell=move, last=board.size - 1))
        if board.blocked[move]:
            raise IllegalMove(Message("cell-blocked", "{cell} is blocked, so no queen may stand there.", cell=move))
        if move in queens:
            raise IllegalMove(Message("cell-taken", "There is a queen at {cell} already.", cell=move))
        if not (rival := attacker(queens, move)):
            return (*state, move)
        pair = {"cell": move, "queen": rival}
        if rival[0] == move[0]:
            raise IllegalMove(Message("same-row", "{cell} is in the same row as the queen at {queen}.", **pair))
        if rival[1] == move[1]:
            raise IllegalMove(Message("same-column", "{cell} is in the same column as the queen at {queen}.", **pair))
        raise IllegalMove(Message("same-diagonal", "{cell} is on a diagonal with the queen at {queen}.", **pair))

    def fast_forward(self, state: Queens, moves: Sequence[Cell]) -> Replay[Queens]:
        board, standing = self.board, self.show(state)
        open_cells = takewhile(lambda cell: cell in board and not board.blocked[cell], moves)
        played = max(_peaceful([*standing, *open_cells]) - len(standing), 0)
        return Replay((*state, *moves[:played]), played, played)

    def is_goal(self, state: Queens) -> bool:
        return len(self.board.givens) + len(state) == self.board.size and not self.board.clash

    def show(self, state: Queens) -> list[Cell]:
        return [*self.board.givens, *state]

    def control(self, state: Queens, move: Cell) -> Control:
        return Control(Message("queen-at", "a queen at {cell}", cell=move), (spot_of(move),))

    def meant(self, state: Queens, gesture: Gesture) -> Cell | None:
        return cell_clicked(gesture)


class RowByRow(Space[Queens, Cell]):
    """What the textbook searches see: each move fills the first row that has no queen."""

    def __init__(self, board: Board) -> None:
        self._board, self._rules = board, QueensRules(board)
        self._rows = board.free_lines()[0].tolist()

    def starts(self) -> Sequence[Queens]:
        return [()]

    def successors(self, state: Queens) -> Iterator[tuple[Cell, Queens, int]]:
        queens = self._rules.show(state)
        for row in self._rows[len(state) : len(state) + 1]:
            attacked = {col + (row - other) * slope for other, col in queens for slope in (-1, 0, 1)}
            for col, is_blocked in enumerate(self._board.blocked[row].tolist()):
                if not is_blocked and col not in attacked:
                    yield (row, col), (*state, (row, col)), 1

    def is_goal(self, state: Queens) -> bool:
        return self._rules.is_goal(state)

    def show(self, state: Queens) -> list[Cell]:
        return self._rules.show(state)

    def spot(self, state: Queens) -> str | None:
        return spot_of(state[-1]) if state else None


def statement(board: Board, options: Json) -> Iterator[Message]:
    yield Message("queens-attack", "A queen attacks along its row, its column and both its diagonals.")
    if board.blocked.any():
        yield Message("blocked-cells", "No queen may stand on a blocked cell, but attacks pass over it.")
    if board.givens:
        yield Message("givens-stay", "The queens that are on the board stay where they are.")
