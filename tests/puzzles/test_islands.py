import numpy as np
import pytest
from scipy import ndimage

from service.model.budget import Budget
from service.model.outcomes import Wanted
from service.notation.encoding import to_json
from service.puzzles.islands import KIND as ISLANDS
from tests.support import PATIENT, call, generated, read, refusal, solve


def as_grid(land):
    text = np.where(land, b"#", b".").tobytes().decode()
    return [text[start : start + land.shape[1]] for start in range(0, len(text), land.shape[1])]


def oracle(land, neighbours):
    labels, count = ndimage.label(land, ndimage.generate_binary_structure(2, neighbours // 4))
    numbers, firsts, sizes = np.unique(labels, return_index=True, return_counts=True)
    islands = [
        {"start": list(divmod(first, land.shape[1])), "size": size}
        for first, size in zip(firsts[numbers > 0].tolist(), sizes[numbers > 0].tolist(), strict=True)
    ]
    largest = max((island["size"] for island in islands), default=0)
    return {"count": count, "largest": largest, "islands": islands, "labels": labels.tolist()}


@pytest.mark.parametrize("neighbours", [4, 8])
def test_random_maps_agree_with_scipy_at_every_width_around_a_word(neighbours):
    rng = np.random.default_rng(1)
    for cols in [*range(1, 135), 191, 192, 500]:
        for share in (0, 0.2, 0.45, 0.6, 0.9, 1):
            land = rng.random((rng.integers(1, 25), cols)) < share
            answer = solve(ISLANDS, {"grid": as_grid(land), "neighbours": neighbours}, include=["islands", "labels"])
            assert answer == oracle(land, neighbours)


@pytest.mark.parametrize("neighbours", [4, 8])
def test_large_maps_are_counted_as_scipy_counts_them(neighbours):
    rng = np.random.default_rng(1)
    for cols in 1, 2, 62, 63, 64, 65, 127, 500, 12_000:
        for share in 0, 0.001, 0.1, 0.3, 0.6, 1:
            land = rng.random((12_000 // cols, cols)) < share
            answer, expected = (
                solve(ISLANDS, {"grid": as_grid(land), "neighbours": neighbours}),
                oracle(land, neighbours),
            )
            assert answer == {"count": expected["count"], "largest": expected["largest"]}


@pytest.mark.parametrize("grid", [[[1, 0, 1], [0, 1, 1]], "1 0 1\r\n0 1 1\r\n", "1,0,1\n0,1,1", ["#.#", ".##"]])
def test_every_way_of_writing_a_map_gives_the_same_answer(grid):
    assert solve(ISLANDS, {"grid": grid}) == {"count": 2, "largest": 3}


@pytest.mark.parametrize("shape", [(2048, 2048), (1, 2**22), (2**22, 1)])
def test_the_largest_map_of_any_shape(shape):
    rows, cols = shape
    assert solve(ISLANDS, {"grid": ["#" * cols] * rows}) == {"count": 1, "largest": 2**22}


def test_two_million_islands_are_listed():
    chart = read(ISLANDS, {"grid": ["#." * 1024, ".#" * 1024] * 1024})
    text = to_json(ISLANDS.task.solve(chart, Wanted(["islands"]), Budget(PATIENT)))
    assert text.count(b'"size":1}') == 2**21
    assert text.endswith(b',{"start":[2047,2047],"size":1}]}')


def test_the_search_stops_when_time_is_up():
    assert refusal(ISLANDS, "solve", {"grid": ["#" * 600] * 600}, seconds=0)["code"] == "budget_exceeded"


def test_a_trace_floods_each_island_in_turn():
    steps = call(ISLANDS, "trace", {"puzzle": ISLANDS.example})["steps"]
    islands = solve(ISLANDS, ISLANDS.example, include=["islands"])["islands"]
    assert [step["state"] for step in steps if step["parent"] is None] == [island["start"] for island in islands]
    assert len(steps) == sum(island["size"] for island in islands)


def test_a_recursive_flood_goes_as_deep_as_the_island_is_large():
    results = call(ISLANDS, "compare", {"puzzle": {"grid": ["#" * 40] * 40}, "algorithms": ["dfs", "bfs"]})["results"]
    assert [stats["peak_depth"] for stats in results] == [1599, 78]


@pytest.mark.parametrize(
    ("neighbours", "answer", "diagnosis"),
    [
        (4, 4, []),
        (4, 3, ["allows-diagonals"]),
        (4, 9, ["counts-cells"]),
        (4, 5, ["floods-forward-only"]),
        (4, 2, ["skips-single-cells"]),
        (8, 4, ["forgets-diagonals", "floods-forward-only"]),
    ],
)
def test_diagnosis(neighbours, answer, diagnosis):
    puzzle = {"grid": ["#.#..##", "###....", "...#..#"], "neighbours": neighbours}
    grade = call(ISLANDS, "check", {"puzzle": puzzle, "answer": answer})
    assert [found["code"] for found in grade["diagnosis"]] == diagnosis


@pytest.mark.parametrize(("rows", "cols"), [(3, 100), (100, 3), (4, 5), (100, 100)])
def test_maps_of_any_legal_size_are_generated(rows, cols):
    grid = generated(ISLANDS, 1, rows=rows, cols=cols)["grid"]
    assert (len(grid), len(grid[0])) == (rows, cols)
