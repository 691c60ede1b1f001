"""A maze with its route, each turn numbered."""

from service.core.outcomes import plural
from service.core.svg import Canvas, Scene
from service.puzzles.maze.schema import Maze
from service.puzzles.maze.tags import tag
from service.puzzles.maze.zero_one_picture import begin_attempt, draw_costs, finish_attempt
from service.puzzles.maze_turns.solver import GAIT_BY_HEADING


def draw(maze: Maze, scene: Scene) -> Canvas:
    if scene.show == "distances":
        return draw_costs(maze, scene, GAIT_BY_HEADING[None], "turns")
    cells = [walker.cell for walker in scene.states]
    turns = [frame for frame in range(1, len(scene.moves)) if scene.moves[frame] != scene.moves[frame - 1]]
    canvas = begin_attempt(maze, scene, cells, plural(len(turns), "turn"))
    canvas.route(cells)
    for number, frame in enumerate(turns, start=1):
        tag(canvas, number, canvas.centre(cells[frame]), frame)
    return finish_attempt(canvas, maze, cells)
