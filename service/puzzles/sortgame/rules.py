"""A list of numbers, and its reversals. A state is the values in their present order."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations, islice, pairwise, product
from operator import itemgetter
from typing import Any, NamedTuple

from marshmallow import ValidationError

from service.model.budget import Limits
from service.model.errors import LimitExceeded, quote
from service.model.messages import Message
from service.model.rules import Control, Gesture, IllegalMove, Reading, StrictRules
from service.model.values import MAX_EXACT, Json
from service.notation.fields import Choice, JsonField, ListOf
from service.notation.schema import Schema

MAX_VALUES = 40
MAX_PREFIX_VALUES = 30
MAX_VALUES_WITH_TIES = 10
REVERSALS = ("any", "prefix")

Values = tuple[float, ...]


class Number(JsonField):
    def __init__(self) -> None:
        super().__init__({"type": "number", "minimum": -MAX_EXACT, "maximum": MAX_EXACT})

    def parse(self, value: Any) -> Any:
        if type(value) is not int and type(value) is not float:
            raise ValidationError(f"Expected a number, not {quote(value)}.")
        if not -MAX_EXACT <= value <= MAX_EXACT:
            raise ValidationError("Numbers beyond ±2^53 are refused, because JSON readers round them.")
        return value


class SortgameSchema(Schema):
    values = ListOf(
        Number(),
        f"The numbers to put in non-decreasing order; at most {MAX_VALUES_WITH_TIES} if any are equal.",
        least=1,
        limit=MAX_VALUES,
    )
    reversals = Choice(
        REVERSALS,
        f"With `prefix`, every reversal begins at position 0, and there are at most {MAX_PREFIX_VALUES} values.",
        default="any",
    )


class Sortgame(NamedTuple):
    values: Values
    reversals: str = "any"

    @property
    def is_prefix(self) -> bool:
        return self.reversals == "prefix"


def read_sortgame(fields: Json, limits: Limits) -> Sortgame:
    puzzle = Sortgame(tuple(fields["values"]), fields["reversals"])
    count = len(puzzle.values)
    if count > MAX_VALUES_WITH_TIES and len(set(puzzle.values)) < count:
        what = "The number of values, when some are equal"
        raise LimitExceeded("/values", what, limit=MAX_VALUES_WITH_TIES, actual=count)
    if count > MAX_PREFIX_VALUES and puzzle.is_prefix:
        what = "The number of values for prefix reversals"
        raise LimitExceeded("/values", what, limit=MAX_PREFIX_VALUES, actual=count)
    return puzzle


Reversal = tuple[int, int]


def reverse(values: Values, first: int, last: int) -> Values:
    return values[:first] + values[first : last + 1][::-1] + values[last + 1 :]


def levels(values: Values) -> list[int]:
    """Each value's place among the distinct values, from 0."""
    level_of = {value: level for level, value in enumerate(sorted(set(values)))}
    return [level_of[value] for value in values]


def breaks(values: Values, is_prefix: bool = False) -> list[int]:
    """The gaps that some reversal must cut, gap i lying just before position i.

    Such a gap parts two values that have another between them in sorted order, or an end of the list from
    a value that does not belong there. Every prefix reversal cuts gap 0, so for those it does not count.
    """
    framed = [-1, *levels(values), len(set(values))]
    return [gap for gap, (left, right) in enumerate(pairwise(framed)) if abs(left - right) > 1 and gap >= is_prefix]


def spot_of(position: int) -> str:
    return f"position-{position}"


class SortgameRules(StrictRules[Values, Reversal]):
    def __init__(self, puzzle: Sortgame) -> None:
        self.start = puzzle.values
        self._is_prefix = puzzle.is_prefix

    def legal(self, state: Values) -> Iterator[Reversal]:
        return product([0], range(1, len(state))) if self._is_prefix else combinations(range(len(state)), 2)

    def apply(self, state: Values, move: Reversal) -> Values:
        first, last = move
        if min(move) < 0 or max(move) >= len(state):
            template = "{move} reaches outside the list: its positions run from 0 to {end}."
            raise IllegalMove(Message("outside-list", template, move=move, end=len(state) - 1))
        if first >= last:
            template = "{move} reverses nothing: the first position must come before the last."
            raise IllegalMove(Message("empty-reversal", template, move=move))
        if first and self._is_prefix:
            template = "{move} does not begin at the front: here every reversal begins at position 0."
            raise IllegalMove(Message("not-a-prefix", template, move=move))
        return reverse(state, first, last)

    def successors(self, state: Values) -> Iterator[tuple[Reversal, Values, int]]:
        return ((move, reordered(state), 1) for move, reordered in self._reorderings)

    @cached_property
    def _reorderings(self) -> list[tuple[Reversal, Callable[[Values], Values]]]:
        positions = tuple(range(len(self.start)))
        return [(move, itemgetter(*reverse(positions, *move))) for move in self.legal(self.start)]

    def is_goal(self, state: Values) -> bool:
        return list(state) == sorted(state)

    def meant(self, state: Values, gesture: Gesture) -> Reversal | None:
        position_of = {spot_of(position): position for position in range(len(state))}
        clicked = [position_of.get(spot, -1) for spot in gesture.spots]
        if self._is_prefix and len(clicked) == 1:
            clicked.append(0)
        return (min(clicked), max(clicked)) if len(clicked) == 2 and min(clicked) >= 0 else None

    def other_clicks(self, state: Values, move: Reversal) -> Sequence[Sequence[str]]:
        first, last = map(spot_of, move)
        return [(first, last) if self._is_prefix else (last, first)]

    def control(self, state: Values, move: Reversal) -> Control:
        """A prefix is named by its far end alone, so one click reverses it."""
        first, last = move
        spots = (spot_of(last),) if self._is_prefix else (spot_of(first), spot_of(last))
        return Control(Message("reverse", "reverse {first} to {last}", first=first, last=last), spots)

    def estimate(self, state: Values) -> int:
        """A reversal changes only the gaps at its two ends (Kececioglu and Sankoff, 1995), and a prefix has one."""
        count = len(breaks(state, self._is_prefix))
        return count if self._is_prefix else (count + 1) // 2

    def goals(self) -> Sequence[Values]:
        return [tuple(sorted(self.start))]


def _reversals_between(values: Values, numbers: Iterator[int]) -> Iterator[Reversal]:
    """The moves that lead through the lists that these numbers make, as far as there are any."""
    while len(after := tuple(islice(numbers, len(values)))) == len(values):
        if changed := [place for place, value in enumerate(after) if value != values[place]]:
            if reverse(values, changed[0], changed[-1]) != after:
                return
            yield changed[0], changed[-1]
        values = after


def other_readings(puzzle: Sortgame, moves: Sequence[Reversal]) -> Iterator[Reading]:
    form = "A move is [first, last]: two positions counted from 0, the smaller first, and both included."
    advice = Message("positions-from-one", "These positions seem to count from 1. " + form)
    yield Reading(((first - 1, last - 1) for first, last in moves), advice)
    advice = Message("last-position-first", "Some moves give the last position first. " + form)
    yield Reading(((min(move), max(move)) for move in moves), advice)
    advice = Message("end-past-stretch", "These moves seem to end past their stretch. " + form)
    yield Reading(((first, end - 1) for first, end in moves), advice)
    advice = Message("lists-for-moves", "These numbers seem to be the list after each move. " + form)
    yield Reading(_reversals_between(puzzle.values, chain.from_iterable(moves)), advice)
    if puzzle.is_prefix:
        # Numbers that stand alone are read two at a time.
        advice = Message("prefix-lengths", "These numbers seem to be the lengths of the prefixes. " + form)
        yield Reading(((0, length - 1) for move in moves for length in move), advice)
        advice = Message("prefix-ends", "These numbers seem to be only the last positions. " + form)
        yield Reading(((0, last) for move in moves for last in move), advice)
