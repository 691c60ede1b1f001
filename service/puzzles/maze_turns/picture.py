"""A maze with its route, each turn numbered."""

from service.core.svg import Canvas, Scene
from service.core.wording import plural
from service.puzzles.maze.picture import begin_attempt, finish_attempt, heat_canvas
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.zero_one import costs_from_start
from service.puzzles.maze_turns.solver import GAIT_BY_HEADING


def draw(maze: Maze, scene: Scene) -> Canvas:
    if scene.show == "distances":
        return heat_canvas(maze, scene, costs_from_start(maze, GAIT_BY_HEADING[None], scene.budget), "turns")
    cells = [walker.cell for walker in scene.states]
    turns = [frame for frame in range(1, len(scene.moves)) if scene.moves[frame] != scene.moves[frame - 1]]
    canvas = begin_attempt(maze, scene, cells, plural(len(turns), "turn"))
    canvas.route(cells)
    for number, frame in enumerate(turns, start=1):
        canvas.tag(number, canvas.centre(cells[frame]), frame)
    return finish_attempt(canvas, maze, cells)
