"""Lists that need a chosen number of reversals. Short ones are drawn evenly from all such orders."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from service.kinds.effort import Demand, Effort, Fairness, effort_along_solution
from service.kinds.kind import Generator
from service.model.budget import Budget
from service.model.errors import LimitExceeded
from service.model.generation import Band, Order, Rng
from service.model.values import Json
from service.notation.fields import Choice, Integer
from service.puzzles.sortgame.kernel import PLACE_VALUES, SIZE, reversal_costs, unrank
from service.puzzles.sortgame.rules import (
    MAX_PREFIX_VALUES,
    MAX_VALUES,
    MAX_VALUES_WITH_TIES,
    REVERSALS,
    Reversal,
    Sortgame,
    SortgameRules,
    Values,
    breaks,
    reverse,
)
from service.puzzles.sortgame.solver import search

_USUAL_SIZE = {"easy": 6, "medium": 8, "hard": 9}
_SIZE_FOR_A_CLASS = {"easy": 8, "medium": 10, "hard": 10}
_RANKS_AT_ONCE = 1 << 16
_LARGEST_VALUE = 30
_LARGEST_IN_LONG_LIST = 99
# The mistakes that can be made under one rule only.
_RULE_FOR = {
    **dict.fromkeys(("adjacent-swaps", "prefix-reversals", "greedy"), "any"),
    **dict.fromkeys(("any-stretch", "largest-first"), "prefix"),
}


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    needed = _RULE_FOR.get(order.exposes or "")
    reversals = order.sizes.get("reversals", needed or "any")
    lowest, highest = order.band.lowest, order.band.highest
    size = _size(order, reversals)
    dearest = _dearest(size, reversals)
    most = dearest if highest is None else min(dearest, highest)
    has_ties = order.exposes == "stable-ties"
    if lowest > most or needed not in (None, reversals) or (has_ties and size > MAX_VALUES_WITH_TIES):
        return None
    # One reversal is seen at a glance, and very few orders of each size need the most.
    least = max(lowest, min(2, most))
    cost = rng.between(least, max(least, min(most, dearest - 1, size - 1)))
    values = sorted(rng.shuffled(range(1, 1 + (_LARGEST_VALUE if size <= SIZE else _LARGEST_IN_LONG_LIST)))[:size])
    if has_ties:
        # Ties make sorting cheaper, so begin with a dearer order.
        cost = min(cost + 1, dearest)
        for _ in range(rng.between(1, 2)):
            tied = rng.below(size - 1)
            values[tied + 1] = values[tied]
    ranks = _from_table(size, cost, reversals, rng) if size <= SIZE else _scrambled(size, cost, reversals, rng, budget)
    return {"values": [values[int(rank)] for rank in ranks]} | ({} if reversals == "any" else {"reversals": reversals})


def _size(order: Order, reversals: str) -> int:
    limit, lowest = MAX_VALUES if reversals == "any" else MAX_PREFIX_VALUES, order.band.lowest
    if lowest <= _dearest(SIZE, reversals):
        usual = min(max(_USUAL_SIZE[order.difficulty], lowest + 2), SIZE)
    else:
        # A random list of this size has about that cost.
        usual = min(lowest * 3 // 2 if reversals == "any" else lowest + 1, limit)
    size: int = order.sizes.get("size", usual)
    if size > limit:
        raise LimitExceeded("/size", "The number of values for prefix reversals", limit=limit, actual=size)
    return size


def _dearest(size: int, reversals: str) -> int:
    """The most that a list of this size can cost. Long lists of pancakes go higher, but too rarely to be found."""
    if reversals == "any":
        return size - 1
    return size - 1 if size < 3 else size if size < 6 else size + 1


def _from_table(size: int, cost: int, reversals: str, rng: Rng) -> Values:
    fits = reversal_costs.get()[reversals][: PLACE_VALUES[size]] == cost
    # Counting is many times as fast as listing, so only the part that holds the choice is listed.
    parts = [fits[first : first + _RANKS_AT_ONCE] for first in range(0, len(fits), _RANKS_AT_ONCE)]
    counts = [0, *accumulate(int(np.count_nonzero(part)) for part in parts)]
    chosen = rng.below(counts[-1])
    part = bisect_right(counts, chosen) - 1
    labels = np.empty(size, np.int64)
    unrank(part * _RANKS_AT_ONCE + int(np.flatnonzero(parts[part])[chosen - counts[part]]), labels)
    return tuple(labels.tolist())


def _scrambled(size: int, cost: int, reversals: str, rng: Rng, budget: Budget) -> Values:
    """An order that has this cost, or often does. One that is too dear is taken part of the way home."""
    if reversals == "prefix":
        ranks: Values = tuple(rng.shuffled(range(size)))
    elif 2 * cost <= size:
        return _stirred(tuple(range(size)), cost, rng)
    else:
        # Each reversal takes at most one from the cost of the dearest order.
        ranks = _stirred(_gollan(size), size - 1 - cost, rng)
    moves = search(Sortgame(ranks, reversals), ranks, budget).moves
    for move in moves[: max(len(moves) - cost, 0)]:
        ranks = reverse(ranks, *move)
    return ranks


def _stirred(ranks: Values, reversals: int, rng: Rng) -> Values:
    for _ in range(reversals):
        ranks = reverse(ranks, *sorted(rng.shuffled(range(len(ranks)))[:2]))
    return ranks


def _gollan(size: int) -> Values:
    """Gollan's permutation, which needs size - 1 reversals: one cycle, up the even ranks and down the odd ones."""
    cycle = [*range(0, size, 2), *reversed(range(1, size, 2))]
    return tuple(cycle[(cycle.index(rank) + 1) % size] for rank in range(size))


def _ranks(draft: Json) -> tuple[int, ...]:
    """Lists whose values stand in the same order are one puzzle."""
    return tuple(map(sorted(draft["values"]).index, draft["values"]))


def _draft_for_a_class(order: Order, rng: Rng, budget: Budget) -> Json | None:
    """In a short list the cost settles the effort, so that equal puzzles would all have one answer."""
    is_short = order.band.lowest + 2 < SIZE
    sizes = {"size": _SIZE_FOR_A_CLASS[order.difficulty]} if is_short else {}
    return _draft(replace(order, sizes={**sizes, **order.sizes}), rng, budget)


def _effort(puzzle: Sortgame, budget: Budget) -> Effort:
    """Before any move, each value has to be compared with the others."""
    rules = SortgameRules(puzzle)
    moves = search(puzzle, rules.start, budget).moves
    if len(rules.start) > SIZE and not puzzle.is_prefix:
        moved = _effort_of_long_list(rules, moves)
    else:
        moved = effort_along_solution(rules, moves, 0, budget)
    return replace(moved, length=moved.length + len(rules.start))


def _effort_of_long_list(rules: SortgameRules, moves: Sequence[Reversal]) -> Effort:
    """Hundreds of reversals are open at each move. It is plainly the one to make only if it mends two breaks."""
    counts = [len(breaks(state)) for state in accumulate(moves, rules.apply, initial=rules.start)]
    misleading = sum(before - after < 2 for before, after in pairwise(counts))
    return Effort(len(moves), len(moves) + misleading, Demand.THOUGHT if moves else Demand.NO_DECISION, moves)


GENERATOR: Generator[Sortgame] = Generator(
    draft=_draft,
    bands={"easy": Band(1, 3), "medium": Band(4, 5), "hard": Band(6)},
    sizes={
        "size": Integer("How many values.", least=2, limit=MAX_VALUES, default=None),
        "reversals": Choice(REVERSALS, "By default any, unless `exposes` needs prefixes.", default=None),
    },
    fairness=Fairness(effort=_effort, draft=_draft_for_a_class, identity=_ranks),
)
