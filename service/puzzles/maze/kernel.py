"""Breadth-first search on a flat byte grid with a border of walls.

A cell is FLOOR, GOAL or WALL until it is reached. Then it gains REACHED and the number of the move that
reached it, so the grid is its own visited set and parent table, and the search adds only its queue.
Cells leave the queue in order of distance, so the first goal to leave is a nearest one.

The inner step has no branch: on a random grid, whether a neighbour is open cannot be predicted. In a straight
corridor it can, and there a plain loop is several times as fast; along a row, it takes eight cells at a time.
"""

import numpy as np

from service.model.budget import EXHAUSTED, FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, unsigned
from service.native.words import EACH_BYTE, WORD_BYTES, put_word, word_at

# Below WALL a cell is open and not yet reached. To the kernels a START mark is floor.
FLOOR, GOAL, START, WALL = range(4)
NO_DIAGONALS, CLEAR_CORNERS, CUT_CORNERS = range(3)
REACHED = 4
MOVE_SHIFT = 3
_OPPOSITE_MOVES = (1, 0, 3, 2, 7, 6, 5, 4)

Offsets = tuple[int, int, int, int, int, int, int, int]


@helper
def move_offsets(stride: int, lanes: int = 1, at: int = 0) -> Offsets:
    """From `at`, in the order U D L R UL UR DL DR. With one lane, rows follow each other; see banding.py."""
    to_next_band = lanes * (stride - 1) + 1
    up = -1 if at & lanes - 1 else -to_next_band
    down = 1 if ~at & lanes - 1 else to_next_band
    return up, down, -lanes, lanes, up - lanes, up + lanes, down - lanes, down + lanes


@helper
def _reach(cells: Array, queue: Array, tail: int, target: int, cell: int, move: int) -> int:
    """`cell` is what `target` holds."""
    is_new = cell < WALL
    cells[unsigned(target)] = cell | REACHED | move << MOVE_SHIFT if is_new else cell
    queue[unsigned(tail)] = target
    new_tail: int = tail + is_new
    return new_tail


@helper
def _clears_corner(cells: Array, offsets: Offsets, at: int, move: int) -> bool:
    vertical, horizontal = offsets[move >> 1 & 1], offsets[2 + (move & 1)]
    return bool(cells[unsigned(at + vertical)] != WALL and cells[unsigned(at + horizontal)] != WALL)


@helper
def _goes_by_words(move: int, stride: int, lanes: int) -> bool:
    """Whether this is a step along a row, in a plain grid whose border rows have room for a word to run over into."""
    return move >> 1 == 1 and lanes == 1 and stride > WORD_BYTES


@helper
def _leftmost(at: int, offset: int) -> int:
    """Where the word starts whose cells lead from `at` by this step."""
    return at if offset > 0 else at + 1 - WORD_BYTES


@helper
def _has_open_cell(word: np.uint64) -> bool:
    """No cell has its top bit set, and this sum sets that of each from WALL up."""
    return bool(~(word + unsigned(128 - WALL) * EACH_BYTE) & unsigned(128) * EACH_BYTE)


@helper
def _moves_to(cells: Array, stride: int, lanes: int, goal: int, length: int) -> Array:
    moves = np.empty(length, np.uint8)
    at = goal
    while length:
        cell = cells[unsigned(at)]
        move = cell >> MOVE_SHIFT
        back = move_offsets(stride, lanes, at)[_OPPOSITE_MOVES[move]]
        while _goes_by_words(move, stride, lanes) and length > WORD_BYTES:
            if word_at(cells, _leftmost(at, back)) != cell * EACH_BYTE:
                break
            length, at = length - WORD_BYTES, at + back * WORD_BYTES
            put_word(moves, length, unsigned(move) * EACH_BYTE)
        # Along a straight stretch, no step need wait for the cell before it to be read.
        while length and cells[unsigned(at)] == cell:
            length, at = length - 1, at + back
            moves[unsigned(length)] = move
            if not _keeps_offset(move, lanes):
                break
    return moves


@helper
def _keeps_offset(move: int, lanes: int) -> bool:
    """Whether this move shifts the index alike wherever it is made. Within bands, only left and right do."""
    return lanes == 1 or move >> 1 == 1


@helper
def _follow_corridor(cells: Array, stride: int, lanes: int, at: int) -> tuple[int, int]:
    """From the only cell of a layer, go straight on while the next is just the floor ahead: to where, how far."""
    move, offsets, steps = cells[unsigned(at)] >> MOVE_SHIFT, move_offsets(stride, lanes, at), 0
    ahead, one_side, other_side = offsets[move], offsets[move ^ 2], offsets[move ^ 3]
    if cells[unsigned(at)] & GOAL or not _keeps_offset(move, lanes):
        return at, 0
    while _goes_by_words(move, stride, lanes) and not word_at(cells, _leftmost(at + ahead, ahead)):
        first = _leftmost(at, ahead)
        if _has_open_cell(word_at(cells, first + one_side)) | _has_open_cell(word_at(cells, first + other_side)):
            break
        put_word(cells, first + ahead, unsigned(REACHED | move << MOVE_SHIFT) * EACH_BYTE)
        at, steps = at + ahead * WORD_BYTES, steps + WORD_BYTES
    while cells[unsigned(at + ahead)] == FLOOR:
        if cells[unsigned(at + one_side)] < WALL or cells[unsigned(at + other_side)] < WALL:
            break
        at, steps = at + ahead, steps + 1
        cells[unsigned(at)] = REACHED | move << MOVE_SHIFT
    return at, steps


@kernel("uint8[::1], int64, int64, int64, int64, float64")
def shortest_path(
    cells: Array, stride: int, lanes: int, start: int, diagonals: int, deadline: float
) -> tuple[int, Array]:
    """The moves to the nearest goal. Writes on `cells`."""
    # Layers use the two halves by turns, so the memory touched is that of the widest.
    queue = np.empty(2 * len(cells), np.uint32)
    first = distance = taken = 0
    tail = _reach(cells, queue, first, start, cells[start], 0)
    while tail > first:
        if tail == first + 1 and distance and not diagonals:
            queue[first], steps = _follow_corridor(cells, stride, lanes, int(queue[first]))
            distance += steps
        layer = range(first, tail)
        first = tail = len(cells) - first
        for head in layer:
            at = int(queue[unsigned(head)])
            if cells[unsigned(at)] & GOAL:
                return FOUND, _moves_to(cells, stride, lanes, at, distance)
            offsets = move_offsets(stride, lanes, at)
            # All four are read before any is written, so that no read waits to see where a write goes.
            up, down, left, right = at + offsets[0], at + offsets[1], at + offsets[2], at + offsets[3]
            beside = cells[unsigned(up)], cells[unsigned(down)], cells[unsigned(left)], cells[unsigned(right)]
            for move in range(4):
                tail = _reach(cells, queue, tail, at + offsets[move], beside[move], move)
            if diagonals:
                for move in range(4, 8):
                    if diagonals == CUT_CORNERS or _clears_corner(cells, offsets, at, move):
                        target = at + offsets[move]
                        tail = _reach(cells, queue, tail, target, cells[unsigned(target)], move)
        distance, taken = distance + 1, taken + len(layer)
        if taken > CLOCK_MASK:
            if is_past(deadline):
                return OUT_OF_TIME, np.empty(0, np.uint8)
            taken = 0
    return EXHAUSTED, np.empty(0, np.uint8)


@kernel("uint8[::1], int64, int64, int64[::1], int64, float64")
def flood(cells: Array, stride: int, lanes: int, sources: Array, diagonals: int, deadline: float) -> tuple[int, Array]:
    """The distance of every cell from the nearest source, or -1. Only WALL blocks."""
    distances = np.full(len(cells), -1, np.int32)
    queue = np.empty(len(cells), np.uint32)
    head = tail = 0
    for source in sources:
        distances[source] = 0
        queue[tail] = source
        tail += 1
    while head < tail:
        at = int(queue[unsigned(head)])
        offsets = move_offsets(stride, lanes, at)
        for move in range(8 if diagonals else 4):
            target = unsigned(at + offsets[move])
            is_new = cells[target] != WALL and distances[target] < 0
            if is_new and (move < 4 or diagonals == CUT_CORNERS or _clears_corner(cells, offsets, at, move)):
                distances[target] = distances[unsigned(at)] + 1
                queue[unsigned(tail)] = target
                tail += 1
        head += 1
        if head & CLOCK_MASK == CLOCK_MASK and is_past(deadline):
            return OUT_OF_TIME, distances
    return EXHAUSTED, distances
