"""Many requests in one, under one budget. A failed item spoils no other."""

from collections.abc import Callable

from service.core.encoding import to_json
from service.core.errors import Refusal
from service.core.fields import Described, ListOf, Schema, load
from service.operations.operation import AnyKind, Context, Operation

MAX_ITEMS = 10_000


class _BatchSchema(Schema):
    items = ListOf(Described({}), limit=MAX_ITEMS)


_BATCH = _BatchSchema()


def run_batch(
    operation: Operation,
    kind: AnyKind,
    body: object,
    context: Context,
    report: Callable[[int, int], None] = lambda done, total: None,
) -> bytes:
    """The encoded results. `report` is told of each item done."""
    items = load(_BATCH, body)["items"]
    results = bytearray()
    for done, item in enumerate(items, start=1):
        try:
            context.budget.check()
            result = operation.encoded(kind, item, context)
            context.check_response_size(len(results) + len(result))
        except Refusal as refusal:
            # Too much load is the whole request's trouble, and its answer needs Retry-After.
            if refusal.status >= 500:
                raise
            result = to_json({"error": refusal.problem()})
        results += result
        results += b","
        report(done, len(items))
    return b"".join((b'{"results":[', memoryview(results)[:-1], b"]}"))
