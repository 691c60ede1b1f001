"""Unique rectangles, which are sound only in a puzzle with one solution.

Four empty cells in two rows, two columns and two boxes cannot end up holding just two digits: swapping those
would give a second solution. Where two corners in a line, the floor, have only those digits left, one of
the other two, the roof, must take something else.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from service.puzzles.sudoku.shape import Shape, bits, mask_of, only
from service.puzzles.sudoku.techniques.marks import Deductions, Marks

_DANGER = "If {cells} held only {digits}, those could be swapped, and the puzzle would have two solutions. "


def unique_rectangles(marks: Marks) -> Deductions:
    for floor, roof in _rectangles(marks):
        corners, pair = mask_of((*floor, *roof)), marks.options[floor[0]]
        for removes, examined, because, params in _escapes(marks, pair, *roof):
            if removes:
                examined |= marks.candidates(corners)
                yield marks.ruling_out(
                    removes, examined, "unique-rectangle", _DANGER + because, cells=corners, digits=pair, **params
                )


def _spans_two_boxes(shape: Shape, corners: int) -> bool:
    return len({shape.units_of[corner][0] for corner in bits(corners)}) == 2


def _rectangles(marks: Marks) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    shape, options = marks.shape, marks.options
    for one, other in combinations(marks.cells_with(2), 2):
        if (pair := options[one]) != options[other]:
            continue
        (_, row, column), (_, other_row, other_column) = shape.units_of[one], shape.units_of[other]
        if row is other_row or column is other_column:
            sides = (column, other_column) if row is other_row else (row, other_row)
            for roof in zip(sides[0].cells, sides[1].cells, strict=True):
                is_open = roof[0] != one and options[roof[0]] & options[roof[1]] & pair == pair
                if is_open and _spans_two_boxes(shape, mask_of((one, other, *roof))):
                    yield (one, other), roof


def _escapes(marks: Marks, pair: int, one: int, other: int) -> Iterator[tuple[int, int, str, dict[str, Any]]]:
    """Types 1 to 4. For each: what it removes, what else it examined, why, and the parameters of that."""
    options, peers = marks.options, marks.shape.peers
    roof, extras = 1 << one | 1 << other, (options[one] | options[other]) & ~pair
    for plain, cell in ((one, other), (other, one)):
        if options[plain] == pair:
            yield marks.marked(1 << cell, pair), 0, "Only {cell} can be anything else.", {"cell": cell}
    if extras.bit_count() == 1:
        because = "So one of {roof_cells} must be {digit}."
        yield marks.marked(peers[one] & peers[other], extras), 0, because, {"roof_cells": roof, "digit": only(extras)}
    for unit in marks.shape.shared_units(one, other):
        for cell in bits(unit.mask & ~roof) if extras.bit_count() == 2 else ():
            if options[cell] == extras:
                because = "So one of {roof_cells} shares {other_digits} with {cell}, which uses them up in {unit}."
                params = {"roof_cells": roof, "other_digits": extras, "cell": cell, "unit": unit}
                yield (
                    marks.marked(unit.mask & ~roof & ~(1 << cell), extras),
                    marks.candidates(1 << cell),
                    because,
                    params,
                )
        for locked, digit in permutations(bits(pair)):
            if marks.places[locked] & unit.mask == roof:
                because = "One of {roof_cells} is the {other_digit} of {unit}, so the other cannot be {digit}."
                params = {"roof_cells": roof, "other_digit": locked, "digit": digit, "unit": unit}
                yield marks.marked(roof, 1 << digit), marks.candidates(unit.mask, 1 << locked), because, params
