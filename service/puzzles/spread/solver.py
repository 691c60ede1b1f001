"""When each cell burns: one breadth-first search that starts from all the sources at once."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Json, ListOf, Text, Whole
from service.core.kernel import Array
from service.core.kind import Wanted
from service.puzzles.maze.solver import distances_from
from service.puzzles.spread.schema import Fire

ANSWER_FIELDS = {
    "minutes": Whole("Until the last cell that the fire can reach burns."),
    "unreached": Whole("The floor cells that never burn."),
    "drawing": ListOf(Text(), "With `after`: the rows at that minute, with burning cells as `F`.", required=False),
}
EXTRAS = {"times": ListOf(ListOf(Whole()), "The minute at which each cell burns; -1 if never.", required=False)}


def burn_times(fire: Fire, budget: Budget) -> Array:
    return distances_from(fire.sources, fire.walls, budget)


def count_unreached(fire: Fire, times: Array) -> int:
    return int(np.count_nonzero(times < 0) - np.count_nonzero(fire.walls))


def solve(fire: Fire, wanted: Wanted, budget: Budget) -> Json:
    times = burn_times(fire, budget)
    answer: Json = {"minutes": int(times.max()), "unreached": count_unreached(fire, times)}
    if fire.after is not None:
        answer["drawing"] = fire.grid.drawing(((times >= 0) & (times <= fire.after)).ravel(), "F")
    if "times" in wanted.extras:
        answer["times"] = times
    return answer
