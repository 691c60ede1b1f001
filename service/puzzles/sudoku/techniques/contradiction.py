"""The last resort: suppose a digit, and follow it until something breaks."""

from service.puzzles.sudoku.shape import bits
from service.puzzles.sudoku.techniques.ladder import SINGLES, easiest_step
from service.puzzles.sudoku.techniques.marks import Candidate, Deduction, Marks
from service.puzzles.sudoku.wording import Remark

LONGEST_CHAIN = 14


def refute(marks: Marks, cell: int, digit: int, longest: int) -> tuple[int, Deduction]:
    """Why a candidate that no solution has is wrong, and how many singles that takes: more than `longest` if untold."""
    wrong = marks.candidates(1 << cell, 1 << digit)
    trial, examined = marks.copy(), 0
    trial.write(cell, digit)
    forced: list[Candidate] = []
    while len(forced) <= longest:
        if dead_end := _dead_end(trial):
            remark, region = dead_end
            because = "Suppose {cell} is {digit}. " + "That forces {forced_candidates}, in turn. " * bool(forced)
            params = {"cell": cell, "digit": digit, "forced_candidates": forced, **remark.params}
            return len(forced), marks.ruling_out(
                wrong, examined | region, remark.code, because + remark.template, **params
            )
        step = easiest_step(trial, SINGLES)
        if not step or not step.deduction.places:
            break
        trial.write(*step.deduction.places)
        forced.append(step.deduction.places)
        examined |= step.deduction.examined
    because = "Suppose {cell} is {digit}. No short argument refutes it, but a search shows that every way on fails."
    return longest + 1, marks.ruling_out(wrong, 0, "contradiction-by-search", because, cell=cell, digit=digit)


def _dead_end(marks: Marks) -> tuple[Remark, int] | None:
    """What cannot be filled any more, and the candidates that show it."""
    somewhere = 0
    for places in marks.places:
        somewhere |= places
    for cell in bits(marks.empty & ~somewhere):
        remark = Remark("contradiction-no-digit", "Then no digit is left for {stuck_cell}.", stuck_cell=cell)
        return remark, marks.candidates(1 << cell)
    for digit in marks.shape.digits:
        possible = marks.places[digit] | marks.written[digit]
        for unit in marks.shape.units:
            if not possible & unit.mask:
                template = "Then {unit} has no place left for {stuck_digit}."
                remark = Remark("contradiction-no-place", template, unit=unit, stuck_digit=digit)
                return remark, marks.candidates(unit.mask, 1 << digit)
    return None
