"""The layouts for the variants. Each asks here for its own, with its faulty methods."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from service.grids.drafts import rows_of
from service.grids.judge.cases import grid_tags, has_open_border, sides_of, smaller_grids
from service.grids.judge.strains import Ground, grid_strains
from service.kinds.faulty_method import FaultyMethod, bugs_from
from service.model.budget import Budget
from service.model.generation import Rng
from service.model.messages import Message
from service.model.values import Json
from service.notation.judge_tests import Bug, Case, Framing, Tag, Testing, written
from service.notation.judge_text import JudgeText, Layout
from service.puzzles.maze.faulty_methods import FAULTY_METHODS
from service.puzzles.maze.judge import cases, program_bugs
from service.puzzles.maze.judge.cases import corner_to_corner, with_coordinates
from service.puzzles.maze.judge.program_bugs import gap, walls_of
from service.puzzles.maze.judge.routes import (
    SPARSE,
    cost_between_cells,
    has_a_way,
    has_sides,
    route_testing,
    write_grid,
)
from service.puzzles.maze.kernel import FLOOR, WALL
from service.puzzles.maze.solver import distances_from_cell
from service.puzzles.maze.zero_one.solver import MoveSet

Methods = Sequence[FaultyMethod[Any]]

_COSTS_NOTHING = Message("when-free", "the answer is 0")


def _slips_with(move_set: MoveSet) -> list[Bug]:
    families = program_bugs.missing_offsets, program_bugs.wrong_bounds, program_bugs.misread_ends
    return [bug for family in families for bug in family(move_set)]


def turns_layout(methods: Methods, move_set: MoveSet) -> Layout:
    testing = route_testing(
        "Sides from 2 to 1,000. The start and the goal are open and differ, and a path joins them.",
        1000,
        with_coordinates,
        [*bugs_from(methods), *program_bugs.rays_stop_short(), *_slips_with(move_set)],
        least=2,
        obeys=has_a_way,
        shares=(0.1, 0.15, 0.2, 0.25, 0.3),
        trivial=_COSTS_NOTHING,
        more=cases.halls_with_pillars,
    )
    return Layout(
        "typical90-043",
        "`H W`, the start, the goal, rows. Gives the fewest turns, or `-1`.",
        "2 3\n1 1\n1 3\n.#.\n...\n",
        cost_between_cells,
        replace(testing, candidates=1500),
    )


def warps_layout(methods: Methods, move_set: MoveSet) -> Layout:
    return Layout(
        "abc176-d",
        "`H W`, the start, the goal, rows. Gives the fewest warps, or `-1`.",
        "2 3\n1 1\n2 3\n.#.\n.#.\n",
        cost_between_cells,
        route_testing(
            "Sides from 1 to 1,000. The start and the goal are open, and differ.",
            1000,
            with_coordinates,
            [
                *bugs_from(methods),
                *program_bugs.settles_too_soon(move_set),
                *program_bugs.wrong_reaches(move_set, [-2]),
                *_slips_with(move_set),
            ],
            obeys=lambda case: gap(case.puzzle) > 0,
            shares=(0.35, 0.5, 0.6, 0.7, 0.8),
            trivial=_COSTS_NOTHING,
            more=cases.stepping_stones,
            leaps=True,
        ),
    )


def _punches(text: JudgeText) -> Iterator[int]:
    rows, cols = text.size(least=2)
    yield text.solve(grid=text.grid(rows, cols), start=(0, 0), goal=(rows - 1, cols - 1))["cost"]


def punches_layout(methods: Methods, move_set: MoveSet) -> Layout:
    return Layout(
        "abc213-e",
        "`H W`, rows. Gives the fewest punches from the top-left cell to the bottom-right.",
        "2 4\n.##.\n.##.\n",
        _punches,
        route_testing(
            "Sides from 2 to 500. The top-left and bottom-right cells are open.",
            500,
            lambda course: with_coordinates(corner_to_corner(course[0])),
            [
                *bugs_from(methods),
                *program_bugs.settles_too_soon(move_set),
                *program_bugs.missing_offsets(move_set, 2),
                *program_bugs.wrong_reaches(move_set, [-2, 2]),
            ],
            least=2,
            write=write_grid,
            shares=(0.4, 0.55, 0.7, 0.85),
            trivial=_COSTS_NOTHING,
            more=cases.detours,
            leaps=True,
        ),
    )


def _is_one_region(case: Case) -> bool:
    walls = case.puzzle.array() == WALL
    reached = distances_from_cell(case.answer["from"], walls, Budget(math.inf)) >= 0
    return bool((reached | walls).all())


def _largest_region(rng: Rng) -> Json:
    """What cannot be reached from one open cell is walled up."""
    walls = cases.small_walls(rng, SPARSE, most=9)
    cell = rng.below(walls.shape[0]), rng.below(walls.shape[1])
    return {"grid": rows_of(distances_from_cell(cell, walls, Budget(math.inf)) < 0)}


def diameter_layout(methods: Methods) -> Layout:
    return Layout(
        "abc151-d",
        "`H W`, rows. Gives the length of the longest shortest path.",
        "2 3\n.#.\n...\n",
        lambda text: [text.solve(grid=text.grid(*text.size()))["cost"]],
        Testing(
            constraints="Sides from 1 to 20, with at least two open cells, all joined.",
            obeys=lambda case: has_sides(case, 1, 20) and case.answer["cost"] > 0 and _is_one_region(case),
            write=write_grid,
            draw=_largest_region,
            chosen=lambda rng: ({"grid": rows_of(walls)} for walls in cases.whole_grids(rng, 20)),
            smaller=smaller_grids,
            tags=lambda case: grid_tags(case.puzzle.array() == WALL, large=190) | {"trivial": case.answer["cost"] <= 1},
            meanings={"trivial": Message("when-two-cells", "only two cells are open")},
            bugs=[*bugs_from(methods), *program_bugs.diameter_bugs()],
            strains=grid_strains(lambda case: Ground(case.puzzle.array() == WALL)),
            random_cases=120,
        ),
    )


def _three_counts(text: JudgeText) -> Iterator[str]:
    for _ in text.cases():
        cols, rows = text.size()
        answer = text.solve(grid=text.grid(rows, cols))
        yield _spell_counts(answer[walk] and answer[walk]["cells"] for walk in ("left", "right", "shortest"))


def _spell_counts(counts: Iterable[int | None]) -> str:
    return " ".join(str(count or -1) for count in counts)


def _has_two_doors(case: Case) -> bool:
    maze = case.puzzle.maze
    last_row, last_col = maze.grid.rows - 1, maze.grid.cols - 1
    are_on_sides = all((row in (0, last_row)) != (col in (0, last_col)) for row, col in (maze.start, *maze.goals))
    return are_on_sides and gap(maze) > 1 and not has_open_border(maze.grid.array() != FLOOR)


def _enclosed_tags(case: Case) -> dict[Tag, bool]:
    maze = case.puzzle.maze
    return grid_tags(maze.grid.array() != FLOOR) | {"trivial": case.expected[0].endswith(" 3")}


def wall_follower_layout(methods: Methods) -> Layout:
    return Layout(
        "poj-3083",
        "The number of cases; for each, `width height` and rows with `S` and `E`. Gives `left right shortest`, "
        "in cells, with `-1` for a walk that never arrives.",
        "1\n5 3\n#S###\n#...#\n##E##\n",
        _three_counts,
        Testing(
            constraints="Sides from 3 to 40, with a wall all round but for `S` and `E`. They are in no corner, "
            "a wall parts them, and a path joins them.",
            obeys=lambda case: has_sides(case, 3, 40) and case.is_solvable and _has_two_doors(case),
            write=lambda fields: written(sides_of(fields)[::-1], *fields["grid"]),
            draw=lambda rng: cases.with_doors(cases.small_walls(rng, SPARSE, most=9), rng),
            chosen=lambda rng: cases.enclosed_mazes(rng, 38),
            smaller=smaller_grids,
            tags=_enclosed_tags,
            meanings={"trivial": Message("when-one-cell-between", "one cell lies between the start and the exit")},
            framing=Framing(20, is_counted=True),
            line="-?[0-9]+ -?[0-9]+ -?[0-9]+",
            unsolvable=None,
            spell=lambda case, counts: _spell_counts(counts),
            bugs=[*bugs_from(methods), *program_bugs.wall_follower_bugs(FAULTY_METHODS)],
            signs=program_bugs.WALL_FOLLOWER_SIGNS,
            strains=grid_strains(_walked_ground),
            random_cases=80,
        ),
    )


def _walked_ground(case: Case) -> Ground:
    maze = case.puzzle.maze
    return Ground(walls_of(maze), maze.start, maze.goals[0])
