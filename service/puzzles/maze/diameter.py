"""maze-diameter: the two open cells of a grid that are furthest apart."""

from functools import partial
from itertools import accumulate

import numpy as np

from service.drawing.grid_canvas import GridCanvas
from service.drawing.svg import BLUE, GREEN, Canvas, Scene
from service.grids.drafts import pick, rows_of, side_fields, sides_for
from service.grids.grid import Grid, step
from service.grids.reading.reader import read_grid
from service.kinds.effort import Demand, Effort, Fairness
from service.kinds.faulty_method import Answers, FaultyMethod
from service.kinds.kind import Generator, Kind, Notation, Picture
from service.kinds.value import Value
from service.model.budget import FOUND, OUT_OF_TIME, Budget, Limits
from service.model.errors import InvalidRequest
from service.model.generation import Band, Order, Rng
from service.model.messages import Message, count_of_moves, sentences
from service.model.outcomes import Solution, Wanted
from service.model.values import Array, Cell, Json
from service.native.kernel import helper, is_past, kernel, unsigned
from service.notation.fields import CellField, Integer
from service.puzzles.maze import on_paper
from service.puzzles.maze.effort import ways_out
from service.puzzles.maze.generator import carve, may_go_unframed
from service.puzzles.maze.judge.variants import diameter_layout
from service.puzzles.maze.kernel import WALL
from service.puzzles.maze.picture import describe_size, walls_canvas
from service.puzzles.maze.rules import FOUR_WAYS, LEGEND, Maze, WallsSchema
from service.puzzles.maze.solver import distances, distances_from_cell, search

# The search is quadratic at worst.
MAX_CELLS = 10_000


def most_cells(limits: Limits) -> int:
    return min(MAX_CELLS, limits.max_cells)


def read_walls(fields: Json, limits: Limits) -> Grid:
    grid = read_grid(fields, LEGEND, most_cells(limits))
    if grid.codes.count(WALL) == len(grid):
        raise InvalidRequest("/grid", "Every cell is a wall. Leave at least one open.")
    return grid


# The diameter of a flat byte grid with a border of walls, by breadth-first search from each cell that could matter.
#
# A cell's eccentricity is its distance from the furthest cell that it can reach; the diameter is the largest one.
# By the triangle inequality, no eccentricity exceeds another cell's plus the distance between the two. Each search
# thus lowers a ceiling on every cell that it reaches, and a cell whose ceiling is no more than the best so far needs
# no search (Takes and Kosters, 2011). Cells are tried in order, so the first to attain the diameter is the one kept.


@helper
def _flood(stride: int, source: int, stamps: Array, queue: Array, distances: Array) -> int:
    """Fill `queue` with the cells reached, nearest first, and `distances` in step with it. Returns how many.

    A cell is reached once its stamp is at least `source`. Sources only rise, so stamps are never wiped.
    """
    queue[0], distances[0], stamps[source] = source, 0, source
    head, tail = 0, 1
    while head < tail:
        at, distance = queue[unsigned(head)], distances[unsigned(head)]
        for offset in (-stride, stride, -1, 1):
            if stamps[unsigned(at + offset)] < source:
                stamps[unsigned(at + offset)] = source
                queue[unsigned(tail)], distances[unsigned(tail)] = at + offset, distance + 1
                tail += 1
        head += 1
    return tail


@kernel("uint8[::1], int64, float64")
def diameter(cells: Array, stride: int, deadline: float) -> tuple[int, int, int]:
    """The diameter, or the best so far if time runs out, and the first cell that is so far from another."""
    size = len(cells)
    stamps, ceilings = np.empty(size, np.int32), np.empty(size, np.int32)
    queue, distances = np.empty(size, np.int32), np.empty(size, np.int32)
    for at in range(size):
        stamps[at], ceilings[at] = (size, -1) if cells[at] == WALL else (0, size)
    best, end = -1, 0
    for source in range(size):
        if ceilings[source] <= best:
            continue
        reached = _flood(stride, source, stamps, queue, distances)
        eccentricity = distances[reached - 1]
        if eccentricity > best:
            best, end = eccentricity, source
        for index in range(reached):
            cell = unsigned(queue[index])
            ceilings[cell] = min(ceilings[cell], eccentricity + distances[index])
        if is_past(deadline):
            return OUT_OF_TIME, best, end
    return FOUND, best, end


ANSWER_FIELDS = {
    "cost": Integer("The moves in the longest shortest path."),
    "from": CellField("One end of it: the first cell, in row-scan order, that ends such a path."),
    "to": CellField("The first cell, in row-scan order, that is this far from `from`."),
}


def solve(grid: Grid, wanted: Wanted, budget: Budget) -> Json:
    walls = grid.array() == WALL
    cost, end = diameter_of(walls, budget)
    return {"cost": cost, "from": end, "to": furthest_from(end, walls, budget)[1]}


def diameter_of(walls: Array, budget: Budget) -> tuple[int, Cell]:
    """The diameter of a boolean matrix of walls, and one end of it."""
    cells = np.pad(walls, 1, constant_values=True) * np.uint8(WALL)
    _, cost, end = budget.search(diameter, cells.ravel(), cells.shape[1], bounded=True)
    row, col = divmod(end, cells.shape[1])
    return cost, (row - 1, col - 1)


def furthest_from(cell: Cell, walls: Array, budget: Budget) -> tuple[int, Cell]:
    """The greatest distance from this cell, and the first cell that is so far."""
    away = distances_from_cell(cell, walls, budget)
    return int(away.max()), divmod(int(away.argmax()), walls.shape[1])


def _counts_cells(grid: Grid, budget: Budget) -> list[int]:
    return [diameter_of(grid.array() == WALL, budget)[0] + 1]


def _sweeps(count: int, grid: Grid, budget: Budget) -> list[int]:
    """Search from the first open cell, then from the furthest cell found, and so on."""
    walls = grid.array() == WALL
    cell: Cell = divmod(int(walls.argmin()), grid.cols)
    distance = 0
    for _ in range(count):
        distance, cell = furthest_from(cell, walls, budget)
    return [distance]


def _second_sweeps(grid: Grid, budget: Budget) -> list[int]:
    """From each cell that is furthest from the first, since programs break that tie in different ways."""
    walls = grid.array() == WALL
    away = distances_from_cell(divmod(int(walls.argmin()), grid.cols), walls, budget)
    return [furthest_from((row, col), walls, budget)[0] for row, col in np.argwhere(away == away.max())]


FAULTY_METHODS: list[FaultyMethod[Grid]] = [
    FaultyMethod(
        "counts-cells", "Counting cells instead of moves", "A path through n cells has n - 1 moves.", _counts_cells
    ),
    FaultyMethod(
        "first-cell-only",
        "Searching only from the first open cell",
        "The longest path may start anywhere.",
        lambda grid, budget: _sweeps(1, grid, budget),
    ),
    FaultyMethod(
        "double-sweep",
        "Searching once and then again from the furthest cell found",
        "That is right only for a maze in one piece with no loops.",
        lambda grid, budget: Answers(
            partial(_sweeps, 2, grid, budget), lambda value: value in _second_sweeps(grid, budget)
        ),
        family=[_second_sweeps],
    ),
]


_USUAL_SIDE = {"easy": 9, "medium": 15, "hard": 25}


def _draft(order: Order, rng: Rng, budget: Budget) -> Json | None:
    lowest, highest = order.band.lowest, order.band.highest
    rows, cols = sides_for(order, _USUAL_SIDE[order.difficulty])
    if lowest > rows * cols * 2 // 3:
        return None
    # Loops shorten paths, so a maze that must hold a long one for its size has few.
    loops = rng.between(2, 5) if lowest < rows * cols // 6 else rng.between(0, 2)
    walls = carve(rows, cols, rng, loops / 10, unframed=may_go_unframed(order, rng))
    if highest is not None and order.sizes and diameter_of(walls, budget)[0] > highest:
        _divide(walls, highest // 2, rng, budget)
    return {"grid": rows_of(walls)}


def _divide(walls: Array, radius: int, rng: Rng, budget: Budget) -> None:
    """Wall a maze that is too large for its difficulty into parts, each within `radius` of one of its cells."""
    undivided = ~walls
    while (centre := pick(undivided, rng)) is not None:
        away = distances_from_cell(centre, walls, budget)
        walls |= away == radius + 1
        undivided &= (away < 0) | (away > radius + 1)


def _effort(grid: Grid, budget: Budget) -> Effort:
    """The path has to be counted. Every dead end may be one of its ends, and every fork may be on it."""
    walls = grid.array() == WALL
    ways, (longest, _) = ways_out(~walls), diameter_of(walls, budget)
    forks = int(np.count_nonzero(ways > 2))
    demand = Demand.ROUTINE if longest in _sweeps(1, grid, budget) else Demand.THOUGHT
    return Effort(longest, forks + int(np.count_nonzero(ways == 1)), demand if forks else Demand.NO_DECISION)


GENERATOR: Generator[Grid] = Generator(
    draft=_draft,
    bands={"easy": Band(4, 19), "medium": Band(20, 59), "hard": Band(60)},
    sizes=side_fields(),
    measured_by="the diameter",
    fairness=Fairness(effort=_effort),
)


def draw(grid: Grid, scene: Scene[None, None]) -> Canvas:
    description = str(describe_size(grid))
    if scene.show == "puzzle":
        caption = Message("furthest-apart", "Which two open cells are furthest apart?")
        canvas = walls_canvas(grid, description=description, caption=caption)
    else:
        canvas = _draw_answer(grid, scene, description)
    canvas.spots()
    return canvas


def _draw_answer(grid: Grid, scene: Scene[None, None], description: str) -> GridCanvas:
    answer = solve(grid, Wanted(), scene.budget)
    maze = Maze(grid, answer["from"], answer["to"])
    ends = {"start": answer["from"], "end": answer["to"]}
    caption = Message("diameter", "From A {start} to B {end} is {moves}", **ends, moves=count_of_moves(answer["cost"]))
    description = sentences(description, caption, Message("none-further", "No two connected cells are further apart."))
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


KIND: Kind[Grid, None, None] = Kind(
    name="maze-diameter",
    title="Maze diameter",
    description="Find the longest of the shortest paths between two connected open cells.",
    example={"grid": ["...#...", ".#.#.#.", ".#.....", ".###.##", ".....#."]},
    notation=Notation(
        schema=WallsSchema,
        read=read_walls,
        limits=lambda limits: {"cells": most_cells(limits)},
        cells=len,
        symbols={role: LEGEND.first_symbols[role] for role in ("floor", "wall")},
    ),
    task=Value(
        statement=lambda grid, options: [FOUR_WAYS],
        solver=solve,
        solution_fields=ANSWER_FIELDS,
        answer=Integer(
            Message("answer-form", "The number of moves in the longest shortest path."), least=0, example="20"
        ),
        answer_in=lambda answer: answer["cost"],
    ),
    generator=GENERATOR,
    picture=Picture(draw, shows=("puzzle", "solution", "distances")),
    on_paper=on_paper.DIAMETER,
    faulty_methods=FAULTY_METHODS,
    layouts=[diameter_layout(FAULTY_METHODS)],
)
