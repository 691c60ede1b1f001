"""Numbers as states, a move appending a digit.

A number below the modulus is its own state. A larger one is the modulus plus its remainder.
"""

from collections.abc import Iterator, Sequence

from service.core.fields import Json
from service.core.rules import Space
from service.puzzles.digits.schema import Digits

# The picture has a dial of remainders. On a crowded one, neighbouring remainders share a spot.
MOST_SPOTS = 120


def spot_of(sector: int) -> str:
    return f"sector-{sector}"


class Remainders(Space[int, int]):
    def __init__(self, puzzle: Digits) -> None:
        self._puzzle = puzzle

    def starts(self) -> Sequence[int]:
        return [0]

    def successors(self, state: int) -> Iterator[tuple[int, int, int]]:
        modulus = self._puzzle.modulus
        for digit in self._puzzle.digits:
            if number := 10 * state + digit:
                yield digit, number if number < modulus else modulus + number % modulus, 1

    def is_goal(self, state: int) -> bool:
        return state == self._puzzle.minimum

    def show(self, state: int) -> Json:
        return {"remainder": state % self._puzzle.modulus, "below_modulus": state < self._puzzle.modulus}

    def spot(self, state: int) -> str:
        modulus = self._puzzle.modulus
        return spot_of(state % modulus * min(modulus, MOST_SPOTS) // modulus)
