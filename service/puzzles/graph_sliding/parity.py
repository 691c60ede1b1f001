"""The parity of a permutation, which decides whether many sliding puzzles can be solved."""

from collections.abc import Sequence
from itertools import combinations


def is_odd(items: Sequence[int]) -> bool:
    """Whether sorting these distinct items takes an odd number of swaps."""
    return sum(earlier > later for earlier, later in combinations(items, 2)) % 2 == 1
