"""A floor plan with one or more fires."""

from dataclasses import dataclass

from service.core.budget import Limits
from service.core.errors import InvalidRequest
from service.core.fields import Json, Schema, Whole
from service.core.grid import Grid
from service.core.grid_reader import GridField, read_grid
from service.core.kernel import Array
from service.core.legend import Legend

LEGEND = Legend(floor=".", source="FS", wall="#")


class SpreadSchema(Schema):
    grid = GridField()
    legend = LEGEND.field()
    after = Whole("Adds `drawing` to the answer: the grid after this many minutes.", least=0, default=None)


@dataclass(frozen=True)
class Fire:
    grid: Grid
    after: int | None

    @property
    def walls(self) -> Array:
        return self._where("wall")

    @property
    def sources(self) -> Array:
        return self._where("source")

    def _where(self, role: str) -> Array:
        mask: Array = self.grid.array() == LEGEND.roles.index(role)
        return mask


def read_fire(fields: Json, limits: Limits) -> Fire:
    grid = read_grid(fields, LEGEND, limits.max_cells)
    if next(grid.cells_with("source"), None) is None:
        raise InvalidRequest("/grid", "There is no source of fire. Mark one with F, or name its symbol in `legend`.")
    return Fire(grid, fields["after"])
