"""Taking an exchange through as many attempts as it needs."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from wsgiref.types import WSGIApplication

from service.server.admission import LARGE_BODY, Lane
from service.server.attempt import Detour, NeedsBody, NeedsRunner, NeedsThread, OnLoop
from service.server.exchange import Exchange, Reply, bare_reply
from service.server.pool import Pool
from service.server.refusals import as_refusal

_THREADS = 4


def _awaits_runner(exchange: Exchange, limit: int) -> bool:
    """Whether the body is whole, within its limit and not small. Only a runner reads such a body."""
    return exchange.is_complete and not exchange.body.is_small and exchange.body.size <= limit and not exchange.refusal


class Dispatcher:
    def __init__(self, app: WSGIApplication, pool: Pool) -> None:
        self._app = app
        self._pool = pool
        self._threads = ThreadPoolExecutor(_THREADS)

    def attempt(self, exchange: Exchange) -> Reply | Detour:
        """An attempt on the loop, which is all that most requests need."""
        try:
            return OnLoop(exchange).call(self._app)
        except Detour as detour:
            detour.__context__ = None
            return detour.with_traceback(None)
        except Exception as error:
            if exchange.refusal:
                return bare_reply(exchange, exchange.refusal)
            exchange.refusal = as_refusal(error)
        return self.attempt(exchange)

    async def follow(
        self, exchange: Exchange, step: Reply | Detour, read_body: Callable[[int], Awaitable[None]]
    ) -> Reply:
        while isinstance(step, Detour):
            try:
                match step:
                    case NeedsBody(limit):
                        await read_body(limit)
                        if _awaits_runner(exchange, limit):
                            step = NeedsRunner()
                            continue
                    case NeedsThread(name, call):
                        exchange.results[name] = await asyncio.wrap_future(self._threads.submit(call))
                    case NeedsRunner() if not exchange.is_complete and exchange.body_limit is None:
                        # A runner cannot ask the client for more, so it is given the body whether it wants it or not.
                        await read_body(LARGE_BODY)
                    case NeedsRunner(lane):
                        return await self._pool.run(exchange, lane or Lane.of(exchange.body))
            except Exception as error:
                exchange.refusal = as_refusal(error)
            step = self.attempt(exchange)
        return step
