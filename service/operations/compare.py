"""compare: what several textbook searches do on the same puzzle, counted from real runs."""

from collections import deque
from dataclasses import asdict

from marshmallow import fields

from service.core.fields import Choice, Flag, Json, ListOf, Schema, Text, Whole
from service.operations.operation import AnyKind, Context, Operation, schema_for
from service.operations.requests import puzzle_field, read_viewable_puzzle
from service.search.run import ALGORITHMS, Run


def _compare(kind: AnyKind, request: Json, context: Context) -> Json:
    space = kind.space_of(read_viewable_puzzle(kind, request, context))
    algorithms = request["algorithms"] or kind.algorithms
    results = []
    for index, algorithm in enumerate(algorithms):
        # An equal share of the time left, so that one slow algorithm cannot starve those after it.
        with context.budget.share(1 / (len(algorithms) - index)):
            run = Run(algorithm, space, request["max_steps"], context.budget)
            deque(run, maxlen=0)
        results.append(asdict(run.stats))
    return {"results": results}


class StatsSchema(Schema):
    algorithm = Text()
    finished = Flag("False if the run was cut short.")
    cost = Whole("The cost of the path that it found, if it found one.", allow_none=True)
    expanded = Whole("States taken up, the goal included.")
    enqueued = Whole("States put in the frontier, the start included.")
    peak_frontier = Whole()
    peak_depth = Whole("For `dfs`, the depth that a recursive search would reach.")


class ComparisonSchema(Schema):
    results = fields.List(fields.Nested(StatsSchema), required=True)


COMPARE = Operation(
    name="compare",
    summary="Compare textbook searches",
    run=_compare,
    offered_for=lambda kind: bool(kind.algorithms),
    request_schema=lambda kind: schema_for(
        kind,
        "Compare",
        puzzle=puzzle_field(kind),
        algorithms=ListOf(Choice(kind.algorithms), "By default, all.", least=1, most=len(ALGORITHMS), default=None),
        max_steps=Whole("For each algorithm.", least=1, limit=500_000, default=50_000),
    ),
    answer_schema=lambda kind: ComparisonSchema,
    example=lambda kind: {"puzzle": kind.example, "algorithms": list(kind.algorithms[:2]), "max_steps": 2000},
)
