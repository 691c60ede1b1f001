"""What the layouts for a walk from a start to a goal share: their input, and how they are tested."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from service.grids.judge.cases import grid_tags, sides_of, smaller_grids
from service.grids.judge.strains import Ground, grid_strains
from service.model.generation import Rng
from service.model.messages import Message
from service.model.values import Json
from service.notation.judge_tests import Bug, Case, Tag, Testing, written
from service.notation.judge_text import JudgeText, cost_or_minus_one
from service.puzzles.maze.judge import cases
from service.puzzles.maze.judge.cases import Course
from service.puzzles.maze.judge.program_bugs import gap, walls_of

SPARSE = (0.1, 0.2, 0.25, 0.3, 0.4)
_ENDS_TOUCH = Message("when-ends-touch", "the start is next to the goal")


def cost_between_cells(text: JudgeText, first: int = 1) -> Iterator[int]:
    """Read and solve `H W`, the start, the goal and the rows."""
    rows, cols = text.size()
    start, goal = text.cell("start", first), text.cell("goal", first)
    yield cost_or_minus_one(text.solve(start=start, goal=goal, grid=text.grid(rows, cols)))


def write_between_cells(fields: Json, first: int = 1) -> str:
    ends = ([place + first for place in fields[end]] for end in ("start", "goal"))
    return written(sides_of(fields), *ends, *fields["grid"])


def write_grid(fields: Json) -> str:
    return written(sides_of(fields), *fields["grid"])


def has_sides(case: Case, least: int, most: int) -> bool:
    return all(least <= side <= most for side in sides_of(case.fields))


def has_a_way(case: Case) -> bool:
    return case.is_solvable and gap(case.puzzle) > 0


def route_testing(
    constraints: str,
    most: int,
    place: Callable[[Course], Json],
    bugs: Iterable[Bug],
    *,
    least: int = 1,
    obeys: Callable[[Case], bool] = lambda case: True,
    write: Callable[[Json], str] = write_between_cells,
    shares: Sequence[float] = SPARSE,
    trivial: Message = _ENDS_TOUCH,
    more: Callable[[], Iterable[Course]] = tuple,
    border: int = 0,
    leaps: bool = False,
) -> Testing:
    """For a walk from a start to a goal on sides from `least` to `most`, of which `place` may add a `border`."""

    def chosen(rng: Rng) -> Iterator[Json]:
        for courses in (
            cases.degenerate_courses(rng),
            cases.growing_courses(rng, most - 2 * border),
            more(),
        ):
            yield from map(place, courses)

    def tags(case: Case) -> dict[Tag, bool]:
        is_trivial = gap(case.puzzle) == 1 if trivial is _ENDS_TOUCH else case.answer["cost"] == 0
        return grid_tags(walls_of(case.puzzle)) | {"trivial": is_trivial}

    return Testing(
        constraints=constraints,
        obeys=lambda case: has_sides(case, least, most) and obeys(case),
        write=write,
        draw=lambda rng: place(cases.small_course(rng, shares, max(least - 2 * border, 1))),
        chosen=chosen,
        smaller=smaller_grids,
        tags=tags,
        meanings={"trivial": trivial},
        bugs=list(bugs),
        strains=grid_strains(
            lambda case: Ground(walls_of(case.puzzle), case.puzzle.start, case.puzzle.goals[0], leaps)
        ),
        random_cases=120,
    )
