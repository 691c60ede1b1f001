"""Latency and refusals while the service is overloaded."""

import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import orjson

from benchmarks.measuring import exchange, load, ms, print_table
from benchmarks.workloads import corner_to_corner, random_grid
from tests.api.test_overload import HARDEST
from tests.servers import Server

_SIEGE_SECONDS = 20
_SMALL = "/v1/sortgame/solve", b'{"values": [5, 8, 1, 3, 7, 2, 6, 4]}'


def run(server: Server) -> None:
    print_table("While 32 clients post 80-move boards", ["requests", "p50", "p99", "statuses"], _under_siege(server))
    large = "/v1/maze/solve", orjson.dumps({"grid": corner_to_corner(random_grid(1000, 1000, 0.25))})
    rows = [("small puzzles", load(server, [_SMALL] * 5000)), ("1000×1000 mazes", load(server, [large] * 500))]
    print_table("Plain load from 16 clients", ["work", "statuses"], rows)


def _under_siege(server: Server) -> list[list[object]]:
    end = time.monotonic() + _SIEGE_SECONDS

    def client(path: str, body: bytes | None, pause: float) -> list[tuple[int, float]]:
        results = []
        while (started := time.monotonic()) < end:
            results.append((exchange(server, path, body)[0], time.monotonic() - started))
            time.sleep(pause)
        return results

    with ThreadPoolExecutor(34) as pool:
        groups = {
            "small solves (target: p99 250 ms)": [pool.submit(client, *_SMALL, 0.02)],
            "/healthz": [pool.submit(client, "/healthz", None, 0.02)],
            "the boards": [pool.submit(client, "/v1/sliding/solve", orjson.dumps(HARDEST), 0) for _ in range(32)],
        }
    rows: list[list[object]] = []
    for name, clients in groups.items():
        statuses, times = zip(*(result for done in clients for result in done.result()), strict=True)
        centiles = statistics.quantiles(times, n=100)
        rows.append([name, ms(centiles[49]), ms(centiles[98]), dict(Counter(statuses))])
    return rows
