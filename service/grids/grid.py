"""A rectangle of cells, each with a role, and the four or eight steps between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from service.model.errors import InvalidRequest
from service.model.messages import Message, Shown
from service.model.values import Array, Cell
from service.notation.lines import at_line
from service.notation.packed_rows import PackedRows, in_rows

STEPS: Mapping[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIAGONALS: Mapping[str, Cell] = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
ALL_STEPS: Mapping[str, Cell] = {**STEPS, **DIAGONALS}
DIRECTION_NAMES = {
    "U": Message("up", "up"),
    "D": Message("down", "down"),
    "L": Message("left", "left"),
    "R": Message("right", "right"),
    "UL": Message("up-left", "up-left"),
    "UR": Message("up-right", "up-right"),
    "DL": Message("down-left", "down-left"),
    "DR": Message("down-right", "down-right"),
}
ARROW_KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


def step(cell: Cell, move: str) -> Cell:
    down, right = ALL_STEPS[move]
    return cell[0] + down, cell[1] + right


@cache
def in_words(move: str) -> Shown:
    """A step as a message's parameter. Its value is its letters, and a learner reads its name."""
    return Shown(move, DIRECTION_NAMES[move])


def manhattan(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def spot_of(cell: Cell) -> str:
    """The name of a cell's spot in a picture."""
    return f"{cell[0]},{cell[1]}"


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int
    written: str | PackedRows
    codes: bytes
    """Each cell's role, row after row, as an index into `roles`."""

    roles: Sequence[str]
    lines: Sequence[int] = field(default=(), compare=False)
    """The line of each row, if the grid was read from one text."""

    @cached_property
    def symbols(self) -> str:
        """The cells as written, row after row."""
        return self.written if isinstance(self.written, str) else self.written.symbols

    def __len__(self) -> int:
        return self.rows * self.cols

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def role_at(self, cell: Cell) -> str | None:
        """None outside the grid."""
        row, col = cell
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        return self.roles[self.codes[row * self.cols + col]] if inside else None

    def cells_with(self, role: str) -> Iterator[Cell]:
        """In row-scan order."""
        code = self.roles.index(role)
        index = self.codes.find(code)
        while index >= 0:
            yield divmod(index, self.cols)
            index = self.codes.find(code, index + 1)

    def array(self) -> Array:
        """The role codes as a read-only matrix."""
        return np.frombuffer(self.codes, np.uint8).reshape(self.rows, self.cols)

    def padded(self, border: str, width: int = 1) -> Array:
        """A fresh matrix of role codes inside a border, which spares a kernel its bounds tests."""
        matrix = np.full((self.rows + 2 * width, self.cols + 2 * width), self.roles.index(border), np.uint8)
        matrix[width:-width, width:-width] = self.array()
        return matrix

    def drawing(self, marked: Array, mark: str) -> Sequence[str]:
        """The rows as written, with `mark` on the cells that `marked`, a flat index or mask, picks."""
        points = np.frombuffer(self.symbols.encode("utf-32-le"), "<u4").copy()
        points[marked] = ord(mark)
        return in_rows(points.tobytes().decode("utf-32-le"), self.cols)

    def check_open(self, name: str, cell: Cell, blocked: str) -> Cell:
        """Refuse the cell given as field `name` if it is outside the grid or has the role `blocked`."""
        if cell not in self:
            raise InvalidRequest(
                f"/{name}",
                f"The {name} {list(cell)} is outside the {self.rows}×{self.cols} grid. "
                "A cell is [row, column], counted from 0.",
            )
        if self.role_at(cell) == blocked:
            raise InvalidRequest(f"/{name}", f"The {name} {list(cell)} is on a {blocked}. Choose an open cell.")
        return cell

    def first_marked(self, role: str) -> Cell:
        if (index := self.codes.find(self.roles.index(role))) >= 0:
            return divmod(index, self.cols)
        raise InvalidRequest(
            f"/{role}", f"There is no {role}. Mark one in the grid, or give `{role}` as [row, column]."
        )

    def only_marked(self, role: str) -> Cell:
        first = self.first_marked(role)
        if (index := self.codes.find(self.roles.index(role), first[0] * self.cols + first[1] + 1)) < 0:
            return first
        other = divmod(index, self.cols)
        refusal = InvalidRequest(
            f"/grid/{other[0]}",
            f"Both {list(first)} and {list(other)} are marked as the {role}. "
            f"Keep one, or give `{role}` as [row, column].",
        )
        raise at_line(refusal, self.lines[other[0]]) if self.lines else refusal
