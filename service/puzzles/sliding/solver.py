"""Shortest solutions of a sliding puzzle."""

from itertools import pairwise

import numpy as np

from service.core.budget import Budget
from service.core.outcomes import Outcome, Solution, Unsolvable
from service.puzzles.graph_sliding.parity import is_odd
from service.puzzles.sliding.kernel import shortest_slide
from service.puzzles.sliding.partitions import cells_of
from service.puzzles.sliding.patterns import CELLS
from service.puzzles.sliding.schema import BLANK, Sliding, Tiles
from service.puzzles.sliding.tables import search_tables

_WRONG_PARITY = Unsolvable(
    "The board has the wrong parity: sliding can bring it within one swap of two tiles of the goal, but no nearer."
)


def is_solvable(puzzle: Sliding, tiles: Tiles) -> bool:
    """Each move is one swap and one step of the blank, so the two counts are both odd or both even."""
    blank_is_odd = puzzle.steps_home(BLANK, tiles.index(BLANK)) % 2 == 1
    return is_odd([puzzle.homes[tile] for tile in tiles]) == blank_is_odd


def search(puzzle: Sliding, tiles: Tiles, budget: Budget) -> Outcome:
    if not is_solvable(puzzle, tiles):
        return _WRONG_PARITY
    cells = cells_of(puzzle.rows, puzzle.cols)
    blank, blank_home = cells[tiles.index(BLANK)], cells[puzzle.homes[BLANK]]
    # Cells of the frame that are off the board pass for blanks, which no table is asked about.
    framed = np.full(CELLS, blank_home, np.int64)
    framed[cells] = [cells[puzzle.homes[tile]] for tile in tiles]
    tables = search_tables(puzzle.rows, puzzle.cols, blank_home)
    _, cost, blanks = budget.search(shortest_slide, framed, blank, *tables, bounded=True)
    tile_on = dict(zip(cells, tiles, strict=True))
    moves = []
    for target, source in pairwise(blanks.tolist()):
        tile_on[target] = tile_on[source]
        moves.append(tile_on[target])
    return Solution(cost, moves)
