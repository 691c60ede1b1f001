"""The techniques in order of difficulty, and the climb from a position to its next digit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from service.core.budget import Budget
from service.puzzles.sudoku.techniques.chains import x_chains
from service.puzzles.sudoku.techniques.marks import Candidate, Deduction, Deductions, Marks
from service.puzzles.sudoku.techniques.rectangles import unique_rectangles
from service.puzzles.sudoku.techniques.singles import box_singles, line_singles, naked_singles
from service.puzzles.sudoku.techniques.subsets import fish, hidden_subsets, locked_candidates, naked_subsets
from service.puzzles.sudoku.techniques.wings import pivot_wings, w_wings


@dataclass(frozen=True)
class Technique:
    name: str
    find: Callable[[Marks], Deductions]
    nudge: str
    """Where to look, in terms of the deduction's parameters, without saying what goes where."""


_ONE_PLACE = "Look at {unit}: one of its missing digits has only one place left."

LADDER = (
    Technique("hidden-single", box_singles, _ONE_PLACE),
    Technique("hidden-single", line_singles, _ONE_PLACE),
    Technique("naked-single", naked_singles, "Look at {unit}: one of its cells has only one digit left."),
    Technique("locked-candidates", locked_candidates, "Look at {unit}: one digit's places all lie in {other_unit}."),
    Technique("naked-pair", partial(naked_subsets, size=2), "In {unit}, find two cells with the same two candidates."),
    Technique("hidden-pair", partial(hidden_subsets, size=2), "In {unit}, find two digits with the same two places."),
    Technique("naked-triple", partial(naked_subsets, size=3), "In {unit}, find three cells that share three digits."),
    Technique("hidden-triple", partial(hidden_subsets, size=3), "In {unit}, find three digits that share three cells."),
    Technique("x-wing", partial(fish, size=2), "Compare {units}: one digit's places line up in an X-wing."),
    Technique("swordfish", partial(fish, size=3), "Compare {units}: one digit's places line up in a swordfish."),
    Technique("jellyfish", partial(fish, size=4), "Compare {units}: one digit's places line up in a jellyfish."),
    Technique("xy-wing", partial(pivot_wings, size=2), "Try both candidates of {cell}: they agree on something."),
    Technique("xyz-wing", partial(pivot_wings, size=3), "Try all three candidates of {cell}: they agree on something."),
    Technique("w-wing", w_wings, "{cells} have the same two candidates. Can they both take the same one?"),
    Technique("x-chain", x_chains, "One digit has just two places in each of {units}. Follow it from one to the next."),
    Technique("unique-rectangle", unique_rectangles, "The puzzle has one solution. What does that mean for {cells}?"),
)

# A level is a place on the ladder, from 1.
SINGLES = 3
WITHOUT_UNIQUENESS = len(LADDER) - 1
TOP = len(LADDER)
PAST_THE_TOP = TOP + 1


class Step(NamedTuple):
    level: int
    deduction: Deduction


def easiest_step(marks: Marks, highest: int) -> Step | None:
    for level, technique in enumerate(LADDER[:highest], 1):
        for deduction in technique.find(marks):
            return Step(level, deduction)
    return None


def climb(marks: Marks, highest: int, budget: Budget) -> list[Step]:
    """Rub out marks, by the easiest technique each time, until a digit can be placed or nothing more follows."""
    steps = []
    while step := easiest_step(marks, highest):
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


def fill_in(marks: Marks, highest: int, budget: Budget) -> int:
    """Write every digit that can be deduced, as a learner following hints would. Returns the highest level used."""
    hardest = 0
    while marks.empty:
        # A hint knows only the digits written, so what is rubbed out for one digit is not kept for the next.
        steps = climb(marks.copy(), highest, budget)
        if not (placed := placed_by(steps)):
            break
        hardest = max(hardest, *(step.level for step in needed(steps)))
        marks.write(*placed)
    return hardest
