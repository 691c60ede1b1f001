"""hint: the next step from wherever the learner stands, in three levels."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from service.core.budget import Budget
from service.core.errors import OUT_OF_REACH
from service.core.fields import Described, Flag, Json, Schema, Whole
from service.core.kind import BuildKind, MoveKind, Playable
from service.core.outcomes import Hint, Message, Solution
from service.core.rules import Replay, replay
from service.operations.first_mistake import first_costly_move, least_cost
from service.operations.messages import fault_field, message_fields
from service.operations.operation import Context, Operation, schema_for
from service.operations.requests import example_moves, moves_so_far, progress_fields, puzzle_field, read_puzzle

TOP_LEVEL = 3

_LEVEL_ONE = {
    True: Message("on-track", "You are on track: a best solution is still within reach."),
    False: Message("off-track", "A best solution cannot be reached from here."),
    None: Message("not-known", "It is not known whether this can still be completed."),
}


def _hint(kind: MoveKind[Any] | BuildKind[Any], request: Json, context: Context) -> Json:
    puzzle = read_puzzle(kind, request, context)
    rules, level = kind.rules(puzzle), request["level"]
    moves = moves_so_far(kind, puzzle, request)
    played = replay(rules, rules.start, moves, context.budget)
    if isinstance(kind, BuildKind):
        hint = kind.hint(puzzle, played.state, context.budget)
        # An illegal move is simply not made, but an illegal piece stays in the learner's answer.
        if played.fault:
            hint = replace(hint, on_track=False)
    else:
        hint = _hint_by_search(kind, puzzle, moves, played, level, context.budget)

    answer: Json = {"on_track": hint.on_track}
    if level == 1:
        return answer | _LEVEL_ONE[hint.on_track].as_json()
    fault = played.fault or hint.fault
    answer |= hint.reason.as_json() | {"mistake": fault and fault.as_json(), "remaining": hint.remaining}
    return answer | {"move": hint.move, **hint.workings} if level == TOP_LEVEL else answer


def _hint_by_search(
    kind: MoveKind[Any], puzzle: Any, moves: Sequence[Any], played: Replay[Any], level: int, budget: Budget
) -> Hint:
    onward = kind.search(puzzle, played.state, budget)
    remaining = onward.cost if isinstance(onward, Solution) else None
    optimum = least_cost(kind, puzzle, kind.rules(puzzle).start, budget) if played.played else remaining
    total = None if remaining is None else played.cost + remaining
    on_track = total is not None and total == optimum
    fault = None
    if level > 1 and optimum is not None and not played.fault:
        with suppress(*OUT_OF_REACH):
            fault = first_costly_move(kind, puzzle, moves, optimum, total, budget)

    if not isinstance(onward, Solution):
        if optimum is None:
            return Hint(False, Message("unsolvable", "This puzzle has no solution. {why}", why=onward.reason))
        return Hint(False, Message("stuck", "The goal cannot be reached from here. Take moves back."), fault)
    if not onward.moves:
        reason = Message("finished", "You have reached the goal, at a cost of {cost}.", cost=played.cost)
        return Hint(on_track, reason, fault, remaining)
    return Hint(on_track, kind.reason(puzzle, played.state, onward), fault, remaining, onward.moves[0])


def _request_schema(kind: Playable[Any]) -> type[Schema]:
    about = "1: whether you are on track. 2: also why, and what remains. 3: also the move."
    level = Whole(about, least=1, most=TOP_LEVEL, default=TOP_LEVEL)
    return schema_for(kind, "HintRequest", puzzle=puzzle_field(kind), level=level, **progress_fields(kind))


def _answer_schema(kind: Playable[Any]) -> type[Schema]:
    return schema_for(
        kind,
        "Hint",
        on_track=Flag("Whether the least cost is still reachable; null if not known.", allow_none=True),
        **message_fields(),
        mistake=fault_field(required=False),
        remaining=Whole("From level 2: the least cost from here; null if stuck.", required=False, allow_none=True),
        move=Described(kind.move.shape, "At level 3; null if finished or stuck.", required=False, allow_none=True),
        **(kind.hint_fields if isinstance(kind, BuildKind) else {}),
    )


HINT = Operation(
    name="hint",
    summary="Hint at the next step",
    run=_hint,
    offered_for=lambda kind: isinstance(kind, Playable),
    request_schema=_request_schema,
    answer_schema=_answer_schema,
    example=lambda kind: {"puzzle": kind.example, "moves": example_moves(kind), "level": 2},
)
