import random
from itertools import product

import networkx as nx
import pytest

from service.model.budget import OUT_OF_TIME, Budget
from service.puzzles.curling import KIND as CURLING
from service.puzzles.curling.kernel import NEVER, fewest_throws, lanes_of, lower_bounds
from service.puzzles.curling.rules import cell_codes
from tests.support import PATIENT, assert_replays, call, generated, naive_cost, read, refusal, solve

THROWS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def random_board(rng, rows, cols):
    cells = rng.choices(".#", (rng.randint(1, 4), 1), k=rows * cols)
    for index, mark in zip(rng.sample(range(len(cells)), rng.choice([2, 2, 3])), "SGG", strict=False):
        cells[index] = mark
    return ["".join(cells[row * cols : (row + 1) * cols]) for row in range(rows)]


def small_puzzle(seed):
    rng = random.Random(seed)
    return {"grid": random_board(rng, rng.randint(1, 8), rng.randint(3, 8)), "max_throws": rng.randint(0, 8)}


def recursive_search(puzzle, mistake=None):
    """The fewest throws by trying every line of play, with the block handled rightly or wrongly."""
    board = {(r, c): symbol for r, row in enumerate(puzzle["grid"]) for c, symbol in enumerate(row)}

    def wins(stone, thrown):
        for down, right in THROWS.values() if thrown < puzzle["max_throws"] else ():
            rest = stone
            while board.get(ahead := (rest[0] + down, rest[1] + right)) in (".", "S"):
                rest = ahead
            if board.get(ahead) == "G":
                yield thrown + 1
            elif ahead in board and rest != stone:
                board[ahead] = "#" if mistake == "blocks-never-break" else "."
                yield from wins(rest, thrown + 1)
                if mistake != "blocks-not-restored":
                    board[rest if mistake == "block-restored-in-wrong-cell" else ahead] = "#"

    return min(wins(next(cell for cell in board if board[cell] == "S"), 0), default=None)


def test_random_boards_agree_with_a_recursive_search_and_with_the_rules():
    for seed in range(600):
        puzzle = small_puzzle(seed)
        answer = solve(CURLING, puzzle)
        rules = CURLING.task.rules(read(CURLING, puzzle))
        assert answer["cost"] == recursive_search(puzzle) == naive_cost(rules, rules.start)
        if answer["solvable"]:
            assert_replays(CURLING, puzzle, answer)


def test_the_lower_bounds_are_the_least_throws_of_the_easier_game():
    rng = random.Random(1)
    for rows, cols in [(1, 64), (64, 1), (3, 64), (64, 2), *[(6, 7)] * 40]:
        grid = random_board(rng, rows, cols)
        board = {(r, c): symbol for r, row in enumerate(grid) for c, symbol in enumerate(row)}
        graph = nx.DiGraph()
        for (row, col), (down, right) in product(board, THROWS.values()):
            stop = row, col
            while (stop := (stop[0] + down, stop[1] + right)) in board:
                if board[stop] == "G" or board.get((stop[0] + down, stop[1] + right)) == "#":
                    graph.add_edge(stop, (row, col))
        throws = nx.multi_source_dijkstra_path_length(graph, {cell for cell in board if board[cell] == "G"})
        cells = cell_codes(read(CURLING, {"grid": grid}))
        assert lower_bounds(lanes_of(cells), cells).ravel().tolist() == [throws.get(cell, NEVER) for cell in board]


def test_the_largest_boards_agree_with_a_recursive_search():
    for seed in range(30):
        rng = random.Random(seed)
        puzzle = {"grid": random_board(rng, *rng.choice([(64, 64), (64, 3), (3, 64)])), "max_throws": 7}
        assert solve(CURLING, puzzle)["cost"] == recursive_search(puzzle)


@pytest.mark.parametrize("line", ["S" + "." * 62 + "G", "G" + "." * 62 + "S", "#G#" + "." * 59 + "S#"])
def test_a_throw_can_cross_the_whole_board(line):
    for grid in ([line], list(line)):
        assert solve(CURLING, {"grid": grid})["cost"] == recursive_search({"grid": grid, "max_throws": 10})


@pytest.mark.parametrize("mistake", CURLING.faulty_methods, ids=lambda mistake: mistake.code)
def test_each_faulty_method_gives_what_the_faulty_program_does(mistake):
    for seed in range(300):
        puzzle = small_puzzle(seed)
        expected = recursive_search(puzzle, mistake.code) or "unsolvable"
        assert mistake.answers(read(CURLING, puzzle), Budget(PATIENT)) == [expected]


def test_the_limit_on_throws_is_exact():
    grid = ["S." + "#" * 11 + "G"]
    assert solve(CURLING, {"grid": grid, "max_throws": 12})["moves"] == ["R"] * 12
    assert "within 11 throws" in solve(CURLING, {"grid": grid, "max_throws": 11})["reason"]


def test_fields_override_marks():
    puzzle = {"grid": [[2, 3, 0, 2]], "start": [0, 0], "goal": [0, 3]}
    assert call(CURLING, "play", {"puzzle": puzzle, "moves": "r"})["state"]["stone"] == [0, 3]
    assert solve(CURLING, puzzle | {"goal": [0, 0]}) == {"solvable": True, "cost": 0, "moves": []}


@pytest.mark.parametrize(
    ("puzzle", "code", "pointer"),
    [
        ({"grid": ["S" + "." * 63 + "G"]}, "limit_exceeded", "/grid"),
        ({"grid": list("S" + "." * 63 + "G")}, "limit_exceeded", "/grid"),
        ({"grid": ["S.G"], "max_throws": 13}, "limit_exceeded", "/max_throws"),
        ({"grid": ["S#G"], "goal": [0, 1]}, "invalid_request", "/goal"),
        ({"grid": ["..G"]}, "invalid_request", "/start"),
        ({"grid": ["S.."]}, "invalid_request", "/goal"),
    ],
)
def test_bad_boards_are_refused(puzzle, code, pointer):
    problem = refusal(CURLING, "solve", puzzle)
    assert (problem["code"], problem["errors"][0]["pointer"]) == (code, pointer)


def buried_goal():
    """The lower bound sees a few throws, there are blocks to stop at everywhere, and twelve throws are too few."""
    cells = [
        ["#" if (r + 4 * c) % 7 == 0 or abs(r - 14) + abs(c - 14) <= 13 else "." for c in range(64)] for r in range(64)
    ]
    cells[14][14], cells[36][37] = "G", "S"
    return {"grid": cells, "max_throws": 12}


def test_the_largest_search_ends_in_a_proof():
    assert "within 12 throws" in solve(CURLING, buried_goal())["reason"]


def test_the_search_stops_when_time_is_up_with_the_bound_that_it_has_proved():
    assert refusal(CURLING, "solve", CURLING.example, seconds=0)["code"] == "budget_exceeded"
    cells = cell_codes(read(CURLING, buried_goal()))
    bounds = lower_bounds(lanes_of(cells), cells)
    status, proved, _ = fewest_throws(cells, lanes_of(cells), bounds, 36, 37, 12, 0.0)
    assert status == OUT_OF_TIME
    assert bounds[36, 37] < proved < 12


@pytest.mark.parametrize(
    ("grid", "code"),
    [
        (["S.G"], "clear-shot"),
        (["S.#G"], "one-throw"),
        (["S..#", "....", "#.G."], "line-up"),
        (["S..#", "....", "#.#.", "..G."], "break-through"),
    ],
)
def test_hints_give_the_reason_that_fits(grid, code):
    assert call(CURLING, "hint", {"puzzle": {"grid": grid}, "level": 2})["code"] == code


def test_a_longer_way_round_is_suboptimal():
    grade = call(CURLING, "check", {"puzzle": {"grid": ["#.S.G"]}, "moves": "lr"})
    assert (grade["verdict"], grade["mistake"]["at"], grade["score"]) == ("suboptimal", 0, 2 / 3)


@pytest.mark.parametrize(
    ("moves", "verdict", "mistake"),
    [
        ("rd", "correct", None),
        ("r", "incomplete", None),
        ("dru", "illegal", (2, "adjacent-block")),
        ("dur", "illegal", (1, "off-board")),
        ("rr", "incomplete", (1, "dead-end")),
        ("dd", "illegal", (1, "off-board")),
        ("l", "illegal", (0, "adjacent-block")),
        ("rdu", "illegal", (2, "already-won")),
    ],
)
def test_grading(moves, verdict, mistake):
    puzzle = {"grid": ["#S..##", ".....#", ".#.G.."]}
    grade = call(CURLING, "check", {"puzzle": puzzle, "moves": moves})
    assert grade["verdict"] == verdict
    assert (grade["mistake"] and (grade["mistake"]["at"], grade["mistake"]["code"])) == mistake


def test_a_throw_past_the_limit_is_illegal():
    position = call(CURLING, "play", {"puzzle": {"grid": ["S.##G"], "max_throws": 2}, "moves": "rrr"})
    assert position["state"] == {"stone": [0, 2], "broken": [[0, 2], [0, 3]], "throws_left": 0}
    assert (position["legal"], position["mistake"]["code"]) == ([], "out-of-throws")


def test_no_generated_board_is_won_in_one_throw():
    for seed, side in enumerate([3, 3, 4, 5, 8, 20, 64]):
        assert solve(CURLING, generated(CURLING, seed, rows=side, cols=side))["cost"] > 1
        assert solve(CURLING, generated(CURLING, seed, difficulty="easy"))["cost"] > 1


@pytest.mark.parametrize("cost", range(13))
def test_every_cost_can_be_generated(cost):
    assert solve(CURLING, generated(CURLING, 1, cost=cost))["cost"] == cost


def test_a_cost_beyond_the_limit_on_throws_fails():
    assert refusal(CURLING, "generate", {"cost": 13})["code"] == "generation_failed"


def test_the_block_that_a_hint_names_stops_the_throw_after_the_next():
    codes = set()
    for seed in range(25):
        puzzle = generated(CURLING, seed)
        moves = solve(CURLING, puzzle)["moves"]
        states = [
            call(CURLING, "play", {"puzzle": puzzle, "moves": moves[:made]})["state"] for made in range(len(moves) + 1)
        ]
        for made in range(len(moves)):
            request = {"puzzle": puzzle, "moves": moves[:made]}
            hint = call(CURLING, "hint", request)
            codes.add(hint["code"])
            if hint["code"] == "one-throw":
                assert call(CURLING, "play", request)["legal"] == [hint["move"]]
            if block := hint["params"].get("block"):
                assert block not in states[made + 1]["broken"]
                assert block in states[made + 2]["broken"]
                assert {tuple(hint["params"].get(name, states[made + 2]["stone"])) for name in ("stop", "last")} == {
                    tuple(states[made + 2]["stone"])
                }
    assert codes >= {"break-through", "work-backwards", "block-to-block"}
