"""The layouts for the plain maze."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from service.grids.judge.cases import has_open_border
from service.kinds.faulty_method import bugs_from
from service.model.messages import Message
from service.notation.judge_text import JudgeText, Layout
from service.puzzles.maze.faulty_methods import FAULTY_METHODS
from service.puzzles.maze.judge import cases, drawn_paths, program_bugs, walks
from service.puzzles.maze.judge.cases import with_coordinates, with_marks
from service.puzzles.maze.judge.program_bugs import PLAIN_STEPS, walls_of
from service.puzzles.maze.judge.routes import (
    cost_between_cells,
    has_a_way,
    route_testing,
    write_between_cells,
    write_grid,
)

_ENDS_MEET = Message("when-ends-meet", "the start is the goal")


def _reachable(text: JudgeText) -> Iterator[str]:
    yield "Yes" if text.solve(grid=text.grid(*text.size()))["solvable"] else "No"


def _drawn(text: JudgeText) -> list[str]:
    answer = text.solve("drawing", grid=text.grid(*text.size()))
    return ["\n".join([f"steps {answer['cost']}", *answer["drawing"]])] if answer["solvable"] else ["no way out"]


_IN_THE_OPEN = [*program_bugs.path_slips(), program_bugs.LEAVES_THE_GRID]
_IN_COSTS = [
    *bugs_from(FAULTY_METHODS, "counts-cells", "allows-diagonals", "depth-first-path"),
    *program_bugs.cost_bugs(),
]
_AT_THE_GOAL = bugs_from(FAULTY_METHODS, "goal-not-walkable")

LAYOUTS = [
    Layout(
        "atc001-a",
        "`H W`, rows with `s` and `g`. Gives `Yes` or `No`.",
        "2 3\ns#g\n...\n",
        _reachable,
        replace(
            route_testing(
                "Sides from 1 to 500, with one `s` and one `g`.",
                500,
                partial(with_marks, "sg"),
                [*bugs_from(FAULTY_METHODS, "allows-diagonals"), *_AT_THE_GOAL, *_IN_THE_OPEN],
                write=write_grid,
                shares=(0.25, 0.35, 0.45),
            ),
            line="Yes|No",
            unsolvable="No",
            spell=lambda case, cost: "Yes",
        ),
    ),
    Layout(
        "abc007-c",
        "`H W`, the start, the goal, rows. Gives the cost, or `-1`.",
        "2 3\n1 1\n1 3\n.#.\n...\n",
        cost_between_cells,
        route_testing(
            "Sides up to 50, with a wall all round. The start and the goal differ, and a path joins them.",
            50,
            lambda course: with_coordinates(cases.walled_in(course)),
            [*_IN_COSTS, *program_bugs.path_slips(is_walled=True), *program_bugs.misread_ends(PLAIN_STEPS)],
            obeys=lambda case: has_a_way(case) and not has_open_border(walls_of(case.puzzle)),
            border=1,
        ),
    ),
    Layout(
        "cses-1193",
        "`n m`, rows with `A` and `B`. Gives `YES`, the length and the letters of a shortest path, or `NO`.",
        "2 3\nA#B\n...\n",
        lambda text: walks.walk_lines(
            text.solve("path", grid=text.grid(*text.size()), legend={"start": "A", "goal": "B"})
        ),
        replace(
            walks.with_walks(
                route_testing(
                    "Sides from 1 to 1,000, with one `A` and one `B`.",
                    1000,
                    partial(with_marks, "AB"),
                    [*_IN_COSTS, *_AT_THE_GOAL, *_IN_THE_OPEN],
                    write=write_grid,
                    more=cases.walled_courses,
                ),
                walks.at_the_goal_soonest,
            ),
            spell=lambda case, cost: f"YES\n{cost}",
        ),
    ),
    Layout(
        "maze-drawn",
        "`H W`, rows with `S` and `E`. Gives `steps N` and the drawing, or `no way out`.",
        "2 3\nS#E\n...\n",
        _drawn,
        replace(
            route_testing(
                "Sides from 1 to 200, with one `S` and one `E`.",
                200,
                partial(with_marks, "SE"),
                [*_IN_COSTS, *_AT_THE_GOAL, *_IN_THE_OPEN],
                write=write_grid,
                more=cases.walled_courses,
            ),
            line="steps -?[0-9]+|no way out|[#.*SEGseg]+",
            fault=drawn_paths.drawing_fault,
            unsolvable="no way out",
            spell=lambda case, cost: f"steps {cost}",
            signs=drawn_paths.SIGNS,
        ),
    ),
    Layout(
        "maze-coordinates",
        "`H W`, the start and the goal counted from 0, rows. Gives the cost, or `-1`.",
        "2 3\n0 0\n0 2\n.#.\n...\n",
        partial(cost_between_cells, first=0),
        route_testing(
            "Sides from 1 to 200. The start and the goal are open, and may be one cell.",
            200,
            with_coordinates,
            [*_IN_COSTS, *_IN_THE_OPEN, *program_bugs.misread_ends(PLAIN_STEPS, 0), *program_bugs.start_is_goal()],
            write=partial(write_between_cells, first=0),
            trivial=_ENDS_MEET,
            more=cases.walled_courses,
        ),
    ),
]
