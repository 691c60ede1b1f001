"""A maze with its route, or as a heat map of distances."""

from typing import Any

from service.core.grid import Grid
from service.core.grid_canvas import GridCanvas
from service.core.outcomes import plural
from service.core.svg import BLUE, GREEN, WALL, Canvas, Scene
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
        f"A maze of {plural(maze.grid.rows, 'row')} and {plural(maze.grid.cols, 'column')}. "
        f"The start is at {list(maze.start)} and the goal at {goals}{others}."
    )


def draw(maze: Maze, scene: Scene) -> Canvas:
    if scene.show == "distances":
        away = distances(maze, scene.budget)
        caption = f"Moves from the start: light is near, dark is {away.max()}"
        frames = int(away.max()) + 1 if scene.animate else 1
        canvas = walls_canvas(maze.grid, description=f"{describe(maze)} {caption}.", caption=caption, frames=frames)
        canvas.heat_map(away)
        mark_ends(canvas, maze)
    else:
        cells = scene.states
        caption = scene.progress(maze.is_goal(cells[-1]), plural(len(scene.moves), "move"))
        description = f"{describe(maze)} The walker is at {list(cells[-1])}. {caption}."
        canvas = walls_canvas(maze.grid, description=description, caption=caption, frames=scene.frames)
        canvas.route(cells)
        mark_ends(canvas, maze)
        canvas.walker(cells)
    canvas.spots()
    return canvas
