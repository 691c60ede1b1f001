"""maze-turns: the route through a grid with the fewest changes of direction."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from service.drawing.svg import Canvas, Scene
from service.grids.course import step_control
from service.grids.drafts import side_fields, sides_for
from service.grids.gestures import step_meant
from service.grids.grid import STEPS, spot_of, step
from service.grids.walks import cells_visited, changes_of, last_cell, on_open_ground
from service.kinds.effort import Effort, Fairness
from service.kinds.faulty_method import FaultyMethod
from service.kinds.kind import Generator, Kind, Picture
from service.kinds.least_cost import LeastCost
from service.model.budget import FOUND, Budget
from service.model.generation import Band, Order, Rng
from service.model.messages import Message, Plural
from service.model.outcomes import Outcome, Solution
from service.model.rules import Control, Gesture, Replay, StrictRules
from service.model.values import Cell, Json
from service.native.packed_moves import PackedMoves
from service.notation.fields import CellField, Choice, Record
from service.puzzles.maze import on_paper
from service.puzzles.maze.effort import effort_of_turns
from service.puzzles.maze.faulty_kernels import COUNTS_TURNS, ORDERS, turns_by_cell
from service.puzzles.maze.faulty_methods import first_found, flattened
from service.puzzles.maze.generator import carve, may_go_unframed, side_for_path
from service.puzzles.maze.hints import turn_back
from service.puzzles.maze.judge.variants import turns_layout
from service.puzzles.maze.picture import begin_attempt, finish_attempt, heat_canvas
from service.puzzles.maze.questions import turns_subject
from service.puzzles.maze.rules import FOUR_WAYS, Maze, RouteSchema, maze_notation, walk
from service.puzzles.maze.solver import NO_WAY, STEP_ALPHABET
from service.puzzles.maze.solver import search as shortest_path
from service.puzzles.maze.zero_one.generator import with_ends
from service.puzzles.maze.zero_one.hints import TURN_TERMS, turns_reason
from service.puzzles.maze.zero_one.solver import Link, MoveSet, costs_from_start, find_route


class Walker(NamedTuple):
    cell: Cell
    heading: str | None
    """None before the first move."""


class TurnRules(StrictRules[Walker, str]):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start = Walker(maze.start, None)

    def legal(self, state: Walker) -> Iterator[str]:
        return (move for move in STEPS if self.maze.is_open(step(state.cell, move)))

    def apply(self, state: Walker, move: str) -> Walker:
        return Walker(walk(self.maze, state.cell, move), move)

    def fast_forward(self, state: Walker, moves: Sequence[str]) -> Replay[Walker] | None:
        changes = changes_of(moves, STEPS)
        cells = on_open_ground(self.maze.grid, cells_visited(state.cell, changes))
        if not (played := len(cells) - 1):
            return None
        turns = self.cost(state, moves[0]) + int(np.diff(changes[:played], axis=0).any(axis=1).sum())
        return Replay(Walker(last_cell(cells), moves[played - 1]), turns, played)

    def cost(self, state: Walker, move: str) -> int:
        return int(state.heading not in (None, move))

    def is_goal(self, state: Walker) -> bool:
        return self.maze.is_goal(state.cell)

    def meant(self, state: Walker, gesture: Gesture) -> str | None:
        return step_meant(state.cell, gesture)

    def control(self, state: Walker, move: str) -> Control:
        return step_control(state.cell, move)

    def show(self, state: Walker) -> Json:
        return state._asdict()

    def spot(self, state: Walker) -> str:
        return spot_of(state.cell)

    def estimate(self, state: Walker) -> int:
        """The fewest turns to a goal if there were no walls."""
        return min(_turns_in_the_open(state, goal) for goal in self.maze.targets.near(state.cell))


def _turns_in_the_open(walker: Walker, goal: Cell) -> int:
    rows, cols = goal[0] - walker.cell[0], goal[1] - walker.cell[1]
    needed = [move for move, (down, right) in STEPS.items() if down * rows + right * cols > 0]
    return len(needed) - 1 if needed and walker.heading in (None, *needed) else len(needed)


# The fewest turns, as a 0-1 search whose phase is the axis that the walker moves along.
#
# An axis takes half the states that a heading would, but makes turning back look free. No best route does so: it
# would come to the cell that it just left, from where the same way on costs no more and is two moves shorter. Only
# the first move may have to turn back, so the start has a phase of its own, which knows the true heading.


_AT_START, _VERTICAL, _HORIZONTAL = range(3)
_AXES = {"U": _VERTICAL, "D": _VERTICAL, "L": _HORIZONTAL, "R": _HORIZONTAL}


def _move_set(heading: str | None) -> MoveSet:
    free_moves = {_AT_START: heading or "UDLR", _VERTICAL: "UD", _HORIZONTAL: "LR"}
    return MoveSet(
        Link(vector, int(move not in free), phase=phase, next_phase=_AXES[move])
        for phase, free in free_moves.items()
        for move, vector in STEPS.items()
    )


MOVE_SET_BY_HEADING = {heading: _move_set(heading) for heading in (None, *STEPS)}


def fewest_turns(maze: Maze, walker: Walker, budget: Budget) -> Outcome[str]:
    route = find_route(replace(maze, start=walker.cell), MOVE_SET_BY_HEADING[walker.heading], budget)
    return Solution(route.cost, PackedMoves(route.step_codes(), STEP_ALPHABET)) if route else NO_WAY


def _counts_first_heading(maze: Maze, budget: Budget) -> Iterator[int]:
    outcome = fewest_turns(maze, TurnRules(maze).start, budget)
    if isinstance(outcome, Solution) and outcome.moves:
        yield outcome.cost + 1


def _turns_of_shortest_path(maze: Maze, budget: Budget) -> Iterator[int]:
    outcome = shortest_path(maze, maze.start, budget)
    if isinstance(outcome, Solution):
        assert isinstance(outcome.moves, PackedMoves)
        yield int(np.count_nonzero(np.diff(outcome.moves.codes)))


def _is_a_shortest_path(maze: Maze, moves: Sequence[str]) -> bool:
    # One linear search, no longer than the one that graded the attempt, so it needs no limit of its own.
    outcome = shortest_path(maze, maze.start, Budget(math.inf))
    return (
        isinstance(outcome, Solution) and len(moves) == outcome.cost and maze.is_goal(reduce(step, moves, maze.start))
    )


def _forgets_heading(order: Sequence[int], is_zero_one: bool, maze: Maze, budget: Budget) -> list[int]:
    cells, start = flattened(maze)
    status, cost = budget.sweep(turns_by_cell, cells, maze.grid.cols + 2, start, np.array(order, np.int64), is_zero_one)
    return [cost] if status == FOUND else []


FAULTY_METHODS: list[FaultyMethod[Maze]] = [
    FaultyMethod(
        "counts-first-heading",
        "Counting the first heading as a turn",
        "It is free: a route of n straight stretches has n - 1 turns.",
        _counts_first_heading,
    ),
    FaultyMethod(
        "turns-of-shortest-path",
        "Counting the turns of a shortest path",
        "A longer route can have fewer.",
        _turns_of_shortest_path,
        shows_in=_is_a_shortest_path,
        family=[partial(first_found, COUNTS_TURNS, order) for order in ORDERS],
    ),
    FaultyMethod(
        "forgets-heading",
        "Keeping one best cost for each cell",
        "What the next move costs depends on the heading, so keep one for each cell and heading.",
        partial(_forgets_heading, ORDERS[0], True),
        family=[partial(_forgets_heading, order, is_zero_one) for is_zero_one in (True, False) for order in ORDERS],
    ),
]


_USUAL_SIDE = {"easy": 9, "medium": 15, "hard": 25}
_CELLS_PER_TURN = 10


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    lowest = order.band.lowest
    is_exact = lowest == order.band.highest
    rows, cols = sides_for(
        order, side_for_path(_CELLS_PER_TURN * lowest) if is_exact else _USUAL_SIDE[order.difficulty]
    )
    if lowest > max(rows, cols) + rows * cols // 45:
        return None
    # Loops straighten routes, so a maze that must hold many turns for its size has fewer.
    loops = rng.between(2, 5) if 2 * lowest <= max(rows, cols) else rng.between(0, 2)
    walls = carve(rows, cols, rng, loops / 10, unframed=may_go_unframed(order, rng))
    if order.exposes == "forgets-heading":
        # It takes two equally cheap ways into one cell, which open ground has and corridors seldom do.
        # Too much of it would leave no route with many turns.
        kept = 0.9 if order.difficulty == "hard" else 0.6
        for row, col in product(range(1, rows - 1), range(1, cols - 1)):
            walls[row, col] &= rng.chance(kept)
    return with_ends(walls, MOVE_SET_BY_HEADING[None], order.band, rng, budget)


def _effort(maze: Maze, budget: Budget) -> Effort:
    return effort_of_turns(maze, fewest_turns(maze, Walker(maze.start, None), budget), budget)


GENERATOR: Generator[Maze] = Generator(
    draft=_draft,
    bands={"easy": Band(2, 4), "medium": Band(5, 11), "hard": Band(12)},
    sizes=side_fields(),
    fairness=Fairness(effort=_effort),
)


def draw(maze: Maze, scene: Scene[Walker, str]) -> Canvas:
    if scene.show == "distances":
        return heat_canvas(
            maze,
            scene,
            costs_from_start(maze, MOVE_SET_BY_HEADING[None], scene.budget),
            Message("fewest-turns", "Fewest turns from the start"),
        )
    cells = [walker.cell for walker in scene.states]
    turns = [frame for frame in range(1, len(scene.moves)) if scene.moves[frame] != scene.moves[frame - 1]]
    canvas = begin_attempt(
        maze, scene, cells, Plural("count-of-turns", "{count} turn", "{count} turns", len(turns), count=len(turns))
    )
    canvas.route(cells)
    for number, frame in enumerate(turns, start=1):
        canvas.tag(number, canvas.centre(cells[frame]), frame)
    return finish_attempt(canvas, maze, cells)


KIND: Kind[Maze, Walker, str] = Kind(
    name="maze-turns",
    title="Maze, fewest turns",
    description="Walk from the start to the goal with the fewest changes of direction. The first heading is free.",
    example={"grid": ["S..#...", ".#..##.", ".##...E", ".#####.", "......."]},
    notation=maze_notation(RouteSchema),
    task=LeastCost(
        rules=TurnRules,
        statement=lambda maze, options: [
            FOUR_WAYS,
            Message("turning-round", "Turning right round counts as one change."),
        ],
        move=Choice(STEPS),
        state=Record(
            {
                "cell": CellField("The walker's cell."),
                "heading": Choice(STEPS, "The last move; null before the first.", allow_none=True),
            }
        ),
        solver=fewest_turns,
        reason=lambda maze, walker, onward: turns_reason(maze, walker.cell, onward),
        terms=TURN_TERMS,
        retreat=turn_back,
        subject=turns_subject,
        algorithms=("zero-one-bfs", "astar"),
    ),
    generator=GENERATOR,
    picture=Picture(draw, shows=("puzzle", "solution", "distances")),
    on_paper=on_paper.TURNS,
    faulty_methods=FAULTY_METHODS,
    layouts=[turns_layout(FAULTY_METHODS, MOVE_SET_BY_HEADING[None])],
)
