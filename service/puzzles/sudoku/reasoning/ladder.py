"""The techniques in order of difficulty, and the climb from a position to its next digit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from service.model.budget import Budget
from service.model.values import Json
from service.puzzles.sudoku.notation import Remark
from service.puzzles.sudoku.reasoning.chains import chains
from service.puzzles.sudoku.reasoning.marks import Candidate, Deduction, Deductions, Marks
from service.puzzles.sudoku.reasoning.techniques import (
    box_singles,
    fish,
    hidden_subsets,
    line_singles,
    locked_candidates,
    naked_singles,
    naked_subsets,
    pivot_wings,
    unique_rectangles,
    w_wings,
    x_chains,
)
from service.puzzles.sudoku.shape import bits


@dataclass(frozen=True)
class Technique:
    find: Callable[[Marks], Deductions]
    nudge: Remark
    """Where to look, in terms of the deduction's parameters, without saying what goes where."""

    @property
    def name(self) -> str:
        return self.nudge.code


_NO_SINGLE = "No digit can be placed at once. "
_ONE_PLACE = (
    "Where can {digit} go in {unit}? Cross out each empty cell that sees another {digit}, and only one is left."
)

LADDER = (
    Technique(box_singles, Remark("hidden-single", _ONE_PLACE)),
    Technique(line_singles, Remark("hidden-single", _ONE_PLACE)),
    Technique(
        naked_singles,
        Remark("naked-single", "Which digit can go at {cell}? Cross out each one that it sees, and only one is left."),
    ),
    Technique(
        locked_candidates,
        Remark(
            "locked-candidates",
            _NO_SINGLE
            + "In {unit}, the places for {digit} all lie in {other_unit}. What does that leave for the rest of "
            "{other_unit}?",
        ),
    ),
    Technique(
        partial(naked_subsets, size=2),
        Remark("naked-pair", _NO_SINGLE + "In {unit}, find two cells with the same two candidates. They use both up."),
    ),
    Technique(
        partial(hidden_subsets, size=2),
        Remark(
            "hidden-pair",
            _NO_SINGLE + "In {unit}, find two digits with the same two places. They leave no room there for others.",
        ),
    ),
    Technique(
        partial(naked_subsets, size=3),
        Remark(
            "naked-triple",
            _NO_SINGLE + "In {unit}, find three cells with only three candidates between them. They use all three up.",
        ),
    ),
    Technique(
        partial(hidden_subsets, size=3),
        Remark(
            "hidden-triple",
            _NO_SINGLE
            + "In {unit}, find three digits with only three places between them. They leave no room there for others.",
        ),
    ),
    Technique(
        partial(fish, size=2),
        Remark(
            "x-wing",
            _NO_SINGLE + "Compare the places for {digit} in {units}. They lie on just two crossing lines: an X-wing.",
        ),
    ),
    Technique(
        partial(fish, size=3),
        Remark(
            "swordfish",
            _NO_SINGLE
            + "Compare the places for {digit} in {units}. They lie on just three crossing lines: a swordfish.",
        ),
    ),
    Technique(
        partial(fish, size=4),
        Remark(
            "jellyfish",
            _NO_SINGLE
            + "Compare the places for {digit} in {units}. They lie on just four crossing lines: a jellyfish.",
        ),
    ),
    Technique(
        partial(pivot_wings, size=2),
        Remark(
            "xy-wing",
            _NO_SINGLE + "Try both candidates of {cell}. Each forces {digit} into a cell: what sees both of those?",
        ),
    ),
    Technique(
        partial(pivot_wings, size=3),
        Remark(
            "xyz-wing",
            _NO_SINGLE + "Try all three candidates of {cell}. Each puts {digit} somewhere: what sees all those cells?",
        ),
    ),
    Technique(
        w_wings, Remark("w-wing", _NO_SINGLE + "{cells} have the same two candidates. Can they both take the same one?")
    ),
    Technique(
        x_chains,
        Remark(
            "x-chain",
            _NO_SINGLE
            + "There are just two places for {digit} in each of {units}. Suppose it is not at {first_cell}, and "
            "follow it along.",
        ),
    ),
    Technique(
        unique_rectangles,
        Remark("unique-rectangle", _NO_SINGLE + "The puzzle has one solution. What does that mean for {cells}?"),
    ),
)

# Difficulty is measured on the ladder alone, and no generated puzzle needs these two.
CHAIN = Technique(
    chains,
    Remark("chain", _NO_SINGLE + "Suppose there is no {digit} at {cells}, and follow the chain of what that forces."),
)
CONTRADICTION = Technique(
    lambda marks: iter(()), Remark("contradiction", _NO_SINGLE + "Try each candidate of {cell}, and see which fail.")
)
# A level is a place on the ladder, from 1.
SINGLES = 3
WITHOUT_UNIQUENESS = len(LADDER) - 1
TOP = len(LADDER)
PAST_THE_TOP = TOP + 1
RUNGS = dict(enumerate([*LADDER, CHAIN, CONTRADICTION], 1))
CHAINS, SUPPOSING = PAST_THE_TOP, PAST_THE_TOP + 1


class Step(NamedTuple):
    level: int
    deduction: Deduction


def easiest_step(marks: Marks, highest: int, is_unique: bool = True) -> Step | None:
    for level in range(1, highest + 1):
        for deduction in RUNGS[level].find(marks) if is_unique or level != TOP else ():
            return Step(level, deduction)
    return None


def climb(marks: Marks, highest: int, budget: Budget, is_unique: bool = True) -> list[Step]:
    """Rub out marks, by the easiest technique each time, until a digit can be placed or nothing more follows."""
    steps = []
    while step := easiest_step(marks, highest, is_unique):
        budget.check()
        steps.append(step)
        if step.deduction.places:
            break
        marks.remove(step.deduction.removes)
    return steps


def placed_by(steps: Sequence[Step]) -> Candidate | None:
    return steps[-1].deduction.places if steps else None


def needed(steps: Sequence[Step]) -> list[Step]:
    """The last step, after those that it depends on."""
    kept, examined = [steps[-1]], steps[-1].deduction.examined
    for step in reversed(steps[:-1]):
        if step.deduction.removes & examined:
            kept.append(step)
            examined |= step.deduction.examined
    return kept[::-1]


def _write_singles(marks: Marks, highest: int) -> int:
    """Write all that the easiest level finds in one pass, and return that level, or 0.

    A single stays true whatever else is written, so their order changes neither where they end nor the level needed.
    """
    for level in range(1, highest + 1):
        empty = marks.empty
        for deduction in RUNGS[level].find(marks):
            # A cell may be the last place in both its row and its column.
            if deduction.places and marks.empty >> deduction.places[0] & 1:
                marks.write(*deduction.places)
        if marks.empty != empty:
            return level
    return 0


def fill_in(marks: Marks, highest: int, budget: Budget) -> int:
    """Write every digit that hints would deduce in a puzzle that has a solution. Returns the highest level used."""
    hardest = 0
    while marks.empty:
        if level := _write_singles(marks, min(highest, SINGLES)):
            hardest = max(hardest, level)
            continue
        # A hint knows only the digits written, so what is rubbed out for one digit is not kept for the next.
        steps = climb(marks.copy(), highest, budget)
        if not (placed := placed_by(steps)):
            break
        hardest = max(hardest, *(step.level for step in needed(steps)))
        marks.write(*placed)
    return hardest


LONGEST_CHAIN = 14
_RULES_OUT = " That rules out {removed_candidates}."


def refute(marks: Marks, cell: int, digit: int, longest: int) -> tuple[int, Deduction]:
    """Why a candidate that no solution has is wrong, and how many singles that takes: more than `longest` if untold."""
    wrong = marks.candidates(1 << cell, 1 << digit)
    trial, examined = marks.copy(), 0
    trial.write(cell, digit)
    forced: list[Candidate] = []
    while len(forced) <= longest:
        if dead_end := _dead_end(trial, {"cell": cell, "digit": digit, "forced_candidates": forced}):
            return len(forced), marks.ruling_out(wrong, examined | dead_end[1], dead_end[0])
        step = easiest_step(trial, SINGLES)
        if not step or not step.deduction.places:
            break
        trial.write(*step.deduction.places)
        forced.append(step.deduction.places)
        examined |= step.deduction.examined
    template = "Suppose {cell} is {digit}. No short argument refutes it, but a search shows that every way on fails."
    remark = Remark("contradiction-by-search", template + _RULES_OUT, cell=cell, digit=digit)
    return longest + 1, marks.ruling_out(wrong, 0, remark)


def _dead_end(marks: Marks, supposed: Json) -> tuple[Remark, int] | None:
    """What cannot be filled any more, and the candidates that show it."""
    somewhere = 0
    for places in marks.places:
        somewhere |= places
    for cell in bits(marks.empty & ~somewhere):
        template = "Suppose {cell} is {digit}.{forced_candidates} Then no digit is left for {stuck_cell}." + _RULES_OUT
        remark = Remark("contradiction-no-digit", template, **supposed, stuck_cell=cell)
        return remark, marks.candidates(1 << cell)
    for digit in marks.shape.digits:
        possible = marks.places[digit] | marks.written[digit]
        for unit in marks.shape.units:
            if not possible & unit.mask:
                template = (
                    "Suppose {cell} is {digit}.{forced_candidates} Then {unit} has no place left for {stuck_digit}."
                )
                remark = Remark(
                    "contradiction-no-place", template + _RULES_OUT, **supposed, unit=unit, stuck_digit=digit
                )
                return remark, marks.candidates(unit.mask, 1 << digit)
    return None
