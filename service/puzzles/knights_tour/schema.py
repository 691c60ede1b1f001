"""The puzzle, and the two ways to write a tour: as cells, or in notation such as "A1B3"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from marshmallow import ValidationError

from service.core.budget import Limits
from service.core.errors import InvalidRequest, LimitExceeded, quote
from service.core.fields import Cell, CellField, Described, Flag, Json, ListOf, Schema, Text, Whole
from service.puzzles.knights_tour.board import Board

MAX_CELLS = 40_000
MAX_LETTERED_COLS = len(ascii_uppercase)

_SEPARATORS = re.compile(r"[\s,;>→-]*")
_NAMED_CELL = re.compile(r"([A-Za-z])([0-9]{1,5})(?![0-9])")
# Room for a tour that is too long, so that it is graded and not refused.
_MAX_WRITTEN_CELLS = 2 * MAX_CELLS
_MAX_WRITTEN_CHARACTERS = 10 * MAX_CELLS


class TourSchema(Schema):
    rows = Whole(f"The board has at most {MAX_CELLS:,} cells.", least=1, limit=MAX_CELLS)
    cols = Whole(least=1, limit=MAX_CELLS)
    start = CellField("The first cell of the tour. By default, any.", default=None)
    closed = Flag("Whether the last cell must be a knight's move from the first.", default=False)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    start: Cell | None
    closed: bool


def read_puzzle(fields: Json, limits: Limits) -> Puzzle:
    board, start = Board(fields["rows"], fields["cols"]), fields["start"]
    if len(board) > MAX_CELLS:
        raise LimitExceeded("/rows", "The number of cells, rows times cols,", limit=MAX_CELLS, actual=len(board))
    if start is not None and start not in board:
        detail = f"The start {list(start)} is outside the {board} board. A cell is [row, column], counted from 0."
        raise InvalidRequest("/start", detail)
    return Puzzle(board, start, fields["closed"])


def notation(path: Sequence[Cell]) -> str:
    return "".join(f"{ascii_uppercase[col]}{row + 1}" for row, col in path)


def _read_notation(text: str) -> list[Cell]:
    path: list[Cell] = []
    offset = 0
    while True:
        gap = _SEPARATORS.match(text, offset)
        offset = gap.end() if gap else offset
        if offset == len(text):
            return path
        named = _NAMED_CELL.match(text, offset)
        if named is None:
            raise ValidationError(
                f"Expected a column letter and a row number, such as B3, at character {offset + 1}; "
                f"not {quote(text[offset:])}."
            )
        path.append((int(named[2]) - 1, ascii_uppercase.index(named[1].upper())))
        offset = named.end()


class PathField(Described):
    _cells = ListOf(CellField(), limit=_MAX_WRITTEN_CELLS)
    _text = Text(limit=_MAX_WRITTEN_CHARACTERS)

    def __init__(self) -> None:
        about = 'The cells of the tour in order, the first included; or its notation, such as "A1B3C1".'
        super().__init__({"anyOf": [self._cells.shape, self._text.shape]}, about)

    def parse(self, value: Any) -> list[Cell]:
        return _read_notation(self._text.parse(value)) if isinstance(value, str) else self._cells.parse(value)
