"""Whether part of a tour can be finished. FOUND and EXHAUSTED are proofs; GAVE_UP means that it is not known.

Searches stop after a count of work, never by the clock, so a position always gets the same finding.
"""

from dataclasses import replace

import numpy as np

from service.core.budget import Budget
from service.core.kernel import EXHAUSTED, FOUND, GAVE_UP, Array
from service.core.outcomes import Unsolvable
from service.puzzles.knights_tour.existence import crosses_too_soon, obstacle
from service.puzzles.knights_tour.remainder import UNLIMITED, Finding, Remainder
from service.puzzles.knights_tour.schema import Puzzle
from service.puzzles.knights_tour.solver import MAX_SEARCHED_CELLS, find_tour

_LEAST_WORK, _WORK_PER_CELL = 100_000, 60
_BACKTRACKING_STEPS = 100_000
_LOOK_BACK = 8


def search(puzzle: Puzzle, path: Array, budget: Budget) -> Finding:
    """A way on from the last cell of `path`, which holds the numbers of one legal step or more."""
    if len(path) == 1:
        return _whole_tour(puzzle, path, budget)
    if obstacle(replace(puzzle, start=puzzle.board.cell(path[0]))) or crosses_too_soon(puzzle.board, path):
        return Finding(EXHAUSTED, path)
    remainder = Remainder.after(puzzle.board, path, puzzle.closed)
    finding = remainder.join_cover(budget, _LEAST_WORK + _WORK_PER_CELL * remainder.size)
    if finding.status != GAVE_UP:
        return finding
    if remainder.is_split():
        return Finding(EXHAUSTED, path)
    max_steps = UNLIMITED if remainder.size <= MAX_SEARCHED_CELLS else _BACKTRACKING_STEPS
    return remainder.backtrack(budget, fewest_ways_first=True, max_steps=max_steps)[0]


def complete(puzzle: Puzzle, path: Array, budget: Budget) -> Finding:
    """Like `search`, but where that gives up, it tries the tours that a learner may have been following.

    Those are the solver's, and the one found for the latest earlier position, from which hints were given.
    """
    finding = search(puzzle, path, budget)
    if finding.status != GAVE_UP:
        return finding
    recent = range(len(path) - 1, max(len(path) - 1 - _LOOK_BACK, 1), -1)
    for lengths in ([1], recent):
        for length in lengths:
            earlier = search(puzzle, path[:length], budget)
            if earlier.status == EXHAUSTED:
                return earlier
            if earlier.status == FOUND:
                since = path[length - 1 :]
                if np.array_equal(earlier.path[: len(since)], since):
                    return Finding(FOUND, earlier.path[len(since) - 1 :])
                break
    return finding


def _whole_tour(puzzle: Puzzle, first: Array, budget: Budget) -> Finding:
    tour = find_tour(replace(puzzle, start=puzzle.board.cell(first[0])), budget)
    return Finding(EXHAUSTED, first) if isinstance(tour, Unsolvable) else Finding(FOUND, puzzle.board.numbers(tour))
