"""A bounded number of long searches at once, across all the workers of a server.

A slot is a lock on a file, so the system frees it even if its worker is killed.
"""

import fcntl
import os
import threading
import time
from pathlib import Path

from service.api.monitoring import note
from service.core.errors import Busy

_POLL_SECONDS = 0.004
# Waiting takes a thread, and most threads must stay free for quick work.
_MOST_WAITING = 24


class Slots:
    def __init__(self, folder: Path, count: int, wait: float) -> None:
        self._paths = [folder / f"slot-{number}" for number in range(count)]
        self._wait = wait
        self._waiting_room = threading.Semaphore(_MOST_WAITING)
        self._front_of_line = threading.Lock()

    def take(self) -> int:
        """The descriptor that holds a slot until it is closed. Raises Busy if none comes free in time."""
        started = time.monotonic()
        descriptor = None
        if self._waiting_room.acquire(blocking=False):
            try:
                descriptor = self._wait_for_one(started + self._wait)
            finally:
                self._waiting_room.release()
        note(queue_ms=round((time.monotonic() - started) * 1000, 3))
        if descriptor is None:
            raise Busy("This needs a long search, and every slot for one is taken. Try again shortly.")
        return descriptor

    def _wait_for_one(self, deadline: float) -> int | None:
        # Only the front of the line polls, which keeps the order and spares the processor.
        if not self._front_of_line.acquire(timeout=max(self._wait, _POLL_SECONDS)):
            return None
        try:
            while (descriptor := self._try_each()) is None and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
            return descriptor
        finally:
            self._front_of_line.release()

    def _try_each(self) -> int | None:
        for path in self._paths:
            descriptor = os.open(path, os.O_CREAT | os.O_RDONLY, 0o600)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
            else:
                return descriptor
        return None


class Ticket:
    """One request's claim on a slot: taken if its budget asks, and freed when the request ends."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._descriptor: int | None = None
        self._refusal: Busy | None = None

    def admit(self) -> None:
        # A request that was refused once does not queue again for each of its optional searches.
        if self._refusal:
            raise self._refusal
        try:
            self._descriptor = self._slots.take()
        except Busy as refusal:
            self._refusal = refusal
            raise

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
