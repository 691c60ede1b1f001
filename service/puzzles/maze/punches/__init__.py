"""maze-punches: steps are free, and clearing a 2×2 block of the grid costs 1."""

from service.grids.drafts import side_fields
from service.kinds.effort import Fairness
from service.kinds.kind import Generator, Kind, Picture
from service.kinds.least_cost import LeastCost
from service.notation.fields import CellField, ListOf, Record
from service.puzzles.maze import on_paper
from service.puzzles.maze.effort import effort_of_paid_moves
from service.puzzles.maze.judge.variants import punches_layout
from service.puzzles.maze.punches.faulty_methods import AS_LEAPS, FAULTY_METHODS
from service.puzzles.maze.punches.picture import draw
from service.puzzles.maze.punches.rules import Position, PunchRules, read_punchable_maze
from service.puzzles.maze.punches.solver import MOVE_SET, search
from service.puzzles.maze.rules import Maze, RouteSchema, maze_notation
from service.puzzles.maze.zero_one.aimed_moves import Move, StepOrAimed, aimed_from_one, unpunched_steps
from service.puzzles.maze.zero_one.generator import CAVED_IN_BANDS, CavedIn
from service.puzzles.maze.zero_one.hints import POCKET_TERMS, punches_reason

KIND: Kind[Maze, Position, Move] = Kind(
    name="maze-punches",
    title="Maze with punches",
    description=(
        "Reach the goal with the fewest punches. Steps are free; a punch clears any 2×2 block of the grid for good."
    ),
    example={"grid": ["S..####.", ".#.###..", ".#####.#", "..##.###", "####.##E"]},
    notation=maze_notation(RouteSchema, read_punchable_maze),
    task=LeastCost(
        rules=PunchRules,
        move=StepOrAimed("punch", "The top-left cell of the 2×2 block to clear."),
        state=Record(
            {
                "cell": CellField("The walker's cell."),
                "cleared": ListOf(CellField(), "The walls that punches have cleared, in that order."),
            }
        ),
        other_readings=lambda maze, moves: aimed_from_one(moves),
        moves_along=unpunched_steps,
        solver=search,
        reason=lambda maze, position, onward: punches_reason(position.cell, onward),
        terms=POCKET_TERMS,
        algorithms=(),
    ),
    generator=Generator(
        draft=CavedIn(MOVE_SET),
        bands=CAVED_IN_BANDS,
        sizes=side_fields(),
        fairness=Fairness(
            effort=lambda maze, budget: effort_of_paid_moves(search(maze, PunchRules(maze).start, budget))
        ),
    ),
    picture=Picture(draw, shows=("puzzle", "solution", "distances")),
    on_paper=on_paper.PUNCHES,
    faulty_methods=FAULTY_METHODS,
    layouts=[punches_layout(FAULTY_METHODS, AS_LEAPS)],
)
