"""Latency while the service is overloaded, and memory over a long run."""

import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import orjson
import psutil
import yaml

from benchmarks.measuring import exchange, ms, print_table
from benchmarks.workloads import corner_to_corner, random_grid
from tests.api.test_overload import HARDEST
from tests.servers import ROOT, Server

_SIEGE_SECONDS = 20
_MIXED_REQUESTS = 100_000
_SMALL = "/v1/sortgame/solve", b'{"values": [5, 8, 1, 3, 7, 2, 6, 4]}'


def run(server: Server) -> None:
    print_table("While 32 clients post 80-move boards", ["requests", "p50", "p99", "statuses"], _under_siege(server))
    large = "/v1/maze/solve", orjson.dumps({"grid": corner_to_corner(random_grid(1000, 1000, 0.25))})
    rows = [("small puzzles", _load(server, [_SMALL] * 5000)), ("1000×1000 mazes", _load(server, [large] * 500))]
    print_table("Plain load from 16 clients", ["work", "statuses"], rows)


def _load(server: Server, requests: list[tuple[str, bytes]], clients: int = 16) -> dict[int, int]:
    with ThreadPoolExecutor(clients) as pool:
        return dict(Counter(pool.map(lambda request: exchange(server, *request)[0], requests)))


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


def _megabytes(server: Server) -> str:
    """Proportional set size, which counts the pages that the workers share once."""
    processes = [psutil.Process(server.process.pid), *server.children()]
    return f"{sum(process.memory_full_info().pss for process in processes) / 1e6:.0f} MB"


def run_memory(server: Server) -> None:
    examples = [
        (path, orjson.dumps(body["example"]) if "json" in media_type else body["example"].encode())
        for path, methods in yaml.safe_load((ROOT / "openapi.yaml").read_text())["paths"].items()
        for media_type, body in methods.get("post", {}).get("requestBody", {}).get("content", {}).items()
        if "exercise" not in path
    ]
    examples += [(path, b'{"bad": 1}') for path, _ in examples[::10]]
    rng, tenth = random.Random(1), _MIXED_REQUESTS // 10
    rows = [["0", _megabytes(server), ""]]
    for done in range(tenth, _MIXED_REQUESTS + 1, tenth):
        statuses = _load(server, rng.choices(examples, k=tenth), clients=8)
        rows.append([f"{done:,}", _megabytes(server), str(statuses)])
    print_table("Memory over mixed requests", ["requests", "all processes", "statuses"], rows)
