"""What the generators of grids share: the sides asked for, a random cell, and the finished rows."""

from collections.abc import Mapping

import numpy as np

from service.core.fields import Cell, Whole
from service.core.generation import Dice, Order
from service.core.kernel import Array

MAX_SIDE = 100


def side_fields(least: int = 3, limit: int = MAX_SIDE) -> dict[str, Whole]:
    return {side: Whole(least=least, limit=limit, default=None) for side in ("rows", "cols")}


def sides_for(order: Order, usual: int) -> tuple[int, int]:
    """The sides asked for. One that was left out equals the other, or else `usual`."""
    rows = order.sizes.get("rows", order.sizes.get("cols", usual))
    return rows, order.sizes.get("cols", rows)


def pick(mask: Array, dice: Dice) -> Cell | None:
    """A random cell of those that are true."""
    cells = np.argwhere(mask)
    if not len(cells):
        return None
    row, col = cells[dice.below(len(cells))].tolist()
    return row, col


def as_rows(walls: Array, marks: Mapping[Cell, str]) -> list[str]:
    symbols = np.where(walls, "#", ".")
    for cell, mark in marks.items():
        symbols[cell] = mark
    return ["".join(row) for row in symbols.tolist()]
