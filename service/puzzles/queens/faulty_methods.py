"""Classic errors in placing queens."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from service.kinds.faulty_method import FaultyMethod
from service.model.budget import Budget
from service.model.errors import LimitExceeded
from service.model.outcomes import UNSOLVABLE
from service.model.values import Cell
from service.puzzles.queens.rules import Board
from service.puzzles.queens.solver import MAX_COUNTED_SIZE


class _Placings(list[Any]):
    """A placing is the same in any order, and with or without the given queens."""

    def __init__(self, board: Board, found: list[Cell] | None) -> None:
        super().__init__([found or UNSOLVABLE])
        self._givens = set(board.givens)

    def __contains__(self, value: Any) -> bool:
        if UNSOLVABLE in (value, self[0]):
            return bool(value == self[0])
        return set(value) - self._givens == set(self[0]) - self._givens


def _backtracking(
    slopes: tuple[int, ...], change: Callable[[Board], Board | None] = lambda board: board
) -> Callable[[Board, Budget], list[Any]]:
    """The first placing, row by row from the left, of a program that knows only the attacks along these slopes."""

    def answers(original: Board, budget: Budget) -> list[Any]:
        if not (board := change(original)):
            return []
        if board.size > MAX_COUNTED_SIZE:
            raise LimitExceeded("", "The side", limit=MAX_COUNTED_SIZE, actual=board.size)
        rows = board.free_lines()[0].tolist()

        def placings(queens: list[Cell], depth: int) -> Iterator[list[Cell]]:
            budget.check()
            if depth == len(rows):
                yield sorted(queens)
                return
            attacked = {col + (rows[depth] - row) * slope for row, col in queens for slope in slopes}
            for col in np.flatnonzero(~board.blocked[rows[depth]]).tolist():
                if col not in attacked:
                    yield from placings([*queens, (rows[depth], col)], depth + 1)

        return _Placings(original, next(placings(list(board.givens), 0), None))

    return answers


def _never_backtracks(board: Board, budget: Budget) -> list[Any]:
    barred, queens, size = board.barred(), list(board.givens), board.size
    # For each slope, the lines that are taken, by where they would cross row 0.
    taken = np.zeros((len(_ALL_SLOPES), 3 * size), bool)
    for row in board.free_lines()[0].tolist():
        crossing = [lines[size - row * slope :][:size] for lines, slope in zip(taken, _ALL_SLOPES, strict=True)]
        is_barred = reduce(np.logical_or, crossing, barred[row])
        if is_barred[col := int(is_barred.argmin())]:
            return _Placings(board, None)
        queens.append((row, col))
        for lines in crossing:
            lines[col] = True
    return _Placings(board, None if board.clash else sorted(queens))


def _unblocked(board: Board) -> Board | None:
    return replace(board, blocked=np.zeros_like(board.blocked)) if board.blocked.any() else None


_ALL_SLOPES = (-1, 0, 1)

FAULTY_METHODS: list[FaultyMethod[Board]] = [
    FaultyMethod(
        "ignores-diagonals",
        "Checking only rows and columns",
        "A queen attacks along its diagonals too.",
        _backtracking((0,)),
    ),
    FaultyMethod(
        "falling-diagonals-only",
        "Checking only the diagonals on which row - column is the same",
        "Check those on which row + column is the same too.",
        _backtracking((0, 1)),
    ),
    FaultyMethod(
        "rising-diagonals-only",
        "Checking only the diagonals on which row + column is the same",
        "Check those on which row - column is the same too.",
        _backtracking((0, -1)),
    ),
    FaultyMethod(
        "ignores-blocked",
        "Placing queens on blocked cells",
        "Skip those cells.",
        _backtracking(_ALL_SLOPES, _unblocked),
    ),
    FaultyMethod(
        "ignores-givens",
        "Starting from an empty board",
        "The queens that are given stay, and attack like any other.",
        _backtracking(_ALL_SLOPES, lambda board: replace(board, givens=()) if board.givens else None),
    ),
    FaultyMethod(
        "never-backtracks",
        "Taking the first safe cell of each row and never going back",
        "At a dead end, take the last queen back and try its next cell.",
        _never_backtracks,
    ),
]
