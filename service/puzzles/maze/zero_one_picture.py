"""What the pictures of the 0-1 variants share."""

from collections.abc import Sequence

from service.core.fields import Cell
from service.core.grid_canvas import GridCanvas
from service.core.svg import Scene
from service.puzzles.maze.kernel import WALL
from service.puzzles.maze.picture import describe, mark_ends, walls_canvas
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one import Gait, least_costs


def draw_costs(maze: Maze, scene: Scene, gait: Gait, paid_moves: str) -> GridCanvas:
    """A heat map of the least cost of reaching each cell, counted in `paid_moves`."""
    costs = least_costs(maze.grid.array() == WALL, maze.start, gait, scene.budget)
    caption = f"Fewest {paid_moves} from the start: light is 0, dark is {costs.max()}"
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
