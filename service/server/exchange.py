"""One request and its answer."""

import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from service.model.errors import Refusal
from service.notation.encoding import to_json
from service.server.refusals import PROBLEM_TYPE
from service.server.spool import Spool


@dataclass(slots=True)
class Exchange:
    """All that outlasts an attempt."""

    environ: WSGIEnvironment
    record: dict[str, Any]
    """Its line in the log."""
    body: Spool = field(default_factory=Spool)
    is_complete: bool = False
    """Whether the whole body has come."""
    body_limit: int | None = None
    """Set once a view has asked for a body that is still coming."""
    results: dict[str, Any] = field(default_factory=dict)
    """What came of the steps that must not be taken twice, by name."""
    refusal: Refusal | None = None
    """The server's own. The next attempt raises it, so that the answer has the application's headers."""
    has_dropped_search: bool = False
    """Whether a kernel outlasted its time on the loop, which shows that a batch will gain by more threads."""
    started: float = field(default_factory=time.perf_counter)

    def without_body(self) -> dict[str, Any]:
        """Its other fields. Plain values are pickled in half the time that instances of classes take."""
        return {name: getattr(self, name) for name in self.__slots__ if name != "body"}


class Reply(NamedTuple):
    status: str
    headers: list[tuple[str, str]]
    body: Spool


def bare_reply(exchange: Exchange, refusal: Refusal) -> Reply:
    """For a request that the application cannot be asked about."""
    exchange.record["outcome"] = refusal.code
    problem = refusal.problem()
    body = to_json(problem)
    headers = [("Content-Type", PROBLEM_TYPE), ("Content-Length", str(len(body)))]
    if refusal.status == 503:
        headers.append(("Retry-After", "1"))
    return Reply(f"{refusal.status} {problem['title']}", headers, Spool(body))
