"""Classic errors in solving a quest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

import numpy as np

from service.kinds.faulty_method import FaultyMethod
from service.model.budget import Budget
from service.model.outcomes import UNSOLVABLE, Solution, claimed
from service.model.rules import IllegalMove
from service.model.values import Array
from service.puzzles.maze.quest.notation import NEVER, NOWHERE, Quest, burning_times
from service.puzzles.maze.quest.rules import Progress, QuestRules, items_held
from service.puzzles.maze.quest.solver import search
from service.search.run import cost_found

Answers = list[int | str]

_LONGEST_REPLAYED = 20_000


def _answer(quest: Quest, budget: Budget) -> Answers:
    return [claimed(search(quest, QuestRules(quest).start, budget))]


@dataclass(frozen=True, slots=True)
class _KnownByCell(Progress):
    bag: int = field(compare=False)
    breaks: int = field(compare=False)


class _ForgetfulRules(QuestRules):
    def __init__(self, quest: Quest) -> None:
        super().__init__(quest)
        self.start = _KnownByCell(self.start.cell, self.start.bag, self.start.breaks, 0)

    def after(self, state: Progress, move: str) -> Progress:
        after = super().after(state, move)
        return _KnownByCell(after.cell, after.bag, after.breaks, after.minute)


def _marks_cells_only(quest: Quest, budget: Budget) -> Answers:
    return (
        cost_found("bfs", _ForgetfulRules(quest), len(quest.grid), budget)
        if quest.doors or quest.needed or quest.breaks
        else []
    )


def _nearest_first(quest: Quest, budget: Budget) -> Answers:
    """Of equally near items it takes the first in reading order."""
    if quest.needed.bit_count() < 2:
        return []
    rules = QuestRules(quest)
    state = rules.start
    while not rules.is_goal(state):
        missing = items_held(quest, quest.needed & ~state.bag)
        errands = [replace(quest, goal=cell, needed=0) for cell in missing] or [quest]
        ways = [way for errand in errands if isinstance(way := search(errand, state, budget), Solution)]
        if not ways:
            return [UNSOLVABLE]
        for move in min(ways, key=lambda way: way.cost).moves:
            budget.check()
            state = rules.apply(state, move)
    return [state.minute]


def _doors_stand_open(quest: Quest) -> Quest | None:
    return replace(quest, doors={}) if quest.doors else None


def _needs_nothing(quest: Quest) -> Quest | None:
    return replace(quest, needed=0) if quest.needed and quest.goal != NOWHERE else None


def _one_more_break(quest: Quest) -> Quest | None:
    return replace(quest, breaks=quest.breaks + 1) if quest.breaks else None


def _fire_a_minute_late(quest: Quest) -> Quest | None:
    if quest.burns is None:
        return None
    return replace(quest, burns=quest.burns + (quest.burns != NEVER))


def _fire_stands_still(quest: Quest) -> Quest | None:
    """Each fire is then like a door that has no key."""
    if quest.burns is None:
        return None
    fires = dict.fromkeys(map(quest.symbol_at, quest.grid.cells_with("fire")), 0)
    return replace(quest, burns=None, doors={**quest.doors, **fires})


def _first_fire_only(quest: Quest) -> Quest | None:
    fires: Array = quest.cells_of("fire")
    if np.count_nonzero(fires) < 2:
        return None
    fires.ravel()[fires.argmax() + 1 :] = False
    still = _fire_stands_still(quest)
    assert still
    return replace(still, burns=burning_times(fires, quest.cells_of("wall")))


def _under(change: Callable[[Quest], Quest | None]) -> dict[str, Any]:
    """The parts of a faulty method that solves another quest, which `change` gives where it applies."""

    def answers(quest: Quest, budget: Budget) -> Answers:
        return _answer(changed, budget) if (changed := change(quest)) else []

    def shows_in(quest: Quest, moves: Sequence[str]) -> bool:
        changed = change(quest)
        return changed is not None and _finishes(changed, moves) and not _finishes(quest, moves)

    return {"answers": answers, "shows_in": shows_in, "breaks_rules": True}


def _finishes(quest: Quest, moves: Sequence[str]) -> bool:
    rules = QuestRules(quest)
    try:
        return len(moves) <= _LONGEST_REPLAYED and rules.is_goal(reduce(rules.apply, moves, rules.start))
    except IllegalMove:
        return False


FAULTY_METHODS: list[FaultyMethod[Quest]] = [
    FaultyMethod(
        "marks-cells-only",
        "Marking a cell as visited whatever you carried there",
        "A state is the cell together with the keys, the items and the breaks in hand.",
        _marks_cells_only,
    ),
    FaultyMethod(
        "nearest-item-first",
        "Always going to the nearest item",
        "That can leave a long way back, so search over the sets of items collected.",
        _nearest_first,
        shows_in=lambda quest, moves: True,
    ),
    FaultyMethod("ignores-doors", "Walking through doors", "A door needs its key.", **_under(_doors_stand_open)),
    FaultyMethod(
        "ignores-items",
        "Stopping at the goal with things still to collect",
        "The goal counts only once you have them all.",
        **_under(_needs_nothing),
    ),
    FaultyMethod(
        "one-break-too-many",
        "Allowing one more step into a wall",
        "Test that a break remains before you spend it.",
        **_under(_one_more_break),
    ),
    FaultyMethod(
        "ties-with-fire",
        "Entering a cell in the minute that it catches fire",
        "You must get there strictly before the fire.",
        **_under(_fire_a_minute_late),
    ),
    FaultyMethod(
        "fire-stands-still",
        "Going round the fire as if it did not spread",
        "First find when each cell burns, by a search from all the fires.",
        **_under(_fire_stands_still),
    ),
    FaultyMethod(
        "first-fire-only",
        "Spreading only the first fire",
        "Put every fire in the queue before that search begins.",
        **_under(_first_fire_only),
    ),
]
