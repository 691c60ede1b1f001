"""The process that runs jobs. RQ forks it for each one, so kernels and tables are loaded only once."""

import logging.config
import time
from dataclasses import dataclass

import orjson
from redis import Redis
from rq import Worker
from rq.serializers import JSONSerializer

from service.api.jobs.store import BUDGET_SECONDS, HEARTBEAT_SECONDS, QUEUE_NAME, JobStore
from service.api.monitoring import LOGGING
from service.api.problems import InternalError
from service.core.budget import Budget, Limits
from service.core.encoding import from_json
from service.core.errors import Refusal
from service.core.kind import Wanted
from service.operations.batch import run_batch
from service.operations.operation import Context
from service.operations.registry import OPERATIONS
from service.puzzles.catalogue import Catalogue

_PROGRESS_SECONDS = 0.2


@dataclass(frozen=True)
class _Setup:
    store: JobStore
    limits: Limits
    catalogue: Catalogue


# RQ calls `run_job` by name, so this is the only way to hand it what `work` was given.
_setup: _Setup


def work(redis_url: str, limits: Limits, catalogue: Catalogue) -> None:
    global _setup
    _setup = _Setup(JobStore(redis_url), limits, catalogue)
    logging.config.dictConfig(LOGGING)
    connection = Redis.from_url(redis_url)
    Worker(
        QUEUE_NAME, connection=connection, serializer=JSONSerializer, job_monitoring_interval=HEARTBEAT_SECONDS
    ).work()


def run_job(
    job_id: str, kind_name: str, operation_name: str, is_batch: bool, extras: list[str], moves: bool, text: str
) -> None:
    store = _setup.store
    if store.has_ended(job_id):
        return
    context = Context(_setup.limits, Budget(BUDGET_SECONDS), Wanted(extras, moves))
    reported = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > _PROGRESS_SECONDS:
            reported = time.monotonic()
            store.set_progress(job_id, done / total)

    try:
        body = from_json(text.encode())
        kind, operation = _setup.catalogue.kind(kind_name), OPERATIONS[operation_name]
        result = (
            run_batch(operation, kind, body, context, report) if is_batch else operation.encoded(kind, body, context)
        )
    except Refusal as refusal:
        store.end(job_id, "failed", error=refusal.problem())
    except Exception:
        store.end(job_id, "failed", error=InternalError("The job failed. Please report it, with its id.").problem())
        raise
    else:
        store.end(job_id, "done", result=orjson.Fragment(result))
