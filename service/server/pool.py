"""A worker's runners: giving them exchanges, and holding them to their memory."""

import asyncio
import os
import signal
import socket
from contextlib import suppress
from typing import Any

from service.model.errors import BudgetExceeded, Busy, LimitExceeded, Refusal
from service.server import channel, memory
from service.server.admission import NO_MEMORY, Admission, Claim, Lane, Ticket
from service.server.exchange import Exchange, Reply
from service.server.runner import Finished, ForkServer, Order
from service.server.spool import Spool

_WATCH_SECONDS = 0.01
# A few idle runners are kept, since a new one is slower for its first requests. One that has grown is not kept long.
_MOST_IDLE = 3
_GROWN_BYTES, _GROWN_SECONDS = 32 << 20, 2
# How far past its budget a runner may go before it is taken to be stuck.
_GRACE_SECONDS = 15


class _Cluttered(Busy):
    """The runner still held memory from earlier requests, so a new one may have room for this."""


class _Runner:
    def __init__(self, link: socket.socket) -> None:
        self.link = link
        self.refusal: Refusal | None = None
        """Why it was killed."""
        self.retirement: asyncio.TimerHandle | None = None
        self.kept = 0
        """Its growth when it was last idle."""
        self._pid: int | None = None
        self._born_with = 0

    async def started(self) -> None:
        if not self._pid:
            self._pid, _ = await self.receive()
            self._born_with = self.growth()

    async def receive(self) -> tuple[Any, Spool]:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self.link.fileno(), readable.set)
        try:
            await readable.wait()
        finally:
            loop.remove_reader(self.link.fileno())
        try:
            return channel.receive(self.link)
        except EOFError:
            self._pid = None
            raise

    def has_died(self) -> bool:
        """Asked of an idle one, which has nothing to say."""
        with suppress(BlockingIOError):
            self.link.recv(1, socket.MSG_DONTWAIT)
            self._pid = None
        return self._pid is None

    def growth(self) -> int:
        """The memory that it has taken since its fork."""
        return max(memory.resident(self._pid).without_files - self._born_with, 0)

    def kill(self, refusal: Refusal | None = None) -> None:
        if self._pid:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
            self._pid, self.refusal = None, refusal

    def close(self) -> None:
        self.kill()
        self.link.close()


class Pool:
    def __init__(self, forks: ForkServer, admission: Admission, time_budget: float, most_memory: int) -> None:
        self._forks = forks
        self._admission = admission
        self._time_budget = time_budget
        self._most_memory = most_memory
        self._idle: list[_Runner] = []
        self._busy: set[_Runner] = set()
        self._next_watch: asyncio.TimerHandle | None = None

    async def run(self, exchange: Exchange, lane: Lane) -> Reply:
        """Cancelling this kills the runner, and frees all that the request held."""
        ticket = Ticket(self._admission)
        try:
            await ticket.enter(lane)
            while True:
                try:
                    reply, unmet = await self._attempt(exchange, ticket)
                except _Cluttered:
                    reply, unmet = await self._attempt(exchange, ticket)
                if not unmet:
                    return reply
                try:
                    await ticket.wait_for(unmet)
                    await ticket.enter(lane)
                except Busy:
                    return reply
                reply.body.close()
                exchange.record["outcome"] = "ok"
        finally:
            ticket.release()
            if ticket.queued_seconds is not None:
                exchange.record["queue_ms"] = round(ticket.queued_seconds * 1000, 3)

    async def _attempt(self, exchange: Exchange, ticket: Ticket) -> tuple[Reply, Claim | None]:
        runner = self._take()
        try:
            async with asyncio.timeout(self._time_budget + _GRACE_SECONDS):
                finished, body = await _converse(runner, exchange, ticket)
        except BaseException as error:
            runner.close()
            if isinstance(error, EOFError | ConnectionError):
                raise runner.refusal or Busy("The process that had this request died. Try again.") from None
            if isinstance(error, TimeoutError):
                raise BudgetExceeded(self._time_budget) from None
            raise
        finally:
            self._busy.remove(runner)
        self._put_back(runner)
        status, headers, exchange.record, exchange.results, unmet = finished
        body.check_room()
        return Reply(status, headers, body), unmet

    def _take(self) -> _Runner:
        while self._idle and self._idle[-1].has_died():
            self._idle.pop().close()
        runner = self._idle.pop() if self._idle else _Runner(self._forks.fork())
        if runner.retirement:
            runner.retirement.cancel()
        self._busy.add(runner)
        self._next_watch = self._next_watch or asyncio.get_running_loop().call_later(_WATCH_SECONDS, self._watch)
        return runner

    def _put_back(self, runner: _Runner) -> None:
        self._idle.append(runner)
        if len(self._idle) > _MOST_IDLE:
            self._retire(self._idle[0])
        growth = runner.kept = runner.growth()
        if growth > self._admission.memory // 6:
            # Its next request would be charged for what it cannot reuse.
            self._retire(runner)
        elif growth > _GROWN_BYTES:
            runner.retirement = asyncio.get_running_loop().call_later(_GROWN_SECONDS, self._retire, runner)

    def _retire(self, runner: _Runner) -> None:
        if runner in self._idle:
            self._idle.remove(runner)
            runner.close()

    def _watch(self) -> None:
        """Reservations are guesses, and some work makes none. This is the bound that holds whatever is sent."""
        self._next_watch = asyncio.get_running_loop().call_later(_WATCH_SECONDS, self._watch) if self._busy else None
        limit = self._most_memory - memory.MARGIN - memory.resident(os.getpid()).total
        sizes = {runner: runner.growth() + memory.COPIED for runner in (*self._idle, *self._busy)}
        while self._idle and sum(sizes.values()) > limit:
            del sizes[self._idle[-1]]
            self._idle.pop().close()
        if sum(sizes.values()) > limit:
            largest = max(sizes, key=sizes.__getitem__)
            if sizes[largest] <= limit:
                largest.kill(Busy(NO_MEMORY))
            elif largest.kept > _GROWN_BYTES:
                largest.kill(_Cluttered(NO_MEMORY))
            else:
                what = "The memory that this request had taken, in bytes,"
                largest.kill(LimitExceeded("", what, limit=limit, actual=sizes[largest]))


async def _converse(runner: _Runner, exchange: Exchange, ticket: Ticket) -> tuple[Finished, Spool]:
    await runner.started()
    order: Order = exchange.without_body(), None if ticket.claim == Claim() else ticket.claim
    channel.send(runner.link, order, exchange.body)
    while True:
        message, body = await runner.receive()
        if not isinstance(message, Claim):
            return message, body
        try:
            ticket.extend(message)
        except Busy as refusal:
            channel.send(runner.link, refusal)
        else:
            channel.send(runner.link, None)
