"""Scrambling a solved puzzle to an exact least cost, for the generators of both sliding kinds."""

from collections.abc import Callable
from functools import reduce

from service.core.generation import Band, Dice
from service.core.outcomes import Outcome, Solution
from service.core.rules import Rules

State = tuple[int, ...]


def cost_within(band: Band, usual: Band, dice: Dice) -> int:
    """A cost in `band`, and in `usual` too, or as near to it as may be."""
    assert usual.highest is not None
    highest = usual.highest if band.highest is None else min(band.highest, usual.highest)
    return max(band.lowest, dice.between(min(max(band.lowest, usual.lowest), highest), highest))


def scramble(
    rules: Rules[State, int], search: Callable[[State], Outcome], cost: int, climbs: int, dice: Dice
) -> State | None:
    """Wander from the goal, keep up to `climbs` short detours that lead no nearer, and walk back any excess."""
    state, onward = rules.goals()[0], Solution(0, [])
    for climb in range(climbs + 1):
        further = _wander(rules, state, dice.between(1, 6) + (0 if climb else 2 * cost), dice)
        outcome = search(further)
        assert isinstance(outcome, Solution), "every move can be undone"
        if outcome.cost >= onward.cost:
            state, onward = further, outcome
        if onward.cost >= cost:
            return reduce(rules.apply, onward.moves[: onward.cost - cost], state)
    return None


def _wander(rules: Rules[State, int], state: State, length: int, dice: Dice) -> State:
    """Moving a piece twice in a row undoes the move, so that is kept for dead ends."""
    last = 0
    for _ in range(length):
        last = dice.choice([piece for piece in rules.legal(state) if piece != last] or [last])
        state = rules.apply(state, last)
    return state
