"""Puzzles made backwards: write a number with a few digits, and see what remainder it leaves."""

from dataclasses import replace

from service.kinds.effort import Demand, Effort, Fairness
from service.kinds.kind import Generator
from service.model.budget import Budget
from service.model.generation import Band, Order, Rng
from service.model.values import Json
from service.notation.fields import Integer
from service.puzzles.digits.grading import remainder_of
from service.puzzles.digits.rules import MAX_MODULUS, Digits
from service.puzzles.digits.solver import smallest, states_expanded

_USUAL_MODULI = {"easy": (6, 19), "medium": (17, 99), "hard": (200, 3000)}
# One modulus has to give a whole class its puzzles, so these are primes, and on the large side.
_MODULUS_FOR_A_CLASS = {"easy": 37, "medium": 149, "hard": 997}
_LONGEST_USUAL = 14
_OVERFLOWING_LENGTHS = 21, 40


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    modulus = order.sizes.get("modulus") or rng.between(*_USUAL_MODULI[order.difficulty])
    shortest, longest = max(order.band.lowest, len(str(modulus))), order.band.highest
    if order.exposes == "overflow-64-bit":
        if longest is not None and longest < _OVERFLOWING_LENGTHS[0]:
            return None
        shortest, longest = _OVERFLOWING_LENGTHS
    longest = longest or _LONGEST_USUAL
    # The smallest number passes through no remainder twice, but for the digits written before it is large enough.
    if shortest > min(longest, modulus + len(str(modulus))):
        return None
    length = rng.between(shortest, longest)
    digits = sorted(rng.shuffled(range(10))[: _digits_to_offer(order, modulus, length, rng)])
    if order.exposes == "ignores-minimum":
        length = rng.between(1, len(str(modulus)))
    remainder = remainder_of("".join(str(rng.choice(digits)) for _ in range(length)), modulus)
    return {"digits": "".join(map(str, digits)), "modulus": modulus, "remainder": remainder}


def _digits_to_offer(order: Order, modulus: int, length: int, rng: Rng) -> int:
    """One digit alone leaves nothing to choose, so it is offered only where two would give too short a number."""
    if 2**order.band.lowest > 4 * modulus or order.exposes == "overflow-64-bit":
        return rng.between(1, 2)
    return 3 if 3**length <= 4 * modulus else 2


def _length(puzzle: Digits, budget: Budget) -> int | None:
    number = smallest(puzzle, budget)
    return len(number) if number else None


def _draft_for_a_class(order: Order, rng: Rng, budget: Budget) -> Json | None:
    return _draft(replace(order, sizes={"modulus": _MODULUS_FOR_A_CLASS[order.difficulty], **order.sizes}), rng, budget)


def _effort(puzzle: Digits, budget: Budget) -> Effort:
    """A breadth-first search works out one remainder for each digit that it appends, and keeps those that are new."""
    expanded = states_expanded(puzzle, budget)
    if len(puzzle.digits) == 1:
        return Effort(expanded, 0, Demand.NO_DECISION)
    return Effort(expanded * len(puzzle.digits), expanded)


GENERATOR: Generator[Digits] = Generator(
    draft=_draft,
    bands={"easy": Band(2, 4), "medium": Band(5, 8), "hard": Band(9)},
    sizes={"modulus": Integer(least=2, limit=MAX_MODULUS, default=None)},
    measured_by="digits in the number",
    measure=_length,
    fairness=Fairness(
        effort=_effort, draft=_draft_for_a_class, sizes_of=lambda draft: {"digits": len(draft["digits"])}
    ),
)
