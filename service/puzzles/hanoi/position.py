"""Where the discs are. A position holds a set of discs for each peg, disc d being bit d - 1.

A set is enough, because the discs of a peg can be stacked in only one order. Its lowest bit is its top disc.
"""

from collections.abc import Iterable

Position = tuple[int, ...]
Move = tuple[int, int]


def up_to(disc: int) -> int:
    """The set of discs 1 to `disc`."""
    return (1 << disc) - 1


def from_pegs(pegs: Iterable[Iterable[int]]) -> Position:
    return tuple(sum(1 << disc - 1 for disc in discs) for discs in pegs)


def as_pegs(position: Position) -> list[list[int]]:
    return [[disc for disc in range(held.bit_length(), 0, -1) if held >> disc - 1 & 1] for held in position]


def tower(discs: int, peg: int, pegs: int) -> Position:
    return tuple(up_to(discs) if other == peg else 0 for other in range(pegs))


def top_disc(held: int) -> int:
    """0 for an empty peg."""
    return (held & -held).bit_length()


def peg_of(position: Position, disc: int) -> int:
    return next(peg for peg, held in enumerate(position) if held >> disc - 1 & 1)


def largest_misplaced(position: Position, goal: Position) -> int:
    """0 at the goal. Larger discs never need to move: leave their moves out, and a solution is still legal."""
    return max(held ^ wanted for held, wanted in zip(position, goal, strict=True)).bit_length()


def is_stacked(position: Position, discs: int) -> bool:
    """Whether discs 1 to `discs` share a peg."""
    return any(held & up_to(discs) == up_to(discs) for held in position)


def first_move_of(disc: int, position: Position, moves: Iterable[Move]) -> tuple[int, int]:
    """How many moves come before this disc's first, and the peg that it then goes to."""
    peg = peg_of(position, disc)
    above = (position[peg] & up_to(disc - 1)).bit_count()
    for index, (source, target) in enumerate(moves):
        above += (target == peg) - (source == peg)
        if above < 0:
            return index, target
    raise AssertionError("a solution moves every misplaced disc")
