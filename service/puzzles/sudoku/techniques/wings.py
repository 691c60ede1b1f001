"""Wings: one of a few cells must hold a digit, so no cell that sees them all can."""

from itertools import combinations, permutations

from service.puzzles.sudoku.shape import bits, mask_of, only
from service.puzzles.sudoku.techniques.marks import Deductions, Marks

_EITHER_WING = (
    "If {cell} is {one_digit}, {one_cell} must be {digit}. If it is {other_digit}, {other_cell} must be {digit}."
)


def pivot_wings(marks: Marks, size: int) -> Deductions:
    """A pivot sees two wings, xz and yz. It is xy, or with a `size` of 3 xyz, and then may be the z itself."""
    options, peers = marks.options, marks.shape.peers
    pairs = mask_of(marks.cells_with(2))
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
                    "xyz-wing" if size == 3 else "xy-wing",
                    _EITHER_WING + (" Otherwise it is {digit} itself." if size == 3 else " It has no other choice."),
                    cell=pivot,
                    digit=only(shared),
                    one_cell=one,
                    one_digit=only(options[one] ^ shared),
                    other_cell=other,
                    other_digit=only(options[other] ^ shared),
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
                        "w-wing",
                        "{cells} can each be only {other_digit} or {digit}. If both were {other_digit}, {unit} would "
                        "have no place for it, so one of them is {digit}.",
                        cells=cells,
                        digit=digit,
                        other_digit=link,
                        unit=unit,
                    )
