"""One client's connection: answering its requests in order, and noting how long it keeps the server waiting."""

import asyncio
import logging
import math
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from email.utils import formatdate
from enum import Enum, auto
from functools import lru_cache
from typing import cast
from wsgiref.types import WSGIEnvironment

from service.model.errors import Refusal
from service.server.attempt import Detour
from service.server.dispatcher import Dispatcher
from service.server.exchange import Exchange, Reply, bare_reply
from service.server.monitoring import Monitor, new_record
from service.server.parsing import RequestParser
from service.server.refusals import IncompleteBody
from service.server.spool import SMALL, Spool

# A client has this long to send its headers, and to send or take each STEP.
PATIENCE_SECONDS = 10
STEP = 256 << 10
# Longer than nginx keeps an idle connection, so that it is never the server that closes one.
KEEP_ALIVE_SECONDS = 75

_log = logging.getLogger(__name__)


class State(Enum):
    NEW = auto()
    IDLE = auto()
    """Between requests."""
    READING = auto()
    WORKING = auto()
    """The only one in which the client waits for the server."""
    WRITING = auto()
    LINGERING = auto()
    """Discarding the rest of a refused request, so that its client gets the refusal and not a broken pipe."""


@dataclass
class Clients:
    """What the connections of one worker share."""

    dispatcher: Dispatcher
    monitor: Monitor
    connections: set["Connection"] = field(default_factory=set)
    is_stopping: bool = False
    memory: int = 0
    """The bytes of requests and answers that the connections hold."""
    most_memory: int = 48 << 20

    def bound_memory(self) -> None:
        """Hang up on the largest if they hold too much. It measures afresh, as write buffers drain unreported."""
        for connection in self.connections:
            connection.measure()
        if self.memory <= self.most_memory:
            return
        for connection in sorted(self.connections, key=lambda connection: -connection.memory):
            if self.memory <= self.most_memory * 0.75:
                break
            connection.hang_up()


@lru_cache(1)
def _date(second: int) -> str:
    return formatdate(second, usegmt=True)


class Connection(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, clients: Clients, addresses: WSGIEnvironment) -> None:
        self.state, self.since = State.NEW, time.monotonic()
        self.memory = 0
        self._clients = clients
        self._addresses = addresses
        self._parser = RequestParser(addresses)
        self._received = 0
        self._task: asyncio.Task[None] | None = None
        """Finishes the first exchange, if one attempt and one write were not enough for it."""
        self._changed: asyncio.Event | None = None
        self._is_reading = self._may_write = True

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._clients.connections.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._clients.connections.discard(self)
        self._abandon()

    def data_received(self, data: bytes) -> None:
        if self.state is State.LINGERING:
            return
        was_in_head, self._received = self._parser.is_in_head, self._received + len(data)
        try:
            self._parser.feed(data)
        except Refusal as refusal:
            _log.warning("A request could not be read.")
            self._refuse(refusal)
        # Headers earn no more time by trickling in, and a body earns it only by whole steps.
        has_progressed = self._received >= STEP or (was_in_head and not self._parser.is_in_head)
        if self.state in (State.NEW, State.IDLE) or (self.state is State.READING and has_progressed):
            self._enter(State.READING)
        self._advance()

    def eof_received(self) -> bool:
        """A client that stops sending is taken to have left, as nginx takes it, unless its answer has begun."""
        self._parser.has_ended = True
        return self.state is State.WRITING and len(self._parser.exchanges) == 1

    def pause_writing(self) -> None:
        self._may_write = False

    def resume_writing(self) -> None:
        self._may_write = True
        self._wake()

    def lose_patience(self) -> None:
        exchanges = self._parser.exchanges
        if self.state is State.READING and exchanges:
            self._parser.close()
            self._refuse(IncompleteBody(f"Only {exchanges[-1].body.size:,} bytes of the body arrived. Send it again."))
            self._advance()
        else:
            self.hang_up()

    def hang_up(self) -> None:
        self._transport.abort()
        self.connection_lost(None)

    def measure(self) -> None:
        memory = self._parser.memory() + self._transport.get_write_buffer_size()
        self._clients.memory += memory - self.memory
        self.memory = memory

    def _enter(self, state: State) -> None:
        self.state, self.since, self._received = state, math.inf if state is State.WORKING else time.monotonic(), 0

    def _refuse(self, refusal: Refusal) -> None:
        """Answer the request that is being read with this, after any that came before it."""
        exchanges = self._parser.exchanges
        if not exchanges or exchanges[-1].is_complete:
            exchanges.append(Exchange({}, new_record(self._addresses)))
        exchanges[-1].refusal = refusal

    def _advance(self) -> None:
        """Answer the first exchange, if it can begin. One only, so that a client's pipeline holds nobody up."""
        exchanges = self._parser.exchanges
        if self._task:
            self._wake()
        elif exchanges and _can_begin(exchange := exchanges[0]):
            if exchange.refusal and not exchange.environ:
                step: Reply | Detour = bare_reply(exchange, exchange.refusal)
            else:
                step = self._clients.dispatcher.attempt(exchange)
            if isinstance(step, Reply) and not step.body.file:
                self._write_first(exchange, step)
                if self._may_write:
                    self._finish(exchange)
                else:
                    self._start(self._write_rest(exchange, step.body))
            else:
                self._start(self._see_through(exchange, step))
        if exchanges or self.memory or self._parser.is_in_head or not self._is_reading:
            self._limit_intake()

    def _start(self, rest: Coroutine[None, None, None]) -> None:
        self._enter(State.WORKING)
        self._changed, self._task = asyncio.Event(), asyncio.create_task(rest)
        self._task.add_done_callback(self._hang_up_if_failed)

    def _hang_up_if_failed(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            _log.error("An answer could not be sent.", exc_info=error)
            self.hang_up()

    async def _see_through(self, exchange: Exchange, step: Reply | Detour) -> None:
        reply = await self._clients.dispatcher.follow(exchange, step, self._read_body)
        try:
            self._write_first(exchange, reply)
            await self._write_rest(exchange, reply.body)
        finally:
            reply.body.close()

    async def _read_body(self, limit: int) -> None:
        """Returns when the body has come, is over the limit, or has failed."""
        exchange = self._parser.exchanges[0]
        if exchange.body_limit is None and _expects_continue(exchange) and not exchange.is_complete:
            self._transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        exchange.body_limit = limit
        self._enter(State.READING)
        self._limit_intake()
        while not (exchange.is_complete or exchange.refusal or exchange.body.size > limit):
            await self._change()
        self._enter(State.WORKING)

    def _write_first(self, exchange: Exchange, reply: Reply) -> None:
        """Head and body leave in one write: a proxy repeats a dead server's request only if it saw no answer."""
        parser = self._parser
        if not exchange.is_complete:
            parser.close()
        elif self._clients.is_stopping and not parser.is_in_head:
            parser.has_ended = True
        self._clients.monitor.answered(exchange, reply)
        fields = "".join([f"{name}: {value}\r\n" for name, value in reply.headers])
        connection = "close" if parser.has_ended and len(parser.exchanges) == 1 else "keep-alive"
        head = f"HTTP/1.1 {reply.status}\r\nDate: {_date(int(time.time()))}\r\nConnection: {connection}\r\n{fields}\r\n"
        self._transport.write(head.encode("latin-1") + reply.body.read(0, STEP))

    async def _write_rest(self, exchange: Exchange, body: Spool) -> None:
        exchange.body.close()
        for start in range(STEP, max(body.size, 1) + STEP, STEP):
            self._enter(State.WRITING)
            self._limit_intake()
            await asyncio.sleep(0)
            while not self._may_write:
                await self._change()
            if start < body.size:
                self._transport.write(body.read(start, STEP))
        self._task = None
        self._finish(exchange)
        self._limit_intake()

    def _finish(self, exchange: Exchange) -> None:
        parser = self._parser
        parser.exchanges.popleft()
        exchange.body.close()
        if parser.exchanges:
            self._enter(State.READING)
            asyncio.get_running_loop().call_soon(self._advance)
        elif not parser.has_ended:
            self._enter(State.READING if parser.is_in_head else State.IDLE)
        elif parser.is_cut_short and not self._transport.is_closing():
            self._enter(State.LINGERING)
            self._transport.write_eof()
        else:
            self._enter(State.WRITING)
            self._transport.close()

    def _abandon(self) -> None:
        """The client has gone, so whatever was being done for it stops."""
        exchanges = self._parser.exchanges
        if self._task:
            self._task.cancel()
            if exchanges and "status" not in exchanges[0].record:
                self._clients.monitor.abandoned(exchanges[0])
            if exchanges:
                # Its runner lives until the task ends, and must not find another client's body in its buffer.
                body = exchanges.popleft().body
                self._task.add_done_callback(lambda _: body.close())
            self._task = None
        self._parser.close()
        while exchanges:
            exchanges.pop().body.close()
        self._clients.memory -= self.memory
        self.memory = 0

    def _limit_intake(self) -> None:
        if self._transport.is_closing():
            return
        exchanges, clients = self._parser.exchanges, self._clients
        # Reading goes on while a whole request is worked on, since that is how its client's leaving is noticed.
        is_unwanted = bool(self._task and not exchanges[0].is_complete and self.state is not State.READING)
        should_read = len(exchanges) <= 1 and not is_unwanted
        if should_read != self._is_reading:
            self._is_reading = should_read
            (self._transport.resume_reading if should_read else self._transport.pause_reading)()
        self.measure()
        if clients.memory > clients.most_memory:
            clients.bound_memory()

    def _wake(self) -> None:
        if self._changed:
            self._changed.set()

    async def _change(self) -> None:
        assert self._changed
        self._changed.clear()
        await self._changed.wait()


def _expects_continue(exchange: Exchange) -> bool:
    return "HTTP_EXPECT" in exchange.environ and exchange.environ["SERVER_PROTOCOL"] == "HTTP/1.1"


def _can_begin(exchange: Exchange) -> bool:
    """A small body is waited for. A large one is taken only once a view has asked for it."""
    if exchange.is_complete or exchange.refusal or _expects_continue(exchange):
        return True
    return max(exchange.body.size, int(exchange.environ.get("CONTENT_LENGTH") or 0)) > SMALL
