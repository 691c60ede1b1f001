"""The fire as the textbook searches see it. A state is a burning cell, and its depth is its minute."""

from collections.abc import Iterator, Sequence
from itertools import product

from service.core.fields import Cell
from service.core.grid import STEPS, spot_of, step
from service.core.rules import Space
from service.puzzles.spread.schema import Fire


class FireSpace(Space[Cell, str]):
    def __init__(self, fire: Fire) -> None:
        self.grid = fire.grid

    def starts(self) -> Sequence[Cell]:
        return list(self.grid.cells_with("source"))

    def successors(self, state: Cell) -> Iterator[tuple[str, Cell, int]]:
        for move in STEPS:
            if self.grid.role_at(target := step(state, move)) not in ("wall", None):
                yield move, target, 1

    def spot(self, state: Cell) -> str:
        return spot_of(state)

    def every_state(self) -> Sequence[Cell]:
        return list(product(range(self.grid.rows), range(self.grid.cols)))
