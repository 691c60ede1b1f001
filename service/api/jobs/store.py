"""Jobs in Redis. RQ queues and runs them; a record of ours holds each one's owner, progress and end.

The end is written once, by whoever comes first: the job itself, a cancellation, or a reader who finds
that its worker has died. So every job ends, and never changes its mind.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import orjson
from rq import Queue
from rq.command import send_stop_job_command
from rq.exceptions import InvalidJobOperation, NoSuchJobError
from rq.job import JobStatus
from rq.serializers import JSONSerializer

from service.api.jobs.connection import RedisError, connect
from service.core.encoding import to_json
from service.core.errors import Busy, NotFound, Refusal
from service.core.fields import Json
from service.core.kind import Wanted

QUEUE_NAME = "puzzles"
BUDGET_SECONDS = 600
MOST_QUEUED = 100
HEARTBEAT_SECONDS = 2
_SILENCE_OF_THE_DEAD = timedelta(seconds=5 * HEARTBEAT_SECONDS)
_LONGEST_WAIT_SECONDS = 3600
_KEPT_SECONDS = 3600


class JobLost(Refusal):
    status = 503
    code = "job_lost"


@contextmanager
def _needing_redis() -> Iterator[None]:
    try:
        yield
    except RedisError:
        detail = "Jobs need Redis, which is down or full. Try again, or solve without `Prefer: respond-async`."
        raise Busy(detail, retry_after=5) from None


def _key(job_id: str) -> str:
    return f"puzzle:job:{job_id}"


class JobStore:
    def __init__(self, redis_url: str) -> None:
        self._redis: Any = connect(redis_url, patience=2)
        self._queue = Queue(QUEUE_NAME, connection=self._redis, serializer=JSONSerializer)

    def submit(self, owner: str, kind: str, operation: str, is_batch: bool, wanted: Wanted, body: bytes) -> Json:
        job_id = secrets.token_hex(16)
        order = [job_id, kind, operation, is_batch, list(wanted.extras), wanted.moves, body.decode()]
        with _needing_redis():
            if self._queue.count >= MOST_QUEUED:
                raise Busy(f"{MOST_QUEUED} jobs are already waiting. Try again shortly.", retry_after=5)
            record = self._redis.pipeline()
            record.hset(_key(job_id), mapping={"owner": owner, "progress": 0})
            record.expire(_key(job_id), _LONGEST_WAIT_SECONDS + BUDGET_SECONDS + _KEPT_SECONDS)
            record.execute()
            self._queue.enqueue(
                "service.api.jobs.worker.run_job",
                args=order,
                job_id=job_id,
                description=f"{kind} {operation}",
                job_timeout=BUDGET_SECONDS + 30,
                ttl=_LONGEST_WAIT_SECONDS,
                result_ttl=0,
                failure_ttl=_KEPT_SECONDS,
            )
        return {"id": job_id, "status": "queued", "progress": 0}

    def view(self, owner: str, job_id: str) -> Json | orjson.Fragment:
        with _needing_redis():
            record = self._record(owner, job_id)
            if b"end" not in record:
                if status := self._live_status(job_id):
                    return {"id": job_id, "status": status, "progress": float(record[b"progress"])}
                lost = JobLost("The job's worker stopped, or none took it up within an hour. Submit it again.")
                self.end(job_id, "failed", error=lost.problem())
                record = self._record(owner, job_id)
        return orjson.Fragment(record[b"end"])

    def cancel(self, owner: str, job_id: str) -> None:
        with _needing_redis():
            self._record(owner, job_id)
            self.end(job_id, "cancelled")
            # The job may start or finish between any two of these steps; `run_job` looks at the record too.
            with suppress(InvalidJobOperation, NoSuchJobError):
                job = self._queue.fetch_job(job_id)
                if job and job.get_status() == JobStatus.STARTED:
                    send_stop_job_command(self._redis, job_id, serializer=JSONSerializer)
                elif job:
                    job.delete()

    def has_ended(self, job_id: str) -> bool:
        return bool(self._redis.hexists(_key(job_id), "end"))

    def set_progress(self, job_id: str, share: float) -> None:
        self._redis.hset(_key(job_id), "progress", round(share, 4))

    def end(self, job_id: str, status: str, **outcome: object) -> None:
        progress = 1 if status == "done" else float(self._redis.hget(_key(job_id), "progress") or 0)
        ending = to_json({"id": job_id, "status": status, "progress": progress, **outcome})
        if self._redis.hsetnx(_key(job_id), "end", ending):
            self._redis.expire(_key(job_id), _KEPT_SECONDS)

    def _record(self, owner: str, job_id: str) -> dict[bytes, bytes]:
        record: dict[bytes, bytes] = self._redis.hgetall(_key(job_id))
        if record.get(b"owner") != owner.encode():
            raise NotFound("There is no such job for this key. Results are kept for an hour.")
        return record

    def _live_status(self, job_id: str) -> str | None:
        job = self._queue.fetch_job(job_id)
        status = job and job.get_status(refresh=False)
        if status == JobStatus.QUEUED:
            return "queued"
        heard = job and job.last_heartbeat
        is_beating = not heard or datetime.now(UTC) - heard.replace(tzinfo=UTC) < _SILENCE_OF_THE_DEAD
        return "running" if status == JobStatus.STARTED and is_beating else None
