"""IDA* (Korf, 1985) under additive pattern tables (Korf and Felner, 2002).

A tile is named by its goal cell, and a board is one word with four bits for each cell. A view is one
partition of the tiles into groups. It has a word of `keys`, its groups' keys side by side, and a word of
`distances`, a byte for each group's distance and their sum on top. Each node has its own words, so
nothing is ever undone.

A move slides a tile of one group only, so no view's sum exceeds the moves still needed, and a branch may
be cut once any sum is more than the bound leaves. Every sum has the parity of the answer, so bounds rise by
two. All lower bounds have failed by then: the first solution is a shortest, and the bound is always proved.

Nearly every look-up misses the processor's caches. So several nodes are taken from the top of the stack together,
and the entries of all their children are fetched before any is needed. The children go back in order, which keeps
the stack in depth-first order with the deepest on top: the solution is the one that a plain search would find.
"""

import numpy as np

from service.model.budget import FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, unsigned
from service.native.prefetch import prefetch
from service.puzzles.tiles.patterns import CELLS, distance_home, twos_bit
from service.puzzles.tiles.walks import END_OF_ROW, ROW_LENGTH

# `guide[tile, view]` starts with where each cell lies as the tile's table sees the board. These follow.
TILE_SHIFT, KEY_SHIFT, KEY_BITS, DISTANCE_SHIFT, TABLE_START, BOARD, HOME, GUIDE_LENGTH = range(CELLS, CELLS + 8)

MAX_VIEWS = 4

_SUM_SHIFT = 32
# No solvable board needs more moves (Brüngger and others, 1999).
_MOST_MOVES = 80
_TOGETHER = 8

# A node's words. Its step is the one of `walks` that led to it. Its path is two bits for each step's place in its row.
_PLACING, _STEP, _DEPTH, _PATH = range(4)
_KEYS = _PATH + 3
_DISTANCES = _KEYS + MAX_VIEWS
_NODE_LENGTH = _DISTANCES + MAX_VIEWS


@helper
def _key(keys: int, entry: Array) -> int:
    key: int = keys >> entry[KEY_SHIFT] & (1 << entry[KEY_BITS]) - 1
    return key


@helper
def _measure(tiles: Array, blank: int, guide: Array, view: int, tables: Array) -> tuple[int, int]:
    """A view's two words, from nothing."""
    keys = distances = 0
    for cell in range(CELLS):
        entry = guide[tiles[cell], view]
        keys |= entry[cell] << entry[TILE_SHIFT]
    for tile in range(CELLS):
        entry = guide[tile, view]
        if entry[KEY_BITS] and entry[TILE_SHIFT] == entry[KEY_SHIFT]:
            table = tables[entry[TABLE_START] :]
            distance = distance_home(table, entry[BOARD], entry[HOME], entry[KEY_BITS], _key(keys, entry), entry[blank])
            distances += distance << entry[DISTANCE_SHIFT] | distance << _SUM_SHIFT
    return keys, distances


@helper
def _copy(nodes: Array, index: int, others: Array, place: int) -> None:
    for word in range(_NODE_LENGTH):
        others[unsigned(place), word] = nodes[unsigned(index), word]


@helper
def _slide(nodes: Array, index: int, step: int, choice: int, guide: Array, tables: Array) -> int:
    """Turn a copy of a node into its child, but for the distances, and return the tile that slid."""
    at = unsigned(index)
    source, target, depth = step & 15, nodes[at, _STEP] & 15, nodes[at, _DEPTH]
    tile: int = nodes[at, _PLACING] >> 4 * source & 15
    nodes[at, _PLACING] = nodes[at, _PLACING] & ~(15 << 4 * target) | tile << 4 * target
    nodes[at, _STEP], nodes[at, _DEPTH] = step, depth + 1
    nodes[at, unsigned(_PATH + (depth >> 5))] |= choice << 2 * (depth & 31)
    for view in range(guide.shape[1]):
        entry, keys = guide[unsigned(tile), view], unsigned(_KEYS + view)
        nodes[at, keys] += entry[unsigned(target)] - entry[unsigned(source)] << entry[TILE_SHIFT]
        prefetch(tables, entry[TABLE_START] + _key(nodes[at, keys], entry))
    return tile


@helper
def _look_up(nodes: Array, index: int, tile: int, guide: Array, tables: Array) -> int:
    """Bring a child's distances up to date, and return the highest sum."""
    at, highest = unsigned(index), 0
    for view in range(guide.shape[1]):
        entry, distances = guide[unsigned(tile), view], nodes[at, unsigned(_DISTANCES + view)]
        key, blank = _key(nodes[at, unsigned(_KEYS + view)], entry), entry[unsigned(nodes[at, _STEP] & 15)]
        if_further = (distances >> entry[DISTANCE_SHIFT]) + 1 >> 1 & 1
        one = 1 << entry[DISTANCE_SHIFT] | 1 << _SUM_SHIFT
        distances += one if twos_bit(tables[unsigned(entry[TABLE_START] + key)], blank) == if_further else -one
        nodes[at, unsigned(_DISTANCES + view)], highest = distances, max(highest, distances)
    return highest >> _SUM_SHIFT


@helper
def _blanks_along(node: Array, step: int, walks: Array) -> Array:
    blanks = np.full(node[_DEPTH] + 1, step & 15, np.int64)
    for depth in range(node[_DEPTH]):
        step = walks[(step >> 4) + (node[_PATH + (depth >> 5)] >> 2 * (depth & 31) & 3)]
        blanks[depth + 1] = step & 15
    return blanks


@kernel("int64[::1], int64, int32[:, :, ::1], uint16[::1], int32[::1], float64")
def shortest_slide(
    tiles: Array, blank: int, guide: Array, tables: Array, walks: Array, deadline: float
) -> tuple[int, int, Array]:
    """The least cost of a solvable board, and the blank's cell before and after each move."""
    root, bound = np.zeros((1, _NODE_LENGTH), np.int64), 0
    root[0, _STEP] = blank * ROW_LENGTH << 4 | blank
    for cell in range(CELLS):
        root[0, _PLACING] |= tiles[cell] << 4 * cell
    for view in range(guide.shape[1]):
        root[0, _KEYS + view], root[0, _DISTANCES + view] = _measure(tiles, blank, guide, view, tables)
        bound = max(bound, root[0, _DISTANCES + view] >> _SUM_SHIFT)
    # The nodes of one depth on the stack were all made together.
    children, slid = np.empty((4 * _TOGETHER, _NODE_LENGTH), np.int64), np.empty(4 * _TOGETHER, np.int64)
    stack = np.empty(((_MOST_MOVES + 1) * len(children), _NODE_LENGTH), np.int64)
    _copy(root, 0, stack, 0)
    top, made = 1, 0
    while stack[top - 1, _DEPTH] < bound:
        count = 0
        for _ in range(min(top, _TOGETHER)):
            top -= 1
            row, choice = stack[unsigned(top), _STEP] >> 4, 0
            while walks[unsigned(row + choice)] != END_OF_ROW:
                _copy(stack, top, children, count)
                slid[unsigned(count)] = _slide(children, count, walks[unsigned(row + choice)], choice, guide, tables)
                count, choice = count + 1, choice + 1
        for child in range(count - 1, -1, -1):
            needed = _look_up(children, child, slid[unsigned(child)], guide, tables)
            _copy(children, child, stack, top)
            top += children[unsigned(child), _DEPTH] + needed <= bound
        if not top:
            _copy(root, 0, stack, 0)
            top, bound = 1, bound + 2
        made += count
        if made > CLOCK_MASK:
            if is_past(deadline):
                return OUT_OF_TIME, bound, slid[:0]
            made = 0
    return FOUND, bound, _blanks_along(stack[top - 1], root[0, _STEP], walks)
