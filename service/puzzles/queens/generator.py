"""Boards with exactly one placing: some of its queens are given, and other cells are blocked until no other is left."""

from dataclasses import replace

import numpy as np

from service.grids.drafts import rows_of
from service.kinds.effort import Demand, Effort, Fairness
from service.kinds.kind import Generator
from service.model.budget import Budget
from service.model.generation import Band, Order, Rng
from service.model.values import Json
from service.notation.fields import Integer
from service.puzzles.queens.rules import Board
from service.puzzles.queens.solver import completion

_USUAL_SIZE = {"easy": 6, "medium": 8, "hard": 10}
_LARGEST_SIZE = 12


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    size = order.sizes.get("size", _USUAL_SIZE[order.difficulty])
    if size < order.band.lowest:
        return None
    blocked = np.zeros((size, size), bool)
    cells = rng.shuffled((row, col) for row in range(size) for col in range(size))
    if not (placing := completion(Board(size, blocked, tuple(cells[:1])), (), budget)):
        return None
    to_place = rng.between(order.band.lowest, min(size, order.band.highest or size))
    board = Board(size, blocked, tuple(sorted(rng.shuffled(placing)[to_place:])))
    spare = [cell for cell in cells if cell not in placing]
    for cell in spare[: size // 2]:
        blocked[cell] = True
    attacked = board.barred()
    for cell in spare:
        while not (attacked[cell] or blocked[cell]) and (other := completion(board, (cell,), budget)):
            blocked[rng.choice([queen for queen in other if queen not in placing])] = True
    return {"grid": rows_of(blocked, dict.fromkeys(board.givens, "Q"), ".*")}


def _draft_for_a_class(order: Order, rng: Rng, budget: Budget) -> Json | None:
    """Everyone has as many queens to place as the band allows, but for one that is given: with few, all are forced."""
    size = order.sizes.get("size", _USUAL_SIZE[order.difficulty])
    to_place = max(order.band.lowest, min(size - 1, order.band.highest or size))
    return _draft(replace(order, band=Band(to_place, to_place)), rng, budget)


def _effort(board: Board, budget: Budget) -> Effort:
    """The open cells have to be found. A decision is a queen that is tried because no row is down to one cell."""
    is_open = ~board.barred()
    masks = (is_open @ (1 << np.arange(board.size))).tolist()
    rows = {row: masks[row] for row in board.free_lines()[0].tolist()}
    tried = _queens_tried(rows, budget)
    return Effort(int(is_open.sum()) + len(rows), tried, Demand.THOUGHT if tried else Demand.NO_DECISION)


def _queens_tried(rows: dict[int, int], budget: Budget) -> int:
    """Over the whole search, so that luck plays no part. It always takes the row with the fewest open cells.

    `rows` has a mask of the open columns for each row that is still to fill.
    """
    budget.check()
    if not rows:
        return 0
    row = min(rows, key=lambda row: rows[row].bit_count())
    queens = [1 << col for col in range(rows[row].bit_length()) if rows[row] >> col & 1]
    tried = len(queens) if len(queens) > 1 else 0
    for queen in queens:
        others = ((other, cols, abs(other - row)) for other, cols in rows.items() if other != row)
        safe = {other: cols & ~(queen | queen << away | queen >> away) for other, cols, away in others}
        tried += _queens_tried(safe, budget)
    return tried


GENERATOR: Generator[Board] = Generator(
    draft=_draft,
    bands={"easy": Band(3, 5), "medium": Band(6, 8), "hard": Band(9)},
    sizes={"size": Integer(least=4, limit=_LARGEST_SIZE, default=None)},
    measured_by="queens to place",
    measure=lambda board, budget: board.size - len(board.givens),
    fairness=Fairness(effort=_effort, draft=_draft_for_a_class),
)
