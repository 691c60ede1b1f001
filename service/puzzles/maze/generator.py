"""Mazes with corridors, dead ends and a few loops, the goal at a chosen distance."""

import numpy as np

from service.core.budget import Budget
from service.core.fields import Json
from service.core.generation import Band, Dice, Generator, Order
from service.core.grid_drafts import as_rows, pick, side_fields, sides_for
from service.puzzles.maze.carving import carve, may_go_unframed, side_for_path
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.solver import distances_from_cell

_USUAL_SIDE = {"easy": 9, "medium": 15, "hard": 25}


def _draft(order: Order, dice: Dice, budget: Budget) -> Json | None:
    lowest, highest = order.band.lowest, order.band.highest
    rows, cols = sides_for(order, side_for_path(lowest) if lowest == highest else _USUAL_SIDE[order.difficulty])
    if lowest > rows * cols * 2 // 3:
        return None
    # Loops shorten paths, so a maze that must hold a long one has none.
    loops = 0.5 if order.exposes == "depth-first-path" else 0.15 if lowest < rows * cols // 6 else 0
    walls = carve(rows, cols, dice, loops, unframed=may_go_unframed(order, dice))
    if order.exposes == "allows-diagonals":
        # A diagonal needs an open square of four cells, which corridors never have.
        for _ in range(1 + walls.size // 60):
            walls[pick(walls & np.pad(np.ones((rows - 2, cols - 2), bool), 1), dice) or (1, 1)] = False

    anywhere = pick(~walls, dice)
    assert anywhere is not None
    away = distances_from_cell(anywhere, walls, budget)
    start = pick(away == away.max(), dice)
    assert start is not None
    away = distances_from_cell(start, walls, budget)
    furthest = min(int(away.max()), highest if highest is not None else walls.size)
    goal = pick((away >= max(lowest, furthest * 3 // 4)) & (away <= furthest), dice)
    if goal is None:
        return None
    grid = as_rows(walls, {goal: "E", start: "S"})
    return {"grid": grid, "goal": list(goal)} if goal == start else {"grid": grid}


GENERATOR: Generator[Maze] = Generator(
    draft=_draft, bands={"easy": Band(4, 19), "medium": Band(20, 59), "hard": Band(60)}, sizes=side_fields()
)
