"""The maze solver's quick ways across open ground and down corridors give the moves of a plain search."""

import random

import pytest

from service.puzzles.maze import KIND as MAZE
from tests.support import solve

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def plain_moves(floor, start, goals):
    routes, queue = {start: ""}, [start]
    for row, col in queue:
        if (row, col) in goals:
            return list(routes[row, col])
        for move, (down, right) in STEPS.items():
            if (cell := (row + down, col + right)) in floor and cell not in routes:
                routes[cell] = routes[row, col] + move
                queue.append(cell)
    return None


def assert_plain(floor, rows, cols, rng):
    start, *goals = rng.sample(sorted(floor), rng.choice((2, 2, 3)))
    symbols = dict.fromkeys(floor, ".") | {start: "S"} | dict.fromkeys(goals, "E")
    grid = ["".join(symbols.get((row, col), "#") for col in range(cols)) for row in range(rows)]
    assert solve(MAZE, {"grid": grid})["moves"] == plain_moves(floor, start, goals)


@pytest.mark.parametrize("walls", [0, 0.1, 0.25, 0.35])
def test_open_ground(walls):
    rng = random.Random(walls)
    for _ in range(15):
        floor = {(row, col) for row in range(45) for col in range(60) if rng.random() >= walls}
        assert_plain(floor, 45, 60, rng)


def test_corridors_with_side_turnings():
    rng = random.Random(1)
    for trial in range(100):
        floor = {(row, col) for row in range(13) for col in range(13) if row % 2 == 0 or rng.random() < 0.12}
        assert_plain({cell[::-1] for cell in floor} if trial % 2 else floor, 13, 13, rng)


def test_corridors_of_every_length_round_a_word():
    rng = random.Random(1)
    for cols in [*range(2, 36), 70] * 8:
        doors = {(row, rng.choice((0, cols - 1, rng.randrange(cols)))) for row in (1, 1, 3, 5)}
        assert_plain(doors | {(row, col) for row in (0, 2, 4, 6) for col in range(cols)}, 7, cols, rng)
