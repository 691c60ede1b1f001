"""All that the search looks up, for every shape of board and every goal cell of the blank.

A board's tiles are split into groups, and the groups of one shape share a pattern table.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np

from service.model.values import Array
from service.native.tables import Arrays, Table
from service.puzzles.tiles.board_kernel import GUIDE_LENGTH, MAX_VIEWS, TILE_SHIFT
from service.puzzles.tiles.patterns import CELLS, FRAME, fill_table, region_of
from service.puzzles.tiles.walks import automaton

# A letter for each goal cell, naming its group. A drawing with a dot serves only a blank that ends there.
# Only two shapes of six tiles occur, the block and the staircase, as each needs a table of 32 MB.
_DRAWINGS = (
    ".AAA AAAC BBBC BBBC",
    "CCCC AABB AABB AABB",
    "CCCC AABB AABB",
    "AAAA BBBB CCCC",
    "AAAB ACBB CCCB",
    "AAB AAB CCB",
    "AABB AABB",
    "AAB AAB",
    "AA AA",
)

Group = tuple[int, ...]
Partition = tuple[Group, ...]
Symmetry = Mapping[int, int]


class Pattern(NamedTuple):
    """What one table is about."""

    board: int
    homes: Group
    blank: int
    """The first cell of the region that the blank ends in."""


def cells_of(rows: int, cols: int) -> list[int]:
    return [row * FRAME + col for row in range(rows) for col in range(cols)]


def _mask(cells: Group) -> int:
    return sum(1 << cell for cell in cells)


def _symmetries(rows: int, cols: int) -> Iterator[Symmetry]:
    """Where the cells go under each of the eight ways to flip and turn a board."""
    for upend, mirror, transpose in product((False, True), repeat=3):
        symmetry = {}
        for cell in cells_of(rows, cols):
            row, col = divmod(cell, FRAME)
            row, col = rows - 1 - row if upend else row, cols - 1 - col if mirror else col
            symmetry[cell] = col * FRAME + row if transpose else row * FRAME + col
        yield symmetry


def partitions(rows: int, cols: int, blank: int) -> list[Partition]:
    """The best few images of the drawings, for a goal with its blank on this cell."""
    found = set()
    for drawing in map(str.split, _DRAWINGS):
        for symmetry in _symmetries(len(drawing), len(drawing[0])):
            letters = dict(zip(symmetry.values(), "".join(drawing), strict=True))
            if sorted(letters) == cells_of(rows, cols):
                del letters[blank]
                groups = {tuple(sorted(cell for cell in letters if letters[cell] == name)) for name in letters.values()}
                if "." not in letters.values():
                    found.add(tuple(sorted(groups)))
    # Larger groups see more of the ways in which tiles obstruct each other.
    return sorted(found, key=lambda groups: (-sum(len(group) ** 2 for group in groups), groups))[:MAX_VIEWS]


def pattern_of(group: Group, rows: int, cols: int, blank: int) -> tuple[Pattern, Symmetry]:
    """The least image of a group, which all groups of its shape share, and the symmetry that leads there."""
    images = []
    for symmetry in _symmetries(rows, cols):
        board, homes = _mask(tuple(symmetry.values())), tuple(sorted(symmetry[cell] for cell in group))
        region = region_of(symmetry[blank], board & ~_mask(homes))
        images.append((Pattern(board, homes, (region & -region).bit_length() - 1), symmetry))
    return min(images, key=lambda image: image[0])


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
