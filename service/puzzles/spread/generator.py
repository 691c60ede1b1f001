"""Floor plans of corridors and halls, with a few fires and often a corner that they never reach."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid_drafts import as_rows, pick, side_fields, sides_for
from service.core.kernel import Array
from service.puzzles.maze.carving import carve, may_go_unframed
from service.puzzles.maze.solver import distances_from, distances_from_cell
from service.puzzles.spread.schema import Fire

_USUAL_SIDE = {"easy": 7, "medium": 11, "hard": 19}
_CELLS_PER_HALL = 90
_FEWEST_CELLS_FOR_TWO_FIRES = 36


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    rows, cols = sides_for(order, _USUAL_SIDE[order.difficulty])
    lowest, highest = order.band.lowest, order.band.highest
    if lowest > rows * cols * 2 // 3:
        return None
    # Loops, halls and more fires all shorten the burn, so a plan with little room has none.
    is_roomy = 4 * lowest < rows * cols
    walls = carve(rows, cols, dice, loops=0.3 if is_roomy else 0, unframed=may_go_unframed(order, dice))
    for _ in range(rows * cols // _CELLS_PER_HALL if is_roomy and min(rows, cols) > 4 else 0):
        top, left = dice.between(1, rows - 4) | 1, dice.between(1, cols - 4) | 1
        walls[top : min(top + 3, rows - 1), left : min(left + 3, cols - 1)] = False
    if is_roomy and (order.exposes == "needs-every-cell" or dice.chance(0.4)):
        _wall_off_a_corner(walls, dice, budget)

    sources = np.zeros_like(walls)
    is_large = is_roomy and rows * cols >= _FEWEST_CELLS_FOR_TWO_FIRES
    for _ in range(dice.between(2, 3) if is_large or order.exposes == "first-source-only" else 1):
        sources[pick(~walls, dice)] = True
    while highest is not None and (times := distances_from(sources, walls, budget)).max() > highest:
        sources[pick(times > highest, dice)] = True
    return {"grid": as_rows(walls, dict.fromkeys(zip(*sources.nonzero(), strict=True), "F"))}


def _wall_off_a_corner(walls: Array, dice: Dice, budget: Budget) -> None:
    """Walls every cell at some short distance from the remotest cell, which seals in those nearer to it."""
    anywhere = pick(~walls, dice)
    assert anywhere is not None
    away = distances_from_cell(anywhere, walls, budget)
    remotest = pick(away == away.max(), dice)
    assert remotest is not None
    walls[distances_from_cell(remotest, walls, budget) == dice.choice((1, 3, 3))] = True


GENERATOR: Generator[Fire] = Generator(
    draft=_draft,
    bands={"easy": Band(3, 8), "medium": Band(9, 19), "hard": Band(20)},
    sizes=side_fields(),
    measured_by="minutes",
)
