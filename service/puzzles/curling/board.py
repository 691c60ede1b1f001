"""The board as the kernels hold it, on which a throw of any length is a shift and a bit scan.

`cells` is a matrix of the codes below. `lanes[throw, lane]` has a bit for each block and goal in one row or
column, numbered in the direction of that throw, so what the stone meets first is the lowest bit ahead of it.
Throws are numbered U D L R.
"""

import numpy as np

from service.core.kernel import Array, helper, lowest_bit, unsigned

# From BLOCK up, a cell ends a slide. To the kernels a START mark is ice.
ICE, START, BLOCK, GOAL = range(4)
THROWS = 4
OFF_THE_BOARD = 64

_LAST = 63
_ONE = np.uint64(1)


@helper
def moved(row: int, col: int, throw: int, distance: int) -> tuple[int, int]:
    signed = distance if throw & 1 else -distance
    return (row + signed, col) if throw < 2 else (row, col + signed)


@helper
def _place(row: int, col: int, throw: int) -> tuple[np.uint64, np.uint64]:
    """A cell's lane for this throw, and its bit."""
    lane, along = (col, row) if throw < 2 else (row, col)
    return unsigned(lane), unsigned(along if throw & 1 else _LAST - along)


@helper
def mark(lanes: Array, row: int, col: int, stops: bool) -> None:
    """Set whether the cell stops a stone."""
    for throw in range(THROWS):
        lane, bit = _place(row, col, throw)
        lanes[unsigned(throw), lane] = lanes[unsigned(throw), lane] & ~(_ONE << bit) | unsigned(stops) << bit


@helper
def ice_ahead(lanes: Array, row: int, col: int, throw: int) -> int:
    """The free cells before the next block or goal, or OFF_THE_BOARD if there is none."""
    lane, bit = _place(row, col, throw)
    free: int = lowest_bit(lanes[unsigned(throw), lane] >> bit >> _ONE)
    return free


def lanes_of(cells: Array) -> Array:
    stops = np.zeros((_LAST + 1, _LAST + 1), bool)
    stops[: cells.shape[0], : cells.shape[1]] = cells >= BLOCK
    seen_along_each_throw = np.array([stops.T[:, ::-1], stops.T, stops[:, ::-1], stops])
    return np.packbits(seen_along_each_throw, bitorder="little").view("<u8").reshape(THROWS, -1)
