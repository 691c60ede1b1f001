"""The fewest moves: by construction where one is proved shortest, and otherwise by search."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from service.core.budget import Budget
from service.core.encoding import Alphabet, PackedMoves
from service.core.errors import LimitExceeded
from service.core.outcomes import Solution
from service.puzzles.hanoi.constructions import between_any_on_three_pegs, four_peg_tower
from service.puzzles.hanoi.kernel import shortest_path, small_disc_moves
from service.puzzles.hanoi.position import Position, is_stacked, largest_misplaced, peg_of
from service.puzzles.hanoi.schema import MAX_PEGS, MAX_SEARCHED_DISCS, MOVES, Hanoi

_ALPHABET = Alphabet(MOVES)


def search(hanoi: Hanoi, position: Position, budget: Budget) -> Solution:
    return between(position, hanoi.goal, budget)


def between(start: Position, goal: Position, budget: Budget) -> Solution:
    discs = largest_misplaced(start, goal)
    if not discs:
        moves = b""
    elif len(start) == 3:
        moves = between_any_on_three_pegs(start, goal)
    elif is_stacked(start, discs) and is_stacked(goal, discs):
        moves = four_peg_tower(discs, peg_of(start, discs), peg_of(goal, discs))
    else:
        check_searchable(discs)
        table = small_disc_moves.get()
        ends = _packed(start, discs), _packed(goal, discs)
        *_, path = budget.search(shortest_path, discs, *ends, table["steps"], table["clear"], bounded=True)
        moves = bytes(_moves_along(path.tolist()))
    return Solution(len(moves), PackedMoves(np.frombuffer(bytearray(moves), np.uint8), _ALPHABET))


def check_searchable(discs: int) -> None:
    if discs > MAX_SEARCHED_DISCS:
        what = "For a hint or a search on four pegs, the number of discs still to place"
        raise LimitExceeded("/puzzle", what, limit=MAX_SEARCHED_DISCS, actual=discs)


def _packed(position: Position, discs: int) -> int:
    return sum(peg_of(position, disc + 1) << 2 * disc for disc in range(discs))


def _moves_along(states: list[int]) -> Iterator[int]:
    for before, after in pairwise(states):
        shift = ((before ^ after).bit_length() - 1) & ~1
        yield (before >> shift & 3) * MAX_PEGS + (after >> shift & 3)
