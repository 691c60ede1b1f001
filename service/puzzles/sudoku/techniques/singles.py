"""Singles, the only deductions that place a digit."""

from collections.abc import Sequence

from service.puzzles.sudoku.shape import Unit, only
from service.puzzles.sudoku.techniques.marks import Deductions, Marks


def box_singles(marks: Marks) -> Deductions:
    """What a beginner sees: the last empty cell of any unit, or a digit's last place in a box."""
    for unit in marks.shape.units:
        empty = marks.empty & unit.mask
        if empty.bit_count() == 1 and (options := marks.options[only(empty)]):
            template = "{cell} is the last empty cell of {unit}, which lacks only {digit}."
            yield marks.placing(only(empty), only(options), 0, "last-empty-cell", template, unit=unit)
    yield from _hidden_singles(marks, marks.shape.boxes)


def line_singles(marks: Marks) -> Deductions:
    return _hidden_singles(marks, marks.shape.lines)


def _hidden_singles(marks: Marks, units: Sequence[Unit]) -> Deductions:
    for digit, places in enumerate(marks.places):
        for unit in units if places else ():
            if (places & unit.mask).bit_count() == 1:
                examined = marks.candidates(unit.mask, 1 << digit)
                template = "In {unit}, {cell} is the only place left for {digit}."
                yield marks.placing(only(places & unit.mask), digit, examined, "hidden-single", template, unit=unit)


def naked_singles(marks: Marks) -> Deductions:
    for cell in marks.cells_with(1):
        template = "Every digit but {digit} is ruled out of {cell}."
        row = marks.shape.rows[cell // marks.shape.side]
        examined = marks.candidates(1 << cell)
        yield marks.placing(cell, only(marks.options[cell]), examined, "naked-single", template, unit=row)
