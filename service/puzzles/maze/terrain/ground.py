"""The map alone, with what each cell costs. Many queries may share one, so what the kernels need is made once."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from service.grids.grid import Grid
from service.grids.reading.legend import Legend
from service.grids.reading.reader import read_grid
from service.grids.reading.symbols import advised, coded, named_roles
from service.model.budget import Limits
from service.model.errors import InvalidRequest, quote
from service.model.values import Array, Cell, Json
from service.notation.packed_rows import PackedRows
from service.notation.sharing import once
from service.puzzles.maze import kernel as maze_kernel
from service.puzzles.maze.terrain.jump_kernel import stop_bits
from service.puzzles.maze.terrain.kernel import WALL, count_sorts

# A knight's leap must not leave the arrays.
BORDER = 2
_DIGITS = {str(digit): digit for digit in range(1, 10)}
_MARKS = {"start": "Ss", "goal": "EGeg"}
_LEGEND = Legend(floor=".", goal="EG", start="S", wall="#", ground="1")

_OCTILE = re.compile(r"\W*type\s+octile", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Ground:
    grid: Grid
    costs: Mapping[str, int]
    """By symbol. Any other open cell costs 1."""
    is_octile: bool = False
    """Whether it came as a Moving AI map, which is walked eight ways."""

    def price(self, cell: Cell) -> int:
        return self.costs.get(self.grid.symbols[cell[0] * self.grid.cols + cell[1]], 1)

    @cached_property
    def prices(self) -> list[int]:
        """What each sort of ground costs. The first sort costs 1, and takes in the walls."""
        return [1, *sorted({cost for symbol, cost in self.costs.items() if symbol in self.grid.symbols} - {1})]

    @cached_property
    def sorts(self) -> Array:
        """Each cell's sort of ground, inside the border."""
        sorts = np.zeros_like(self.flags)
        if len(self.prices) > 1:
            sort_of = {symbol: self.prices.index(cost) for symbol, cost in self.costs.items() if cost in self.prices}
            inside(sorts)[:] = coded(self.grid, sort_of)
        return sorts

    @cached_property
    def flags(self) -> Array:
        """The kernels' flags before a search, with a border of walls."""
        flags: Array = (self.grid.padded("wall", BORDER) == maze_kernel.WALL).view(np.uint8) * np.uint8(WALL)
        return flags

    @cached_property
    def counts(self) -> Array:
        counts: Array = count_sorts(self.sorts.ravel(), len(self.prices))
        return counts

    @cached_property
    def open_prices(self) -> list[int]:
        """The prices that some open cell has, in ascending order."""
        has_plain_cell = self.counts[0] > np.count_nonzero(self.flags)
        return sorted(self.prices if has_plain_cell else self.prices[1:])

    @cached_property
    def stops(self) -> Array:
        return stop_bits(self.flags != 0)

    def price_matrix(self) -> Array:
        return np.array(self.prices)[inside(self.sorts)]

    def index(self, cell: Cell) -> int:
        return (cell[0] + BORDER) * (self.grid.cols + 2 * BORDER) + cell[1] + BORDER


def inside(bordered: Array) -> Array:
    return bordered[BORDER:-BORDER, BORDER:-BORDER]


def read_ground(fields: Json, limits: Limits) -> Ground:
    depends_on = fields["legend"], fields["costs"]
    return once(fields["grid"], "ground", lambda: _read(fields, limits), depends_on)


def _read(fields: Json, limits: Limits) -> Ground:
    wide_fields, legend = widened(fields)
    try:
        grid = read_grid(wide_fields, legend, limits.max_cells)
    except InvalidRequest as refusal:
        advice = 'A cell is one symbol, so for a cost above 9 or another symbol, give "costs" such as {"~": 12}.'
        raise advised(refusal, advice) from None
    first_line = fields["grid"] if isinstance(fields["grid"], str) else fields["grid"][0]
    if isinstance(first_line, str) and _OCTILE.match(first_line):
        return Ground(grid, _costs(fields), is_octile=True)
    return Ground(_with_priced_marks(grid, wide_fields["legend"]), _costs(fields))


def _costs(fields: Json) -> dict[str, int]:
    named, costs = named_roles(fields["legend"]), fields["costs"] or {}
    for symbol in costs:
        if named.get(symbol) == "wall":
            raise InvalidRequest("/costs", f"{quote(symbol)} has a cost, but `legend` makes it a wall. Keep one.")
    return {digit: cost for digit, cost in _DIGITS.items() if digit not in named} | costs


def widened(fields: Json) -> tuple[Json, Legend]:
    """The fields and the legend with which to read the grid: a priced symbol that has no other role is ground."""
    named = named_roles(fields["legend"])
    priced = "".join(symbol for symbol in _costs(fields) if symbol not in named)
    floor = {"floor": "." * ("." not in {*priced, *named})} if _has_spaced_costs(fields["grid"], priced) else {}
    return fields | {"legend": floor | (fields["legend"] or {}) | {"ground": priced}}, _LEGEND


def _has_spaced_costs(written: Any, priced: str) -> bool:
    """Between costs a space parts the cells. In a plain maze it may be floor."""
    with suppress(TypeError):
        written = written.symbols if isinstance(written, PackedRows) else written
        text = written if isinstance(written, str) else "".join(written)
        return " " in text and any(symbol in text for symbol in priced)
    return False


def _with_priced_marks(grid: Grid, legend: Json) -> Grid:
    """A priced G or S is grass or sand, unless it stands once in a grid that has no other such mark."""
    for role, symbols in _MARKS.items():
        marks = [symbol for symbol in symbols if symbol in legend["ground"] and grid.symbols.count(symbol) == 1]
        code = grid.roles.index(role)
        if len(marks) == 1 and role not in legend and code not in grid.codes:
            at = grid.symbols.index(marks[0])
            grid = replace(grid, codes=grid.codes[:at] + bytes([code]) + grid.codes[at + 1 :])
    return grid
