"""A curling board: ice, blocks, one start and one or more goals; and a position on it."""

from dataclasses import dataclass
from typing import NamedTuple

from service.core.budget import Limits
from service.core.course import Course, read_ends
from service.core.errors import LimitExceeded
from service.core.fields import Cell, CellField, Json, Schema, Whole
from service.core.grid_reader import GridField, read_grid
from service.core.legend import Legend

MAX_SIDE = 64
MAX_THROWS = 12
USUAL_THROWS = 10

# The kernels rely on this order; see board.py.
LEGEND = Legend(ice=".0", start="S2", block="#1", goal="GE3")


class CurlingSchema(Schema):
    grid = GridField()
    legend = LEGEND.field()
    start = CellField("Overrides the start marked in the grid.", default=None)
    goal = CellField("Overrides the goals marked in the grid.", default=None)
    max_throws = Whole("A board that needs more is unsolvable.", least=0, limit=MAX_THROWS, default=USUAL_THROWS)


@dataclass(frozen=True)
class Rink(Course):
    max_throws: int


class Position(NamedTuple):
    stone: Cell
    broken: frozenset[Cell]
    throws_left: int


def curling_limits(limits: Limits) -> dict[str, int]:
    return {"rows": MAX_SIDE, "cols": MAX_SIDE, "max_throws": MAX_THROWS}


def read_rink(fields: Json, limits: Limits) -> Rink:
    grid = read_grid(fields, LEGEND, limits.max_cells)
    for lines, count in (("rows", grid.rows), ("columns", grid.cols)):
        if count > MAX_SIDE:
            raise LimitExceeded("/grid", f"The number of {lines}", limit=MAX_SIDE, actual=count)
    return Rink(grid, *read_ends(fields, grid, "block"), fields["max_throws"])
