"""A map of land and water, or its islands tinted and numbered."""

from collections import defaultdict

import numpy as np

from service.core.fields import Cell
from service.core.grid_canvas import GridCanvas
from service.core.kernel import Array
from service.core.svg import INK, PAPER, TINTS, Canvas, Scene
from service.core.wording import plural, rows_and_columns
from service.puzzles.islands.schema import Chart
from service.puzzles.islands.solver import survey

_SEA = "#e3f1fb"
_LAND = "#7fae6b"
# The first tint is the blue of water.
_ISLAND_TINTS = TINTS[1:]


def draw(chart: Chart, scene: Scene) -> Canvas:
    grid = chart.grid
    rule = "Land joins at sides and at corners" if chart.neighbours == 8 else "Land joins at sides, not at corners"
    description = f"A map of land and water, of {rows_and_columns(grid.rows, grid.cols)}. {rule}."
    caption = rule
    islands: dict[int, list[Cell]] = defaultdict(list)
    if scene.show == "solution":
        labels = survey(chart.land, chart.neighbours, scene.budget).labels()
        for cell in grid.cells_with("land"):
            islands[labels.item(cell)].append(cell)
        largest = plural(max(map(len, islands.values()), default=0), "cell")
        caption = f"{plural(len(islands), 'island')}; the largest has {largest}" if islands else "There is no land"
        description = f"{description} {caption}."

    frames = len(islands) + 1 if scene.animate else 1
    canvas = GridCanvas(grid.rows, grid.cols, description=description, caption=caption, frames=frames)
    canvas.ground(_SEA)
    canvas.fill(grid.cells_with("land"), _LAND)
    for number, cells in islands.items():
        group = canvas.add("g")
        canvas.fill(cells, _ISLAND_TINTS[(number - 1) % len(_ISLAND_TINTS)], parent=group)
        for cell in cells if canvas.has_room_for_labels else ():
            canvas.label(number, canvas.centre(cell), canvas.side * (0.42 if number < 100 else 0.34), group)
        canvas.appear(group, number)
    _draw_coasts(canvas, chart.land)
    if not canvas.has_room_for_labels:
        _number_first_cells(canvas, islands)
    canvas.spots()
    return canvas


def _draw_coasts(canvas: GridCanvas, land: Array) -> None:
    side = canvas.side
    across = np.argwhere(np.diff(land, axis=0, prepend=False, append=False)).tolist()
    down = np.argwhere(np.diff(land, axis=1, prepend=False, append=False)).tolist()
    lines = [f"M{col * side} {row * side}h{side}" for row, col in across]
    lines += [f"M{col * side} {row * side}v{side}" for row, col in down]
    canvas.add("path", d="".join(lines), stroke=INK, stroke_width=max(side / 26, 0.7), stroke_linecap="round")


def _number_first_cells(canvas: GridCanvas, islands: dict[int, list[Cell]]) -> None:
    halo = {"stroke": PAPER, "stroke_width": 2, "paint_order": "stroke"}
    for number, cells in islands.items():
        canvas.appear(canvas.label(number, canvas.centre(cells[0]), canvas.side, None, **halo), number)
