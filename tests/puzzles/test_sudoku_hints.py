import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from service.model.budget import Budget
from service.puzzles.sudoku import KIND as SUDOKU
from service.puzzles.sudoku.generator import BANDS, hardest_technique
from service.puzzles.sudoku.reasoning.ladder import CHAINS, LADDER, SINGLES, TOP, climb, fill_in, needed, placed_by
from service.puzzles.sudoku.reasoning.marks import Marks
from service.puzzles.sudoku.solver import is_plainly_unique, solutions_of, solutions_under
from tests.support import PATIENT, call, generated, read, solve

PAST_THE_CHAINS = [
    "75.........3.....7.6.1....5.....4.819..7..3..6..5......2...8.1347....8.......5.24",
    "..12..7.8...9...1.5.78..2.......4.6..2..8.94..7.........8.72....6......41.....8..",
]


def hints_to_the_end(puzzle):
    moves = []
    while (hint := call(SUDOKU, "hint", {"puzzle": puzzle, "moves": moves}))["move"]:
        moves.append(hint["move"])
        yield hint
    assert call(SUDOKU, "check", {"puzzle": puzzle, "moves": moves})["correct"]


@cache
def dug_out(side, seed):
    """A puzzle with no given to spare, and its solution. Many are past every technique."""
    budget = Budget(PATIENT)
    sudoku = read(SUDOKU, generated(SUDOKU, seed, size=side, difficulty="easy"))
    shape, givens = sudoku.shape, bytearray(sudoku.givens)
    for cell in random.Random(seed).sample(shape.cells, len(givens)):
        digit, givens[cell] = givens[cell], 0
        if len(solutions_of(shape, bytes(givens), budget)) > 1:
            givens[cell] = digit
    return shape, bytes(givens), solutions_of(shape, bytes(givens), budget)[0]


def hard_positions(side, seeds):
    """Marks where no single is left, on the way to a solution."""
    for seed in seeds:
        shape, givens, solution = dug_out(side, seed)
        marks = Marks(shape, givens)
        fill_in(marks, SINGLES, Budget(PATIENT))
        while marks.empty:
            yield marks.copy(), solution
            last = marks.empty.bit_length() - 1
            cell, digit = placed_by(climb(marks.copy(), TOP, Budget(PATIENT))) or (last, solution[last])
            marks.write(cell, digit)
            fill_in(marks, SINGLES, Budget(PATIENT))


@pytest.mark.parametrize("highest", [1, 2, SINGLES, TOP])
def test_filling_in_ends_where_a_digit_at_a_time_does_and_at_the_same_level(highest):
    for side, seed in product((6, 9), range(25)):
        shape, givens, _ = dug_out(side, seed)
        quick, slow, levels = Marks(shape, givens), Marks(shape, givens), [0]
        while placed := placed_by(steps := climb(slow.copy(), highest, Budget(PATIENT))):
            levels += [step.level for step in needed(steps)]
            slow.write(*placed)
        assert (fill_in(quick, highest, Budget(PATIENT)), quick.digits()) == (max(levels), slow.digits())


@pytest.mark.parametrize(("side", "puzzles", "unseen"), [(6, 300, {"swordfish", "jellyfish"}), (9, 120, set())])
def test_no_technique_ever_rubs_out_the_solution(side, puzzles, unseen):
    seen = set()
    for marks, solution in hard_positions(side, range(puzzles)):
        for technique in LADDER[SINGLES:]:
            for deduction in technique.find(marks):
                removed = marks.listed(deduction.removes)
                assert removed
                assert all(marks.options[cell] >> digit & 1 and solution[cell] != digit for cell, digit in removed)
                seen.add(technique.name)
    assert seen >= {technique.name for technique in LADDER[SINGLES:]} - unseen


def test_the_steps_that_are_kept_follow_without_those_left_out():
    left_out = 0
    for marks, _ in hard_positions(9, range(80)):
        steps = climb(marks.copy(), TOP, Budget(PATIENT))
        for level, deduction in needed(steps) if placed_by(steps) else ():
            again = LADDER[level - 1].find(marks)
            assert any(other.places == deduction.places and not deduction.removes & ~other.removes for other in again)
            marks.remove(deduction.removes)
        left_out += len(steps) - len(needed(steps)) if placed_by(steps) else 0
    assert left_out


def test_a_large_grid_with_no_given_to_spare_is_proved_unique_across_restarts():
    shape, givens, solution = dug_out(16, 1)
    assert shape.as_rows(solution) == solve(SUDOKU, generated(SUDOKU, 1, size=16, difficulty="easy"))["solution"]
    assert not is_plainly_unique(shape, givens, 150, Budget(PATIENT))
    assert solutions_of(shape, givens, Budget(PATIENT)) == [solution]


def test_the_two_kernels_agree():
    for seed in range(40):
        shape, givens, solution = dug_out(9, seed)
        assert solutions_under(shape.unit_table, givens, Budget(PATIENT)) == [solution]
        loosened = givens.replace(b"\1", b"\0", 1)
        assert len(set(solutions_under(shape.unit_table, loosened, Budget(PATIENT)))) == 2


@pytest.mark.parametrize("side", [6, 9, 16])
def test_the_hardest_hint_is_the_measured_difficulty(side):
    puzzle = generated(SUDOKU, 3, size=side, difficulty="hard")
    names = [technique.name for technique in LADDER]
    hardest = max((hint["technique"] for hint in hints_to_the_end(puzzle)), key=names.index)
    assert hardest == names[hardest_technique(read(SUDOKU, puzzle), Budget(PATIENT)) - 1]


def test_past_the_chains_a_hint_refutes_the_other_candidates():
    codes = set()
    for grid in PAST_THE_CHAINS:
        solution = [digit for row in solve(SUDOKU, {"grid": grid})["solution"] for digit in row]
        for hint in hints_to_the_end({"grid": grid}):
            *reasoning, last = hint["steps"]
            assert {name: last["params"][name] for name in ("cell", "digit")} == hint["move"]
            removed = [candidate for step in reasoning for candidate in step["params"]["removed_candidates"]]
            assert all(solution[9 * gone["cell"][0] + gone["cell"][1]] != gone["digit"] for gone in removed)
            found = {step["code"] for step in reasoning if step["code"].startswith("contradiction")}
            assert bool(found) == (hint["technique"] == "contradiction")
            codes |= found
    assert codes >= {"contradiction-no-digit", "contradiction-no-place"}


def test_with_several_solutions_only_a_choice_loses_any():
    techniques = set()
    for seed in range(12):
        shape, givens, _ = dug_out(9, seed)
        state = bytearray(givens.replace(b"\1", b"\0", 1))
        for hint in hints_to_the_end({"grid": shape.as_rows(bytes(state))}):
            (row, col), digit = hint["move"]["cell"], hint["move"]["digit"]
            rivals = 0
            for state[9 * row + col] in set(shape.digits) - {digit}:
                rivals += len(solutions_of(shape, bytes(state), Budget(PATIENT)))
            assert bool(rivals) == (hint["technique"] == "choice")
            state[9 * row + col] = digit
            techniques.add(hint["technique"])
    assert "choice" in techniques
    assert "unique-rectangle" not in techniques


def test_a_wrong_digit_that_clashes_with_nothing_is_pointed_out():
    solution = solve(SUDOKU, SUDOKU.example)["solution"]
    for move in call(SUDOKU, "play", {"puzzle": SUDOKU.example})["legal"]:
        hint = call(SUDOKU, "hint", {"puzzle": SUDOKU.example, "moves": [move]})
        if solution[move["cell"][0]][move["cell"][1]] == move["digit"]:
            assert (hint["on_track"], hint["mistake"]) == (True, None)
        else:
            assert (hint["on_track"], hint["move"], hint["remaining"]) == (False, None, None)
            assert (hint["mistake"]["code"], hint["mistake"]["at"]) == ("wrong-digit", move["cell"])


def test_an_unsolvable_puzzle_blames_no_digit():
    hint = call(SUDOKU, "hint", {"puzzle": {"grid": "12.. ..3. .... ...."}, "moves": [{"cell": [3, 3], "digit": 1}]})
    assert (hint["code"], hint["mistake"], hint["technique"], hint["steps"]) == ("unsolvable", None, None, [])


def test_messages_use_the_puzzles_symbols():
    hint = call(SUDOKU, "hint", {"puzzle": {"grid": "ab}. .... .... ....", "symbols": "ab}{"}})
    assert hint["move"] == {"cell": [0, 3], "digit": 4}
    assert hint["steps"][0]["message"] == "[0, 3] is the last empty cell of row 0, which lacks only {."


@pytest.mark.parametrize(
    ("rating", "expected"),
    [
        ("easy", {"easy": 150}),
        ("medium", {"medium": 146, "hard": 4}),
        ("hard", {"medium": 28, "hard": 115, "chain": 7}),
        ("diabolical", {"hard": 24, "chain": 98, "contradiction": 28}),
    ],
)
def test_bands_against_published_ratings(cases, rating, expected):
    """The reference page has this table."""

    def band_of(grid):
        sudoku = read(SUDOKU, {"grid": grid})
        level = hardest_technique(sudoku, Budget(PATIENT))
        if level <= TOP:
            return next(name for name, band in BANDS.items() if level in band)
        marks = Marks(sudoku.shape, sudoku.givens)
        fill_in(marks, CHAINS, Budget(PATIENT))
        return "contradiction" if marks.empty else "chain"

    lines = (cases / f"sudoku/rated-{rating}.txt").read_text().splitlines()
    assert Counter(band_of(line.split()[1]) for line in lines) == expected
