"""All that the search looks up, for every shape of board and every goal cell of the blank."""

from itertools import product

import numpy as np

from service.core.kernel import Array
from service.core.tables import Arrays, Table
from service.puzzles.sliding.kernel import GUIDE_LENGTH, TILE_SHIFT
from service.puzzles.sliding.partitions import Pattern, cells_of, partitions, pattern_of
from service.puzzles.sliding.patterns import CELLS, FRAME, fill_table
from service.puzzles.sliding.walks import automaton


def search_tables(rows: int, cols: int, blank: int) -> tuple[Array, Array, Array]:
    """The kernel's guide, tables and walks, for a goal with its blank on this cell of the frame."""
    arrays = _pattern_tables.get()
    return arrays[f"guide-{rows}x{cols}-{blank}"], arrays["patterns"], arrays[f"walks-{rows}x{cols}"]


@Table
def _pattern_tables() -> Arrays:
    arrays: Arrays = {}
    starts: dict[Pattern, int] = {}
    for rows, cols in product(range(2, FRAME + 1), repeat=2):
        arrays[f"walks-{rows}x{cols}"] = automaton(cells_of(rows, cols))
        for blank in cells_of(rows, cols):
            arrays[f"guide-{rows}x{cols}-{blank}"] = _guide(rows, cols, blank, starts)
    arrays["patterns"] = np.zeros(sum(map(_length, starts)), np.uint16)
    for pattern, start in starts.items():
        table = arrays["patterns"][start : start + _length(pattern)]
        fill_table(table, pattern.board, _home_key(pattern), 4 * len(pattern.homes), pattern.blank)
    return arrays


def _guide(rows: int, cols: int, blank: int, starts: dict[Pattern, int]) -> Array:
    """Tells the kernel where each tile is looked up. A pattern not met before is given room in `starts`."""
    views = partitions(rows, cols, blank)
    guide = np.zeros((CELLS, len(views), GUIDE_LENGTH), np.int32)
    for view, groups in enumerate(views):
        key_shift = 0
        for number, group in enumerate(groups):
            pattern, symmetry = pattern_of(group, rows, cols, blank)
            start = starts.setdefault(pattern, sum(map(_length, starts)))
            key_bits = 4 * len(group)
            about_group = key_shift, key_bits, 8 * number, start, pattern.board, _home_key(pattern)
            for tile in group:
                guide[tile, view, list(symmetry)] = list(symmetry.values())
                guide[tile, view, TILE_SHIFT:] = key_shift + 4 * pattern.homes.index(symmetry[tile]), *about_group
            key_shift += key_bits
    return guide


def _length(pattern: Pattern) -> int:
    return 1 << 4 * len(pattern.homes)


def _home_key(pattern: Pattern) -> int:
    return sum(cell << 4 * index for index, cell in enumerate(pattern.homes))
