import random
from functools import cache
from itertools import islice, product

import numpy as np
import pytest

from service.model.budget import OUT_OF_TIME
from service.model.errors import FieldRefusal
from service.puzzles.sudoku import KIND as SUDOKU
from service.puzzles.sudoku.general_kernel import solve_any
from service.puzzles.sudoku.shape import shape_of
from tests.support import call, generated, refusal, run_judge, solve

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}
SMALL = [[1, 0, 0, 0], [0, 0, 1, 2], [0, 1, 0, 3], [4, 0, 0, 0]]
SMALL_SOLVED = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]


@cache
def peers(side, row, col):
    height, width = BOXES[side]
    top, left = row - row % height, col - col % width
    lines = {(row, c) for c in range(side)} | {(r, col) for r in range(side)}
    return (lines | set(product(range(top, top + height), range(left, left + width)))) - {(row, col)}


def seen_from(grid, row, col):
    return {grid[r][c] for r, c in peers(len(grid), row, col)}


def fits(grid, row, col, digit):
    return digit not in seen_from(grid, row, col)


def cells(grid):
    return product(range(len(grid)), repeat=2)


def clashes(grid):
    return [[r, c] for r, c in cells(grid) if grid[r][c] and not fits(grid, r, c, grid[r][c])]


def changed(grid, *entries):
    grid = [list(row) for row in grid]
    for row, col, digit in entries:
        grid[row][col] = digit
    return grid


def naive_solutions(grid):
    digits = set(range(1, len(grid) + 1))
    choices = [[(r, c, d) for d in digits - seen_from(grid, r, c)] for r, c in cells(grid) if not grid[r][c]]
    if not choices:
        yield grid
    for entry in min(choices, key=len, default=[]):
        yield from naive_solutions(changed(grid, entry))


def assert_completes(grid, solution):
    assert not clashes(solution)
    assert all(1 <= solution[r][c] <= len(grid) and grid[r][c] in (0, solution[r][c]) for r, c in cells(grid))


def flat(rows, symbols="123456789"):
    return "".join(symbols[digit - 1] for row in rows for digit in row)


@pytest.mark.parametrize(
    ("side", "share_kept", "trials"), [(4, 0.35, 100), (6, 0.45, 100), (9, 0.5, 40), (16, 0.68, 10)]
)
def test_random_grids_agree_with_naive_backtracking(side, share_kept, trials):
    full = solve(SUDOKU, generated(SUDOKU, side, size=side))["solution"]
    counts = set()
    for seed in range(trials):
        rng = random.Random(seed)
        grid = [[digit * (rng.random() < share_kept) for digit in row] for row in full]
        if seed % 2:
            entries = [(r, c, d) for r, c in cells(grid) if not grid[r][c] for d in range(1, side + 1)]
            grid = changed(grid, rng.choice([entry for entry in entries if seed % 10 == 1 or fits(grid, *entry)]))
        count = 0 if clashes(grid) else len(list(islice(naive_solutions(grid), 2)))
        answer = solve(SUDOKU, {"grid": grid})
        assert (answer["solvable"], answer["unique"]) == (count > 0, count == 1)
        if count:
            assert_completes(grid, answer["solution"])
        else:
            assert (answer["solution"], answer["conflicts"]) == (None, clashes(grid))
        counts.add(count)
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("side", BOXES)
def test_an_empty_grid_has_many_solutions_and_a_full_one_is_its_own(side):
    empty = [[0] * side] * side
    answer = solve(SUDOKU, {"grid": empty})
    assert_completes(empty, answer["solution"])
    assert not answer["unique"]
    assert solve(SUDOKU, {"grid": answer["solution"]}) == answer | {"unique": True}


@pytest.mark.parametrize("side", BOXES)
def test_a_clash_in_an_otherwise_empty_grid_is_found(side):
    last = side - 1
    for other in ([last, 0], [0, last], [last - 1, last - 1]):
        grid = changed([[0] * side] * side, (last, last, side), (*other, side))
        assert solve(SUDOKU, {"grid": grid})["conflicts"] == [other, [last, last]]


def test_top95(cases):
    puzzles, solutions = (
        (cases / "sudoku" / name).read_text().split() for name in ("top95.txt", "top95.solutions.txt")
    )
    answers = [solve(SUDOKU, {"grid": puzzle}) for puzzle in puzzles]
    assert [(flat(answer["solution"]), answer["unique"]) for answer in answers] == [(text, True) for text in solutions]


def test_the_hardest_known(cases):
    for puzzle in (cases / "sudoku/forum-hardest.txt").read_text().split():
        answer = solve(SUDOKU, {"grid": puzzle})
        assert answer["unique"]
        assert_completes(call(SUDOKU, "play", {"puzzle": {"grid": puzzle}})["state"], answer["solution"])


def test_published_solution_counts(cases):
    for line in (cases / "sudoku/solution-counts.txt").read_text().split():
        puzzle, count, *solution = line.split(":")
        answer = solve(SUDOKU, {"grid": puzzle})
        assert (answer["solvable"], answer["unique"]) == (count != "0", count == "1")
        assert count != "1" or [flat(answer["solution"])] == solution


def test_hexadoku(cases):
    symbols = "0123456789ABCDEF"
    for line in (cases / "sudoku/hexadoku.tsv").read_text().splitlines():
        _, puzzle, solution = line.split("\t")
        answer = solve(SUDOKU, {"grid": puzzle, "symbols": symbols})
        assert (flat(answer["solution"], symbols), answer["unique"]) == (solution, True)
        assert call(SUDOKU, "check", {"puzzle": {"grid": puzzle, "symbols": symbols}, "answer": solution})["correct"]


def test_a_sparse_grid_that_hides_its_contradiction():
    """Columns 3 and 5 leave the digits 1, 2 and 3 only two cells of the bottom-centre box."""
    grid = changed([[0] * 9] * 9, (0, 3, 1), (1, 3, 2), (2, 3, 3), (3, 5, 1), (4, 5, 2), (5, 5, 3), (8, 4, 9))
    answer = solve(SUDOKU, {"grid": grid})
    assert (answer["solvable"], answer["conflicts"]) == (False, [])


def test_the_kernel_watches_the_clock():
    status, _ = solve_any(np.zeros(256, np.uint8), shape_of(16).unit_table, 2, 10**9, 0.0)
    assert status == OUT_OF_TIME


def test_the_budget_stops_a_search():
    assert refusal(SUDOKU, "solve", SUDOKU.example, seconds=0)["code"] == "budget_exceeded"


def check(**attempt):
    grade = call(SUDOKU, "check", {"puzzle": {"grid": SMALL}} | attempt)
    mistake = grade["mistake"] or {}
    return grade["verdict"], mistake.get("code"), mistake.get("at")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (SMALL_SOLVED, ("correct", None, None)),
        ("1234 3412 2143 4321", ("correct", None, None)),
        (SMALL, ("incomplete", None, None)),
        (changed(SMALL, (0, 1, 2), (0, 2, 4)), ("incomplete", "wrong-digit", [0, 2])),
        (changed(SMALL, (0, 1, 2), (3, 2, 3)), ("illegal", "clash", [3, 2])),
        (changed(SMALL_SOLVED, (0, 0, 2), (0, 1, 1)), ("illegal", "changed-given", [0, 0])),
        (changed(SMALL_SOLVED, (3, 0, 0)), ("illegal", "changed-given", [3, 0])),
        ("unsolvable", ("wrong", None, None)),
    ],
)
def test_grading_a_grid(answer, expected):
    assert check(answer=answer) == expected


@pytest.mark.parametrize(
    ("cell", "digit", "code"),
    [
        ([4, 0], 1, "off-grid"),
        ([0, -1], 4, "off-grid"),
        ([0, 2], 5, "no-such-digit"),
        ([0, 2], 0, "no-such-digit"),
        ([0, 0], 3, "changed-given"),
        ([0, 1], 3, "cell-filled"),
        ([0, 2], 2, "clash"),
    ],
)
def test_grading_an_illegal_move(cell, digit, code):
    assert check(moves=[{"cell": [0, 1], "digit": 2}, {"cell": cell, "digit": digit}]) == ("illegal", code, cell)


def test_every_solution_of_an_ambiguous_puzzle_is_correct():
    grid = changed([[0] * 4] * 4, *[(0, col, col + 1) for col in range(4)])
    verdicts = [check(puzzle={"grid": grid}, answer=solution)[0] for solution in naive_solutions(grid)]
    assert verdicts == ["correct"] * 12


def test_digits_that_are_wrong_only_together_blame_the_later():
    empty = [[0] * 4] * 4
    answer = changed(empty, (0, 0, 1), (0, 1, 2), (1, 2, 3), (3, 3, 1))
    assert check(puzzle={"grid": empty}, answer=changed(answer, (1, 2, 0)))[1] is None
    assert check(puzzle={"grid": empty}, answer=answer) == ("incomplete", "wrong-together", [1, 2])


def test_a_full_grid_of_clashing_givens_is_not_solved():
    puzzle = {"grid": changed(SMALL_SOLVED, (3, 3, 2))}
    assert check(puzzle=puzzle, answer=puzzle["grid"]) == ("illegal", "givens-clash", [1, 3])
    assert check(puzzle=puzzle, answer="unsolvable")[0] == "correct"
    assert not call(SUDOKU, "play", {"puzzle": puzzle})["finished"]


def test_an_answer_of_another_size_is_refused():
    problem = refusal(SUDOKU, "check", {"puzzle": SUDOKU.example, "answer": SMALL})
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", "/answer")


def test_any_latin_square_with_a_broken_box_is_diagnosed():
    grade = call(SUDOKU, "check", {"puzzle": {"grid": "1" + "." * 15}, "answer": "1234 4123 3412 2341"})
    assert [found["code"] for found in grade["diagnosis"]] == ["ignores-boxes"]


def test_play_keeps_every_legal_digit_of_a_grid_with_a_clash():
    position = call(SUDOKU, "play", {"puzzle": {"grid": SMALL}, "answer": changed(SMALL, (0, 1, 1), (3, 3, 1))})
    assert (position["state"], position["mistake"]["at"]) == (changed(SMALL, (3, 3, 1)), [0, 1])
    state = position["state"]
    open_moves = [(r, c, d) for r, c in cells(state) if not state[r][c] for d in range(1, 5) if fits(state, r, c, d)]
    assert [(*move["cell"], move["digit"]) for move in position["legal"]] == open_moves
    assert position["controls"][0] == {
        "label": "2 at [0, 1]",
        "spots": ["0,1"],
        "key": "2",
        "code": "digit-at",
        "params": {"digit": 2, "cell": [0, 1]},
    }


@pytest.mark.parametrize(("side", "difficulty"), [(4, "easy"), *product((6, 9, 16), ("easy", "medium", "hard"))])
def test_generated_puzzles_have_one_solution(side, difficulty):
    puzzle = generated(SUDOKU, 1, size=side, difficulty=difficulty)
    grid = puzzle["grid"]
    assert (len(grid), solve(SUDOKU, puzzle)["unique"]) == (side, True)
    assert side < 9 or all(bool(grid[r][c]) == bool(grid[~r][~c]) for r, c in cells(grid))


@pytest.mark.parametrize("order", [{"size": 4, "difficulty": "medium"}, {"size": 9, "exposes": "boxes-sideways"}])
def test_an_impossible_order_fails(order):
    assert refusal(SUDOKU, "generate", order)["code"] == "generation_failed"


def test_the_judge_refuses_a_case_with_no_solution():
    with pytest.raises(FieldRefusal, match=r"Case 1.*no solution") as refused:
        run_judge(SUDOKU, "poj-2676", "1\n" + "100000000\n" * 9)
    assert refused.value.problem()["line"] == 10


def test_a_picture_of_the_puzzle_shows_only_the_givens():
    picture = call(SUDOKU, "picture", {"puzzle": {"grid": "<... ..<& .<.{ }...", "symbols": "<&{}"}})
    assert [picture.count(f">{symbol}</text>") for symbol in ("&lt;", "&amp;", "{", "}")] == [3, 1, 1, 1]


def test_any_givens_can_be_checked_and_hinted_at():
    rng = random.Random(1)
    for _ in range(300):
        grid = [[rng.randint(1, 4) * (rng.random() < 0.25) for _ in range(4)] for _ in range(4)]
        is_solvable = solve(SUDOKU, {"grid": grid})["solvable"]
        grade = call(SUDOKU, "check", {"puzzle": {"grid": grid}, "answer": grid})
        assert (grade["correct"], grade["analysis_complete"]) == (False, True)
        assert call(SUDOKU, "hint", {"puzzle": {"grid": grid}})["on_track"] == is_solvable


def test_where_singles_stop_is_recognised_in_a_puzzle_with_no_solution():
    givens = "670400800/200050090/093700042/001900000/007040100/000001904/150002380/030090005/002005019"
    answer = "675429831/214853697/893716542/461937258/927548163/308261974/159672380/036194725/782305419"
    grade = call(SUDOKU, "check", {"puzzle": {"grid": givens.split("/")}, "answer": answer.split("/")})
    assert [found["code"] for found in grade["diagnosis"]] == ["singles-only"]
