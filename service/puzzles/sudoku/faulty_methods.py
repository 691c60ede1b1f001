"""Classic errors in sudoku solvers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from service.kinds.faulty_method import FaultyMethod
from service.model.budget import Budget
from service.model.outcomes import UNSOLVABLE
from service.puzzles.sudoku.grading import digits_of
from service.puzzles.sudoku.notation import Sudoku
from service.puzzles.sudoku.reasoning.ladder import SINGLES, climb, placed_by
from service.puzzles.sudoku.reasoning.marks import Marks
from service.puzzles.sudoku.reasoning.techniques import naked_singles
from service.puzzles.sudoku.rules import SudokuRules
from service.puzzles.sudoku.shape import Shape, Unit, bits, shape_with_boxes
from service.puzzles.sudoku.solver import solutions_under

# A grid, or None for "unsolvable".
Result = bytes | None


@dataclass(frozen=True)
class _Results:
    """What a faulty method gives. It knows an attempt in whatever form that was written."""

    sudoku: Sudoku
    run: Callable[[], Sequence[Result]]
    allows: Callable[[bytes], bool] | None = None
    """Tells the grids that it could give, where those depend on the order of its search."""

    def __iter__(self) -> Iterator[Any]:
        return (UNSOLVABLE if grid is None else self.sudoku.shape.as_rows(grid) for grid in self.run())

    def __contains__(self, attempt: Any) -> bool:
        if attempt == UNSOLVABLE:
            return None in self.run()
        digits = digits_of(self.sudoku, attempt)
        if SudokuRules(self.sudoku).is_goal(digits):
            return False
        return self.allows(digits) if self.allows else digits in self.run()


def _under_units(sudoku: Sudoku, units: Sequence[Unit], budget: Budget) -> _Results:
    """A sound search under the wrong rules."""

    def run() -> Sequence[Result]:
        table = np.array([unit.cells for unit in units], np.int64)
        return solutions_under(table, sudoku.givens, budget, wanted=1) or [None]

    def allows(digits: bytes) -> bool:
        keeps_givens = all(given in (0, digit) for given, digit in zip(sudoku.givens, digits, strict=True))
        return keeps_givens and all({digits[cell] for cell in unit.cells} == set(sudoku.shape.digits) for unit in units)

    return _Results(sudoku, run, allows)


def _boxes_sideways(sudoku: Sudoku, budget: Budget) -> _Results | tuple[()]:
    shape = sudoku.shape
    if shape.box_rows == shape.box_cols:
        return ()
    return _under_units(sudoku, shape_with_boxes(shape.box_cols, shape.box_rows).units, budget)


def _fits(shape: Shape, grid: bytearray, cell: int, digit: int) -> bool:
    return all(grid[peer] != digit for peer in bits(shape.peers[cell]))


def _never_backtracks(sudoku: Sudoku) -> list[Result]:
    """It gives up at the first cell that no digit fits, or leaves such cells empty."""
    shape, grid = sudoku.shape, bytearray(sudoku.givens)
    for cell in shape.cells:
        grid[cell] = grid[cell] or next((digit for digit in shape.digits if _fits(shape, grid, cell, digit)), 0)
    return [None, bytes(grid)] if 0 in grid else [bytes(grid)]


def _forgets_to_undo(sudoku: Sudoku, budget: Budget) -> list[Result]:
    """Backtracking on the first empty cell, which leaves its last digit there when it returns."""
    shape, grid = sudoku.shape, bytearray(sudoku.givens)
    calls: list[tuple[int, Iterator[int]]] = []
    while (empty := grid.find(0)) >= 0:
        budget.check()
        calls.append((empty, iter(shape.digits)))
        while calls:
            cell, untried = calls[-1]
            if digit := next((digit for digit in untried if _fits(shape, grid, cell, digit)), 0):
                grid[cell] = digit
                break
            calls.pop()
        else:
            return [None, bytes(grid)]
    return [bytes(grid)]


def _where_singles_stop(sudoku: Sudoku, budget: Budget) -> list[bytes]:
    """With naked singles alone, and with hidden singles too."""
    marks = Marks(sudoku.shape, sudoku.givens)
    while (single := next(naked_singles(marks), None)) and single.places:
        marks.write(*single.places)
    after_naked = marks.digits()
    # One at a time: where the puzzle has no solution, their order decides where they stop.
    while placed := placed_by(climb(marks, SINGLES, budget)):
        marks.write(*placed)
    return [after_naked, marks.digits()]


def _singles_only(sudoku: Sudoku, budget: Budget) -> _Results:
    """Where there is no single, it gives the grid back as it was. That exposes nothing, but is recognised."""
    stops = _where_singles_stop(sudoku, budget)
    return _Results(sudoku, lambda: [grid for grid in stops if grid != sudoku.givens], stops.__contains__)


def _stop_of_singles(index: int, sudoku: Sudoku, budget: Budget) -> list[list[list[int]]]:
    return [sudoku.shape.as_rows(_where_singles_stop(sudoku, budget)[index])]


FAULTY_METHODS: list[FaultyMethod[Sudoku]] = [
    FaultyMethod(
        "ignores-boxes",
        "Checking rows and columns but not boxes",
        "Each box must hold every digit once too.",
        lambda sudoku, budget: _under_units(sudoku, sudoku.shape.lines, budget),
    ),
    FaultyMethod(
        "boxes-sideways",
        "Turning the boxes on their side",
        "Check how many rows and how many columns a box has.",
        _boxes_sideways,
    ),
    FaultyMethod(
        "never-backtracks",
        "Keeping the first digit that fits each cell",
        "At a dead end, go back and try the next digit.",
        lambda sudoku, budget: _Results(sudoku, lambda: _never_backtracks(sudoku)),
    ),
    FaultyMethod(
        "forgets-to-undo",
        "Leaving a failed digit in its cell when backtracking",
        "Empty the cell before going back.",
        lambda sudoku, budget: _Results(sudoku, lambda: _forgets_to_undo(sudoku, budget)),
    ),
    FaultyMethod(
        "singles-only",
        "Stopping when no cell or digit has just one choice left",
        "From there, reason further or search.",
        _singles_only,
        family=[partial(_stop_of_singles, 0), partial(_stop_of_singles, 1)],
    ),
]
