"""A maze with its route, or as a heat map of distances."""

from collections.abc import Sequence
from typing import Any

from service.core.fields import Cell
from service.core.grid import Grid
from service.core.grid_canvas import GridCanvas
from service.core.kernel import Array
from service.core.svg import BLUE, GREEN, WALL, Canvas, Scene
from service.core.wording import plural, rows_and_columns
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.solver import distances

_GOALS_NAMED = 3


def walls_canvas(grid: Grid, **options: Any) -> GridCanvas:
    canvas = GridCanvas(grid.rows, grid.cols, **options)
    canvas.ground()
    canvas.fill(grid.cells_with("wall"), WALL)
    return canvas


def mark_ends(canvas: GridCanvas, maze: Maze) -> None:
    for goal in maze.goals:
        canvas.badge(goal, "E", GREEN, square=True)
    canvas.badge(maze.start, "S", BLUE)


def describe(maze: Maze) -> str:
    goals = " or ".join(str(list(goal)) for goal in maze.goals[:_GOALS_NAMED])
    others = " or another" if len(maze.goals) > _GOALS_NAMED else ""
    return (
        f"A maze of {rows_and_columns(maze.grid.rows, maze.grid.cols)}. "
        f"The start is at {list(maze.start)} and the goal at {goals}{others}."
    )


def heat_canvas(maze: Maze, scene: Scene, costs: Array, counted: str) -> GridCanvas:
    """A heat map of the least cost of reaching each cell, in `counted`."""
    caption = f"Fewest {counted} from the start: light is 0, dark is {costs.max()}"
    frames = int(costs.max()) + 1 if scene.animate else 1
    canvas = walls_canvas(maze.grid, description=f"{describe(maze)} {caption}.", caption=caption, frames=frames)
    canvas.heat_map(costs)
    mark_ends(canvas, maze)
    canvas.spots()
    return canvas


def begin_attempt(maze: Maze, scene: Scene, cells: Sequence[Cell], spent: str) -> GridCanvas:
    """The walls, captioned with the cost of a walk through `cells`."""
    caption = scene.progress(maze.is_goal(cells[-1]), spent)
    description = f"{describe(maze)} The walker is at {list(cells[-1])}. {caption}."
    return walls_canvas(maze.grid, description=description, caption=caption, frames=scene.frames)


def finish_attempt(canvas: GridCanvas, maze: Maze, cells: Sequence[Cell]) -> GridCanvas:
    mark_ends(canvas, maze)
    canvas.walker(cells)
    canvas.spots()
    return canvas


def draw(maze: Maze, scene: Scene) -> Canvas:
    if scene.show == "distances":
        return heat_canvas(maze, scene, distances(maze, scene.budget), "moves")
    canvas = begin_attempt(maze, scene, scene.states, plural(len(scene.moves), "move"))
    canvas.route(scene.states)
    return finish_attempt(canvas, maze, scene.states)
