"""trace: a textbook search, step by step."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from itertools import islice
from typing import Any

import orjson
from marshmallow import fields

from service.model.costs import Cost
from service.model.values import Json
from service.notation.costs import Number
from service.notation.encoding import to_json
from service.notation.fields import Boolean, Choice, Integer, JsonField, ListOf, String
from service.notation.schema import Schema
from service.operations.compare import StatsSchema
from service.operations.operation import AnyKind, Call, Operation, schema_for
from service.operations.question import OrderField, read_order, subject_of
from service.operations.requests import puzzle_field, read_viewable_puzzle
from service.search.node import AnySpace, Node, Step
from service.search.questions.move_order import in_order
from service.search.run import BEST_FIRST, INFORMED, Run

# Room for the statistics and the brackets, when the steps fill the answer.
_ENVELOPE_BYTES = 512


def _trace(kind: AnyKind, request: Json, call: Call) -> Json:
    puzzle = read_viewable_puzzle(kind, request, call)
    space = kind.task.space_of(puzzle)
    if request["order"] is not None:
        subject = subject_of(kind, puzzle)
        space = in_order(space, subject.moves, read_order(subject, request["order"]))
    run = Run(request["algorithm"], space, request["max_steps"], call.budget)
    # One buffer: orjson gives each small result several kilobytes of its own.
    steps, room = bytearray(), call.limits.max_response_bytes - _ENVELOPE_BYTES
    # A state is listed again at each step for which it waits.
    estimate = cache(space.estimate) if request["algorithm"] in INFORMED else lambda state: 0
    show = _Showing(space)
    for step in run:
        encoded = to_json(_describe(space, show, step, run, estimate, request["max_waiting"]))
        steps += encoded + b","
        # Stop while there is room for another such step, so that the statistics count just the steps sent.
        if len(steps) + 2 * len(encoded) > room:
            break
    listed = orjson.Fragment(b"".join((b"[", memoryview(steps)[:-1], b"]")))
    return {"steps": listed, "truncated": not run.stats.finished, "stats": asdict(run.stats)}


class _Showing:
    """Shows a node's state. Most of the frontier that a step lists was listed by the step before it."""

    def __init__(self, space: AnySpace) -> None:
        self._space = space
        self._recent: dict[int, tuple[Node, Any]] = {}
        """By identity, since equal states may be shown differently. Holding a node keeps its id its own."""

    def waiting(self, nodes: list[Node]) -> list[Any]:
        self._recent = {id(node): (node, self(node)) for node in nodes}
        return [shown for _, shown in self._recent.values()]

    def __call__(self, node: Node) -> Any:
        return self._recent[id(node)][1] if id(node) in self._recent else self._space.show(node.state)


def _describe(
    space: AnySpace, show: _Showing, step: Step, run: Run, estimate: Callable[[Any], Cost], max_waiting: int
) -> Json:
    node = step.node
    waiting = list(islice(step.waiting, max_waiting))
    described: Json = {
        "state": show(node),
        "move": node.move,
        "depth": node.depth,
        "cost": node.cost,
        "estimate": estimate(node.state),
        "added": [space.show(child.state) for child in step.added],
        "frontier": step.frontier,
        "waiting": show.waiting(waiting),
        "parent": node.parent_step,
    }
    if run.stats.algorithm in BEST_FIRST:
        described["waiting_costs"] = [other.cost for other in waiting]
        described["waiting_estimates"] = [estimate(other.state) for other in waiting]
    if stale := [index for index, other in enumerate(waiting) if step.is_stale(other)]:
        described["stale"] = stale
    if run.restarted_with:
        described["roots"] = [space.show(root.state) for root in run.restarted_with]
    if node.from_goal:
        described["from_goal"] = True
    if (spot := space.spot(node.state)) is not None:
        described["spot"] = spot
        described["added_spots"] = [space.spot(child.state) for child in step.added]
        if run.restarted_with:
            described["root_spots"] = [space.spot(root.state) for root in run.restarted_with]
    return described


def _any(about: str = "", **options: Any) -> JsonField:
    return JsonField({}, about, **options)


class StepSchema(Schema):
    state = _any("The state expanded.")
    move = _any("The move that led to it; null for a root.", allow_none=True)
    depth = Integer()
    cost = Number("g: the cost of the way by which it was reached.")
    estimate = Number("h: the estimated cost still to pay; 0 in a search that uses no estimate.")
    added = ListOf(_any(), "The states that it added to the frontier.")
    frontier = Integer("The size of the frontier after this step.")
    waiting = ListOf(_any(), "The frontier after this step, next to leave first; at most `max_waiting` of it.")
    waiting_costs = ListOf(Number(), "In a best-first search: g for each of `waiting`.", required=False)
    waiting_estimates = ListOf(Number(), "In a best-first search: h for each of `waiting`.", required=False)
    stale = ListOf(Integer(), "The places in `waiting` of copies that will be thrown away, if any.", required=False)
    parent = Integer("The index of the step that added this state; null for a root.", allow_none=True)
    roots = ListOf(_any(), "Present when the frontier has just started afresh: with these.", required=False)
    from_goal = Boolean("True in the backward half of a bidirectional search.", required=False)
    spot = String("The `data-spot` of this state in the picture, where states have places.", required=False)
    added_spots = ListOf(String(), "The spots of `added`.", required=False)
    root_spots = ListOf(String(), "The spots of `roots`.", required=False)


class TraceSchema(Schema):
    steps = fields.List(fields.Nested(StepSchema), required=True)
    truncated = Boolean("Whether the run was cut short: by `max_steps`, time, memory or the size of the answer.")
    stats = fields.Nested(StatsSchema, required=True)


TRACE = Operation(
    name="trace",
    summary="Trace a textbook search",
    run=_trace,
    offered_for=lambda kind: bool(kind.task.searches),
    request_schema=lambda kind: schema_for(
        kind,
        "TraceRequest",
        puzzle=puzzle_field(kind),
        algorithm=Choice(kind.task.searches, default=kind.task.searches[0]),
        order=OrderField(),
        max_steps=Integer(least=1, limit=100_000, default=2_000),
        max_waiting=Integer("How much of the frontier each step lists.", least=0, limit=1000, default=10),
    ),
    answer_schema=lambda kind: TraceSchema,
    example=lambda kind: {"puzzle": kind.example, "algorithm": kind.task.searches[0], "max_steps": 20},
)
