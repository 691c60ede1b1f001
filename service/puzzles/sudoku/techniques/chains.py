"""Single-digit chains, which include skyscrapers, two-string kites and simple colouring.

A link is a unit where the digit has just two places: if one is not the digit, the other is. That rules it
out of any cell in sight, which may start the next link. So if a chain's first cell is not the digit, its
last is, and no cell that sees both can be.
"""

from typing import NamedTuple

from service.puzzles.sudoku.shape import Unit, bits
from service.puzzles.sudoku.techniques.marks import Deduction, Deductions, Marks


class _Link(NamedTuple):
    unit: Unit
    start: int
    end: int


def x_chains(marks: Marks) -> Deductions:
    """Shortest first, by a breadth-first search from every link at once."""
    peers = marks.shape.peers
    links = {digit: _links(marks, digit) for digit in marks.shape.digits}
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


def _links(marks: Marks, digit: int) -> list[_Link]:
    links = []
    for unit in marks.shape.units:
        if (places := marks.places[digit] & unit.mask).bit_count() == 2:
            one, other = bits(places)
            links += [_Link(unit, one, other), _Link(unit, other, one)]
    return links


def _deduction(marks: Marks, digit: int, chain: list[_Link], removes: int) -> Deduction:
    examined = 0
    for link in chain:
        examined |= marks.candidates(link.unit.mask, 1 << digit)
    return marks.ruling_out(
        removes,
        examined,
        "x-chain",
        "There are just two places for {digit} in each of {units}. So if {first_cell} is not {digit}, then along "
        "{cells} every second cell is, and one end or the other must be {digit}.",
        digit=digit,
        units=[link.unit for link in chain],
        first_cell=chain[0].start,
        cells=[cell for link in chain for cell in (link.start, link.end)],
    )
