"""A floor plan with its fires, or as a heat map of the minute at which each cell burns."""

import numpy as np

from service.core.fields import Cell
from service.core.grid_canvas import GridCanvas
from service.core.svg import AMBER, RED, WHITE, Canvas, Scene, points_text
from service.core.wording import plural, rows_and_columns
from service.puzzles.maze.picture import walls_canvas
from service.puzzles.spread.schema import Fire
from service.puzzles.spread.solver import burn_out, burn_times

_SOURCES_NAMED = 5
# Drawn about the origin, in a cell 20 wide.
_FLAME = "M0-8C1-4 6-2 6 2.5A6 5.5 0 0 1-6 2.5C-6 0-4.5-1.5-3.5-3.5C-3-2-2.5-1.5-2-1C-2-4-1.5-6 0-8z"
_CORE = "M0 0C1 2 3 3 3 5A3 2.5 0 0 1-3 5C-3 3-1 2 0 0z"


def draw(fire: Fire, scene: Scene) -> Canvas:
    sources = list(fire.grid.cells_with("source"))
    description = _describe(fire, sources)
    if scene.show == "puzzle":
        canvas = walls_canvas(fire.grid, description=description, caption="Fire spreads one cell a minute, four ways")
    else:
        times = burn_times(fire, scene.budget)
        minutes, unreached = burn_out(fire, scene.budget)
        caption = f"The last cell burns after {plural(minutes, 'minute')}"
        caption += f"; {plural(unreached, 'cell')} out of reach" if unreached else ""
        if scene.show == "solution" and fire.after is not None and fire.after < minutes:
            times, minutes = np.where(times <= fire.after, times, -1), fire.after
            caption = f"The fire after {plural(minutes, 'minute')}"
        frames = minutes + 1 if scene.animate else 1
        canvas = walls_canvas(fire.grid, description=f"{description} {caption}.", caption=caption, frames=frames)
        canvas.heat_map(np.where(times == 0, -1, times))
    for source in sources:
        _draw_flame(canvas, source)
    canvas.spots()
    return canvas


def _describe(fire: Fire, sources: list[Cell]) -> str:
    named = ", ".join(str(list(source)) for source in sources[:_SOURCES_NAMED])
    others = f" and {len(sources) - _SOURCES_NAMED} more" if len(sources) > _SOURCES_NAMED else ""
    return f"A floor plan of {rows_and_columns(fire.grid.rows, fire.grid.cols)}. Fire starts at {named}{others}."


def _draw_flame(canvas: GridCanvas, cell: Cell) -> None:
    placed = f"translate({points_text([canvas.centre(cell)])}) scale({max(canvas.side, 14) / 20:g})"
    flame = canvas.add("g", transform=placed)
    canvas.add("path", flame, d=_FLAME, fill=RED, stroke=WHITE, stroke_width=0.8)
    canvas.add("path", flame, d=_CORE, fill=AMBER)
