"""The fewest reversals, read from tables of every permutation."""

import numpy as np

from service.core.budget import Budget
from service.core.kernel import Array
from service.core.outcomes import Solution
from service.core.tables import Arrays, Table
from service.puzzles.sortgame.kernel import PLACE_VALUES, SIZE, fill_costs, sorting_reversals
from service.puzzles.sortgame.schema import Values

_REVERSALS = [divmod(code, SIZE) for code in range(SIZE * SIZE)]


def _costs(firsts: int) -> Array:
    costs = np.empty(PLACE_VALUES[SIZE], np.uint8)
    fill_costs(costs, firsts)
    return costs


@Table
def reversal_costs() -> Arrays:
    return {"any": _costs(SIZE), "prefix": _costs(1)}


def search(puzzle: Values, state: Values, budget: Budget) -> Solution:
    """Too short to need the budget: the worst list takes 14,400 look-ups."""
    codes = sorting_reversals(np.array(state, np.float64), reversal_costs.get()["any"], SIZE).tolist()
    return Solution(len(codes), [_REVERSALS[code] for code in codes])


def prefix_reversals_needed(values: Values) -> int:
    return len(sorting_reversals(np.array(values, np.float64), reversal_costs.get()["prefix"], 1))
