"""The largest work that must fit the default budget of five seconds."""

import random
from collections.abc import Iterator
from functools import partial

import orjson

from benchmarks.classroom import astray
from benchmarks.measuring import CASES, ask, medians, ms, post, print_table, seconds
from benchmarks.workloads import corner_to_corner, curling_boards, hanoi_pairs, korf_boards, random_grid
from tests.servers import Server


def run(server: Server) -> None:
    print_table("Full sizes, median round trip", ["work", "time"], _rows(server))


def _rows(server: Server) -> Iterator[tuple[str, str]]:
    for name, path, request in _requests(server):
        body = request.encode() if isinstance(request, str) else orjson.dumps(request)
        answer = post(server, path, body)
        assert b'"error"' not in answer, name
        assert b'"analysis_complete":false' not in answer, name
        yield name, ms(*medians([partial(post, server, path, body)], 3))
    if CASES:
        times = [seconds(partial(_solve_to, server, *board)) for board in korf_boards().values()]
        yield "Korf's 100, one by one: in all, and the slowest", f"{ms(sum(times))}, {ms(max(times))}"


def _solve_to(server: Server, board: object, cost: int) -> None:
    assert ask(server, "/v1/sliding/solve", board)["cost"] == cost


def _requests(server: Server) -> Iterator[tuple[str, str, object]]:
    rng = random.Random(1)
    grid = corner_to_corner(random_grid(1000, 1000, 0.3))
    for kind in ("maze-turns", "maze-warps", "maze-punches"):
        yield f"{kind}, 1000×1000, 30% walls", f"/v1/{kind}/solve", {"grid": grid}
    yield "maze-diameter, 100×100, 10% walls", "/v1/maze-diameter/solve", {"grid": random_grid(100, 100, 0.1)}
    yield "knights-tour, 200×200, closed", "/v1/knights-tour/solve", {"rows": 200, "cols": 200, "closed": True}
    tower = list(range(14, 0, -1))
    crossing = {"start": [tower[::2], tower[1::2], [], []], "goal": [[], [], tower[::2], tower[1::2]]}
    yield "hanoi, 14 discs, two towers to two towers", "/v1/hanoi/solve", crossing

    edges = [(rng.randrange(500_000), rng.randrange(500_000)) for _ in range(1_000_000)]
    yield "graph, a million edges, integer ids", "/v1/graph/solve", {"edges": edges, "algorithm": "dfs"}
    named = [(f"n{one}", f"n{other}") for one, other in edges]
    yield "graph, a million edges, string ids", "/v1/graph/solve", {"edges": named, "algorithm": "dfs"}

    lists = "".join(f"8\n{' '.join(map(str, rng.sample(range(99), 8)))}\n" for _ in range(1000))
    yield "judge, 1,000 sortgame cases", "/v1/judge/algospot-sortgame", f"1000\n{lists}"
    yield "judge, 50 twelve-disc Hanoi cases", "/v1/judge/algospot-hanoi4b", hanoi_pairs(50)[1]
    yield "judge, 100 curling boards", "/v1/judge/poj-3009", curling_boards()[1]

    mazes = [ask(server, "/v1/maze/generate", {"seed": seed, "rows": 30, "cols": 30})["puzzle"] for seed in range(100)]
    attempts = [astray(server, "maze", maze) for maze in mazes] * 10
    yield "1,000 wrong attempts at 30×30 mazes, graded", "/v1/maze/check/batch", {"items": attempts}
