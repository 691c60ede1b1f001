"""A server that runs short of memory, descriptors, disk, or a reader for its logs."""

import json
import os
import re
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from examples.water_jugs import KIND as WATER_JUGS
from service.server.body import memory_to_parse
from tests.api.test_connections import BODY, LARGE_ANSWER, answers, head, request
from tests.api.test_overload import KINDS, MAZE
from tests.api.test_requests import problem
from tests.servers import ROOT, Server, connect, posting, wait_until

MOST_MEMORY = 700_000_000


@pytest.fixture(scope="module")
def lone():
    with Server(kinds=[*KINDS, "hanoi", "graph"], workers=1, search_slots=16, queue_wait=30, time_budget=60) as server:
        (worker,) = server.workers()
        yield server
        assert server.workers() == [worker]


def solve(server, body=BODY, kind="maze"):
    return server.http.post(f"/v1/{kind}/solve", content=body)


@contextmanager
def limited(processes, sort, limit):
    before = processes[0].rlimit(sort)
    for process in processes:
        process.rlimit(sort, (limit, before[1]))
    try:
        yield
    finally:
        for process in filter(lambda process: process.is_running(), processes):
            process.rlimit(sort, before)


def test_logs_that_nobody_reads_are_dropped_and_counted():
    line = "GET /healthz HTTP/1.1"
    unread, output = os.pipe()
    with open(unread, "rb") as pipe, Server(kinds=KINDS[:1], workers=1, output=output) as server:
        os.close(output)
        for _ in range(220):
            with connect(server, head(line=line) * 49 + head("Connection: close", line=line)) as client:
                assert client.makefile("rb").read().count(b"200 OK") == 50
        # This one is also reported on standard error, which is the same full pipe.
        with connect(server, b"nonsense\r\n") as client:
            assert [status for status, *_ in answers(client)] == [400]
        (dropped,) = re.findall(r"^puzzle_log_lines_dropped_total (.*)", server.http.get("/metrics").text, re.M)
        assert 0 < float(dropped) < 11_000
        server.process.terminate()
        assert server.process.wait(8) == 0
        assert all(map(json.loads, pipe.read().splitlines()))


def test_a_full_disk_is_a_503_for_large_bodies_and_answers_alone(lone):
    small_body_large_answer = json.dumps({"start": [[*range(19, 0, -1)], [], []]})
    with limited(lone.children(), resource.RLIMIT_FSIZE, 1_000_000):
        problem(solve(lone, BODY.ljust(3_000_000)), 503, "busy")
        problem(solve(lone, small_body_large_answer, "hanoi"), 503, "busy")
        assert solve(lone).json()["cost"] == 2
        lone.kill_runners()
    assert solve(lone, BODY.ljust(3_000_000)).json()["cost"] == 2


def test_without_descriptors_what_needs_one_is_a_503(lone):
    assert solve(lone).json()["cost"] == 2
    with limited(lone.workers(), resource.RLIMIT_NOFILE, 3):
        problem(lone.http.get("/web/icon.svg"), 503, "busy")
        assert solve(lone).json()["cost"] == 2
        problem(solve(lone, BODY.ljust(3_000_000)), 503, "busy")
    assert solve(lone, BODY.ljust(3_000_000)).json()["cost"] == 2


def test_more_clients_than_descriptors_push_out_the_silent_ones(lone):
    with limited(lone.workers(), resource.RLIMIT_NOFILE, 128), ExitStack() as silent:
        for _ in range(300):
            silent.enter_context(connect(lone))
        with connect(lone, request(BODY.ljust(500_000))) as client:
            assert next(answers(client))[2]["cost"] == 2


def hardest_hanoi():
    return json.dumps({"start": [[*range(14, 1, -1)], [1], [], []]})


def test_an_allocation_that_fails_is_a_503(lone):
    processes = lone.workers()[0].children(recursive=True)
    with limited(processes, resource.RLIMIT_AS, processes[0].memory_info().vms + 60_000_000):
        problem(solve(lone, hardest_hanoi(), "hanoi"), 503, "busy")
        lone.kill_runners()
    assert solve(lone, hardest_hanoi(), "hanoi").json()["solvable"]


def test_searches_wait_for_their_memory_though_slots_are_free(lone):
    with ThreadPoolExecutor(8) as pool:
        peak, statuses = lone.peak_memory(
            lambda: set(pool.map(lambda _: solve(lone, hardest_hanoi(), "hanoi").status_code, range(8)))
        )
    assert (statuses, peak < MOST_MEMORY) == ({200}, True)


@pytest.mark.parametrize("item", [b"[],", b"{},", b'"ab",', b'{"":0},'])
def test_a_body_of_too_many_things_is_refused_before_it_is_parsed(lone, item):
    body = b'{"grid": [' + item * (33_000_000 // len(item)) + b"0]}"
    peak, refused = lone.peak_memory(lambda: solve(lone, body))
    assert "too many lists, objects and values" in problem(refused, 422, "limit_exceeded")["detail"]
    assert peak < MOST_MEMORY / 2


def test_the_largest_graph_is_converted_within_the_memory(lone):
    edges = b",".join(b'["n%d","n%d"]' % (edge % 333_333, edge * 7 % 333_331) for edge in range(1_000_000))
    converted = lone.http.post("/v1/graph/convert", content=b'{"puzzle":{"edges":[%b]}}' % edges)
    assert converted.content.startswith(b'{"puzzle":{"edges":[%b]' % edges), converted.text[:300]


def test_marks_inside_strings_are_not_counted():
    marks = "[{,:" * 200_000
    plain = json.dumps({"a": "x" * len(marks), "b": [[]] * 1000}).encode()
    for text in (marks, '\\"' + marks[4:], marks[2:] + "\\"):
        marked = json.dumps({"a": text, "b": [[]] * 1000}).encode()
        assert memory_to_parse(marked, enough=0) == memory_to_parse(plain, enough=0)


# The water jugs, as a plug-in that never looks at its budget. It spins for ever; but with a target of 1 it hoards,
# and with 3 it leaves some memory behind.
RECKLESS = """
from dataclasses import replace
from itertools import count
from examples.water_jugs import KIND
from service import InvalidRequest

KEPT = []

def read(fields, limits):
    if fields["target"] == 3:
        KEPT.append(b"x" * 50_000_000)
        raise InvalidRequest("", "Kept.")
    return [b"x" * 1_000_000 for _ in count() if fields["target"] == 1]

KIND = replace(KIND, notation=replace(KIND.notation, read=read))
"""


def test_work_that_heeds_no_limit_leaves_the_loop_and_is_stopped(tmp_path, monkeypatch):
    (tmp_path / "reckless.py").write_text(RECKLESS)
    monkeypatch.setenv("PYTHONPATH", f"{ROOT}:{tmp_path}")
    with Server(kinds=KINDS[:1], workers=1, plugins="reckless") as server:
        with posting(server, "/v1/water-jugs/solve", json.dumps(WATER_JUGS.example | {"target": 2}).encode()):
            wait_until(lambda: any(runner.cpu_times().user > 0.1 for runner in server.runners()))
            assert solve(server).json()["cost"] == 2
        # Padding sends both to a runner. The second is refused for its own memory, whatever the first left there.
        keeping, hoarding = (json.dumps(WATER_JUGS.example | {"target": target}).ljust(200_000) for target in (3, 1))
        problem(solve(server, keeping, "water-jugs"), 422, "invalid_request")
        assert problem(solve(server, hoarding, "water-jugs"), 422, "limit_exceeded")["limit"] < MOST_MEMORY
        assert solve(server, LARGE_ANSWER).json()["cost"] == 4_000_001


def test_unfinished_requests_cannot_fill_the_memory(lone):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    (worker,) = lone.workers()
    before, unfinished = worker.memory_info().rss, head("Content-Length: 130000") + b" " * 129_000
    with ExitStack() as stalled:
        for _ in range(1500):
            stalled.enter_context(connect(lone, unfinished))
        wait_until(lambda: worker.num_fds() < 500, seconds=5)
        assert lone.http.post("/v1/maze/solve", json=MAZE).json()["cost"] == 2
        assert worker.memory_info().rss - before < 100_000_000
