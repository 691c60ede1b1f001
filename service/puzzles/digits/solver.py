"""The smallest number, as text since it can be too long for JSON."""

from math import gcd
from typing import Any

import numpy as np

from service.kinds.task import reason_fields
from service.model.budget import FOUND, GAVE_UP, Budget
from service.model.messages import Message
from service.model.outcomes import Unsolvable, Wanted
from service.model.values import Array, Json
from service.notation.fields import Boolean, String
from service.puzzles.digits.kernel import smallest_beginning
from service.puzzles.digits.rules import Digits

ANSWER_FIELDS = {
    "solvable": Boolean(),
    "number": String("The smallest such number, of up to a million digits; null if there is none.", allow_none=True),
    **reason_fields("Why there is no such number."),
}


_MOST_ENDINGS = 1024
_ONLY_THE_EMPTY_ENDING = np.zeros(1, np.int64)


def _search(puzzle: Digits, budget: Budget, endings: Array, scale: int, most_states: int = -1) -> tuple[Any, ...]:
    digits = np.array(puzzle.digits, np.int64)
    return budget.sweep(smallest_beginning, digits, puzzle.modulus, puzzle.remainder, endings, scale, most_states)


def states_expanded(puzzle: Digits, budget: Budget) -> int:
    """By the plain search."""
    return int(_search(puzzle, budget, _ONLY_THE_EMPTY_ENDING, 1)[-1])


def smallest(puzzle: Digits, budget: Budget) -> str | None:
    digits, modulus = np.array(puzzle.digits, np.int64), puzzle.modulus
    # This many states take in every number that is no longer than an ending. One digit makes too few endings to help.
    status, text, *_ = _search(puzzle, budget, _ONLY_THE_EMPTY_ENDING, 1, 2 * _MOST_ENDINGS if len(digits) > 1 else -1)
    if status != GAVE_UP:
        return text.tobytes().decode() if status == FOUND else None

    endings, length = _ONLY_THE_EMPTY_ENDING, 0
    while len(endings) * len(digits) <= _MOST_ENDINGS:
        endings, length = (10 * endings[:, None] + digits).ravel() % modulus, length + 1
    # Whatever stands before an ending adds a multiple of this.
    if ((endings - puzzle.remainder) % gcd(modulus, gcd(*puzzle.digits) * 10**length)).all():
        return None
    status, text, ending, _ = _search(puzzle, budget, endings, min(10**length, modulus + 10**length % modulus))
    if status != FOUND:
        return None
    places = np.unravel_index((endings == ending).argmax(), [len(digits)] * length)
    return f"{text.tobytes().decode()}{''.join(str(puzzle.digits[place]) for place in places)}"


def solve(puzzle: Digits, wanted: Wanted, budget: Budget) -> Json:
    if number := smallest(puzzle, budget):
        return {"solvable": True, "number": number}
    template = (
        "No number of {minimum} or more, written with these digits, leaves {remainder} when divided by {modulus}."
    )
    facts = {"minimum": puzzle.minimum, "remainder": puzzle.remainder, "modulus": puzzle.modulus}
    reason = Message("no-such-number", template, **facts)
    return {"solvable": False, "number": None, **Unsolvable(reason).as_json()}
