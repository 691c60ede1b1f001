"""The fewest moves: by construction where one is proved shortest, and otherwise by search.

While a solution is built, a move is a byte: its index in MOVES.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import isqrt

import numpy as np

from service.model.budget import Budget
from service.model.errors import LimitExceeded
from service.model.outcomes import Solution
from service.native.packed_moves import Alphabet, PackedMoves
from service.puzzles.hanoi.kernel import search_bytes, shortest_path, small_disc_moves
from service.puzzles.hanoi.rules import (
    MAX_PEGS,
    MAX_SEARCHED_DISCS,
    MOVES,
    Hanoi,
    Move,
    Position,
    is_stacked,
    largest_misplaced,
    peg_of,
    up_to,
)

_BACKWARDS = bytes(target * MAX_PEGS + source for source, target in MOVES).ljust(256)


def between_any_on_three_pegs(start: Position, goal: Position) -> bytes:
    """The largest misplaced disc goes straight to its peg, or by way of the third (Hinz, 1992).

    Either choice fixes the peg on which all smaller discs must wait for each of its moves, so there are
    only two routes to compare.
    """
    disc = largest_misplaced(start, goal)
    if not disc:
        return b""
    source, target = peg_of(start, disc), peg_of(goal, disc)
    spare, smaller = 3 - source - target, disc - 1
    straight = _gather(start, smaller, spare) + _move(source, target) + _scatter(goal, smaller, spare)
    if len(straight) <= 2**smaller + 1:
        return straight
    crossing = _move(source, spare) + _three_peg_tower(smaller, target, source, spare) + _move(spare, target)
    return min(straight, _gather(start, smaller, target) + crossing + _scatter(goal, smaller, source), key=len)


def four_peg_tower(discs: int, source: int, target: int) -> bytes:
    """Park the small discs, move the rest on three pegs, and fetch the small ones.

    Frame and Stewart's method, proved shortest by Bousch (2014).
    """
    if not discs:
        return b""
    parking, spare = (peg for peg in range(4) if peg not in (source, target))
    large = _triangular_root(discs)
    return (
        four_peg_tower(discs - large, source, parking)
        + _three_peg_tower(large, source, target, spare)
        + four_peg_tower(discs - large, parking, target)
    )


def tower_cost(discs: int, pegs: int) -> int:
    return sum(1 << (smaller if pegs == 3 else _triangular_root(smaller)) for smaller in range(discs))


def _triangular_root(total: int) -> int:
    """The largest k for which 1 + 2 + ... + k <= total."""
    return (isqrt(8 * total + 1) - 1) // 2


def _move(source: int, target: int) -> bytes:
    return bytes([source * MAX_PEGS + target])


def _three_peg_tower(discs: int, source: int, target: int, spare: int) -> bytes:
    """The textbook recursion, whose second half is its first with the pegs renamed."""
    # The smallest tower moves first, and each larger one goes the other way round the pegs.
    if discs % 2 == 0:
        target, spare = spare, target
    onward, back = _renaming({source: target, target: spare, spare: source})
    moves = b""
    for _ in range(discs):
        moves += _move(source, target) + moves.translate(back)
        target, spare, onward, back = spare, target, back, onward
    return moves


def _renaming(names: dict[int, int]) -> tuple[bytes, bytes]:
    """Tables for `bytes.translate` that rename the pegs of moves, and name them back."""
    old = bytes(source * MAX_PEGS + target for source in names for target in names)
    new = bytes(source * MAX_PEGS + target for source in names.values() for target in names.values())
    return bytes.maketrans(old, new), bytes.maketrans(new, old)


def _gather(position: Position, discs: int, peg: int) -> bytes:
    """Stack discs 1 to `discs` on a peg. A disc that is elsewhere needs all smaller ones on the third peg first."""
    stages = []
    for disc in range(discs, 0, -1):
        source = peg_of(position, disc)
        if source != peg:
            spare = 3 - source - peg
            stages.append(_move(source, peg) + _three_peg_tower(disc - 1, spare, peg, source))
            peg = spare
    return b"".join(reversed(stages))


def _scatter(position: Position, discs: int, peg: int) -> bytes:
    return _gather(position, discs, peg)[::-1].translate(_BACKWARDS)


_ALPHABET = Alphabet(MOVES)


def search(hanoi: Hanoi, position: Position, budget: Budget) -> Solution[Move]:
    return between(position, hanoi.goal, budget)


def between(start: Position, goal: Position, budget: Budget) -> Solution[Move]:
    discs = largest_misplaced(start, goal)
    if not discs:
        moves = b""
    elif len(start) == 3:
        moves = between_any_on_three_pegs(start, goal)
    elif is_stacked(start, discs) and is_stacked(goal, discs):
        moves = four_peg_tower(discs, peg_of(start, discs), peg_of(goal, discs))
    else:
        check_searchable(discs)
        budget.reserve(search_bytes(discs))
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
    """A peg's set of discs, read as a number in base four, has a 1 in each disc's two bits."""
    return sum(peg * int(f"{held & up_to(discs):b}", 4) for peg, held in enumerate(position))


def _moves_along(states: list[int]) -> Iterator[int]:
    for before, after in pairwise(states):
        shift = ((before ^ after).bit_length() - 1) & ~1
        yield (before >> shift & 3) * MAX_PEGS + (after >> shift & 3)
