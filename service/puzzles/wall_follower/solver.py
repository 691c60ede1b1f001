"""The three walks: left hand, right hand and shortest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from service.core.budget import Budget
from service.core.encoding import PackedMoves
from service.core.fields import Choice, Flag, Json, ListOf, Record, Text, Whole
from service.core.grid import STEPS
from service.core.kernel import FOUND
from service.core.kind import Wanted
from service.core.outcomes import Solution
from service.puzzles.maze.solver import NO_WAY, STEP_ALPHABET, bordered, search
from service.puzzles.wall_follower.kernel import follow
from service.puzzles.wall_follower.schema import WALKS, Entrance

# Quarter turns clockwise.
AHEAD, RIGHT, BACK, LEFT = range(4)
HANDS = {"left": (LEFT, AHEAD, RIGHT, BACK), "right": (RIGHT, AHEAD, LEFT, BACK)}

_CLOCKWISE = "URDL"
_CODES = {move: code for code, move in enumerate(STEPS)}


def _walk_field(about: str) -> Record:
    members = {
        "cells": Whole("One more than the moves: a cell counts each time that it is entered."),
        "moves": ListOf(Choice(STEPS), "Left out under `omit=moves`.", required=False),
    }
    return Record(members, f"{about}; null if it never arrives.", allow_none=True)


ANSWER_FIELDS = {
    "solvable": Flag("Whether any path leads to the goal."),
    "left": _walk_field("The walk with the left hand on the wall"),
    "right": _walk_field("The walk with the right hand on the wall"),
    "shortest": _walk_field("A shortest path"),
    "reason": Text("Why there is no path.", required=False),
}


class Walk(NamedTuple):
    arrives: bool
    moves: Sequence[str]
    """If it never arrives, as far as its first repeat."""

    @property
    def cells(self) -> int | None:
        return len(self.moves) + 1 if self.arrives else None


def follow_wall(entrance: Entrance, turns: Sequence[int], budget: Budget) -> Walk:
    """The walk that takes, at each cell, the first of these turns that is open."""
    tries = [[_CODES[_CLOCKWISE[(_CLOCKWISE.index(heading) + turn) % 4]] for turn in turns] for heading in STEPS]
    cells = bordered(entrance.maze)
    row, col = entrance.maze.start
    start, heading = (row + 1) * cells.shape[1] + col + 1, _CODES[entrance.facing]
    status, moves = budget.sweep(follow, cells.ravel(), cells.shape[1], start, heading, np.array(tries, np.int64))
    return Walk(status == FOUND, PackedMoves(moves, STEP_ALPHABET))


def shortest_walk(entrance: Entrance, budget: Budget) -> Walk:
    outcome = search(entrance.maze, entrance.maze.start, budget)
    return Walk(True, outcome.moves) if isinstance(outcome, Solution) else Walk(False, [])


def walks(entrance: Entrance, budget: Budget) -> dict[str, Walk]:
    by_hand = {hand: follow_wall(entrance, turns, budget) for hand, turns in HANDS.items()}
    return by_hand | {"shortest": shortest_walk(entrance, budget)}


def solve(entrance: Entrance, wanted: Wanted, budget: Budget) -> Json:
    found = walks(entrance, budget)
    answer: Json = {"solvable": found["shortest"].arrives}
    for name, walk in found.items():
        moves = {"moves": walk.moves} if wanted.moves else {}
        answer[name] = {"cells": walk.cells, **moves} if walk.arrives else None
    return answer if answer["solvable"] else answer | {"reason": NO_WAY.reason}


def counts_in(answer: Json) -> list[int | None]:
    return [answer[name] and answer[name]["cells"] for name in WALKS]
