"""The puzzle as JSON, and its rules. A state is the litres in each jug."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from service.core.budget import Limits
from service.core.fields import Json, ListOf, Schema, Whole
from service.core.outcomes import Message
from service.core.rules import Control, IllegalMove, Rules

MAX_LITRES = 30
# Pouring from the tap fills a jug, and pouring into it empties one.
TAP = -1

Levels = tuple[int, ...]
Pour = tuple[int, int]


class WaterJugsSchema(Schema):
    jugs = ListOf(Whole(least=1, limit=MAX_LITRES), "What each jug holds. All start empty.", least=2, limit=3)
    target = Whole("The litres to measure out, in any jug.", least=0)


@dataclass(frozen=True)
class Jugs:
    sizes: Levels
    target: int


def read(fields: Json, limits: Limits) -> Jugs:
    return Jugs(tuple(fields["jugs"]), fields["target"])


class JugRules(Rules[Levels, Pour]):
    def __init__(self, jugs: Jugs) -> None:
        self.jugs = jugs
        self.start = (0,) * len(jugs.sizes)
        self._pours = list(permutations(range(TAP, len(jugs.sizes)), 2))

    def legal(self, state: Levels) -> Iterator[Pour]:
        return (pour for pour in self._pours if self._litres(state, *pour))

    def apply(self, state: Levels, move: Pour) -> Levels:
        if move not in self._pours:
            raise IllegalMove(Message("no-such-pour", "{move} does not name two different jugs.", move=move))
        source, sink = move
        litres = self._litres(state, source, sink)
        if not litres:
            raise IllegalMove(Message("nothing-flows", "{move} would move no water.", move=move))
        return tuple(level + litres * ((jug == sink) - (jug == source)) for jug, level in enumerate(state))

    def _litres(self, state: Levels, source: int, sink: int) -> int:
        water = MAX_LITRES if source == TAP else state[source]
        room = MAX_LITRES if sink == TAP else self.jugs.sizes[sink] - state[sink]
        return min(water, room)

    def is_goal(self, state: Levels) -> bool:
        return self.jugs.target in state

    def control(self, state: Levels, move: Pour) -> Control:
        source, sink = move
        label = f"fill {sink}" if source == TAP else f"empty {source}" if sink == TAP else f"pour {source} into {sink}"
        return Control(label, spots=(str(source), str(sink)))
