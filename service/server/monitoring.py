"""Request ids, a JSON log line and Server-Timing for each request."""

import logging
import re
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from random import getrandbits
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson

from service.server.exchange import Exchange, Reply
from service.server.log_writer import LogWriter, StderrHandler
from service.server.metrics import Metrics

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
# nginx's status for a client that left before its answer.
_CLIENT_LEFT = 499

current_record: ContextVar[dict[str, Any]] = ContextVar("record")


def note(**facts: object) -> None:
    """Add to this request's log line. Pass only names of ours: a client's text may hold a key or a token."""
    current_record.get().update(facts)


def new_record(environ: WSGIEnvironment) -> dict[str, Any]:
    offered = environ.get("HTTP_X_REQUEST_ID")
    return {
        "time": time.time(),
        "request_id": offered if offered and _REQUEST_ID.fullmatch(offered) else f"{getrandbits(64):016x}",
        "address": environ["REMOTE_ADDR"],
        "kind": "",
        "operation": "",
        "outcome": "ok",
    }


class Monitor:
    """Told of each exchange once, however many attempts it took."""

    def __init__(self, metrics: Metrics, log: LogWriter) -> None:
        self._metrics = metrics
        self._log = log

    def answered(self, exchange: Exchange, reply: Reply) -> None:
        """Also adds the headers that every answer has."""
        record = self._record(exchange, int(reply.status[:3]))
        timing = f"total;dur={record['ms']}"
        if "queue_ms" in record:
            timing += f", queue;dur={record['queue_ms']}"
        reply.headers.extend(
            (("X-Request-ID", record["request_id"]), ("Server-Timing", timing), ("X-Content-Type-Options", "nosniff"))
        )

    def abandoned(self, exchange: Exchange) -> None:
        exchange.record["outcome"] = "abandoned"
        self._record(exchange, _CLIENT_LEFT)

    def _record(self, exchange: Exchange, status: int) -> dict[str, Any]:
        record, seconds = exchange.record, time.perf_counter() - exchange.started
        record["status"], record["ms"] = status, round(seconds * 1000, 3)
        self._metrics.count(record["kind"], record["operation"], record["outcome"], seconds)
        line = record | {"time": datetime.fromtimestamp(record["time"], UTC)}
        self._log.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        return record


class JsonFormatter(logging.Formatter):
    """For what gunicorn and the libraries log."""

    def format(self, record: logging.LogRecord) -> str:
        line = {"time": datetime.now(UTC), "level": record.levelname.lower(), "message": record.getMessage()}
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        if request := current_record.get(None):
            line["request_id"] = request["request_id"]
        return orjson.dumps(line).decode()


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": JsonFormatter}},
    "handlers": {"stderr": {"()": StderrHandler, "formatter": "json"}},
    "root": {"level": "INFO", "handlers": ["stderr"]},
    "loggers": {
        "gunicorn.error": {"level": "INFO", "handlers": [], "propagate": True},
        "gunicorn.access": {"handlers": [], "propagate": False},
    },
}
