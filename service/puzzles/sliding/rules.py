"""The rules of a sliding puzzle. A state is the tile at each place; a move is the tile that slides."""

from collections.abc import Sequence

from service.core.grid import ARROW_KEYS, STEPS, spot_of, step
from service.core.outcomes import Message
from service.core.rules import Control, IllegalMove, Rules
from service.puzzles.sliding.schema import BLANK, Sliding, Tiles


class SlidingRules(Rules[Tiles, int]):
    def __init__(self, puzzle: Sliding) -> None:
        self.puzzle = puzzle
        self.start = puzzle.tiles
        place_of = {puzzle.cell(place): place for place in range(len(puzzle.tiles))}
        # For each place, the places beside it and the way to each.
        self._beside = [
            {place_of[target]: way for way in STEPS if (target := step(cell, way)) in place_of} for cell in place_of
        ]

    def legal(self, state: Tiles) -> list[int]:
        return [state[place] for place in self._beside[state.index(BLANK)]]

    def apply(self, state: Tiles, move: int) -> Tiles:
        if not 1 <= move < len(state):
            template = "There is no tile {tile}. A move is the number of the tile that slides, from 1 to {tiles}."
            raise IllegalMove(Message("no-such-tile", template, tile=move, tiles=len(state) - 1))
        place, blank = state.index(move), state.index(BLANK)
        if place not in self._beside[blank]:
            template = "Tile {tile} at {cell} cannot slide: it does not share a side with the blank at {blank}."
            cells = {"cell": self.puzzle.cell(place), "blank": self.puzzle.cell(blank)}
            raise IllegalMove(Message("not-beside-blank", template, tile=move, **cells))
        tiles = list(state)
        tiles[blank], tiles[place] = move, BLANK
        return tuple(tiles)

    def is_goal(self, state: Tiles) -> bool:
        return state == self.puzzle.goal

    def show(self, state: Tiles) -> list[list[int]]:
        return self.puzzle.as_rows(state)

    def control(self, state: Tiles, move: int) -> Control:
        place = state.index(move)
        way = self._beside[place][state.index(BLANK)]
        return Control(f"tile {move}", (spot_of(self.puzzle.cell(place)),), ARROW_KEYS[way])

    def estimate(self, state: Tiles) -> int:
        return self.puzzle.manhattan(state)

    def goals(self) -> Sequence[Tiles]:
        return [self.puzzle.goal]
