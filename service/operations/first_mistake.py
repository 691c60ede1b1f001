"""Finding the first legal move after which the least cost is out of reach."""

from collections.abc import Sequence
from typing import Any

from service.core.budget import Budget
from service.core.kind import MoveKind
from service.core.outcomes import Fault, Message, Solution
from service.core.rules import replay


def least_cost(kind: MoveKind[Any], puzzle: Any, state: Any, budget: Budget) -> int | None:
    outcome = kind.search(puzzle, state, budget)
    return outcome.cost if isinstance(outcome, Solution) else None


def best_total(kind: MoveKind[Any], puzzle: Any, state: Any, spent: int, budget: Budget) -> int | None:
    """The cost of the best finish, counting what is already spent; None if there is no finish."""
    remaining = least_cost(kind, puzzle, state, budget)
    return None if remaining is None else spent + remaining


def first_costly_move(
    kind: MoveKind[Any], puzzle: Any, moves: Sequence[Any], optimum: int, final_total: int | None, budget: Budget
) -> Fault | None:
    """`final_total` is the best total after all the moves. It never falls along a path, so bisection finds its rise."""
    if final_total == optimum:
        return None
    rules = kind.rules(puzzle)
    good, good_state, good_cost = 0, rules.start, 0
    bad, bad_total = len(moves), final_total
    while bad - good > 1:
        middle = (good + bad) // 2
        played = replay(rules, good_state, moves[good:middle], budget)
        spent = good_cost + played.cost
        total = best_total(kind, puzzle, played.state, spent, budget)
        if total == optimum:
            good, good_state, good_cost = middle, played.state, spent
        else:
            bad, bad_total = middle, total
    which = {"number": bad, "move": rules.control(good_state, moves[good]).label}
    if bad_total is None:
        template = "After move {number} ({move}) the puzzle can no longer be solved."
        return Fault(good, Message("dead-end", template, **which))
    template = "Move {number} ({move}) is the first wrong turn: the best finish after it costs {extra} more."
    return Fault(good, Message("detour", template, **which, extra=bad_total - optimum))
