"""HTTP as it arrives on a socket: in pieces, in pipelines, malformed, or not at all."""

import http.client
import json
import resource
import socket
import time
from contextlib import ExitStack, suppress

import pytest

from tests.api.test_overload import KINDS, MAZE, QUIET
from tests.servers import Server, connect, posting, wait_until

BODY = json.dumps(MAZE).encode()
LARGE_ANSWER = json.dumps({"grid": "S" + "." * 4_000_000 + "E"}).encode()


@pytest.fixture(scope="module")
def lone():
    with Server(kinds=KINDS[:1], workers=1, trusted_proxies=1) as server:
        yield server


def head(*fields, line="POST /v1/maze/solve HTTP/1.1"):
    return "".join(f"{text}\r\n" for text in (line, "Host: x", *fields, "")).encode()


def request(body=BODY, *fields):
    return head(f"Content-Length: {len(body)}", *fields) + body


def answers(client):
    """The status, headers and JSON of each answer, until the server closes the connection."""
    with client.makefile("rb") as stream:
        while line := stream.readline():
            headers = http.client.parse_headers(stream)
            yield int(line.split()[1]), headers, json.loads(stream.read(int(headers["Content-Length"])))


def test_a_request_may_come_a_byte_at_a_time(lone):
    with connect(lone) as client:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in request():
            client.sendall(bytes([byte]))
            time.sleep(0.001)
        assert next(answers(client))[2]["cost"] == 2


def test_a_pipeline_is_answered_in_order_though_some_of_it_leaves_the_loop(lone):
    bodies = [json.dumps({"grid": f"S{'.' * gap}E"}).encode().ljust(300_000 * (gap % 3 == 0)) for gap in range(12)]
    with connect(lone, b"".join(map(request, bodies)) + request(BODY, "Connection: close")) as client:
        assert [answer["cost"] for *_, answer in answers(client)] == [*range(1, 13), 2]


def test_large_bodies_that_arrive_together_are_kept_apart(lone):
    """They outnumber the buffers, some outgrow theirs, and some are abandoned half-way."""
    gaps = [130_000, 140_000, 2_097_000, 2_097_139, 2_097_140, 2_500_000, 150_000, 900_000, 160_000]
    for order in gaps, gaps[::-1]:
        sent = [request(json.dumps({"grid": f"S{'.' * gap}E"}, separators=",:").encode()) for gap in order]
        sent = [whole.replace(b"solve", b"solve?omit=moves") for whole in sent]
        with ExitStack() as stack:
            clients = [stack.enter_context(connect(lone, whole[:-1000])) for whole in sent]
            clients[1].close()
            for client, whole, gap in zip(clients, sent, order, strict=True):
                if client is not clients[1]:
                    client.sendall(whole[-1000:])
                    assert next(answers(client))[2]["cost"] == gap + 1


def test_an_endless_pipeline_is_told_where_it_was_cut(lone):
    with connect(lone, request() * 500) as client:
        got = list(answers(client))
    assert {answer["cost"] for *_, answer in got} == {2}
    assert [headers["Connection"] for _, headers, _ in got] == ["keep-alive"] * (len(got) - 1) + ["close"]


def test_an_offer_of_another_protocol_is_ignored(lone):
    offering = request(BODY, "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AA")
    with connect(lone, offering * 2 + request(BODY, "Connection: close")) as client:
        assert [answer["cost"] for *_, answer in answers(client)] == [2, 2, 2]


def test_a_body_is_asked_for_only_if_it_is_wanted(lone):
    with connect(lone, head("Expect: 100-continue", f"Content-Length: {len(BODY)}")) as client:
        assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        client.sendall(BODY)
        assert next(answers(client))[2]["cost"] == 2
    with connect(lone, head("Expect: 100-continue", "Content-Length: 999999999")) as client:
        assert [status for status, *_ in answers(client)] == [413]


def test_old_and_half_closed_clients_get_their_answers(lone):
    with connect(lone, b"GET /healthz HTTP/1.0\r\n\r\n") as client:
        assert [answer for *_, answer in answers(client)] == [{"status": "alive"}]
    with connect(lone, request()) as client:
        client.shutdown(socket.SHUT_WR)
        assert [answer["cost"] for *_, answer in answers(client)] == [2]


def test_head_has_no_body(lone):
    with connect(lone, head("Connection: close", line="HEAD /healthz HTTP/1.1")) as client:
        assert client.makefile("rb").read().endswith(b"\r\n\r\n")


CHUNKED = "Transfer-Encoding: chunked"
FAULTS = {
    "not HTTP": (b"\x16\x03\x01\x02\x00", 400),
    "a tunnel": (head(line="CONNECT x:80 HTTP/1.1"), 400),
    "two lengths": (head("Content-Length: 1", "Content-Length: 2"), 400),
    "a length and chunks": (head("Content-Length: 1", CHUNKED), 400),
    "a bad chunk": (head(CHUNKED) + b"zz\r\n", 400),
    "a bad chunk, late": (head(CHUNKED) + b"80000\r\n" + b" " * 0x80000 + b"\r\nzz\r\n", 400),
    "a long address": (b"GET /" + b"x" * 100_000, 414),
    "an expectation": (head("Expect: more"), 417),
    "many headers": (head(*["A: b"] * 200), 431),
    "an endless header": (b"GET / HTTP/1.1\r\nA: " + b"x" * 1_000_000, 431),
    "a coding": (head("Transfer-Encoding: gzip, chunked"), 501),
}


@pytest.mark.parametrize(("sent", "status"), FAULTS.values(), ids=FAULTS)
def test_a_fault_of_http_is_a_problem_document_after_the_answers_before_it(lone, sent, status):
    with connect(lone, request() + sent) as client:
        (_, _, solved), (refused_with, headers, problem) = answers(client)
    assert (solved["cost"], refused_with, problem["status"], problem["code"]) == (2, status, status, "bad_request")
    assert (headers["Content-Type"], len(headers["X-Request-ID"])) == ("application/problem+json", 16)


def test_neither_a_trailer_nor_an_underscore_passes_for_a_proxys_header(lone):
    chunks = b"%x\r\n%b\r\n0\r\nX-Forwarded-For: 192.0.2.9\r\n\r\n" % (len(BODY), BODY)
    with connect(lone, head(CHUNKED, "X-Request-ID: sly", "X_Forwarded_For: 192.0.2.9") + chunks) as client:
        assert next(answers(client))[2]["cost"] == 2
    wait_until(lambda: '"sly"' in lone.log())
    assert '"request_id":"sly","address":"127.0.0.1"' in lone.log()


def has_closed(client):
    """Reads whatever is left."""
    with suppress(ConnectionResetError):
        while client.recv(1 << 20):
            pass
    return True


def test_thousands_of_quiet_clients_hold_nobody_up_and_are_hung_up_on(lone):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    (worker,) = lone.workers()
    with ExitStack() as clients:
        deaf = clients.enter_context(posting(lone, "/v1/maze/solve", LARGE_ANSWER))
        silent, in_head, in_body, idle = (
            [clients.enter_context(connect(lone, sent)) for _ in range(count)]
            for sent, count in zip(QUIET, (2000, 200, 200, 1), strict=True)
        )
        assert next(answers(clients.enter_context(connect(lone, request()))))[2]["cost"] == 2
        assert worker.num_fds() > 2000
        assert {problem["code"] for client in in_body for *_, problem in answers(client)} == {"incomplete_body"}
        assert all(map(has_closed, silent + in_head))

        wait_until(lambda: all(link.raddr != deaf.getsockname() for link in worker.net_connections()))
        idle[0].sendall(request(BODY, "Connection: close"))
        assert [status for status, *_ in answers(idle[0])] == [200, 200]
