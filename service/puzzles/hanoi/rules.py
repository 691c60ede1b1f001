"""Where the discs are. A position holds a set of discs for each peg, disc d being bit d - 1.

A set is enough, because the discs of a peg can be stacked in only one order. Its lowest bit is its top disc.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product
from typing import Any

import numpy as np
import orjson
from marshmallow import ValidationError

from service.model.budget import Limits
from service.model.errors import InvalidRequest, LimitExceeded, clip
from service.model.messages import Message
from service.model.rules import Control, Gesture, IllegalMove, Reading, Replay, StrictRules
from service.model.values import Json
from service.notation.fields import Integer, ListOf, Pair
from service.notation.schema import OverLimit, Schema
from service.notation.typed import plainly, typed_pairs, unreadable, without_numbering

Position = tuple[int, ...]
Move = tuple[int, int]


def up_to(disc: int) -> int:
    """The set of discs 1 to `disc`."""
    return (1 << disc) - 1


def from_pegs(pegs: Iterable[Iterable[int]]) -> Position:
    return tuple(sum(1 << disc - 1 for disc in discs) for discs in pegs)


def as_pegs(position: Position) -> list[list[int]]:
    return [list(_discs_in(held)) for held in position]


@lru_cache(4096)
def _discs_in(held: int) -> tuple[int, ...]:
    return tuple(disc for disc in range(held.bit_length(), 0, -1) if held >> disc - 1 & 1)


def tower(discs: int, peg: int, pegs: int) -> Position:
    return tuple(up_to(discs) if other == peg else 0 for other in range(pegs))


def top_disc(held: int) -> int:
    """0 for an empty peg."""
    return (held & -held).bit_length()


def peg_of(position: Position, disc: int) -> int:
    return next(peg for peg, held in enumerate(position) if held >> disc - 1 & 1)


def largest_misplaced(position: Position, goal: Position) -> int:
    """0 at the goal. Larger discs never need to move: leave their moves out, and a solution is still legal."""
    return max(held ^ wanted for held, wanted in zip(position, goal, strict=True)).bit_length()


def is_stacked(position: Position, discs: int) -> bool:
    """Whether discs 1 to `discs` share a peg."""
    return any(held & up_to(discs) == up_to(discs) for held in position)


def first_move_of(disc: int, position: Position, moves: Iterable[Move]) -> tuple[int, int]:
    """How many moves come before this disc's first, and the peg that it then goes to."""
    peg = peg_of(position, disc)
    above = (position[peg] & up_to(disc - 1)).bit_count()
    for index, (source, target) in enumerate(moves):
        above += (target == peg) - (source == peg)
        if above < 0:
            return index, target
    raise AssertionError("a solution moves every misplaced disc")


MAX_PEGS = 4
MAX_DISCS = 20
MAX_SEARCHED_DISCS = 14
MOST_MOVES = 2 * 2**MAX_DISCS
"""In an attempt: twice the longest solution."""

MOVES: list[Move] = list(product(range(MAX_PEGS), range(MAX_PEGS)))
"""Each at the index `from * MAX_PEGS + to`."""


_PEG_OF = {letter: peg for peg, letter in enumerate("ABCD")}
_PEG_NUMBERS = {ord(letter): f"{peg} " for letter, peg in _PEG_OF.items()}
_PLAIN_MOVES = re.compile(rb"\[(?:\[[0-3],[0-3]\],)*+\[[0-3],[0-3]\]\]")
_NOUNS = "moved?|from|pegs?|rods?|towers?|onto"
_DISC = re.compile(r"\bDIS[CK](?: [0-9]+\b)?|\.$", re.MULTILINE)


class MoveField(Pair):
    list_example = "A->C, A->B"

    def __init__(self) -> None:
        super().__init__("[from, to]", "Moves the top disc of one peg to another.")

    def parse(self, value: Any) -> Move:
        if type(value) is list and len(value) == 2:
            value = [_PEG_OF.get(peg.upper(), peg) if isinstance(peg, str) else peg for peg in value]
        elif isinstance(value, str) and len(moves := self.list_from_text(value[:100])) == 1:
            value = moves[0]
        return super().parse(value)

    def parse_many(self, values: list[Any]) -> list[Any]:
        # An attempt can hold a million moves. Their JSON shows whether all are plain, and those share sixteen tuples.
        with suppress(orjson.JSONEncodeError):
            if _PLAIN_MOVES.fullmatch(written := orjson.dumps(values)):
                pegs = np.frombuffer(written, np.uint8) - ord("0")
                return list(map(MOVES.__getitem__, (pegs[2::6] * MAX_PEGS + pegs[4::6]).tobytes()))
        return super().parse_many(values)

    def list_from_text(self, text: str) -> list[Any]:
        text = _DISC.sub(" ", without_numbering(plainly(text)).upper())
        # A judge's output has the number of moves above them.
        total, _, rest = text.partition("\n")
        if total.strip() == str(rest.count("\n") + 1) and len(rest.partition("\n")[0].strip()) > 1:
            text = rest
        if not re.search(r"\b[A-D]{1,2}\b", text):
            return typed_pairs(text, "0 2, 0 1", _NOUNS)
        if stray := re.search(rf"(?i)\b(?!(?:[A-D]{{1,2}}|to|and|then|{_NOUNS})\b)\w+", text):
            template = (
                "“{text}” is not a peg. Write each move as two pegs, such as A->C, all by letter or all by number."
            )
            raise unreadable(Message("not-a-peg", template, text=clip(stray[0])))
        numbered = re.sub(r"\b[A-D]{1,2}\b", lambda pegs: pegs[0].translate(_PEG_NUMBERS).rstrip(), text)
        try:
            return typed_pairs(numbered, self.list_example, _NOUNS)
        except ValidationError:
            template = "Each move needs two pegs: where the disc is, and where it goes, such as A->C."
            raise unreadable(Message("two-pegs", template)) from None


class PegsField(ListOf):
    def __init__(self, about: str, **options: Any) -> None:
        super().__init__(ListOf(Integer(least=1), limit=MAX_DISCS), about, least=3, limit=MAX_PEGS, **options)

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


def spot_of(peg: int) -> str:
    return f"peg-{peg}"


class HanoiRules(StrictRules[Position, Move]):
    def __init__(self, hanoi: Hanoi) -> None:
        self.start, self.goal = hanoi.start, hanoi.goal
        self._moves = dict.fromkeys(permutations(range(hanoi.pegs), 2))  # Ordered like a list, searched like a set.

    def legal(self, state: Position) -> Iterator[Move]:
        for source, target in self._moves:
            disc = state[source] & -state[source]
            if disc and not state[target] & disc - 1:
                yield source, target

    def apply(self, state: Position, move: Move) -> Position:
        if move in self._moves:
            source, target = move
            pegs = list(state)
            disc = pegs[source] & -pegs[source]
            if disc and not pegs[target] & disc - 1:
                pegs[source] -= disc
                pegs[target] += disc
                return tuple(pegs)
        raise IllegalMove(_why_not(state, move))

    def fast_forward(self, state: Position, moves: Sequence[Move]) -> Replay[Position] | None:
        if not self._moves.keys() >= set(moves):
            return None
        pegs, played = list(state), 0
        for source, target in moves:
            disc = pegs[source] & -pegs[source]
            if not disc or pegs[target] & disc - 1:
                break
            pegs[source] -= disc
            pegs[target] += disc
            played += 1
        return Replay(tuple(pegs), played, played)

    def is_goal(self, state: Position) -> bool:
        return state == self.goal

    def show(self, state: Position) -> list[list[int]]:
        return as_pegs(state)

    def meant(self, state: Position, gesture: Gesture) -> Move | None:
        """A peg alone stands for a move to the next, which shows why nothing can leave it."""
        pegs = [peg for spot in gesture.spots for peg in range(len(state)) if spot == spot_of(peg)]
        if len(pegs) == 1:
            move = pegs[0], (pegs[0] + 1) % len(state)
            return None if move in self.legal(state) else move
        return (pegs[0], pegs[1]) if pegs else None

    def control(self, state: Position, move: Move) -> Control:
        source, target = move
        template = "disc {disc} from peg {source} to peg {target}"
        label = Message("move-disc", template, disc=top_disc(state[source]), source=source, target=target)
        return Control(label, (spot_of(source), spot_of(target)))

    def estimate(self, state: Position) -> int:
        """A move for each disc on a wrong peg; two for one on its right peg that must make way for a larger."""
        moves = 0
        for held, wanted in zip(state, self.goal, strict=True):
            in_the_way = held & wanted & up_to((held ^ wanted).bit_length())
            moves += (held & ~wanted).bit_count() + 2 * in_the_way.bit_count()
        return moves

    def goals(self) -> Sequence[Position]:
        return [self.goal]


def _why_not(state: Position, move: Move) -> Message:
    source, target = move
    for peg in move:
        if not 0 <= peg < len(state):
            template = "There is no peg {peg}: the pegs are numbered from 0 to {last}."
            return Message("no-such-peg", template, peg=peg, last=len(state) - 1)
    if source == target:
        return Message("same-peg", "A disc taken from peg {peg} must go to another peg.", peg=source)
    if not state[source]:
        return Message("empty-peg", "Peg {peg} is empty, so there is no disc to move.", peg=source)
    template = "Disc {disc} cannot go on peg {peg}: it would lie on the smaller disc {smaller}."
    return Message("onto-smaller", template, disc=top_disc(state[source]), peg=target, smaller=top_disc(state[target]))


def other_readings(hanoi: Hanoi, moves: Sequence[Move]) -> Iterator[Reading]:
    template = "These pegs seem to count from 1. Here they are numbered from 0 to {last}."
    advice = Message("pegs-from-one", template, last=hanoi.pegs - 1)
    yield Reading(((source - 1, target - 1) for source, target in moves), advice)
