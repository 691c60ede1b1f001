"""Timing, talking to the server, and printing tables."""

import http.client
import os
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import orjson

from tests.servers import Server

CASES = Path(os.environ["PUZZLE_CASES_DIR"]) if "PUZZLE_CASES_DIR" in os.environ else None


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def medians(rivals: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """The median time of each. They take turns, so that a disturbance falls on all alike."""
    times = [[seconds(rival) for rival in rivals] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def exchange(server: Server, path: str, body: bytes | None) -> tuple[int, bytes]:
    """One whole round trip on a new connection, as curl makes it."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
    try:
        connection.request("GET" if body is None else "POST", path, body)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def post(server: Server, path: str, body: bytes) -> bytes:
    status, answer = exchange(server, path, body)
    assert status == 200, answer[:500]
    return answer


def ask(server: Server, path: str, request: object) -> Any:
    return orjson.loads(post(server, path, orjson.dumps(request)))


def load(server: Server, requests: Sequence[tuple[str, bytes]], clients: int = 16) -> dict[int, int]:
    """Send these as fast as so many clients can, and count the statuses."""
    with ThreadPoolExecutor(clients) as pool:
        return dict(Counter(pool.map(lambda request: exchange(server, *request)[0], requests)))


def ms(duration: float) -> str:
    return f"{duration * 1000:,.{1 if duration < 0.1 else 0}f} ms"


def print_table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(heads)} |\n|{'---|' * len(heads)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
