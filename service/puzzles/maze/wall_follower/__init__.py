"""wall-follower: walking a maze with one hand on the wall, beside the shortest path."""

from service.grids.reading.reader import grid_limits
from service.kinds.kind import Kind, Notation, Picture
from service.kinds.value import Value
from service.puzzles.maze import on_paper
from service.puzzles.maze.judge.variants import wall_follower_layout
from service.puzzles.maze.rules import LEGEND
from service.puzzles.maze.wall_follower.faulty_methods import FAULTY_METHODS
from service.puzzles.maze.wall_follower.generator import GENERATOR
from service.puzzles.maze.wall_follower.picture import draw
from service.puzzles.maze.wall_follower.rules import Counts, Entrance, WallFollowerSchema, read_entrance, statement
from service.puzzles.maze.wall_follower.solver import ANSWER_FIELDS, counts_in, credit, solve

KIND: Kind[Entrance, None, None] = Kind(
    name="wall-follower",
    title="Wall follower",
    description=(
        "Count the cells walked from the start to the goal with the left hand on the wall, with the right hand "
        "on the wall, and by a shortest path."
    ),
    example={"grid": ["#######", "#...#.#", "#.#.#.#", "#.#...E", "#.###.#", "#...#.#", "#S#####"]},
    notation=Notation(
        schema=WallFollowerSchema,
        read=read_entrance,
        limits=grid_limits,
        cells=lambda entrance: len(entrance.maze.grid),
        symbols=LEGEND.first_symbols,
    ),
    task=Value(
        statement=statement,
        solver=solve,
        solution_fields=ANSWER_FIELDS,
        answer=Counts(),
        answer_in=counts_in,
        credit=credit,
    ),
    generator=GENERATOR,
    picture=Picture(draw),
    on_paper=on_paper.WALL_FOLLOWER,
    faulty_methods=FAULTY_METHODS,
    layouts=[wall_follower_layout(FAULTY_METHODS)],
)
