"""Pencil marks, and the form of a deduction from them."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from service.puzzles.sudoku.notation import Remark
from service.puzzles.sudoku.shape import Shape, Unit, bits, mask_of

Candidate = tuple[int, int]
"""A cell and a digit. A set of candidates is a mask with a run of cells for each digit."""


class Claim(NamedTuple):
    """That the digit is in one of these cells."""

    cells: int
    digit: int


class Link(NamedTuple):
    """Two claims of which one must hold, for want of another place in `unit` or, with none, of another candidate."""

    first: Claim
    second: Claim
    unit: Unit | None


@dataclass(frozen=True)
class Deduction:
    remark: Remark
    examined: int
    """The candidates that it looked at. It depends on an earlier deduction that removed one of them."""

    removes: int = 0
    places: Candidate | None = None
    chain: Sequence[Link] = ()


@lru_cache(1024)
def _first_cells(digits: int, cell_count: int) -> int:
    """The set of candidates that has these digits in cell 0."""
    return mask_of(digit * cell_count for digit in bits(digits))


class Marks:
    """The candidates of the empty cells, kept both by cell and by digit."""

    def __init__(self, shape: Shape, digits: bytes) -> None:
        self.shape = shape
        self.empty = mask_of(shape.cells)
        self.options = [shape.every_digit] * len(digits)
        """For each cell, a mask of the digits that it may take."""

        self.places = [0] + [self.empty] * shape.side
        """For each digit, a mask of the cells where it may go."""

        self.written = [0] * (shape.side + 1)
        """For each digit, a mask of the cells that hold it."""

        for cell, digit in enumerate(digits):
            if digit:
                self.write(cell, digit)

    def copy(self) -> "Marks":
        twin = copy(self)
        twin.options, twin.places, twin.written = self.options[:], self.places[:], self.written[:]
        return twin

    def digits(self) -> bytes:
        grid = bytearray(len(self.options))
        for digit, cells in enumerate(self.written):
            for cell in bits(cells):
                grid[cell] = digit
        return bytes(grid)

    def write(self, cell: int, digit: int) -> None:
        for option in bits(self.options[cell]):
            self.places[option] ^= 1 << cell
        self.options[cell] = 0
        for peer in bits(self.places[digit] & self.shape.peers[cell]):
            self.options[peer] ^= 1 << digit
        self.places[digit] &= ~self.shape.peers[cell]
        self.written[digit] |= 1 << cell
        self.empty ^= 1 << cell

    def remove(self, candidates: int) -> None:
        for cell, digit in self.listed(candidates):
            self.options[cell] &= ~(1 << digit)
            self.places[digit] &= ~(1 << cell)

    def listed(self, candidates: int) -> list[Candidate]:
        cells = len(self.options)
        return sorted((bit % cells, bit // cells) for bit in bits(candidates))

    def candidates(self, cells: int, digits: int | None = None) -> int:
        """Each of these digits, by default all, in each of these cells, whether or not it is still marked."""
        return cells * _first_cells(digits or self.shape.every_digit, len(self.options))

    def marked(self, cells: int, digits: int) -> int:
        """Those of them that are still marked."""
        return sum((cells & self.places[digit]) << digit * len(self.options) for digit in bits(digits))

    def cells_with(self, count: int) -> Sequence[int]:
        """The cells that have this many candidates."""
        return [cell for cell, options in enumerate(self.options) if options.bit_count() == count]

    def ruling_out(self, removes: int, examined: int, remark: Remark) -> Deduction:
        """The remark gains `removed_candidates`."""
        remark.params["removed_candidates"] = self.listed(removes)
        return Deduction(remark, examined, removes)


def placing(examined: int, remark: Remark) -> Deduction:
    """The deduction that the remark's `digit` goes in its `cell`."""
    return Deduction(remark, examined, places=(remark.params["cell"], remark.params["digit"]))


Deductions = Iterator[Deduction]
