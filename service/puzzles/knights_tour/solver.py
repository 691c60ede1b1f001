"""The first tour of a small board, or a constructed tour of a large one."""

from service.core.budget import Budget
from service.core.fields import Cell, CellField, Flag, Json, ListOf, Text
from service.core.kernel import FOUND
from service.core.kind import Wanted
from service.core.outcomes import Unsolvable
from service.puzzles.knights_tour.board import as_cells
from service.puzzles.knights_tour.construction import construct
from service.puzzles.knights_tour.existence import obstacle
from service.puzzles.knights_tour.remainder import Remainder
from service.puzzles.knights_tour.schema import MAX_LETTERED_COLS, Puzzle, notation

MAX_SEARCHED_CELLS = 30

ANSWER_FIELDS = {
    "solvable": Flag(),
    "path": ListOf(CellField(), "Every cell once, in order; null if there is no tour.", allow_none=True),
    "notation": Text(
        f"The path as column letters and row numbers from 1. Left out past {MAX_LETTERED_COLS} columns.",
        required=False,
        allow_none=True,
    ),
    "reason": Text("Why there is no tour.", required=False),
}


def find_tour(puzzle: Puzzle, budget: Budget) -> list[Cell] | Unsolvable:
    budget.check()
    if reason := obstacle(puzzle):
        return Unsolvable(reason)
    # Every board that has a tour has one from [0, 0], so the first tour starts there.
    board, start = puzzle.board, puzzle.start or (0, 0)
    if len(board) > MAX_SEARCHED_CELLS:
        return construct(board, start, puzzle.closed, budget)
    remainder = Remainder.after(board, board.numbers([start]), puzzle.closed)
    finding, _ = remainder.backtrack(budget, fewest_ways_first=False)
    if finding.status == FOUND:
        return as_cells(board.cells(finding.path))
    return Unsolvable(
        f"The {board} board has tours, but a search of every path shows that none starts at {list(start)}."
    )


def solve(puzzle: Puzzle, wanted: Wanted, budget: Budget) -> Json:
    tour = find_tour(puzzle, budget)
    answer: Json
    if isinstance(tour, Unsolvable):
        answer = {"solvable": False, "path": None, "notation": None, "reason": tour.reason}
    else:
        answer = {"solvable": True, "path": tour, "notation": None}
    if puzzle.board.cols > MAX_LETTERED_COLS:
        del answer["notation"]
    elif answer["solvable"]:
        answer["notation"] = notation(answer["path"])
    return answer
