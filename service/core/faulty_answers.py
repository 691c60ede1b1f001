"""The main values that faulty methods claim, for the mistakes that several move puzzles have in common."""

from service.core.outcomes import UNSOLVABLE, Outcome, Solution


def claimed(outcome: Outcome) -> int | str:
    """The answer of a method whose search ended so."""
    return outcome.cost if isinstance(outcome, Solution) else UNSOLVABLE


def counting_states(outcome: Outcome) -> list[int]:
    """The answer of a method that counts the states along a solution, and not the moves between them."""
    return [outcome.cost + 1] if isinstance(outcome, Solution) else []
