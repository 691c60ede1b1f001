"""The board as the kernels hold it, on which a throw of any length is a shift and a bit scan.

`cells` is a matrix of the codes below. `lanes[throw, lane]` has a bit for each block and goal in one row or
column, numbered in the direction of that throw, so what the stone meets first is the lowest bit ahead of it.
Throws are numbered U D L R.
"""

import numpy as np

from service.model.budget import EXHAUSTED, FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, lowest_bit, unsigned

# From BLOCK up, a cell ends a slide. To the kernels a START mark is ice.
ICE, START, BLOCK, GOAL = range(4)
THROWS = 4
OFF_THE_BOARD = 64

_LAST = 63
_RIGHT = 3
_ONE, _EVERY_BIT = np.uint64(1), np.uint64(2**64 - 1)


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


@kernel("uint8[:, ::1]", brief=True)
def lanes_of(cells: Array) -> Array:
    lanes = np.zeros((THROWS, _LAST + 1), np.uint64)
    for row in range(cells.shape[0]):
        for col in range(cells.shape[1]):
            for throw in range(THROWS):
                lane, bit = _place(row, col, throw)
                lanes[unsigned(throw), lane] |= unsigned(cells[row, col] >= BLOCK) << bit
    return lanes


# Iterative deepening over throws.
#
# A state is the stone's cell and the blocks that are left, so a cell met twice is not the same state and
# nothing is remembered. The search takes a block away as it throws and puts it back as it backs up: `lanes`
# is always the board after exactly the throws on the stack.
#
# The lower bound comes from an easier game, in which the stone may pass through blocks, and may stop before
# any block of the first position. Blocks vanish but never appear, so every real throw is a throw of that game
# too, and its least number of throws is never too high.


NEVER = 99

# The columns of a stack, which has a row for each throw: where it starts, and its direction.
ROW, COL, THROW = range(3)


@helper
def _throw_back(ends: Array, blocks: Array, are_goals: bool, starts: Array) -> None:
    """The cells from which one throw can end on any of these. A goal needs no block behind it."""
    rows, anywhere = len(blocks), _EVERY_BIT * unsigned(are_goals)
    thrown_up = thrown_down = np.uint64(0)
    behind = anywhere
    for row in range(rows):
        going_left = (ends[row] & (blocks[row] << _ONE | anywhere)) << _ONE
        going_right = (ends[row] & (blocks[row] >> _ONE | anywhere)) >> _ONE
        for power in range(6):
            going_left |= going_left << unsigned(1 << power)
            going_right |= going_right >> unsigned(1 << power)
        starts[row] = going_left | going_right | thrown_up
        thrown_up |= ends[row] & behind
        behind = blocks[row] | anywhere
    behind = anywhere
    for row in range(rows - 1, -1, -1):
        starts[row] |= thrown_down
        thrown_down |= ends[row] & behind
        behind = blocks[row] | anywhere


@kernel("uint64[:, ::1], uint8[:, ::1]", brief=True)
def lower_bounds(lanes: Array, cells: Array) -> Array:
    """For each cell, the fewest throws in the easier game, or NEVER: a breadth-first search back from the goals.

    A set of cells is a word for each row, with a bit for each column, as in the lanes of a throw to the right.
    """
    rows, cols = cells.shape
    bounds = np.full((rows, cols), NEVER, np.int64)
    sets = np.zeros((3, rows), np.uint64)
    layer, following, unreached = sets[0], sets[1], sets[2]
    for row in range(rows):
        for col in range(cols):
            following[row] |= unsigned(cells[row, col] == GOAL) << unsigned(col)
        unreached[row] = _EVERY_BIT >> unsigned(_LAST + 1 - cols)
    blocks = lanes[_RIGHT, :rows] & ~following
    for throws in range(NEVER):
        for row in range(rows):
            layer[row] = fresh = following[row] & unreached[row]
            unreached[row] ^= fresh
            while fresh:
                bounds[row, lowest_bit(fresh)] = throws
                fresh &= fresh - _ONE
        if not layer.any():
            break
        _throw_back(layer, blocks, throws == 0, following)
    return bounds


@kernel("uint8[:, ::1], uint64[:, ::1], int64[:, ::1], int64, int64, int64, float64")
def fewest_throws(
    cells: Array, first_lanes: Array, bounds: Array, row: int, col: int, most: int, deadline: float
) -> tuple[int, int, Array]:
    """The least number of throws, up to `most`, from a cell that is no goal; and the stack that holds them."""
    lanes = first_lanes.copy()
    stack = np.empty((most + 1, 3), np.int64)
    tried = 0
    for limit in range(bounds[row, col], most + 1):
        depth = throw = 0
        while depth or throw < THROWS:
            if throw == THROWS:
                depth -= 1
                block_row, block_col = moved(row, col, stack[depth, THROW], 1)
                mark(lanes, block_row, block_col, True)
                row, col, throw = stack[depth, ROW], stack[depth, COL], stack[depth, THROW] + 1
                continue
            tried += 1
            if tried & CLOCK_MASK == CLOCK_MASK and is_past(deadline):
                return OUT_OF_TIME, limit, stack
            stack[depth, ROW], stack[depth, COL], stack[depth, THROW] = row, col, throw
            slide = ice_ahead(lanes, row, col, throw)
            if slide != OFF_THE_BOARD:
                met_row, met_col = moved(row, col, throw, slide + 1)
                if cells[met_row, met_col] == GOAL:
                    return FOUND, depth + 1, stack
                rest_row, rest_col = moved(row, col, throw, slide)
                if slide and depth + 1 + bounds[rest_row, rest_col] <= limit:
                    mark(lanes, met_row, met_col, False)
                    row, col, depth, throw = rest_row, rest_col, depth + 1, 0
                    continue
            throw += 1
    return EXHAUSTED, 0, stack
