"""How much work a puzzle is for a person, and what else a kind may supply so that a class gets equal puzzles."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic

from service.kinds.task import P
from service.model.budget import Budget
from service.model.costs import Cost
from service.model.generation import Order, Rng
from service.model.rules import Rules
from service.model.values import Json
from service.notation.encoding import to_json

Draft = Callable[[Order, Rng, Budget], Json | None]

# A decision counts as this many plain steps.
DECISION = 2
_DEPTH_FIRST_STATES_PER_CELL = 2


class Demand(IntEnum):
    """How little thought will get the right answer. A set holds the most demanding sort that is common enough."""

    NO_DECISION = 0
    ROUTINE = 1
    """A method that is wrong in general, such as depth-first search, happens to be right."""
    LUCK = 2
    """Such a method is right only if it tries the moves in a lucky order."""
    THOUGHT = 3


@dataclass(frozen=True)
class Effort:
    length: int
    """The steps that take no thought, such as moves to make or cells to look at."""
    decisions: int
    demand: Demand = Demand.THOUGHT
    moves: Sequence[Any] = ()
    """For a move puzzle, the best solution that was measured."""

    @property
    def total(self) -> int:
        return self.length + DECISION * self.decisions


@dataclass(frozen=True, kw_only=True)
class Fairness(Generic[P]):
    """Nothing here may depend on the clock, on a set's order or on floating point."""

    effort: Callable[[P, Budget], Effort] | None = None
    """Without it, a playable puzzle is measured along its solution, and any other by the generator's measure."""
    draft: Draft | None = None
    """In place of the generator's own, where that gives too few puzzles or too plain ones."""
    sizes_of: Callable[[Json], Json] = lambda draft: {}
    """What a set's drafts must share, beyond the lengths of their lists. It is added to the order's `sizes`."""
    identity: Callable[[Json], Hashable] = to_json
    """Equal for two drafts that are one puzzle written in two ways."""


def effort_along_solution(rules: Rules[Any, Any], moves: Sequence[Any], cells: int, budget: Budget) -> Effort:
    """The moves of a best solution, and its forks. A fork counts twice where a wrong turn looks at least as good."""
    forks = misleading = 0
    cost: Cost = 0
    state, visited = rules.start, {rules.start}
    for move in moves:
        budget.check()
        visited.add(following := rules.apply(state, move))
        cost += (price := rules.cost(state, move))
        if others := [(other, paid) for _, other, paid in rules.successors(state) if other not in visited]:
            outlook = price + rules.estimate(following)
            forks += 1
            misleading += any(paid + rules.estimate(other) <= outlook for other, paid in others)
        state = following
    if not forks:
        demand = Demand.NO_DECISION
    elif _depth_first_cost(rules, _DEPTH_FIRST_STATES_PER_CELL * (cells + len(moves) - 1), budget) == cost:
        demand = Demand.ROUTINE
    else:
        demand = Demand.THOUGHT
    return Effort(len(moves), forks + misleading, demand, list(moves))


def _depth_first_cost(rules: Rules[Any, Any], most_states: int, budget: Budget) -> Cost | None:
    """What `dfs` finds among so many states. It makes each child only when its turn comes, as a trace cannot."""
    visited: set[Any] = set()
    stack: list[tuple[Cost, Iterator[tuple[Any, Any, Cost]]]] = [(0, iter([(None, rules.start, 0)]))]
    while stack and len(visited) < most_states:
        budget.check()
        spent, ways = stack[-1]
        for _, state, price in ways:
            if state not in visited:
                if rules.is_goal(state):
                    return spent + price
                visited.add(state)
                stack.append((spent + price, iter(rules.successors(state))))
                break
        else:
            stack.pop()
    return None
