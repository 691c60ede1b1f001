"""Calling the application once, and what a view may ask of the server meanwhile.

A view may be dropped at any point and called again, in this process or another. So it must change nothing outside
itself, except through `once` or after `will_block`.
"""

import io
import signal
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from types import FrameType
from typing import Any, TypeVar
from wsgiref.types import WSGIApplication

from service.model.budget import Budget, Kernel
from service.model.lending import LendingBudget
from service.server.admission import Lane
from service.server.exchange import Exchange, Reply
from service.server.monitoring import current_record
from service.server.spool import Spool

T = TypeVar("T")

# Processor time on the loop: for one search by a kernel, for all of a request's work, and for a view that never
# consults its budget. A search that needs more than its share mostly needs far more, so it is given least.
_SEARCH_SECONDS, _WORK_SECONDS, _ALARM_SECONDS = 0.001, 0.005, 0.015

_WSGI = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    # Views read bodies from the exchange, where they can be read again.
    "wsgi.input": io.BytesIO(),
    "wsgi.multithread": False,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}

current_attempt: ContextVar["Attempt"] = ContextVar("attempt")


class Detour(BaseException):
    """Not an Exception, so that it passes every handler in the views and in Flask."""


@dataclass
class NeedsBody(Detour):
    limit: int


@dataclass
class NeedsThread(Detour):
    name: str
    step: Callable[[], Any]


@dataclass
class NeedsRunner(Detour):
    lane: Lane | None = None
    """By default, the one for the size of its body."""


class Attempt(ABC):
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange

    def call(self, app: WSGIApplication) -> Reply:
        exchange = self.exchange
        head: list[Any] = []
        environ = exchange.environ | _WSGI

        def start_response(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            head[:] = status, headers

        attempt_token, record_token = current_attempt.set(self), current_record.set(exchange.record)
        try:
            pieces = app(environ, start_response)
            try:
                body = b"".join(pieces)
            finally:
                if hasattr(pieces, "close"):
                    pieces.close()
        finally:
            current_attempt.reset(attempt_token)
            current_record.reset(record_token)
            # Behind a trusted proxy, the application has put the client's address here.
            exchange.record["address"] = environ["REMOTE_ADDR"]
        return Reply(head[0], head[1], Spool(body))

    def run_view(self, view: Callable[[], T]) -> T:
        return view()

    def once(self, name: str, step: Callable[[], T], blocks: bool = False) -> T:
        """Take a step in one attempt only, and give the others its result. One that `blocks` gets a thread."""
        results = self.exchange.results
        if name not in results:
            results[name] = step()
        result: T = results[name]
        return result

    @abstractmethod
    def will_block(self) -> None:
        """Call before waiting on another server, or changing it. What follows runs off the loop, and only once."""

    @abstractmethod
    def reserve(self, size: int) -> None:
        """Call before using this many bytes of memory."""

    @abstractmethod
    def budget(self, seconds: float, holder: str | None) -> Budget:
        """Requests with the same `holder` share one search slot."""


def _leave_the_loop(*_: object) -> None:
    raise NeedsRunner


class _LoopBudget(LendingBudget):
    def __init__(self, seconds: float, exchange: Exchange) -> None:
        super().__init__(seconds, _leave_the_loop, _WORK_SECONDS, reserve=_leave_the_loop, admits_sweeps=True)
        self._exchange, self._search_seconds = exchange, _SEARCH_SECONDS

    def search(self, kernel: Kernel, *arguments: Any, bounded: bool = False) -> tuple[Any, ...]:
        self.check()
        return Budget(self.seconds, self._drop_search, self._search_seconds).search(kernel, *arguments, bounded=bounded)

    def _drop_search(self) -> None:
        self._exchange.has_dropped_search = True
        raise NeedsRunner

    def divide(self, items: int) -> None:
        self._search_seconds = min(max(_WORK_SECONDS / max(items, 1), _SEARCH_SECONDS / 4), _SEARCH_SECONDS)

    def foresee(self, seconds: float) -> None:
        if seconds > _WORK_SECONDS:
            raise NeedsRunner


class OnLoop(Attempt):
    """An attempt that every other client of the worker waits for."""

    _may_interrupt = _has_overrun = False

    def run_view(self, view: Callable[[], T]) -> T:
        self._may_interrupt = True
        signal.setitimer(signal.ITIMER_PROF, _ALARM_SECONDS, _ALARM_SECONDS)
        try:
            return view()
        finally:
            self._may_interrupt = False
            signal.setitimer(signal.ITIMER_PROF, 0)
            # A library may have swallowed the interruption, or turned it into an error of its own.
            if self._has_overrun:
                raise NeedsRunner

    def once(self, name: str, step: Callable[[], T], blocks: bool = False) -> T:
        if blocks and name not in self.exchange.results:
            raise NeedsThread(name, step)
        could_interrupt, self._may_interrupt = self._may_interrupt, False
        try:
            return super().once(name, step)
        finally:
            self._may_interrupt = could_interrupt

    def will_block(self) -> None:
        raise NeedsRunner(Lane.BLOCKING)

    def reserve(self, size: int) -> None:
        raise NeedsRunner

    def budget(self, seconds: float, holder: str | None) -> Budget:
        return _LoopBudget(seconds, self.exchange)

    def interrupt(self, frame: FrameType | None) -> None:
        # An import that is cut short can leave a package half made.
        is_importing = any("importlib" in caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame))
        if self._may_interrupt and not is_importing:
            self._may_interrupt, self._has_overrun = False, True
            signal.setitimer(signal.ITIMER_PROF, 0)
            raise NeedsRunner


def interrupt_long_views() -> None:
    """Call in the loop's process, before the first attempt."""

    def ring(number: int, frame: FrameType | None) -> None:
        if isinstance(attempt := current_attempt.get(None), OnLoop):
            attempt.interrupt(frame)

    signal.signal(signal.SIGPROF, ring)
