"""Grading a placing: whether an unfinished one can be completed and, if not, where it went wrong."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from service.model.budget import Budget
from service.model.messages import Message
from service.model.outcomes import Grade, Mistake
from service.model.rules import replay
from service.model.values import Cell, Json
from service.puzzles.queens.notation import moves_of
from service.puzzles.queens.rules import Board, Queens, QueensRules
from service.puzzles.queens.solver import completion


def grade(board: Board, cells: list[Cell], options: Json, budget: Budget) -> Grade:
    rules, givens = QueensRules(board), set(board.givens)
    places = [index for index, cell in enumerate(cells) if cell not in givens]

    def in_answer(mistake: Mistake | None) -> Mistake | None:
        return mistake and replace(mistake, at=places[mistake.at])

    played = replay(rules, rules.start, moves_of(board, cells), budget)
    if played.mistake:
        return Grade("illegal", in_answer(played.mistake))
    if board.clash:
        return Grade("wrong", Mistake(0, board.clash))
    if rules.is_goal(played.state):
        return Grade("correct")
    return Grade(
        "incomplete", analyse=lambda: Grade("incomplete", in_answer(first_dead_queen(board, played.state, budget)))
    )


def without_clashes(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    """Takes off the queens that may not stand where they do, and then the most attacked until none is."""
    barred = board.barred()
    cells = [cell for cell in cells if cell in board and not barred[cell]]
    rows, cols = np.array(cells, np.int64).reshape(-1, 2).T
    attacks = np.any([line[:, None] == line for line in (rows, cols, rows + cols, rows - cols)], axis=0)
    counts = attacks.sum(axis=1)
    while counts.max(initial=0) > 1:
        worst = len(counts) - 1 - counts[::-1].argmax()
        counts -= attacks[worst]
        counts[worst] = 0
    return [cell for cell, count in zip(cells, counts, strict=True) if count == 1]


def on_track(board: Board, placed: Queens, budget: Budget) -> bool:
    return completion(board, placed, budget) is not None


def first_dead_queen(board: Board, placed: Queens, budget: Budget) -> Mistake | None:
    """The first queen after which there is no placing, if there was one to begin with."""
    if on_track(board, placed, budget):
        return None
    count = bisect_left(range(len(placed)), True, key=lambda count: not on_track(board, placed[:count], budget))
    template = "Once queen {number} stands at {cell}, the others can no longer all be placed."
    return Mistake(count - 1, Message("dead-end", template, number=count, cell=placed[count - 1])) if count else None
