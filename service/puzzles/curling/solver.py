"""The fewest throws from any position."""

from service.grids.grid import STEPS
from service.model.budget import FOUND, Budget
from service.model.messages import Message, Plural
from service.model.outcomes import Outcome, Solution, Unsolvable
from service.model.values import Array, Cell
from service.puzzles.curling.kernel import GOAL, NEVER, THROW, fewest_throws, lanes_of, lower_bounds
from service.puzzles.curling.rules import Position, Rink, cell_codes

_THROW_NAMES = list(STEPS)


def best_throws(cells: Array, stone: Cell, most: int, budget: Budget) -> Outcome[str]:
    if cells[stone] == GOAL:
        return Solution(0, [])
    lanes = lanes_of(cells)
    bounds = lower_bounds(lanes, cells)
    if bounds[stone] == NEVER:
        template = "No block can stop the stone in line with the goal, however many throws it has."
        return Unsolvable(Message("never-in-line", template))
    status, cost, stack = budget.search(fewest_throws, cells, lanes, bounds, *stone, most, bounded=True)
    if status != FOUND:
        one = "The stone cannot reach the goal within {throws} throw."
        many = "The stone cannot reach the goal within {throws} throws."
        return Unsolvable(Plural("too-few-throws", one, many, most, throws=most))
    return Solution(cost, [_THROW_NAMES[throw] for throw in stack[:cost, THROW].tolist()])


def search(rink: Rink, position: Position, budget: Budget) -> Outcome[str]:
    return best_throws(cell_codes(rink, position.broken), position.stone, position.throws_left, budget)
