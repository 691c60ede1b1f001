"""solve: the proved answer to a puzzle."""

from collections.abc import Iterable
from typing import Any

from service.core.errors import InvalidRequest, quote
from service.core.fields import Field, Flag, Json, ListOf, Schema, Text, Whole
from service.core.kind import MoveKind, ValueKind, Wanted
from service.operations.operation import AnyKind, Context, Operation, schema_for


def wanted_from(kind: AnyKind, include: Iterable[str], omit: Iterable[str]) -> Wanted:
    """Read the `include` and `omit` options, each value a comma-separated list."""
    extras, omitted = _names(include), _names(omit)
    for name in extras:
        if name not in kind.extras:
            offered = f"Its extras are: {', '.join(kind.extras)}." if kind.extras else "It has none."
            raise InvalidRequest("", f"include: {kind.name} has no extra {quote(name)}. {offered}")
    for name in omitted:
        if name != "moves":
            raise InvalidRequest("", f"omit: only `moves` can be left out, not {quote(name)}.")
    return Wanted(extras, moves=not omitted)


def _names(lists: Iterable[str]) -> list[str]:
    return [name for names in lists for name in names.replace(",", " ").split()]


def _solve(kind: AnyKind, request: Json, context: Context) -> Json:
    return kind.solve(kind.read(request, context.limits), context.wanted, context.budget)


def _answer_schema(kind: MoveKind[Any] | ValueKind[Any]) -> type[Schema]:
    members: dict[str, Field]
    if isinstance(kind, ValueKind):
        members = dict(kind.answer_fields)
    else:
        members = {
            "solvable": Flag(),
            "cost": Whole("The least cost, proved; null if there is no solution.", allow_none=True),
            "moves": ListOf(kind.move, "Left out under `omit=moves`.", required=False, allow_none=True),
            "reason": Text("Why there is no solution.", required=False),
        }
    return schema_for(kind, "Solution", **members, **kind.extras)


SOLVE = Operation(
    name="solve",
    summary="Solve a puzzle",
    run=_solve,
    request_schema=lambda kind: kind.schema,
    answer_schema=_answer_schema,
    example=lambda kind: kind.example,
)
