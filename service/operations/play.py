"""play: apply the rules, with no search, so that a page can be a player without knowing them."""

from dataclasses import asdict
from typing import Any

from marshmallow import fields

from service.core.fields import Field, Flag, Json, ListOf, Text, Whole, schema_of
from service.core.kind import Playable
from service.core.rules import replay
from service.operations.messages import fault_field
from service.operations.operation import Context, Operation, schema_for
from service.operations.requests import example_moves, moves_so_far, progress_fields, puzzle_field, read_puzzle

ControlSchema = schema_of(
    "Control",
    {
        "label": Text("The move in words."),
        "spots": ListOf(Text(), "The picture's `data-spot` elements to click, in turn, to make the move."),
        "key": Text("The `KeyboardEvent.key` that makes the move.", allow_none=True),
    },
)


def _play(kind: Playable[Any], request: Json, context: Context) -> Json:
    puzzle = read_puzzle(kind, request, context)
    rules = kind.rules(puzzle)
    played = replay(rules, rules.start, moves_so_far(kind, puzzle, request), context.budget)
    legal = list(rules.legal(played.state))
    return {
        "state": rules.show(played.state),
        "cost": played.cost,
        "finished": rules.is_goal(played.state),
        "legal": legal,
        "controls": [asdict(rules.control(played.state, move)) for move in legal],
        "mistake": played.fault and played.fault.as_json(),
    }


def position_fields(kind: Playable[Any]) -> dict[str, Field]:
    return {
        "state": kind.state,
        "cost": Whole("The cost of the legal moves made."),
        "finished": Flag(),
        "legal": ListOf(kind.move, "The moves open from here."),
        "controls": fields.List(fields.Nested(ControlSchema), required=True),
        "mistake": fault_field(),
    }


PLAY = Operation(
    name="play",
    summary="Apply moves by the rules",
    run=_play,
    offered_for=lambda kind: isinstance(kind, Playable),
    request_schema=lambda kind: schema_for(kind, "Play", puzzle=puzzle_field(kind), **progress_fields(kind)),
    answer_schema=lambda kind: schema_for(kind, "Position", **position_fields(kind)),
    example=lambda kind: {"puzzle": kind.example, "moves": example_moves(kind)},
)
