"""A canvas laid out in square cells, with the marks that the grid puzzles share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from service.drawing.svg import AMBER, BLUE, INK, RED, RULE, WHITE, Canvas, Point, heat, ink_on_heat
from service.grids.grid import spot_of
from service.model.values import Array, Cell

_LONGEST_SIDE = 640
_LARGEST_CELL, _SMALLEST_CELL = 48, 8
_SMALLEST_LABELLED_CELL = 16
_MOST_SPOTS_LISTED = 400
# A long route is drawn in stretches, so that a move changes only the last.
_CELLS_PER_STRETCH = 128
# A wide picture is shown scaled down, so the numbers on its axes grow with it.
_AXIS_SHARE_OF_SIDE = 0.026


def _written(template: str, rows: Array) -> str:
    """The template, filled in for each row of numbers. One call does this several times quicker than a loop."""
    return template * len(rows) % tuple(rows.ravel().tolist())


class GridCanvas(Canvas):
    def __init__(self, rows: int, cols: int, **options: Any) -> None:
        self.rows, self.cols = rows, cols
        self.side = max(_SMALLEST_CELL, min(_LARGEST_CELL, _LONGEST_SIDE // max(rows, cols)))
        self.has_room_for_labels = self.side >= _SMALLEST_LABELLED_CELL
        super().__init__(cols * self.side, rows * self.side, **options)
        size = max(12, min(max(self.width, self.height), 2 * _LONGEST_SIDE) * _AXIS_SHARE_OF_SIDE)
        self.number_axes((0, 0), rows, cols, self.side, size)

    def corner(self, cell: Cell) -> Point:
        return cell[1] * self.side, cell[0] * self.side

    def centre(self, cell: Cell) -> Point:
        return (cell[1] + 0.5) * self.side, (cell[0] + 0.5) * self.side

    def ground(self, fill: str = WHITE) -> None:
        """The background, ruled into cells."""
        self.add("rect", width=self.width, height=self.height, fill=fill)
        across = "".join(f"M0 {row * self.side}h{self.width}" for row in range(self.rows + 1))
        down = "".join(f"M{col * self.side} 0v{self.height}" for col in range(self.cols + 1))
        self.add("path", d=across + down, stroke=RULE, stroke_width=1 if self.has_room_for_labels else 0.5)

    def fill(self, cells: Iterable[Sequence[int]] | Array, colour: str, **style: Any) -> Element:
        """Colour cells, as one shape with no seams. They are listed, or are the true ones of a mask."""
        box = f"m%d %dh%dv{self.side}h-%dz"
        if isinstance(cells, np.ndarray) and cells.dtype == bool:
            outline = _written(box, self._runs(np.argwhere(cells))[:, [0, 1, 2, 2]])
        else:
            outline = "".join(box % (x, y, length, length) for x, y, length in self._few_runs(cells))
        return self.add("path", d=outline, fill=colour, **style)

    def border(self, mask: Array, **style: Any) -> None:
        """A line round the true cells of a mask."""
        above, beside = (np.diff(mask, axis=axis, prepend=False, append=False) for axis in (0, 1))
        self.edges(above, beside, **style)

    def edges(self, above: Array, beside: Array, **style: Any) -> None:
        """Lines along the tops of the cells that are true in `above`, and the left sides of those in `beside`."""
        for mask, line, order in (above, "m%d %dh%d", [0, 1, 2]), (beside.T, "m%d %dv%d", [1, 0, 2]):
            runs = self._runs(np.argwhere(mask))
            # A line leaves the pen at its far end.
            runs[1:, 0] -= runs[:-1, 2]
            self.add("path", d=_written(line, runs[:, order]), **style)

    def _runs(self, places: Array) -> Array:
        """For each run along a row of these sorted cells: its x and y, from those of the run before, and its length."""
        stride = max(self.rows, self.cols) + 2
        cells = places[:, 0] * stride + places[:, 1]
        starts = np.flatnonzero(np.diff(cells, prepend=-2) != 1)
        runs: Array = np.column_stack([places[starts, ::-1], np.diff(starts, append=len(cells))])
        runs[1:, :2] -= runs[:-1, :2]
        return runs * self.side

    def _few_runs(self, cells: Iterable[Sequence[int]] | Array) -> Iterator[tuple[int, int, int]]:
        """The same without NumPy, which is slow to start. A picture may have thousands of small shapes."""
        listed, last_row, last_col = {(row, col) for row, col in cells}, 0, 0
        for row, col in sorted(listed):
            if (row, col - 1) not in listed:
                length = next(length for length in count(1) if (row, col + length) not in listed)
                yield (col - last_col) * self.side, (row - last_row) * self.side, length * self.side
                last_row, last_col = row, col

    def heat_map(self, values: Array) -> None:
        """Shade and number the cells whose value is not negative. Each appears at the frame of its value."""
        highest = max(int(values.max()), 1)
        cells_by_value: dict[int, list[Cell]] = {}
        for row, col in np.argwhere(values >= 0).tolist():
            cells_by_value.setdefault(int(values[row, col]), []).append((row, col))
        size = self.side * (0.42 if highest < 100 else 0.34)
        for value, cells in sorted(cells_by_value.items()):
            group = self.add("g")
            self.fill(cells, heat(value / highest), parent=group)
            for cell in cells if self.has_room_for_labels else ():
                self.label(value, self.centre(cell), size, group, fill=ink_on_heat(value / highest))
            self.appear(group, value)

    def badge(self, cell: Cell, letter: str, colour: str, square: bool = False) -> None:
        """A lettered mark. Starts are round and goals square, which tells them apart at any size."""
        x, y = self.centre(cell)
        radius = max(self.side * 0.38, 5)
        rounding = radius * (0.25 if square else 1)
        box = {"x": x - radius, "y": y - radius, "width": 2 * radius, "height": 2 * radius, "rx": rounding}
        self.add("rect", None, fill=colour, stroke=WHITE, stroke_width=self.side / 24, **box)
        self.label(letter, (x, y), radius * 1.25, fill=WHITE, font_weight="bold")

    def tag(self, text: object, at: Point, frame: int, colour: str = RED) -> None:
        """A small disc that appears at `frame`, with the text on it where there is room."""
        group = self.add("g")
        radius = self.side * 0.3
        self.add("circle", group, cx=at[0], cy=at[1], r=radius, fill=colour, stroke=WHITE, stroke_width=radius / 6)
        if self.has_room_for_labels:
            self.label(text, at, radius * min(1.3, 2.2 / len(str(text))), group, fill=WHITE, font_weight="bold")
        self.appear(group, frame)

    def route(self, cells: Sequence[Cell], colour: str = BLUE, **style: Any) -> None:
        """A line through cells, one for each frame."""
        style |= {"stroke": colour, "stroke_width": max(self.side * 0.2, 2.5)}
        stretch = _CELLS_PER_STRETCH if self.frames == 1 else len(cells)
        for first in range(0, max(len(cells) - 1, 1), stretch):
            self.trail([self.centre(cell) for cell in cells[first : first + stretch + 1]], **style)

    def walker(self, cells: Sequence[Cell]) -> None:
        """The player's piece, a ring that leaves a badge under it readable, on a cell for each frame."""
        piece = self.piece([self.centre(cell) for cell in cells[-self.frames :]])
        radius = max(self.side * 0.38, 5)
        if not self.has_room_for_labels:
            # Among thousands of cells, the ring alone cannot be found.
            self.add("circle", piece, r=radius * 4, fill="none", stroke=AMBER, stroke_width=radius, opacity=0.85)
        self.add("circle", piece, r=radius, fill="none", stroke=INK, stroke_width=radius * 0.42)
        self.add("circle", piece, r=radius, fill="none", stroke=AMBER, stroke_width=radius * 0.26)

    def spots(self) -> None:
        """Make every cell a spot. A large grid has one rectangle for them all, which says how it is divided."""
        unseen = {"fill": "none", "pointer_events": "all"}
        if self.rows * self.cols > _MOST_SPOTS_LISTED:
            self.add(
                "rect", None, data_rows=self.rows, data_cols=self.cols, width=self.width, height=self.height, **unseen
            )
            return
        group, side = self.add("g", None, **unseen), str(self.side)
        for cell in product(range(self.rows), range(self.cols)):
            x, y = map(str, self.corner(cell))
            SubElement(group, "rect", {"data-spot": spot_of(cell), "x": x, "y": y, "width": side, "height": side})
