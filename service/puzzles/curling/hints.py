"""What to notice in a position of curling, short of which way to throw."""

from itertools import accumulate, pairwise

from service.core.fields import Cell
from service.core.outcomes import Message, Solution
from service.puzzles.curling.rules import CurlingRules
from service.puzzles.curling.schema import Position, Rink


def reason(rink: Rink, position: Position, onward: Solution) -> Message:
    rules = CurlingRules(rink)
    plan = list(accumulate(onward.moves, rules.apply, initial=position))
    stone, goal = position.stone, plan[-1].stone
    if onward.cost == 1:
        return Message("clear-shot", "Only ice lies between the stone at {stone} and the goal.", stone=stone)
    if len(list(rules.legal(position))) == 1:
        template = "From {stone} only one throw is legal. Each of the others is blocked at once, or leaves the board."
        return Message("one-throw", template, stone=stone)
    if onward.cost == 2:
        template = "From {stone}, look for a block that stops the stone with a clear line to the goal at {goal}."
        return Message("line-up", template, stone=stone, goal=goal)
    # The block that the next throw breaks is never named: that would give the throw away.
    for before, after in pairwise(plan[2:]):
        for block in sorted(before.broken - plan[1].broken):
            if _lies_between(block, before.stone, after.stone):
                template = "The block at {block} is in the way. A best route breaks it, and later slides over its cell."
                return Message("break-through", template, block=block)
    template = "Work backwards from the goal at {goal}: a best route makes its last throw from {last}."
    return Message("work-backwards", template, goal=goal, last=plan[-2].stone)


def _lies_between(cell: Cell, one: Cell, other: Cell) -> bool:
    return all(min(ends) <= at <= max(ends) for at, *ends in zip(cell, one, other, strict=True))
