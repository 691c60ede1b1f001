"""A maze: walls, one start and one or more goals. The maze variants read theirs here too."""

from dataclasses import dataclass
from functools import cached_property

from service.core.budget import Limits
from service.core.fields import Cell, CellField, Choice, Json, Schema
from service.core.grid import Grid
from service.core.grid_reader import GridField, read_grid
from service.core.legend import Legend

# The kernels rely on this order; see kernel.py.
LEGEND = Legend(floor=".", goal="EG", start="S", wall="#")


class WallsSchema(Schema):
    grid = GridField()
    legend = LEGEND.field()


class RouteSchema(WallsSchema):
    start = CellField("Overrides the start marked in the grid.", default=None)
    goal = CellField("Overrides the goals marked in the grid.", default=None)


class MazeSchema(RouteSchema):
    neighbours = Choice((4, 8), "With 8, a diagonal move needs both cells beside it open.", default=4)


@dataclass(frozen=True)
class Maze:
    grid: Grid
    start: Cell
    goal: Cell | None
    """None where the grid's marks are the goals."""

    neighbours: int = 4

    def is_open(self, cell: Cell) -> bool:
        return self.grid.role_at(cell) not in ("wall", None)

    def is_goal(self, cell: Cell) -> bool:
        return cell == self.goal if self.goal else self.grid.role_at(cell) == "goal"

    @cached_property
    def goals(self) -> list[Cell]:
        return [self.goal] if self.goal else list(self.grid.cells_with("goal"))


def read_maze(fields: Json, limits: Limits) -> Maze:
    grid = read_grid(fields, LEGEND, limits.max_cells)
    start = grid.check_open("start", fields["start"], "wall") if fields["start"] else grid.only_marked("start")
    if fields["goal"]:
        grid.check_open("goal", fields["goal"], "wall")
    else:
        grid.first_marked("goal")
    return Maze(grid, start, fields["goal"], fields.get("neighbours", 4))
