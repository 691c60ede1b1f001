"""The gunicorn worker: an event loop that accepts clients, and hangs up on those that keep it waiting.

gunicorn's own event-loop worker sets no time limit on headers, waits for idle connections when it stops, and answers
malformed requests by quoting them. So this one fills in `run`, the interface that gunicorn offers for other workers.
"""

import asyncio
import os
import socket
import time
from dataclasses import dataclass
from wsgiref.types import WSGIApplication

import uvloop
from gunicorn.workers import base

from service.server.acceptor import Acceptor
from service.server.admission import Admission
from service.server.attempt import interrupt_long_views
from service.server.connection import KEEP_ALIVE_SECONDS, PATIENCE_SECONDS, Clients, State
from service.server.dispatcher import Dispatcher
from service.server.log_writer import LogWriter
from service.server.memory import for_requests
from service.server.metrics import Metrics
from service.server.monitoring import Monitor
from service.server.pool import Pool
from service.server.runner import ForkServer
from service.server.slots import Slots
from service.server.spool import share_buffers

_ROUND_SECONDS = 0.1
_ROUNDS_BETWEEN_SWEEPS = 5
# A stopping worker waits this long for a client that has begun a request or an answer, and for one that has not.
_PATIENCE_WHEN_STOPPING, _MOMENT = 1, 0.1


@dataclass(frozen=True)
class Service:
    """What a worker serves. It is made before the fork, so the workers share its metrics and slots."""

    app: WSGIApplication
    metrics: Metrics
    slots: Slots
    time_budget: float
    queue_wait: float
    memory: int

    def __call__(self) -> None:
        """gunicorn asks only that an application be callable."""


class Worker(base.Worker):  # type: ignore[misc]
    def run(self) -> None:
        service: Service = self.wsgi
        # Copies of their own, since gunicorn's wrappers do not offer all of a socket.
        listeners = [socket.socket(fileno=os.dup(listener.fileno())) for listener in self.sockets]
        for listener in self.sockets:
            listener.close()
        share_buffers()
        forks = ForkServer(service.app, service.slots, listeners)
        log = LogWriter(service.metrics.count_dropped_lines)
        interrupt_long_views()
        try:
            uvloop.run(self._serve(service, listeners, forks, log))
        finally:
            log.close()
            forks.close()

    async def _serve(self, service: Service, listeners: list[socket.socket], forks: ForkServer, log: LogWriter) -> None:
        admission = Admission(service.slots, service.queue_wait, for_requests(service.memory))
        pool = Pool(forks, admission, service.time_budget, service.memory)
        clients = Clients(Dispatcher(service.app, pool), Monitor(service.metrics, log))
        acceptors = [Acceptor(listener, clients) for listener in listeners]
        parent, rounds = os.getppid(), 0
        while self.alive and os.getppid() == parent and forks.is_alive():
            if rounds % _ROUNDS_BETWEEN_SWEEPS == 0:
                self.notify()
                _sweep(clients, PATIENCE_SECONDS, {State.IDLE: KEEP_ALIVE_SECONDS})
                clients.bound_memory()
            rounds += 1
            await asyncio.sleep(_ROUND_SECONDS)
        clients.is_stopping = True
        for acceptor in acceptors:
            await acceptor.close()
        while clients.connections:
            self.notify()
            _sweep(clients, _PATIENCE_WHEN_STOPPING, {State.IDLE: _MOMENT, State.NEW: _MOMENT})
            await asyncio.sleep(_MOMENT / 4)


def _sweep(clients: Clients, patience: float, exceptions: dict[State, float]) -> None:
    now, least = time.monotonic(), min(patience, *exceptions.values())
    for connection in [connection for connection in clients.connections if now - connection.since > least]:
        if now - connection.since > exceptions.get(connection.state, patience):
            connection.lose_patience()
