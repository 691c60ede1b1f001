"""The fewest throws from any position."""

from collections.abc import Iterable

from service.core.budget import Budget
from service.core.fields import Cell
from service.core.grid import STEPS
from service.core.kernel import FOUND, Array
from service.core.outcomes import Outcome, Solution, Unsolvable
from service.core.wording import plural
from service.puzzles.curling.board import GOAL, ICE, lanes_of
from service.puzzles.curling.kernel import NEVER, THROW, fewest_throws, lower_bounds
from service.puzzles.curling.schema import Position, Rink

_THROW_NAMES = list(STEPS)


def cell_codes(rink: Rink, broken: Iterable[Cell] = ()) -> Array:
    """A fresh matrix of the kernels' codes, with GOAL on the goals alone."""
    cells = rink.grid.array().copy()
    if rink.goal:
        cells[cells == GOAL] = ICE
        cells[rink.goal] = GOAL
    for block in broken:
        cells[block] = ICE
    return cells


def best_throws(cells: Array, stone: Cell, most: int, budget: Budget) -> Outcome:
    if cells[stone] == GOAL:
        return Solution(0, [])
    bounds = lower_bounds(cells)
    if bounds[stone] == NEVER:
        return Unsolvable("No block can stop the stone in line with the goal, however many throws it has.")
    status, cost, stack = budget.search(fewest_throws, cells, lanes_of(cells), bounds, *stone, most, bounded=True)
    if status != FOUND:
        return Unsolvable(f"The stone cannot reach the goal within {plural(most, 'throw')}.")
    return Solution(cost, [_THROW_NAMES[throw] for throw in stack[:cost, THROW].tolist()])


def search(rink: Rink, position: Position, budget: Budget) -> Outcome:
    return best_throws(cell_codes(rink, position.broken), position.stone, position.throws_left, budget)
