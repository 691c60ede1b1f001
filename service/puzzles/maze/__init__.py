"""Mazes: the shortest path through a grid, which is this package's KIND, and its variants.

Read `rules`, then `kernel`, `direct_kernel` and `solver`; `hints`, `faulty_methods`, `generator`, `picture` and `judge`
stand on those. A small variant is one file: `turns`, `warps` and `diameter`. A larger one is a package whose files are
named as these are: `punches`, `thin`, `spread`, `wall_follower`, `terrain` and `quest`. The three with free moves,
`turns`, `warps` and `punches`, share `zero_one`. Some parts of variants are kept here, beside the plain maze's: in
`effort`, `faulty_kernels`, `judge`, `on_paper` and `questions`.

    band      a group of rows stored column after column, so that a large search touches few pages
    lane      a cell's row within its band
    link      one way from a cell to another in a 0-1 search, free or paid
    move set  all the links of a variant
    phase     what a walker must remember besides its cell, such as a heading
"""

from service.grids.grid import ALL_STEPS
from service.kinds.kind import Kind, Picture
from service.kinds.least_cost import LeastCost
from service.model.values import Cell
from service.notation.directions import as_diagonals
from service.notation.fields import CellField, Choice
from service.puzzles.maze import on_paper
from service.puzzles.maze.faulty_methods import FAULTY_METHODS
from service.puzzles.maze.generator import GENERATOR
from service.puzzles.maze.hints import reason, turn_back
from service.puzzles.maze.judge.plain import LAYOUTS
from service.puzzles.maze.picture import draw
from service.puzzles.maze.questions import maze_subject
from service.puzzles.maze.rules import (
    SEARCHES,
    Maze,
    MazeRules,
    MazeSchema,
    maze_notation,
    other_readings,
    statement,
)
from service.puzzles.maze.solver import EXTRAS, find_extras, search

KIND: Kind[Maze, Cell, str] = Kind(
    name="maze",
    title="Maze",
    description="Walk from the start to the goal in the fewest moves.",
    example={"grid": ["S..#...", ".#.#.#.", ".#...#.", ".###.#.", ".....#E"]},
    notation=maze_notation(MazeSchema),
    task=LeastCost(
        rules=MazeRules,
        statement=statement,
        move=Choice(ALL_STEPS),
        state=CellField("The walker's cell."),
        other_readings=other_readings,
        canonical_moves=lambda maze, moves: as_diagonals(moves, maze.neighbours),
        solver=search,
        extras=EXTRAS,
        find_extras=find_extras,
        reason=reason,
        retreat=turn_back,
        subject=maze_subject,
        algorithms=SEARCHES,
    ),
    generator=GENERATOR,
    picture=Picture(draw, shows=("puzzle", "solution", "distances")),
    on_paper=on_paper.MAZE,
    faulty_methods=FAULTY_METHODS,
    layouts=LAYOUTS,
)
