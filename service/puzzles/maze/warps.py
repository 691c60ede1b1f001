"""maze-warps: steps are free, and a short jump over walls costs 1."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from service.drawing.grid_canvas import GridCanvas
from service.drawing.svg import RED, WHITE, Canvas, Point, Scene, points_text
from service.grids.course import step_control
from service.grids.drafts import side_fields
from service.grids.gestures import cell_clicked, step_meant
from service.grids.grid import STEPS, manhattan, spot_of, step
from service.grids.walks import cells_visited, last_cell, leading, on_open_ground
from service.kinds.effort import Fairness
from service.kinds.faulty_method import FaultyMethod
from service.kinds.kind import Generator, Kind, Picture
from service.kinds.least_cost import LeastCost
from service.model.budget import Budget
from service.model.messages import Message, Plural
from service.model.outcomes import Outcome, Solution, Unsolvable
from service.model.rules import Control, Gesture, IllegalMove, Replay, StrictRules
from service.model.values import Array, Cell
from service.notation.fields import CellField
from service.puzzles.maze import on_paper
from service.puzzles.maze.effort import effort_of_paid_moves
from service.puzzles.maze.hints import turn_back_along
from service.puzzles.maze.judge.variants import warps_layout
from service.puzzles.maze.picture import begin_attempt, finish_attempt, heat_canvas
from service.puzzles.maze.questions import warps_subject
from service.puzzles.maze.rules import Maze, RouteSchema, maze_notation, walk
from service.puzzles.maze.zero_one.aimed_moves import (
    AimedMoves,
    Move,
    StepOrAimed,
    aimed_from_one,
    steps_and_aims,
    warps_along,
)
from service.puzzles.maze.zero_one.generator import CAVED_IN_BANDS, CavedIn
from service.puzzles.maze.zero_one.hints import POCKET_TERMS, warps_reason
from service.puzzles.maze.zero_one.solver import (
    FREE_STEPS,
    NOT_A_STEP,
    Link,
    MoveSet,
    cost_with,
    costs_from_start,
    find_route,
    square,
)

REACH = 2


class WarpRules(StrictRules[Cell, Move]):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start = maze.start

    def legal(self, state: Cell) -> Iterator[Move]:
        yield from (move for move in STEPS if self.maze.is_open(step(state, move)))
        yield from ({"warp": cell} for cell in self.landings(state) if cell != state)

    def successors(self, state: Cell) -> Iterator[tuple[Move, Cell, int]]:
        for move in self.legal(state):
            yield move, step(state, move) if isinstance(move, str) else move["warp"], self.cost(state, move)

    def landings(self, cell: Cell) -> Iterator[Cell]:
        """The open cells within reach of a warp."""
        return filter(self.maze.is_open, ((cell[0] + down, cell[1] + right) for down, right in square(REACH)))

    def apply(self, state: Cell, move: Move) -> Cell:
        if isinstance(move, str):
            return walk(self.maze, state, move)
        target = move["warp"]
        if target not in self.maze.grid:
            raise IllegalMove(Message("warp-off-grid", "The warp to {target} leaves the grid.", target=target))
        if max(abs(state[0] - target[0]), abs(state[1] - target[1])) > REACH:
            template = "{target} is too far from {cell}: a warp goes at most {reach} rows and {reach} columns."
            raise IllegalMove(Message("warp-too-far", template, cell=state, target=target, reach=REACH))
        if not self.maze.is_open(target):
            raise IllegalMove(Message("warp-into-wall", "The warp to {target} lands in a wall.", target=target))
        return target

    def fast_forward(self, state: Cell, moves: Sequence[Move]) -> Replay[Cell]:
        changes, warps = _changes_from(state, moves)
        within_reach = changes[: leading(abs(changes).max(axis=1) <= REACH)]
        cells = on_open_ground(self.maze.grid, cells_visited(state, within_reach))
        return Replay(last_cell(cells), int(warps.searchsorted(len(cells) - 1)), len(cells) - 1)

    def cost(self, state: Cell, move: Move) -> int:
        return 0 if isinstance(move, str) else 1

    def is_goal(self, state: Cell) -> bool:
        return self.maze.is_goal(state)

    def meant(self, state: Cell, gesture: Gesture) -> Move | None:
        target = cell_clicked(gesture)
        if target and (len(gesture.spots) > 1 or manhattan(state, target) > 1):
            return {"warp": target}
        return step_meant(state, gesture)

    def control(self, state: Cell, move: Move) -> Control:
        if isinstance(move, str):
            return step_control(state, move)
        target = move["warp"]
        # A click beside the walker is a step, so a warp that short starts with a click on the walker.
        clicked = (target,) if manhattan(state, target) > 1 else (state, target)
        return Control(Message("warp", "warp to {target}", target=target), tuple(map(spot_of, clicked)))

    def spot(self, state: Cell) -> str:
        return spot_of(state)


def _changes_from(cell: Cell, moves: Sequence[Move]) -> tuple[Array, Array]:
    """The vector of each move, and the indices of the warps."""
    changes, warps, landings = steps_and_aims(moves, "warp")
    # A warp's vector is whatever its landing is off from where the steps and the warps before it lead.
    changes[warps] = np.diff(landings - cells_visited(cell, changes)[warps], axis=0, prepend=0)
    return changes, warps


# A warp that a step could replace is never worth paying for.
WARPS = [Link((down, right), 1) for down, right in square(REACH) if abs(down) + abs(right) > 1]
MOVE_SET = MoveSet([*FREE_STEPS, *WARPS])

_NO_WAY = Unsolvable(Message("walls-too-thick", "Walls too thick for a warp cut the start off from the goal."))


def search(maze: Maze, cell: Cell, budget: Budget) -> Outcome[Move]:
    route = find_route(replace(maze, start=cell), MOVE_SET, budget)
    if route is None:
        return _NO_WAY
    codes = route.step_codes()
    return Solution(route.cost, AimedMoves(codes, "warp", route.arrivals()[codes == NOT_A_STEP]))


def retreat(maze: Maze, made: Sequence[Move], onward: Sequence[Move]) -> Message | None:
    changes, _ = _changes_from(maze.start, [*made, *onward])
    return turn_back_along(maze, cells_visited(maze.start, changes), len(made))


_ALL_PAID = MoveSet(replace(link, cost=1) for link in MOVE_SET.links)
_DIAMOND = MoveSet([*FREE_STEPS, *(warp for warp in WARPS if sum(map(abs, warp.vector)) <= REACH)])
_LOPSIDED = [
    MoveSet([*FREE_STEPS, *(warp for warp in WARPS if all(warp.vector[axis] < REACH for axis in axes))])
    for axes in ((0, 1), (0,), (1,))
]

FAULTY_METHODS: list[FaultyMethod[Maze]] = [
    FaultyMethod(
        "counts-steps",
        "Counting steps as well as warps",
        "Steps are free.",
        partial(cost_with, _ALL_PAID),
    ),
    FaultyMethod(
        "diamond-reach",
        "Letting a warp go only 2 cells in all",
        "It may go 2 rows and 2 columns at once: anywhere in a 5×5 square.",
        partial(cost_with, _DIAMOND),
    ),
    FaultyMethod(
        "range-stops-short",
        "Warping only from -2 to +1 rows and columns",
        "That is what range(-2, 2) covers, but a warp may go +2 as well.",
        partial(cost_with, _LOPSIDED[0]),
        family=[partial(cost_with, move_set) for move_set in _LOPSIDED],
    ),
]


def draw(maze: Maze, scene: Scene[Cell, Move]) -> Canvas:
    if scene.show == "distances":
        return heat_canvas(
            maze,
            scene,
            costs_from_start(maze, MOVE_SET, scene.budget),
            Message("fewest-warps", "Fewest warps from the start"),
        )
    cells = scene.states
    warps = [frame for frame, move in enumerate(scene.moves) if not isinstance(move, str)]
    canvas = begin_attempt(
        maze, scene, cells, Plural("count-of-warps", "{count} warp", "{count} warps", len(warps), count=len(warps))
    )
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


KIND: Kind[Maze, Cell, Move] = Kind(
    name="maze-warps",
    title="Maze with warps",
    description=(
        "Reach the goal with the fewest warps. Steps are free; a warp goes to any open cell at most 2 rows and "
        "2 columns away."
    ),
    example={"grid": ["S..##...", ".#.##.#.", ".####.##", "..#..###", "##.###.E"]},
    notation=maze_notation(RouteSchema),
    task=LeastCost(
        rules=WarpRules,
        move=StepOrAimed("warp", "The cell to land on."),
        state=CellField("The walker's cell."),
        other_readings=lambda maze, moves: aimed_from_one(moves),
        moves_along=warps_along,
        solver=search,
        reason=warps_reason,
        terms=POCKET_TERMS,
        retreat=retreat,
        subject=warps_subject,
        algorithms=("zero-one-bfs",),
    ),
    generator=Generator(
        draft=CavedIn(MOVE_SET),
        bands=CAVED_IN_BANDS,
        sizes=side_fields(),
        fairness=Fairness(effort=lambda maze, budget: effort_of_paid_moves(search(maze, maze.start, budget))),
    ),
    picture=Picture(draw, shows=("puzzle", "solution", "distances")),
    on_paper=on_paper.WARPS,
    faulty_methods=FAULTY_METHODS,
    layouts=[warps_layout(FAULTY_METHODS, MOVE_SET)],
)
