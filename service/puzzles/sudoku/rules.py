"""The rules of sudoku. A state is a digit for each cell, 0 if it is empty; a move writes one digit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from service.grids.grid import spot_of
from service.model.entry import EntryRules, Half
from service.model.messages import Message, rows_and_columns
from service.model.rules import CELLS_FROM_ZERO, Control, IllegalMove, Reading, Space
from service.model.values import Json
from service.puzzles.sudoku.notation import Remark, Sudoku, digit_at
from service.puzzles.sudoku.shape import Shape, bits, mask_of

_KEYS = "123456789abcdefg"


def move_at(shape: Shape, cell: int, digit: int) -> Json:
    return {"cell": shape.place(cell), "digit": digit}


def changed_given(cell: int, digit: int) -> Remark:
    return Remark("changed-given", "The {digit} at {cell} is given, and cannot be changed.", digit=digit, cell=cell)


def with_digit(state: bytes, cell: int, digit: int) -> bytes:
    return state[:cell] + bytes([digit]) + state[cell + 1 :]


def clashing_cells(shape: Shape, state: bytes) -> list[int]:
    """The cells whose digit is repeated in one of their units."""
    clashing: set[int] = set()
    for unit in shape.units:
        counts = Counter(state[cell] for cell in unit.cells)
        clashing.update(cell for cell in unit.cells if state[cell] and counts[state[cell]] > 1)
    return sorted(clashing)


def open_digits(shape: Shape, state: bytes) -> dict[int, int]:
    """For each empty cell, a mask of the digits that its row, column and box do not have yet."""
    lacks = {unit: shape.every_digit & ~mask_of(map(state.__getitem__, unit.cells)) for unit in shape.units}
    return {
        cell: lacks[box] & lacks[row] & lacks[column]
        for cell, (box, row, column) in enumerate(shape.units_of)
        if not state[cell]
    }


class SudokuRules(EntryRules[bytes]):
    def __init__(self, sudoku: Sudoku) -> None:
        self.sudoku = sudoku
        self.shape = sudoku.shape
        self.start = sudoku.givens

    def legal(self, state: bytes) -> Iterator[Json]:
        for cell, digits in open_digits(self.shape, state).items():
            for digit in bits(digits):
                yield move_at(self.shape, cell, digit)

    def apply(self, state: bytes, move: Json) -> bytes:
        (row, col), digit = move["cell"], move["digit"]
        if objection := self._objection(state, row, col, digit):
            raise IllegalMove(objection.worded(self.sudoku), at=(row, col))
        return with_digit(state, row * self.shape.side + col, digit)

    def _objection(self, state: bytes, row: int, col: int, digit: int) -> Remark | None:
        side = self.shape.side
        if not (0 <= row < side and 0 <= col < side):
            template = "{place} is outside the grid: rows and columns count from 0 to {last}."
            return Remark("off-grid", template, place=[row, col], last=side - 1)
        cell = row * side + col
        if digit not in self.shape.digits:
            template = "{number} cannot go in {cell}: the digits run from 1 to {side}."
            return Remark("no-such-digit", template, number=digit, cell=cell, side=side)
        if self.start[cell]:
            return changed_given(cell, state[cell])
        if state[cell]:
            template = "{cell} already holds {digit}. Take that move back to change it."
            return Remark("cell-filled", template, digit=state[cell], cell=cell)
        for unit in self.shape.units_of[cell]:
            for other in unit.cells:
                if state[other] == digit:
                    template = "The {digit} at {cell} clashes with the one at {other_cell}: both are in {unit}."
                    return Remark("clash", template, digit=digit, cell=cell, other_cell=other, unit=unit)
        return None

    def is_goal(self, state: bytes) -> bool:
        return 0 not in state and not clashing_cells(self.shape, state)

    def show(self, state: bytes) -> list[list[int]]:
        return self.shape.as_rows(state)

    def control(self, state: bytes, move: Json) -> Control:
        cell, digit = move["cell"], move["digit"]
        key = (self.sudoku.symbols or _KEYS)[digit - 1].lower()
        return Control(digit_at(self.sudoku, cell, digit), (spot_of(cell),), key)

    def blanks(self) -> Iterator[Half]:
        places = (self.shape.place(cell) for cell in self.shape.cells if not self.start[cell])
        return (Half(spot_of(place), {"cell": place}) for place in places)

    def symbols(self) -> Iterator[Half]:
        return (Half(self.sudoku.symbol(digit), {"digit": digit}) for digit in self.shape.digits)


class FewestDigitsFirst(Space[bytes, Json]):
    """What a backtracking solver searches: each state branches on one cell, the one with fewest digits open."""

    def __init__(self, sudoku: Sudoku) -> None:
        self._rules = SudokuRules(sudoku)
        self._shape = sudoku.shape
        self._givens_clash = bool(clashing_cells(sudoku.shape, sudoku.givens))

    def starts(self) -> Sequence[bytes]:
        return self._rules.starts()

    def successors(self, state: bytes) -> Iterator[tuple[Json, bytes, int]]:
        if 0 in state and not self._givens_clash:
            cell, digits = min(open_digits(self._shape, state).items(), key=lambda item: item[1].bit_count())
            for digit in bits(digits):
                yield move_at(self._shape, cell, digit), with_digit(state, cell, digit), 1

    def is_goal(self, state: bytes) -> bool:
        return self._rules.is_goal(state)

    def show(self, state: bytes) -> list[list[int]]:
        return self._rules.show(state)


def other_readings(sudoku: Sudoku, moves: Sequence[Json]) -> Iterator[Reading]:
    yield Reading((move | {"cell": (move["cell"][0] - 1, move["cell"][1] - 1)} for move in moves), CELLS_FROM_ZERO)


def statement(sudoku: Sudoku, options: Json) -> list[Message]:
    return [
        Message("box-size", "A box has {size}.", size=rows_and_columns(sudoku.shape.box_rows, sudoku.shape.box_cols))
    ]
