"""The shape of an operation, and the context that it runs in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from service.core.budget import Budget, Limits
from service.core.encoding import to_json
from service.core.errors import LimitExceeded
from service.core.fields import Field, Json, Schema, load, schema_of
from service.core.kind import Kind, Wanted

AnyKind = Kind[Any]


@dataclass(frozen=True)
class Context:
    limits: Limits = field(default_factory=Limits)
    budget: Budget = field(default_factory=lambda: Budget(5))
    wanted: Wanted = field(default_factory=Wanted)

    def check_response_size(self, size: int) -> None:
        limit = self.limits.max_response_bytes
        if size > limit:
            raise LimitExceeded("", "The size of the answer in bytes", limit=limit, actual=size)


@dataclass(frozen=True, kw_only=True, eq=False)
class Operation:
    name: str
    summary: str
    run: Callable[[Any, Json, Context], Any]
    """Takes the kind and the validated request."""

    request_schema: Callable[[Any], type[Schema]]
    answer_schema: Callable[[Any], type[Schema]] | None
    """None where the answer is not JSON."""

    example: Callable[[Any], Json]
    offered_for: Callable[[AnyKind], bool] = lambda kind: True

    def __call__(self, kind: AnyKind, body: object, context: Context) -> Any:
        return self.run(kind, load(validator(self, kind), body), context)

    def encoded(self, kind: AnyKind, body: object, context: Context) -> bytes:
        answer = self(kind, body, context)
        encoded: bytes = to_json(answer) if self.answer_schema else answer
        context.check_response_size(len(encoded))
        return encoded


@cache
def validator(operation: Operation, kind: AnyKind) -> Schema:
    return operation.request_schema(kind)()


def schema_for(kind: AnyKind, purpose: str, **members: Field) -> type[Schema]:
    return schema_of(kind.name.title().replace("-", "") + purpose, members)
