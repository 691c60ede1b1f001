"""Splitting a board's tiles into groups, and finding the groups that can share a pattern table."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from service.puzzles.sliding.patterns import FRAME, region_of

MAX_VIEWS = 4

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
