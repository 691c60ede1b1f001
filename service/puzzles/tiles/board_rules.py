"""A tray of numbered tiles and one blank. A state is the tile at each place; a move is the tile that slides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt
from operator import getitem
from typing import Any

import numpy as np
from marshmallow import ValidationError

from service.grids.gestures import cell_clicked
from service.grids.grid import ARROW_KEYS, STEPS, manhattan, spot_of, step
from service.model.budget import Limits
from service.model.errors import InvalidRequest, quote
from service.model.messages import Message
from service.model.rules import Control, Gesture, IllegalMove, StrictRules
from service.model.values import Cell, Json
from service.notation.fields import Integer, JsonField, ListOf, String
from service.notation.lines import as_seen, short_lines
from service.notation.schema import OverLimit, Schema
from service.puzzles.tiles.board_text import board_rows

BLANK = 0
MIN_SIDE, MAX_SIDE = 2, 10

Tiles = tuple[int, ...]
"""The tile at each place, row after row."""


class _Board(JsonField):
    """Read as a list of rows. A flat list, or a text of one line, is one row."""

    _flat = ListOf(Integer(least=0), limit=MAX_SIDE**2)
    _row = ListOf(Integer(least=0), limit=MAX_SIDE)
    _rows = ListOf(_row, limit=MAX_SIDE)
    _text = String(limit=10_000)

    def __init__(self, about: str, **options: Any) -> None:
        super().__init__({"anyOf": [self._rows.shape, self._flat.shape, self._text.shape]}, about, **options)

    def parse(self, value: Any) -> list[list[int]]:
        if isinstance(value, str):
            try:
                rows = [tiles for _, tiles in board_rows(short_lines(as_seen(self._text.parse(value))))]
            except InvalidRequest as refusal:
                raise ValidationError(refusal.detail) from None
            value = rows[0] if len(rows) == 1 else rows
        if not isinstance(value, list):
            raise ValidationError(f"Expected rows of numbers, such as [[1, 2], [3, 0]]; not {quote(value)}.")
        if not value or not isinstance(value[0], list):
            return [self._flat.parse(value)]
        if (side := max(len(value), len(value[0]))) > MAX_SIDE:
            raise ValidationError([OverLimit("The longer side of the board", MAX_SIDE, side)])
        lengths = Counter(len(row) for row in value if isinstance(row, list))
        width = max(lengths, key=lambda length: (lengths[length], length))
        if min(len(value), width) < MIN_SIDE:
            raise ValidationError(f"A board has at least {MIN_SIDE} rows and {MIN_SIDE} columns.")
        for index, row in enumerate(value):
            if isinstance(row, list) and len(row) != width:
                ragged = f"This row has length {len(row):,}, but another has {width}. Write 0 for the blank."
                raise ValidationError({index: [ragged]})
        return self._rows.parse(value)


class SlidingSchema(Schema):
    tiles = _Board("Rows of numbers, 0 for the blank, each side 2 to 10; a flat list if square; or either as text.")
    goal = _Board("Any arrangement of the same tiles. By default ascending, with the blank last.", default=None)


@dataclass(frozen=True)
class Sliding:
    rows: int
    cols: int
    tiles: Tiles
    goal: Tiles

    @cached_property
    def homes(self) -> dict[int, int]:
        """The place of each tile in the goal."""
        return {tile: place for place, tile in enumerate(self.goal)}

    def cell(self, place: int) -> Cell:
        return divmod(place, self.cols)

    def as_rows(self, tiles: Tiles) -> list[list[int]]:
        return [list(tiles[first : first + self.cols]) for first in range(0, len(tiles), self.cols)]

    def steps_home(self, tile: int, place: int) -> int:
        return manhattan(self.cell(place), self.cell(self.homes[tile]))

    def manhattan(self, tiles: Tiles) -> int:
        """The moves needed if tiles could pass through each other."""
        return sum(map(getitem, _steps_home(self.cols, self.goal), tiles))


@lru_cache(16)
def _steps_home(cols: int, goal: Tiles) -> list[list[int]]:
    """For each place, how far each tile would be from home there. The blank counts for nothing."""
    rows, columns = np.divmod(np.arange(len(goal)), cols)
    steps = (abs(rows[:, None] - rows) + abs(columns[:, None] - columns))[:, np.argsort(goal)]
    steps[:, BLANK] = 0
    table: list[list[int]] = steps.tolist()
    return table


def ascending(places: int) -> Tiles:
    return *range(1, places), BLANK


def read_sliding(fields: Json, limits: Limits) -> Sliding:
    board, goal = fields["tiles"], fields["goal"]
    rows, cols = (len(board), len(board[0])) if len(board) > 1 else _square(len(board[0]))
    tiles = _each_once(board, "/tiles")
    if goal is None:
        return Sliding(rows, cols, tiles, ascending(len(tiles)))
    if (len(goal), len(goal[0])) not in ((rows, cols), (1, rows * cols)):
        raise InvalidRequest("/goal", f"The goal must have the shape of `tiles`: {rows} rows of {cols}.")
    return Sliding(rows, cols, tiles, _each_once(goal, "/goal"))


def _square(places: int) -> tuple[int, int]:
    side = isqrt(places)
    if side < MIN_SIDE or side * side != places:
        detail = f"A flat list fills a square, with 4, 9, 16, 25 or more numbers, not {places}."
        raise InvalidRequest("/tiles", f"{detail} Write 0 for the blank, and other shapes as rows.")
    return side, side


def _each_once(rows: list[list[int]], pointer: str) -> Tiles:
    tiles = tuple(tile for row in rows for tile in row)
    for place, tile in enumerate(tiles):
        if tile >= len(tiles) or tile in tiles[:place]:
            row, col = divmod(place, len(rows[0]))
            fault = f"There is no tile {tile}" if tile >= len(tiles) else f"{tile} appears twice"
            missing = min(set(range(len(tiles))) - set(tiles))
            raise InvalidRequest(
                f"{pointer}/{row}/{col}" if len(rows) > 1 else f"{pointer}/{col}",
                f"{fault}, and {missing} is missing. Use each of 1 to {len(tiles) - 1} once, and 0 for the blank.",
            )
    return tiles


class SlidingRules(StrictRules[Tiles, int]):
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

    def meant(self, state: Tiles, gesture: Gesture) -> int | None:
        clicked = cell_clicked(gesture)
        for place, tile in enumerate(state):
            if tile != BLANK and self.puzzle.cell(place) == clicked:
                return tile
        template = "Only a tile beside the blank at {blank} can slide, and only into the blank."
        raise IllegalMove(Message("only-into-blank", template, blank=self.puzzle.cell(state.index(BLANK))))

    def control(self, state: Tiles, move: int) -> Control:
        place = state.index(move)
        way = self._beside[place][state.index(BLANK)]
        return Control(Message("tile", "tile {tile}", tile=move), (spot_of(self.puzzle.cell(place)),), ARROW_KEYS[way])

    def estimate(self, state: Tiles) -> int:
        return self.puzzle.manhattan(state)

    def goals(self) -> Sequence[Tiles]:
        return [self.puzzle.goal]
