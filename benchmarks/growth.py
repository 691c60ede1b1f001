"""How time and memory grow with the grid, and whether two searches really run at once."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import orjson

from benchmarks.measuring import medians, ms, post, print_table
from benchmarks.workloads import corner_to_corner, hanoi_pairs, random_grid
from service.server.spool import SMALL
from tests.servers import Server

_KINDS = (
    "maze",
    "maze, with a detour",
    "maze-turns",
    "maze-warps",
    "maze-punches",
    "wall-follower",
    "islands",
    "spread",
)
_SIDES = (1000, 3163)


def run(server: Server) -> None:
    heads = ["kind", "ns a cell at 1M, 10M", "ratio", "peak bytes a cell at 1M, 10M", "ratio"]
    print_table("From 1 to 10 million cells (target: ratios within 1.5)", heads, map(_growth, _KINDS))
    print_table("Two long searches at once", ["one alone", "two at once", "ratio"], _side_by_side(server))


def _grid(kind: str, side: int) -> list[str]:
    grid = random_grid(side, side, 0.25)
    if kind == "islands":
        return grid
    if kind == "maze, with a detour":
        # The first step must lead away from the goal, so that neither size has the luck of a direct route.
        rows = corner_to_corner(grid)
        return [start + row[4:] for start, row in zip(("....", ".S#.", ".##.", "...."), rows, strict=False)] + rows[4:]
    return [row.replace("E", ".") for row in corner_to_corner(grid)] if kind == "spread" else corner_to_corner(grid)


def _growth(kind: str) -> list[str]:
    (small_time, small_memory), (large_time, large_memory) = (_per_cell(kind, side) for side in _SIDES)
    times, memories = f"{small_time * 1e9:.1f}, {large_time * 1e9:.1f}", f"{small_memory:.1f}, {large_memory:.1f}"
    return [kind, times, f"{large_time / small_time:.2f}", memories, f"{large_memory / small_memory:.2f}"]


def _per_cell(name: str, side: int) -> tuple[float, float]:
    """Seconds, and the bytes that a request adds at its peak to the fresh runner that takes it."""
    kind = name.partition(",")[0]
    with Server(workers=1, kinds=[kind], max_cells=side * side) as server:
        path = f"/v1/{kind}/solve"
        # The padding sends a small grid to a runner, and so starts one.
        post(server, path, orjson.dumps({"grid": _grid(name, 20)}).ljust(SMALL + 1))
        (runner,) = server.runners()
        solve = partial(post, server, path, orjson.dumps({"grid": _grid(name, side)}))
        Path(f"/proc/{runner.pid}/clear_refs").write_text("5")
        before = peak_bytes(runner.pid)
        solve()
        added = peak_bytes(runner.pid) - before
        return medians([solve], 9)[0] / side**2, added / side**2


def peak_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024


def _side_by_side(server: Server) -> Iterator[list[str]]:
    search = partial(post, server, "/v1/hanoi/solve/batch", orjson.dumps({"items": hanoi_pairs(100)[0]}))
    # A batch that is alone borrows the idle slot, so two at once should take no more than twice as long.
    with ThreadPoolExecutor(2) as pool:
        one, two = medians([search, lambda: [done.result() for done in (pool.submit(search), pool.submit(search))]], 5)
    yield [ms(one), ms(two), f"{two / one:.2f}"]
