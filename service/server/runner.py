"""The processes that do a worker's large and long work, and the one that forks them.

They are processes and not threads because a thread that parses JSON or searches in Python holds the loop's GIL. A
process can also be killed the moment that its client leaves, and then gives all its memory back.
"""

import logging
import os
import signal
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn
from wsgiref.types import WSGIApplication

from service.model.budget import Budget
from service.model.errors import Refusal
from service.server import channel
from service.server.admission import LARGE_BODY, Claim
from service.server.attempt import Attempt
from service.server.exchange import Exchange
from service.server.loans import RunnerBudget
from service.server.refusals import as_refusal
from service.server.slots import Slots
from service.server.spool import Spool

# Processor time that a request may spend before it counts as a long search and needs a slot.
QUICK_SECONDS = 0.025
# Less memory than this is not worth a message. The pool's watch on its runners covers it.
_UNRESERVED = 8 << 20
_KEPT_BYTES = 16 << 20

# What a runner is told to do: an exchange without its body, and any claim that is held for it already.
Order = tuple[dict[str, Any], Claim | None]
# Its last message about one, which the answer's body goes with: the status, the headers, the exchange's record and
# results, and any claim that was refused. The answer is the best without that, and a new attempt with it may do better.
Finished = tuple[str, list[tuple[str, str]], dict[str, Any], dict[str, Any], Claim | None]


class InRunner(Attempt):
    def __init__(self, exchange: Exchange, held: Claim, worker: socket.socket, slots: Slots) -> None:
        super().__init__(exchange)
        self.unmet: Claim | None = None
        self.may_repeat = True
        self._held, self._worker, self._slots = held, worker, slots
        self._needed = Claim()
        self._refusal: Refusal | None = None

    def will_block(self) -> None:
        self.may_repeat = False

    def reserve(self, size: int) -> None:
        self._needed = replace(self._needed, memory=self._needed.memory + size)
        if self._needed.memory > _UNRESERVED:
            self._claim(self._needed)

    def budget(self, seconds: float, holder: str | None) -> Budget:
        def admit(memory: int = 0) -> None:
            # One search ends before the next begins, so only the largest counts.
            self._claim(Claim(self._needed.memory + memory, is_long=True, holder=holder))

        # A holder has one slot at most, and the items of a large body may each need much memory.
        slots = None if holder or self.exchange.body.size > LARGE_BODY else self._slots
        quick_seconds, has_dropped_search = 0 if self._held.is_long else QUICK_SECONDS, self.exchange.has_dropped_search
        return RunnerBudget(seconds, admit, quick_seconds, slots, lambda: self._held.is_long, has_dropped_search)

    def _claim(self, claim: Claim) -> None:
        if self._held.covers(claim):
            return
        # A request that was refused once does not ask again for each of its optional searches.
        if not self._refusal:
            held = self._held
            claim = Claim(max(claim.memory, held.memory), claim.is_long or held.is_long, claim.holder or held.holder)
            # Held from the asking, or a loan's thread could see the slot taken and think it another request's.
            self._held = claim
            channel.send(self._worker, claim)
            self._refusal, _ = channel.receive(self._worker)
            self._held, self.unmet = (held, claim) if self._refusal else (claim, None)
        if self._refusal:
            raise self._refusal


def _serve(app: WSGIApplication, slots: Slots, worker: socket.socket) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # Taking and freeing this block makes glibc keep up to twice as much when it is freed. Otherwise each request
    # hands its pages back, and the next takes as long to fault them in as to search them.
    bytes(_KEPT_BYTES // 2)
    channel.send(worker, os.getpid())
    while True:
        _answer(app, slots, worker, *channel.receive(worker))


def _answer(app: WSGIApplication, slots: Slots, worker: socket.socket, order: Order, body: Spool) -> None:
    fields, held = order
    exchange = Exchange(body=body, **fields)
    attempt = InRunner(exchange, held or Claim(), worker, slots)
    try:
        status, headers, answer = attempt.call(app)
    except Exception as error:
        exchange.refusal = as_refusal(error)
        status, headers, answer = attempt.call(app)
    body.close()
    unmet = attempt.unmet if attempt.may_repeat else None
    finished: Finished = status, headers, exchange.record, exchange.results, unmet
    channel.send(worker, finished, answer)
    answer.close()


def _live_and_exit(life: Callable[..., None], *arguments: Any) -> NoReturn:
    """A forked process must never return into its parent's code."""
    try:
        life(*arguments)
    except (EOFError, ConnectionError):
        pass
    except Exception:
        logging.getLogger(__name__).exception("A runner failed.")
    finally:
        os._exit(0)


class ForkServer:
    """Forks runners on request. Start it before the loop, so that they inherit no thread and no client's socket."""

    def __init__(self, app: WSGIApplication, slots: Slots, listeners: Iterable[socket.socket]) -> None:
        self._requests, theirs = socket.socketpair()
        self._pid = os.fork()
        if not self._pid:
            for inherited in (self._requests, *listeners):
                inherited.close()
            _live_and_exit(_fork_on_request, app, slots, theirs)
        theirs.close()

    def fork(self) -> socket.socket:
        """The channel to a new runner, whose first message is its process id."""
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._requests, [b"."], [theirs.fileno()])
        return ours

    def is_alive(self) -> bool:
        with suppress(ChildProcessError):
            return os.waitpid(self._pid, os.WNOHANG)[0] == 0
        return False

    def close(self) -> None:
        self._requests.close()
        with suppress(ChildProcessError):
            os.waitpid(self._pid, 0)


def _fork_on_request(app: WSGIApplication, slots: Slots, requests: socket.socket) -> None:
    os.setpgid(0, 0)
    signal.set_wakeup_fd(-1)
    # A supervisor may signal every process, but it is for the worker to say when the work in flight is done.
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT, signal.SIGCHLD):
        signal.signal(number, signal.SIG_IGN)
    try:
        while (request := socket.recv_fds(requests, 1, 1))[0]:
            for descriptor in request[1]:
                # If the fork fails, the worker finds the channel closed.
                with socket.socket(fileno=descriptor) as worker, suppress(OSError):
                    if not os.fork():
                        requests.close()
                        _live_and_exit(_serve, app, slots, worker)
    finally:
        # However the worker ended, its runners end with it.
        os.killpg(0, signal.SIGKILL)
