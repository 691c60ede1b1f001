"""A maze with its longest shortest path, or as a heat map of distances from one end of that."""

from itertools import accumulate

from service.core.grid import Grid, step
from service.core.grid_canvas import GridCanvas
from service.core.kind import Wanted
from service.core.outcomes import Solution
from service.core.svg import BLUE, GREEN, Canvas, Scene
from service.core.wording import plural, rows_and_columns
from service.puzzles.maze.picture import walls_canvas
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.solver import distances, search
from service.puzzles.maze_diameter.solver import solve


def draw(grid: Grid, scene: Scene) -> Canvas:
    description = f"A maze of {rows_and_columns(grid.rows, grid.cols)}."
    if scene.show == "puzzle":
        canvas = walls_canvas(grid, description=description, caption="Which two open cells are furthest apart?")
    else:
        canvas = _draw_answer(grid, scene, description)
    canvas.spots()
    return canvas


def _draw_answer(grid: Grid, scene: Scene, description: str) -> GridCanvas:
    answer = solve(grid, Wanted(), scene.budget)
    maze = Maze(grid, answer["from"], answer["to"])
    caption = f"From A {list(answer['from'])} to B {list(answer['to'])} is {plural(answer['cost'], 'move')}"
    description += f" {caption}, and no two connected cells are further apart."
    frames = answer["cost"] + 1 if scene.animate else 1
    canvas = walls_canvas(grid, description=description, caption=caption, frames=frames)
    if scene.show == "distances":
        canvas.heat_map(distances(maze, scene.budget))
    else:
        path = search(maze, maze.start, scene.budget)
        assert isinstance(path, Solution)
        canvas.route(list(accumulate(path.moves, step, initial=maze.start)))
    canvas.badge(answer["to"], "B", GREEN, square=True)
    canvas.badge(answer["from"], "A", BLUE)
    return canvas
