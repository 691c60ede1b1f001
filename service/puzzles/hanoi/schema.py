"""Two positions of the same discs on three or four pegs."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import product
from typing import Any

from marshmallow import ValidationError

from service.core.budget import Limits
from service.core.errors import InvalidRequest, LimitExceeded
from service.core.fields import Json, ListOf, OverLimit, Pair, Schema, Whole
from service.puzzles.hanoi.position import Move, Position, from_pegs, is_stacked, tower

MAX_PEGS = 4
MAX_DISCS = 20
MAX_SEARCHED_DISCS = 14

MOVES: list[Move] = list(product(range(MAX_PEGS), range(MAX_PEGS)))
"""Each at the index `from * MAX_PEGS + to`."""


class MoveField(Pair):
    def __init__(self) -> None:
        super().__init__("[from, to]", "Moves the top disc of one peg to another.")

    def parse(self, value: Any) -> Move:
        # An attempt can hold a million moves, so the usual ones share sixteen tuples.
        if type(value) is list and len(value) == 2:
            source, target = value
            if type(source) is type(target) is int and 0 <= source | target < MAX_PEGS:
                return MOVES[source * MAX_PEGS + target]
        return super().parse(value)


class PegsField(ListOf):
    def __init__(self, about: str, **options: Any) -> None:
        super().__init__(ListOf(Whole(least=1), limit=MAX_DISCS), about, least=3, limit=MAX_PEGS, **options)

    def parse(self, value: Any) -> list[Any]:
        if isinstance(value, list):
            if len(value) < self.least or not isinstance(value[0], list):
                raise ValidationError("Give 3 or 4 pegs, each a list of discs, as in [[3, 2, 1], [], []].")
            if len(value) > MAX_PEGS:
                raise ValidationError([OverLimit("The number of pegs", MAX_PEGS, len(value))])
            discs = sum(len(peg) for peg in value if isinstance(peg, list))
            if discs > MAX_DISCS:
                raise ValidationError([OverLimit("The number of discs", MAX_DISCS, discs)])
        return super().parse(value)


class HanoiSchema(Schema):
    start = PegsField("The discs on each peg, from bottom to top. Disc 1 is the smallest.")
    goal = PegsField("By default, all discs on the last peg.", default=None)


@dataclass(frozen=True)
class Hanoi:
    start: Position
    goal: Position
    discs: int

    @property
    def pegs(self) -> int:
        return len(self.start)


def read_hanoi(fields: Json, limits: Limits) -> Hanoi:
    pegs, discs = len(fields["start"]), sum(map(len, fields["start"]))
    start = _read_position("start", fields["start"], discs)
    goal = tower(discs, pegs - 1, pegs)
    if (wanted := fields["goal"]) is not None:
        for noun, given, needed in ("pegs", len(wanted), pegs), ("discs", sum(map(len, wanted)), discs):
            if given != needed:
                raise InvalidRequest("/goal", f"The goal needs as many {noun} as the start: {needed}, not {given}.")
        goal = _read_position("goal", wanted, discs)
    if pegs == 4 and discs > MAX_SEARCHED_DISCS:
        for pointer, position in ("/start", start), ("/goal", goal):
            if not is_stacked(position, discs):
                what = "On four pegs, unless a whole tower goes to a whole tower, the number of discs"
                raise LimitExceeded(pointer, what, limit=MAX_SEARCHED_DISCS, actual=discs)
    return Hanoi(start, goal, discs)


def _read_position(name: str, pegs: list[list[int]], discs: int) -> Position:
    seen: set[int] = set()
    for peg, stack in enumerate(pegs):
        for height, disc in enumerate(stack):
            if fault := stacking_fault(disc, stack[:height], seen, discs):
                raise InvalidRequest(f"/{name}/{peg}/{height}", fault)
            seen.add(disc)
    return from_pegs(pegs)


def stacking_fault(disc: int, below: list[int], seen: Container[int], discs: int) -> str | None:
    """Why this disc cannot be listed next on its peg, if it cannot."""
    if disc in seen:
        return f"Disc {disc} appears twice. List each disc once."
    if disc > discs:
        return f"Number the discs from 1, the smallest, to {discs}, with no gaps; there is no disc {disc}."
    if below and disc > below[-1]:
        return f"Disc {disc} lies on the smaller disc {below[-1]}. List each peg from bottom to top, largest first."
    return None
