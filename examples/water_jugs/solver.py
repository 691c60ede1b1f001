"""There are few enough states for plain Python. A larger puzzle would call a kernel here."""

from collections import deque

from examples.water_jugs.rules import JugRules, Jugs, Levels, Pour
from service.core.budget import Budget
from service.core.outcomes import Outcome, Solution, Unsolvable


def search(jugs: Jugs, start: Levels, budget: Budget) -> Outcome:
    rules = JugRules(jugs)
    way_to: dict[Levels, list[Pour]] = {start: []}
    queue = deque([start])
    while queue:
        budget.check()
        state = queue.popleft()
        if rules.is_goal(state):
            return Solution(len(way_to[state]), way_to[state])
        for move, following, _ in rules.successors(state):
            if following not in way_to:
                way_to[following] = [*way_to[state], move]
                queue.append(following)
    return Unsolvable("No way of pouring leaves that much in a jug.")
