"""Bidirectional breadth-first search on four pegs, 64 states at a time.

A state holds the peg of each disc in two bits, disc 1 lowest. States that differ only in the three smallest
discs form a block, and a set of them is one 64-bit word. The small discs move in the same way in every
block, so their moves are a look-up from word to word. A larger disc can go from one peg to another in just
those states that have the small discs on the other two, so its move is one mask, applied to another block.

Each block has four words. Two hold the bits of each state's phase: 0 until it is reached, and then 1, 2 or 3 by
its depth modulo 3. Neighbours differ in depth by at most one, so the phases lead back to either end, and no parents
are kept. Expanding a state of three layers ago again does no harm: it has no new neighbour. The third word says which
states were reached from the goal. The fourth gathers the states of the next layer, so that a block is marked once.

The ends grow by whole layers and share no state until they touch, so the first contact is on a shortest path.
Fourteen discs make 4^11 blocks: 134 MB of words, and at most 50 MB of lists of them.
"""

from itertools import permutations

import numpy as np

from service.model.budget import FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, lowest_bit, unsigned
from service.native.tables import Arrays, Table

_SMALL_DISCS = 3
_SMALL_BITS = 2 * _SMALL_DISCS
_LOW_PHASE, _HIGH_PHASE, _FROM_GOAL, _GATHERED, _WORDS = range(5)
_CLOCK_MASK = CLOCK_MASK >> 4  # A block is the work of many states.
_EVERY_DISC = 0x55555555  # The low bit of each disc's two.
_PEG_PAIRS = ((0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3))


@helper
def _discs_on(state: int, peg: int) -> int:
    difference = state ^ peg * _EVERY_DISC
    return ~(difference | difference >> 1) & _EVERY_DISC


@helper
def _move_between(state: int, one: int, other: int, discs: int) -> int:
    """Two pegs allow one move between them, of the smallest of `discs` on either. With none, the state stays."""
    on_either = (_discs_on(state, one) | _discs_on(state, other)) & discs
    return state ^ (on_either & -on_either) * (one ^ other)


@Table
def small_disc_moves() -> Arrays:
    """`steps`: where the states in each byte of a word can go. `clear`: the states that leave two pegs free."""
    small = (1 << _SMALL_BITS) - 1
    steps = np.zeros((8, 256), np.uint64)
    clear = np.zeros((4, 4), np.uint64)
    for state in range(64):
        with_state = np.arange(256) >> state % 8 & 1 == 1
        for one, other in permutations(range(4), 2):
            following = _move_between(state, one, other, small)
            if following == state:
                clear[one, other] |= np.uint64(1 << state)
            else:
                steps[state // 8, with_state] |= np.uint64(1 << following)
    return {"steps": steps.view(np.int64), "clear": clear.view(np.int64)}


@helper
def _of_side(words: Array, block: int, side: int) -> int:
    """Masks the reached states of a block down to those from the start (side 0) or from the goal (side 1)."""
    mask: int = words[unsigned(block * _WORDS + _FROM_GOAL)] ^ side - 1
    return mask


@helper
def _reached(words: Array, block: int) -> int:
    states: int = words[unsigned(block * _WORDS + _LOW_PHASE)] | words[unsigned(block * _WORDS + _HIGH_PHASE)]
    return states


@helper
def _in_layer(words: Array, block: int, side: int, depth: int) -> int:
    """The states of a block that this side reached at this depth, or a multiple of three earlier."""
    phase, at = depth % 3 + 1, block * _WORDS
    low, high = words[unsigned(at + _LOW_PHASE)] ^ (phase & 1) - 1, words[unsigned(at + _HIGH_PHASE)] ^ (phase >> 1) - 1
    states: int = low & high & _of_side(words, block, side)
    return states


@helper
def _mark(words: Array, block: int, states: int, side: int, depth: int) -> None:
    phase, at = depth % 3 + 1, block * _WORDS
    words[unsigned(at + _LOW_PHASE)] |= states & -(phase & 1)
    words[unsigned(at + _HIGH_PHASE)] |= states & -(phase >> 1)
    words[unsigned(at + _FROM_GOAL)] |= states & -side


@helper
def _walk_back(words: Array, discs: int, state: int, side: int, depth: int, path: Array, end: int) -> None:
    """Write the states from this side's end, at `path[end]`, to a neighbour of `state`, `depth` moves out."""
    for layer in range(depth, -1, -1):
        for one, other in _PEG_PAIRS:
            earlier = _move_between(state, one, other, discs)
            if _in_layer(words, earlier >> _SMALL_BITS, side, layer) >> (earlier & 63) & 1:
                state = earlier
                break
        path[abs(end - layer)] = state


@helper
def _path_through(words: Array, discs: int, contact: int, side: int, depths: Array) -> Array:
    """`contact` is in the last layer of the other side, and next to the last layer of this one."""
    length = depths[0] + depths[1] + 1
    path = np.empty(length + 1, np.int64)
    path[depths[0] + 1 - side] = contact
    for half in range(2):
        _walk_back(words, discs, contact, half, depths[half] - (half != side), path, half * length)
    return path


def search_bytes(discs: int) -> int:
    """The most that `shortest_path` allocates: each block's words, and its place in three lists."""
    return (8 * _WORDS + 3 * 4) << 2 * max(discs - _SMALL_DISCS, 0)


@kernel("int64, int64, int64, int64[:, ::1], int64[:, ::1], float64")
def shortest_path(
    discs: int, start: int, goal: int, steps: Array, clear: Array, deadline: float
) -> tuple[int, int, Array]:
    """The cost, and the states from `start` to a different `goal`. Missing small discs lie idle on peg 0."""
    blocks = 1 << 2 * max(discs - _SMALL_DISCS, 0)
    words = np.zeros(blocks * _WORDS, np.int64)
    frontiers, gathering = np.empty((2, blocks + 1), np.uint32), np.empty(blocks + 1, np.uint32)
    sizes, depths = np.empty(2, np.int64), np.zeros(2, np.int64)
    for side, state in enumerate((start, goal)):
        _mark(words, state >> _SMALL_BITS, 1 << (state & 63), side, 0)
        frontiers[side, 0], sizes[side] = state >> _SMALL_BITS, 1

    # Whether a block gains states cannot be predicted, so joining the next frontier takes no branch.
    while True:
        side = 1 if sizes[1] < sizes[0] else 0
        frontier, depth, layer = frontiers[side], depths[side], depths[0] + depths[1] + 1
        size = 0
        for index in range(sizes[side]):
            if index & _CLOCK_MASK == _CLOCK_MASK and is_past(deadline):
                return OUT_OF_TIME, layer, np.empty(0, np.int64)
            block = int(np.int64(frontier[unsigned(index)]))
            for target, states in _spread(block, _in_layer(words, block, side, depth), blocks, steps, clear):
                reached, before = _reached(words, target), words[unsigned(target * _WORDS + _GATHERED)]
                contacts = states & reached & ~_of_side(words, target, side)
                if contacts:
                    contact = target << _SMALL_BITS | lowest_bit(contacts)
                    return FOUND, layer, _path_through(words, (blocks << _SMALL_BITS) - 1, contact, side, depths)
                words[unsigned(target * _WORDS + _GATHERED)] = before | states & ~reached
                gathering[unsigned(size)] = target
                size += (before == 0) & (states & ~reached != 0)
        for index in range(size):
            block = int(np.int64(gathering[unsigned(index)]))
            _mark(words, block, words[unsigned(block * _WORDS + _GATHERED)], side, depth + 1)
            words[unsigned(block * _WORDS + _GATHERED)], frontier[unsigned(index)] = 0, block
        sizes[side], depths[side] = size, depth + 1


@helper
def _spread(block: int, here: int, blocks: int, steps: Array, clear: Array) -> tuple[tuple[int, int], ...]:
    """Where one move leads from these states: to some of the same block, and of a block for each pair of pegs."""
    nearby = 0
    for byte in range(8):
        nearby |= steps[byte, unsigned(here >> 8 * byte & 255)]
    large = blocks - 1
    return (
        (block, nearby),
        (_move_between(block, 0, 1, large), here & clear[0, 1]),
        (_move_between(block, 0, 2, large), here & clear[0, 2]),
        (_move_between(block, 0, 3, large), here & clear[0, 3]),
        (_move_between(block, 1, 2, large), here & clear[1, 2]),
        (_move_between(block, 1, 3, large), here & clear[1, 3]),
        (_move_between(block, 2, 3, large), here & clear[2, 3]),
    )
