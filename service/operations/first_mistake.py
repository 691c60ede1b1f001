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


def first_costly_move(
    kind: MoveKind[Any], puzzle: Any, moves: Sequence[Any], optimum: int, budget: Budget
) -> Fault | None:
    """Cost spent plus least cost remaining never falls along a path, so bisection finds where it first rises."""
    rules = kind.rules(puzzle)
    good, good_state, good_cost = 0, rules.start, 0
    bad, bad_total = len(moves) + 1, None
    while bad - good > 1:
        # Trying the whole attempt first settles one that is still on track in a single search.
        middle = len(moves) if bad > len(moves) else (good + bad) // 2
        played = replay(rules, good_state, moves[good:middle], budget)
        spent = good_cost + played.cost
        remaining = least_cost(kind, puzzle, played.state, budget)
        total = None if remaining is None else spent + remaining
        if total == optimum:
            good, good_state, good_cost = middle, played.state, spent
        else:
            bad, bad_total = middle, total
    if bad > len(moves):
        return None
    which = {"number": bad, "move": rules.control(good_state, moves[good]).label}
    if bad_total is None:
        template = "After move {number} ({move}) the puzzle can no longer be solved."
        return Fault(good, Message("dead-end", template, **which))
    template = "Move {number} ({move}) is the first wrong turn: the best finish after it costs {extra} more."
    return Fault(good, Message("detour", template, **which, extra=bad_total - optimum))
