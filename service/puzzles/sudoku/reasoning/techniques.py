"""The deductions that people make. Each reads pencil marks and yields what it finds, changing nothing.

The `why_remarks` of a single are left to `hints`, since the generator finds thousands that nobody reads.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, permutations
from operator import itemgetter
from typing import NamedTuple

from service.puzzles.sudoku.notation import Remark
from service.puzzles.sudoku.reasoning.marks import Claim, Deduction, Deductions, Link, Marks, placing
from service.puzzles.sudoku.shape import Shape, Unit, bits, mask_of, only

_RULES_OUT = " That rules out {removed_candidates}."
_NAKED = "In {unit}, {cells} can hold only {digits}, so they use those digits up." + _RULES_OUT
_NAKED_STEPS = {2: Remark("naked-pair-step", _NAKED), 3: Remark("naked-triple-step", _NAKED)}
_HIDDEN = "In {unit}, {digits} can only go in {cells}, so they fill those cells." + _RULES_OUT
_HIDDEN_STEPS = {2: Remark("hidden-pair-step", _HIDDEN), 3: Remark("hidden-triple-step", _HIDDEN)}
_FISH = "In {units}, {digit} can only go in {other_units}, which leaves those no {digit} to spare." + _RULES_OUT
_FISH_STEPS = {2: Remark("x-wing-step", _FISH), 3: Remark("swordfish-step", _FISH), 4: Remark("jellyfish-step", _FISH)}

# What depends on one digit's places alone is remembered, since a step leaves most digits' places as they were.
_by_places = lru_cache(256)


def box_singles(marks: Marks) -> Deductions:
    """What a beginner sees: the last empty cell of any unit, or a digit's last place in a box."""
    for unit in marks.shape.units:
        empty = marks.empty & unit.mask
        if empty.bit_count() == 1 and (options := marks.options[only(empty)]):
            template = "{cell} is the last empty cell of {unit}, which lacks only {digit}."
            yield placing(0, Remark("last-empty-cell", template, cell=only(empty), digit=only(options), unit=unit))
    yield from _hidden_singles(marks, in_boxes=True)


def line_singles(marks: Marks) -> Deductions:
    return _hidden_singles(marks, in_boxes=False)


def _hidden_singles(marks: Marks, in_boxes: bool) -> Deductions:
    for digit, places in enumerate(marks.places):
        for unit in _units_with_one(marks.shape, in_boxes, places) if places else ():
            examined, cell = marks.candidates(unit.mask, 1 << digit), only(places & unit.mask)
            template = "In {unit}, {cell} is the only place left for {digit}. {why_remarks}"
            yield placing(examined, Remark("hidden-single-step", template, cell=cell, digit=digit, unit=unit))


@_by_places
def _units_with_one(shape: Shape, in_boxes: bool, places: int) -> list[Unit]:
    return [unit for unit in (shape.boxes if in_boxes else shape.lines) if (places & unit.mask).bit_count() == 1]


def naked_singles(marks: Marks) -> Deductions:
    for cell in marks.cells_with(1):
        template = "Every digit but {digit} is ruled out of {cell}. {why_remarks}"
        examined = marks.candidates(1 << cell)
        yield placing(examined, Remark("naked-single-step", template, cell=cell, digit=only(marks.options[cell])))


def _confined(masks: Sequence[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each choice of `size` masks that have only `size` bits between them: their indices, and those bits."""
    small = [index for index, mask in enumerate(masks) if 1 < mask.bit_count() <= size]
    for chosen in combinations(small, size):
        union = 0
        for index in chosen:
            union |= masks[index]
        if union.bit_count() == size:
            yield chosen, union


def locked_candidates(marks: Marks) -> Deductions:
    shape = marks.shape
    found = [(digit, *lock) for digit in shape.digits for lock in _locks(shape, marks.places[digit])]
    for digit, index, other in sorted(found, key=itemgetter(1)):
        unit, places = shape.units[index], marks.places[digit]
        template = (
            "In {unit}, {digit} can only go in {cells}, so the {digit} of {other_unit} is there too." + _RULES_OUT
        )
        yield marks.ruling_out(
            marks.candidates(places & other.mask & ~unit.mask, 1 << digit),
            marks.candidates(unit.mask & ~other.mask, 1 << digit),
            Remark(
                "locked-candidates-step", template, unit=unit, digit=digit, cells=places & unit.mask, other_unit=other
            ),
        )


@_by_places
def _locks(shape: Shape, places: int) -> list[tuple[int, Unit]]:
    """The index of each unit whose places all lie in another that has more, with that other."""
    return [
        (index, other)
        for index, unit in enumerate(shape.units)
        if (inside := places & unit.mask).bit_count() > 1
        for other in shape.units_of[only(inside)]
        if not inside & ~other.mask and places & other.mask & ~inside
    ]


def _with_room(marks: Marks, size: int) -> list[Unit]:
    """The units with empty cells to spare, beside a subset of this size."""
    return [unit for unit in marks.shape.units if (marks.empty & unit.mask).bit_count() > size]


def naked_subsets(marks: Marks, size: int) -> Deductions:
    for unit in _with_room(marks, size):
        for chosen, digits in _confined([marks.options[cell] for cell in unit.cells], size):
            cells = mask_of(unit.cells[index] for index in chosen)
            if removes := marks.marked(unit.mask & ~cells, digits):
                yield marks.ruling_out(
                    removes,
                    marks.candidates(cells),
                    _NAKED_STEPS[size].about(
                        unit=unit,
                        cells=cells,
                        digits=digits,
                    ),
                )


def hidden_subsets(marks: Marks, size: int) -> Deductions:
    for unit in _with_room(marks, size):
        for chosen, cells in _confined([places & unit.mask for places in marks.places], size):
            digits = mask_of(chosen)
            if removes := marks.marked(cells, marks.shape.every_digit & ~digits):
                yield marks.ruling_out(
                    removes,
                    marks.candidates(unit.mask, digits),
                    _HIDDEN_STEPS[size].about(
                        unit=unit,
                        cells=cells,
                        digits=digits,
                    ),
                )


def fish(marks: Marks, size: int) -> Deductions:
    for digit in marks.shape.digits:
        for base, cover, outside in _fishes(marks.shape, size, marks.places[digit]):
            yield marks.ruling_out(
                marks.candidates(outside, 1 << digit),
                marks.candidates(sum(line.mask for line in base), 1 << digit),
                _FISH_STEPS[size].about(digit=digit, units=base, other_units=cover),
            )


@_by_places
def _fishes(shape: Shape, size: int, places: int) -> list[tuple[list[Unit], list[Unit], int]]:
    """Lines whose places lie on as many crossing lines; those lines; and their other places, if they have any."""
    found = []
    for lines, across, pitch in (shape.rows, shape.columns, 1), (shape.columns, shape.rows, shape.side):
        # Shifted onto the first line, each place is a bit that stands for the line that crosses there.
        for chosen, crossed in _confined([(places & line.mask) >> line.cells[0] for line in lines], size):
            base, cover = [lines[index] for index in chosen], [across[bit // pitch] for bit in bits(crossed)]
            if outside := places & sum(line.mask for line in cover) & ~sum(line.mask for line in base):
                found.append((base, cover, outside))
    return found


_EITHER_WING = (
    "If {cell} is {one_digit}, {one_cell} must be {digit}. If it is {other_digit}, {other_cell} must be {digit}."
)


def pivot_wings(marks: Marks, size: int) -> Deductions:
    """A pivot sees two wings, xz and yz. It is xy, or with a `size` of 3 xyz, and then may be the z itself."""
    options, peers = marks.options, marks.shape.peers
    pairs = mask_of(marks.cells_with(2))
    if size == 3:
        wing = Remark("xyz-wing-step", _EITHER_WING + " Otherwise it is {digit} itself." + _RULES_OUT)
    else:
        wing = Remark("xy-wing-step", _EITHER_WING + " It has no other choice." + _RULES_OUT)
    for pivot in marks.cells_with(size):
        for one, other in combinations(bits(pairs & peers[pivot]), 2):
            shared = options[one] & options[other]
            if shared.bit_count() != 1 or options[one] ^ options[other] != options[pivot] & ~shared:
                continue
            seen = peers[one] & peers[other] & (peers[pivot] if size == 3 else -1)
            if removes := marks.marked(seen, shared):
                yield marks.ruling_out(
                    removes,
                    marks.candidates(mask_of((pivot, one, other))),
                    wing.about(
                        cell=pivot,
                        digit=only(shared),
                        one_cell=one,
                        one_digit=only(options[one] ^ shared),
                        other_cell=other,
                        other_digit=only(options[other] ^ shared),
                    ),
                )


def w_wings(marks: Marks) -> Deductions:
    """Two cells have the same two candidates, and cannot both take the first."""
    options, peers = marks.options, marks.shape.peers
    for one, other in combinations(marks.cells_with(2), 2):
        if options[one] != options[other]:
            continue
        cells = 1 << one | 1 << other
        for link, digit in permutations(bits(options[one])):
            removes = marks.marked(peers[one] & peers[other], 1 << digit)
            for unit in marks.shape.units if removes else ():
                places = marks.places[link] & unit.mask
                if places and not places & (cells | ~(peers[one] | peers[other])):
                    yield marks.ruling_out(
                        removes,
                        marks.candidates(cells) | marks.candidates(unit.mask, 1 << link),
                        Remark(
                            "w-wing-step",
                            "{cells} can each be only {other_digit} or {digit}. If both were {other_digit}, {unit} "
                            "would have no place for it, so one of them is {digit}." + _RULES_OUT,
                            cells=cells,
                            digit=digit,
                            other_digit=link,
                            unit=unit,
                        ),
                    )


# Single-digit chains, which include skyscrapers, two-string kites and simple colouring.
#
# A link is a unit where the digit has just two places: if one is not the digit, the other is. That rules it
# out of any cell in sight, which may start the next link. So if a chain's first cell is not the digit, its
# last is, and no cell that sees both can be.


class _Link(NamedTuple):
    unit: Unit
    start: int
    end: int


def x_chains(marks: Marks) -> Deductions:
    """Shortest first, by a breadth-first search from every link at once."""
    peers = marks.shape.peers
    links = {digit: _links(marks.shape, marks.places[digit]) for digit in marks.shape.digits}
    chains = [(digit, [link]) for digit in links for link in links[digit]]
    reached = {(digit, link.start, link.end) for digit, (link,) in chains}
    for digit, chain in chains:
        first, last = chain[0].start, chain[-1].end
        if removes := marks.marked(peers[first] & peers[last], 1 << digit):
            yield _deduction(marks, digit, chain, removes)
        for link in links[digit]:
            if peers[last] >> link.start & 1 and link.end != first and (digit, first, link.end) not in reached:
                reached.add((digit, first, link.end))
                chains.append((digit, [*chain, link]))


@_by_places
def _links(shape: Shape, places: int) -> list[_Link]:
    links = []
    for unit in shape.units:
        if (places & unit.mask).bit_count() == 2:
            one, other = bits(places & unit.mask)
            links += [_Link(unit, one, other), _Link(unit, other, one)]
    return links


def _deduction(marks: Marks, digit: int, chain: list[_Link], removes: int) -> Deduction:
    examined = 0
    for link in chain:
        examined |= marks.candidates(link.unit.mask, 1 << digit)
    deduction = marks.ruling_out(
        removes,
        examined,
        Remark(
            "x-chain-step",
            "There are just two places for {digit} in each of {units}. So if {first_cell} is not {digit}, "
            "then along {cells} every second cell is, and one end or the other must be {digit}." + _RULES_OUT,
            digit=digit,
            units=[link.unit for link in chain],
            first_cell=chain[0].start,
            cells=[cell for link in chain for cell in (link.start, link.end)],
        ),
    )
    links = [Link(Claim(1 << link.start, digit), Claim(1 << link.end, digit), link.unit) for link in chain]
    return replace(deduction, chain=links)


# Unique rectangles, which are sound only in a puzzle with one solution.
#
# Four empty cells in two rows, two columns and two boxes cannot end up holding just two digits: swapping those
# would give a second solution. Where two corners in a line, the floor, have only those digits left, one of
# the other two, the roof, must take something else.


_DANGER = "If {cells} held only {digits}, those could be swapped, and the puzzle would have two solutions. "


def unique_rectangles(marks: Marks) -> Deductions:
    for floor, roof in _rectangles(marks):
        corners, pair = mask_of((*floor, *roof)), marks.options[floor[0]]
        for removes, examined, remark in _escapes(marks, pair, *roof):
            if removes:
                examined |= marks.candidates(corners)
                remark.params |= {"cells": corners, "digits": pair}
                yield marks.ruling_out(removes, examined, remark)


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


def _escapes(marks: Marks, pair: int, one: int, other: int) -> Iterator[tuple[int, int, Remark]]:
    """Types 1 to 4. For each: what it removes, what else it examined, and why."""
    options, peers = marks.options, marks.shape.peers
    roof, extras = 1 << one | 1 << other, (options[one] | options[other]) & ~pair
    for plain, cell in ((one, other), (other, one)):
        if options[plain] == pair:
            template = _DANGER + "Only {cell} can be anything else." + _RULES_OUT
            yield marks.marked(1 << cell, pair), 0, Remark("unique-rectangle-1-step", template, cell=cell)
    if extras.bit_count() == 1:
        template = _DANGER + "So one of {roof_cells} must be {digit}." + _RULES_OUT
        remark = Remark("unique-rectangle-2-step", template, roof_cells=roof, digit=only(extras))
        yield marks.marked(peers[one] & peers[other], extras), 0, remark
    for unit in marks.shape.shared_units(one, other):
        about = {"roof_cells": roof, "unit": unit}
        for cell in bits(unit.mask & ~roof) if extras.bit_count() == 2 else ():
            if options[cell] == extras:
                because = "So one of {roof_cells} shares {other_digits} with {cell}, which uses them up in {unit}."
                template = _DANGER + because + _RULES_OUT
                remark = Remark("unique-rectangle-3-step", template, **about, other_digits=extras, cell=cell)
                yield marks.marked(unit.mask & ~roof & ~(1 << cell), extras), marks.candidates(1 << cell), remark
        for locked, digit in permutations(bits(pair)):
            if marks.places[locked] & unit.mask == roof:
                because = "One of {roof_cells} is the {other_digit} of {unit}, so the other cannot be {digit}."
                template = _DANGER + because + _RULES_OUT
                remark = Remark("unique-rectangle-4-step", template, **about, other_digit=locked, digit=digit)
                yield marks.marked(roof, 1 << digit), marks.candidates(unit.mask, 1 << locked), remark
