import random
from collections import deque
from itertools import combinations, product

import pytest

from service.puzzles.digits import KIND as DIGITS
from tests.support import call, generated, refusal, run_judge, solve


def puzzle_of(digits, modulus, remainder):
    return {"digits": digits, "modulus": modulus, "remainder": remainder}


def oracle_numbers(digits, modulus):
    """The answer for every remainder, by a search that carries whole numbers."""
    found, queue = {}, deque([0])
    while queue:
        prefix = queue.popleft()
        for number in (10 * prefix + digit for digit in sorted(digits)):
            if 0 < number < modulus or (number and found.setdefault(number % modulus, number) == number):
                queue.append(number)
    return found


def test_short_answers_are_those_that_counting_upwards_finds():
    for digits, modulus in product(combinations("01479", 3), (1, 2, 3, 7, 10, 12)):
        numbers = [number for number in range(modulus, 10_000) if set(str(number)) <= set(digits)]
        for remainder, number in {number % modulus: number for number in reversed(numbers)}.items():
            assert solve(DIGITS, puzzle_of("".join(digits), modulus, remainder))["number"] == str(number)


def test_random_puzzles_agree_with_a_search_on_whole_numbers():
    rng = random.Random(1)
    moduli = [*range(1, 130), *(rng.randint(130, 3000) for _ in range(60))]
    puzzles = [(rng.sample(range(10), rng.choice((1, 2, 2, 3, 10))), modulus) for modulus in moduli]
    for digits, modulus in [*puzzles, ([8, 9], 999_983), ([0, 3, 9], 1_000_000)]:
        numbers = oracle_numbers(digits, modulus)
        for remainder in {0, modulus - 1, *list(numbers)[-2:], *(rng.randrange(modulus) for _ in range(5))}:
            answer = solve(DIGITS, puzzle_of(digits, modulus, remainder))
            assert answer["number"] == (str(numbers[remainder]) if remainder in numbers else None)
            assert answer["solvable"] == ("reason" not in answer) == (remainder in numbers)


@pytest.mark.parametrize("digits", ["01", "25", "36", "48", "079", "1234", "02468", "0123456789"])
def test_searches_that_meet_in_the_middle_agree_with_a_search_on_whole_numbers(digits):
    rng = random.Random(digits)
    for modulus in 997, 1000, 2048, 2999, 4096, 9999, 10_000, 15_625, 30_030, rng.randint(3000, 30_000):
        numbers = oracle_numbers(list(map(int, digits)), modulus)
        for remainder in {*list(numbers)[:: len(numbers) // 25 + 1], *(rng.randrange(modulus) for _ in range(10))}:
            answer = solve(DIGITS, puzzle_of(digits, modulus, remainder))
            assert answer["number"] == (str(numbers[remainder]) if remainder in numbers else None)


def test_effort_counts_the_states_that_a_textbook_search_expands():
    for given in call(DIGITS, "assign", {"learners": [1, 2, 3], "seed": 1, "difficulty": "medium"})["assignments"]:
        (search,) = call(DIGITS, "compare", {"puzzle": given["puzzle"], "algorithms": ["bfs"]})["results"]
        assert given["effort"] == search["expanded"] * (len(given["puzzle"]["digits"]) + 2)


def test_a_number_of_nearly_a_million_digits_is_found_graded_and_drawn():
    # 10 is a primitive root of this prime, so the first repunit that it divides has p - 1 digits.
    puzzle, number = puzzle_of("1", 999_983, 0), "1" * 999_982
    assert solve(DIGITS, puzzle)["number"] == number
    assert call(DIGITS, "check", {"puzzle": puzzle, "answer": number})["correct"]
    assert call(DIGITS, "check", {"puzzle": puzzle, "answer": number * 2})["mistake"]["code"] == "not-smallest"
    assert len(call(DIGITS, "picture", {"puzzle": puzzle, "show": "solution", "animate": True})) < 100_000


def test_the_search_stops_when_time_is_up():
    assert refusal(DIGITS, "solve", puzzle_of("1", 999_983, 0), seconds=0)["code"] == "budget_exceeded"


@pytest.mark.parametrize("digits", ["017", "710", "0, 1, 7", " 1 0 7 7\n", [7, 0, 1], [0, 1, 1.0, 7]])
def test_every_way_to_give_the_digits(digits):
    assert solve(DIGITS, puzzle_of(digits, 100, 7)) == {"solvable": True, "number": "107"}


@pytest.mark.parametrize(
    ("change", "code", "pointer"),
    [
        ({"digits": ""}, "invalid_request", "/digits"),
        ({"digits": 17}, "invalid_request", "/digits"),
        ({"digits": "1-3"}, "invalid_request", "/digits"),
        ({"digits": "1²"}, "invalid_request", "/digits"),
        ({"digits": [1, 10]}, "invalid_request", "/digits/1"),
        ({"digits": "1" * 101}, "limit_exceeded", "/digits"),
        ({"modulus": 0}, "invalid_request", "/modulus"),
        ({"modulus": 1_000_001}, "limit_exceeded", "/modulus"),
        ({"remainder": 7}, "invalid_request", "/remainder"),
        ({"remainder": -1}, "invalid_request", "/remainder"),
    ],
)
def test_refusals(change, code, pointer):
    problem = refusal(DIGITS, "solve", puzzle_of("1", 7, 0) | change)
    assert (problem["code"], problem["errors"][0]["pointer"]) == (code, pointer)


REPUNIT = (10**22 - 1) // 9


@pytest.mark.parametrize(
    ("puzzle", "answer", "mistake", "diagnosis"),
    [
        (("1", 7, 0), "111111", None, []),
        (("1", 7, 0), 111111, None, []),
        (("1", 7, 0), " 111,111\n", None, []),
        (("1", 7, 0), "112", (2, "digit-not-allowed"), []),
        (("1", 7, 0), "111", (0, "wrong-remainder"), []),
        (("1", 7, 0), "1" * 12, (0, "not-smallest"), []),
        (("1", 10, 1), "1", (0, "below-minimum"), ["ignores-minimum"]),
        (("0", 7, 0), 0, (0, "below-minimum"), ["ignores-minimum"]),
        (("1", 23, 0), str(REPUNIT % 2**64), (0, "digit-not-allowed"), ["overflow-64-bit"]),
        (("2", 23, 0), str(2 * REPUNIT % 2**64), (0, "digit-not-allowed"), ["overflow-64-bit"]),
        (("3", 23, 0), str(3 * REPUNIT % 2**64 - 2**64), (0, "digit-not-allowed"), ["overflow-64-bit"]),
    ],
)
def test_grading(puzzle, answer, mistake, diagnosis):
    grade = call(DIGITS, "check", {"puzzle": puzzle_of(*puzzle), "answer": answer})
    assert grade["verdict"] == ("wrong" if mistake else "correct")
    assert (grade["mistake"] and (grade["mistake"]["at"], grade["mistake"]["code"])) == mistake
    assert [found["code"] for found in grade["diagnosis"]] == diagnosis


@pytest.mark.parametrize("answer", ["", "maybe", "1,11", "1e5", 1.5, 1.1e22, True, [1]])
def test_an_unreadable_number_is_refused(answer):
    problem = refusal(DIGITS, "check", {"puzzle": DIGITS.example, "answer": answer})
    assert problem["errors"][0]["pointer"] == "/answer"


def test_textbook_searches_find_as_many_digits_as_the_kernel():
    for seed in range(10):
        puzzle = generated(DIGITS, seed)
        request = {"puzzle": puzzle, "algorithms": ["bfs", "iterative-deepening", "bfs-late-marking"]}
        costs = {stats["cost"] for stats in call(DIGITS, "compare", request)["results"]}
        assert costs == {len(solve(DIGITS, puzzle)["number"])}


@pytest.mark.parametrize("modulus", [2, 3, 10, 64, 1000, 99_999, 999_983, 1_000_000])
def test_any_modulus_gives_a_puzzle(modulus):
    assert generated(DIGITS, 1, modulus=modulus)["modulus"] == modulus


def test_the_picture_of_the_puzzle_keeps_the_number_back():
    number = solve(DIGITS, DIGITS.example)["number"]
    assert f"It is {number}," in call(DIGITS, "picture", {"puzzle": DIGITS.example, "show": "solution"})
    assert "It is" not in call(DIGITS, "picture", {"puzzle": DIGITS.example})


def test_the_judge_keeps_a_leading_zero_among_the_digits():
    assert run_judge(DIGITS, "algospot-childrenday", "2\n01 10 0\n1 10 0\n") == "10\nIMPOSSIBLE\n"
