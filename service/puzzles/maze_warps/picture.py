"""A maze with its route, each warp a numbered, dashed bridge."""

from service.core.grid_canvas import GridCanvas
from service.core.svg import RED, WHITE, Canvas, Point, Scene, points_text
from service.core.wording import plural
from service.puzzles.maze.picture import begin_attempt, finish_attempt, heat_canvas
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one import costs_from_start
from service.puzzles.maze_warps.solver import GAIT


def draw(maze: Maze, scene: Scene) -> Canvas:
    if scene.show == "distances":
        return heat_canvas(maze, scene, costs_from_start(maze, GAIT, scene.budget), "warps")
    cells = scene.states
    warps = [frame for frame, move in enumerate(scene.moves) if not isinstance(move, str)]
    canvas = begin_attempt(maze, scene, cells, plural(len(warps), "warp"))
    canvas.route(cells)
    for number, frame in enumerate(warps, start=1):
        _bridge(canvas, canvas.centre(cells[frame]), canvas.centre(cells[frame + 1]), number, frame + 1)
    return finish_attempt(canvas, maze, cells)


def _bridge(canvas: GridCanvas, origin: Point, landing: Point, number: int, frame: int) -> None:
    """Wide enough to cover the route under it, and light, so that its dashes show over a wall."""
    side = canvas.side
    bridge = canvas.add("g", fill="none")
    points = points_text([origin, landing])
    canvas.add("polyline", bridge, points=points, stroke=WHITE, stroke_width=max(side * 0.26, 3.5))
    canvas.add(
        "polyline", bridge, points=points, stroke=RED, stroke_width=max(side * 0.12, 2), stroke_dasharray=side / 6
    )
    for x, y in (origin, landing):
        canvas.add("circle", bridge, cx=x, cy=y, r=side * 0.16, fill=RED)
    canvas.appear(bridge, frame)
    canvas.tag(number, ((origin[0] + landing[0]) / 2, (origin[1] + landing[1]) / 2), frame)
