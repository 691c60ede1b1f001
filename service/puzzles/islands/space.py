"""Counting islands the textbook way: scan the rows, and flood each piece of land that is still dry."""

from collections.abc import Iterator, Sequence
from itertools import islice

from service.core.fields import Cell
from service.core.grid import ALL_STEPS, STEPS, spot_of, step
from service.core.rules import Space
from service.puzzles.islands.schema import Chart


class FloodFill(Space[Cell, str]):
    def __init__(self, chart: Chart) -> None:
        self.grid = chart.grid
        self._moves = STEPS if chart.neighbours == 4 else ALL_STEPS

    def starts(self) -> Sequence[Cell]:
        return list(islice(self.restarts(), 1))

    def restarts(self) -> Iterator[Cell]:
        return self.grid.cells_with("land")

    def successors(self, state: Cell) -> Iterator[tuple[str, Cell, int]]:
        for move in self._moves:
            if self.grid.role_at(target := step(state, move)) == "land":
                yield move, target, 1

    def spot(self, state: Cell) -> str:
        return spot_of(state)
