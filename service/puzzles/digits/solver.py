"""The smallest number, as text: it can be too long for any integer that JSON carries."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Flag, Json, Text
from service.core.kernel import FOUND
from service.core.kind import Wanted
from service.puzzles.digits.kernel import smallest_number
from service.puzzles.digits.schema import Digits

ANSWER_FIELDS = {
    "solvable": Flag(),
    "number": Text("The smallest such number, of up to a million digits; null if there is none.", allow_none=True),
    "reason": Text("Why there is no such number.", required=False),
}


def smallest(puzzle: Digits, budget: Budget) -> str | None:
    status, text = budget.sweep(smallest_number, np.array(puzzle.digits, np.int64), puzzle.modulus, puzzle.remainder)
    return text.tobytes().decode() if status == FOUND else None


def solve(puzzle: Digits, wanted: Wanted, budget: Budget) -> Json:
    if number := smallest(puzzle, budget):
        return {"solvable": True, "number": number}
    reason = (
        f"No number of {puzzle.minimum} or more, written with these digits, "
        f"leaves {puzzle.remainder} when divided by {puzzle.modulus}."
    )
    return {"solvable": False, "number": None, "reason": reason}
