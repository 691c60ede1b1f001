"""Classic errors in knight's tour programs."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from service.kinds.faulty_method import Answers, FaultyMethod
from service.model.budget import FOUND, Budget
from service.model.outcomes import UNSOLVABLE, Unsolvable
from service.model.values import Array, Cell
from service.native.kernel import kernel
from service.puzzles.knights_tour.board import NO_CELL, Board, as_cells, is_jump
from service.puzzles.knights_tour.remainder import Remainder
from service.puzzles.knights_tour.rules import Puzzle
from service.puzzles.knights_tour.solver import MAX_SEARCHED_CELLS, find_tour

Answer = list[Cell] | str

_STEPS_PER_CELL = 100


def _dive(puzzle: Puzzle, fewest_exits_first: bool, guide: Iterable[Cell] = ()) -> list[Cell]:
    """Jump on until stuck, never taking a move back. A tie goes the guide's way, or else by column and then row."""
    board = puzzle.board
    guided = board.numbers([cell for cell in guide if cell in board])
    path = _jump_until_stuck(board.jumps, board.number(puzzle.start or (0, 0)), fewest_exits_first, guided)
    return as_cells(board.cells(path))


@kernel("int64[:, ::1], int64, boolean, int64[::1]")
def _jump_until_stuck(jumps: Array, here: int, fewest_exits_first: bool, guide: Array) -> Array:
    exits, is_free = np.zeros(len(jumps), np.int64), np.ones(len(jumps), np.bool_)
    for cell in range(len(jumps)):
        for target in jumps[cell]:
            exits[cell] += target != NO_CELL
    path, length = np.empty(len(jumps), np.int64), 0
    while here != NO_CELL:
        path[length], is_free[here], length = here, False, length + 1
        wanted = guide[length] if length < len(guide) else NO_CELL
        choices, here, best = jumps[here], NO_CELL, 0
        for target in choices:
            if target != NO_CELL and is_free[target]:
                exits[target] -= 1
                rank = 2 * exits[target] * fewest_exits_first + (target != wanted)
                if here == NO_CELL or rank < best:
                    here, best = target, rank
    return path[:length]


def _is_tour(puzzle: Puzzle, path: list[Cell]) -> bool:
    return len(path) == len(puzzle.board) and (not puzzle.closed or is_jump(path[-1], path[0]))


def _never_unmarks(puzzle: Puzzle, budget: Budget) -> list[Answer]:
    # Once it has backed out of a cell that stays marked, no path can take in every cell.
    path = _dive(puzzle, fewest_exits_first=False)
    return [path if _is_tour(puzzle, path) else UNSOLVABLE]


def _never_backtracks(puzzle: Puzzle, budget: Budget) -> Answers:
    def usual() -> list[Answer]:
        path = _dive(puzzle, fewest_exits_first=True)
        return [path] if _is_tour(puzzle, path) else [UNSOLVABLE, path]

    return Answers(usual, lambda path: path != UNSOLVABLE and path == _dive(puzzle, True, guide=path))


def _solves(puzzle: Puzzle, path: Answer) -> bool:
    """Any right answer to the puzzle that a program mistakes this one for is an answer that it could give."""
    if isinstance(path, str) or not _is_tour(puzzle, path) or puzzle.start not in (None, path[0]):
        return False
    is_each_once = len(set(path)) == len(path) and all(cell in puzzle.board for cell in path)
    return is_each_once and all(is_jump(*jump) for jump in pairwise(path))


def _answer(puzzle: Puzzle, budget: Budget) -> Answer:
    tour = find_tour(puzzle, budget)
    return UNSOLVABLE if isinstance(tour, Unsolvable) else tour


def _open_tour(puzzle: Puzzle, budget: Budget) -> list[Answer]:
    """The first open tour of a small board; of a larger one, the tour that Warnsdorff's order finds."""
    board = puzzle.board
    if len(board) <= MAX_SEARCHED_CELLS:
        return [_answer(replace(puzzle, closed=False), budget)]
    rest = Remainder.after(board, board.numbers([puzzle.start or (0, 0)]), closed=False)
    finding, _ = rest.backtrack(budget, fewest_ways_first=True, max_steps=_STEPS_PER_CELL * len(board))
    return [as_cells(board.cells(finding.path))] if finding.status == FOUND else []


def _ignores_closed(puzzle: Puzzle, budget: Budget) -> Iterable[Answer]:
    if not puzzle.closed:
        return []
    return Answers(partial(_open_tour, puzzle, budget), partial(_solves, replace(puzzle, closed=False)))


def _ignores_start(puzzle: Puzzle, budget: Budget) -> Iterable[Answer]:
    if puzzle.start in (None, (0, 0)):
        return []
    return Answers(
        lambda: [_answer(replace(puzzle, start=None), budget)], partial(_solves, replace(puzzle, start=(0, 0)))
    )


def _sides_swapped(puzzle: Puzzle, budget: Budget) -> Iterable[Answer]:
    turned = replace(puzzle, board=Board(puzzle.board.cols, puzzle.board.rows))
    if turned.board == puzzle.board or (puzzle.start and puzzle.start not in turned.board):
        return []
    return Answers(lambda: [_answer(turned, budget)], partial(_solves, turned))


FAULTY_METHODS: list[FaultyMethod[Puzzle]] = [
    FaultyMethod(
        "never-unmarks",
        "Leaving a cell marked after backing out of it",
        "The first dead end then spoils the whole search.",
        _never_unmarks,
    ),
    FaultyMethod(
        "never-backtracks",
        "Always taking the cell with the fewest jumps onward",
        "That is only a rule of thumb: where it fails, go back and try another jump.",
        _never_backtracks,
    ),
    FaultyMethod(
        "ignores-closed",
        "Stopping as soon as every cell is visited",
        "A closed tour must also end a knight's move from its first cell.",
        _ignores_closed,
    ),
    FaultyMethod("ignores-start", "Starting in the corner", "Start on the cell that the puzzle gives.", _ignores_start),
    FaultyMethod("sides-swapped", "Taking rows for columns", "A cell is [row, column].", _sides_swapped),
]
