"""Islands as unions of runs, found 64 cells at a time.

The map is one string of bits, row after row, with a water cell after each row and more than a row of water
after the last. A run is a stretch of land within a row. A shore is a cell that differs from the one before
it, so run i reaches from shore 2i up to shore 2i + 1, and counting the shores up to a cell gives its run.

Laying the string over itself, a row further on, shows where runs touch. Only the first cell of each contact
is visited, since the rest lie in the same two runs. Touching runs are joined in a forest in which no parent
comes after its child, so an island's root is its first run, and one pass numbers islands in row-scan order.
"""

import numpy as np

from service.model.budget import FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, count_bits, helper, is_past, kernel, lowest_bit, unsigned
from service.native.union_find import root_of

WORD = 64

_BATCH = 8
_ONE = np.uint64(1)
_TOP_BIT = np.uint64(WORD - 1)


@helper
def _word_from(land: Array, cell: int) -> np.uint64:
    """The 64 cells that start at this one."""
    word, offset = unsigned(cell >> 6), unsigned(cell & 63)
    # In two steps, because a shift by 64 is undefined.
    bits: np.uint64 = land[word] >> offset | land[word + _ONE] << _ONE << (_TOP_BIT - offset)
    return bits


@helper
def _run_at(shore_bits: Array, shores_before: Array, cell: int) -> int:
    word = unsigned(cell >> 6)
    up_to_cell = shore_bits[word] << unsigned(63 - (cell & 63))
    run: int = (shores_before[word] + count_bits(up_to_cell)) >> 1
    return run


@helper
def _join(parents: Array, upper: int, lower: int) -> None:
    """Most often the lower run has met no other yet, and then neither root need be sought."""
    if parents[unsigned(lower)] == lower:
        parents[unsigned(lower)] = parents[unsigned(upper)]
    else:
        one, other = root_of(parents, upper), root_of(parents, lower)
        parents[unsigned(max(one, other))] = min(one, other)


@helper
def _number_islands(parents: Array, shores: Array, sizes: Array) -> int:
    """Overwrite each run's parent with its island. Whether a run is a root cannot be predicted, so nothing branches."""
    count = 0
    for run in range(len(parents)):
        parent = parents[unsigned(run)]
        parents[unsigned(run)], sizes[unsigned(count)] = count, 0
        count += parent == run
        island = parents[unsigned(run)] = parents[unsigned(parent)]
        sizes[unsigned(island)] += shores[unsigned(2 * run + 1)] - shores[unsigned(2 * run)]
    return count


@kernel("uint64[::1], int64, boolean")
def without_lone_cells(land: Array, stride: int, diagonals: bool) -> tuple[Array, int]:
    """The map without its islands of one cell, and how many those are. On a sparse map they are most of the runs."""
    margin = (stride + 1) // WORD + 1
    bordered = np.zeros(len(land) + 2 * margin + 1, np.uint64)
    bordered[margin : margin + len(land)] = land
    joined = np.empty_like(land)
    lone = 0
    for word in range(len(land)):
        cell = (word + margin) * WORD
        beside = _word_from(bordered, cell - 1) | _word_from(bordered, cell + 1)
        for away in range(stride - diagonals, stride + diagonals + 1):
            beside |= _word_from(bordered, cell - away) | _word_from(bordered, cell + away)
        joined[word] = land[word] & beside
        lone += count_bits(land[word] ^ joined[word])
    return joined, lone


@kernel("uint64[::1], int64, boolean, float64")
def join_runs(land: Array, stride: int, diagonals: bool, deadline: float) -> tuple[int, Array, Array, Array]:
    """The shores, the island of each run, counted from 0, and the size of each island."""
    shore_bits, shores_before = np.empty(len(land), np.uint64), np.empty(len(land), np.uint32)
    shore_count, previous = 0, np.uint64(0)
    for word in range(len(land)):
        shore_bits[word] = land[word] ^ (land[word] << _ONE | previous >> _TOP_BIT)
        shores_before[word], previous = shore_count, land[word]
        shore_count += count_bits(shore_bits[word])

    shores = np.empty(shore_count + _BATCH, np.uint32)
    for word in range(len(land)):
        bits, shore = shore_bits[word], int(shores_before[word])
        while bits:
            # The loop's end is easier to predict in batches. The next word's shores overwrite the excess.
            for _ in range(_BATCH):
                shores[unsigned(shore)] = word * WORD + lowest_bit(bits)
                bits, shore = bits & (bits - _ONE), shore + 1

    parents, sizes = np.empty(shore_count // 2, np.uint32), np.empty(shore_count // 2, np.uint32)
    for run in range(len(parents)):
        parents[run] = run
    for word in range(len(land) - (stride + 1) // WORD - 1):
        for below in range(stride - diagonals, stride + diagonals + 1):
            touching = land[word] & _word_from(land, word * WORD + below)
            if below != stride:
                # A corner joins nothing new to a cell that has land straight below it.
                touching &= ~_word_from(land, word * WORD + stride)
            contacts = touching & ~(touching << _ONE)
            while contacts:
                cell = word * WORD + lowest_bit(contacts)
                upper = _run_at(shore_bits, shores_before, cell)
                _join(parents, upper, _run_at(shore_bits, shores_before, cell + below))
                contacts &= contacts - _ONE
        if word & CLOCK_MASK == CLOCK_MASK and is_past(deadline):
            return OUT_OF_TIME, shores, parents, sizes
    count = _number_islands(parents, shores, sizes)
    return FOUND, shores[:shore_count], parents, sizes[:count]
