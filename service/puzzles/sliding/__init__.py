"""sliding: the 8-puzzle, the 15-puzzle and the shapes between."""

from service.core.fields import ListOf, Whole
from service.core.kind import MoveKind
from service.puzzles.sliding import generator, hints, judge, mistakes, picture, rules, schema, solver

KIND: MoveKind[schema.Sliding] = MoveKind(
    name="sliding",
    title="Sliding puzzle",
    description="Slide tiles into the blank until they are in order, in the fewest moves.",
    example={"tiles": [[4, 1, 2], [5, 8, 3], [7, 0, 6]]},
    limits=lambda limits: {"side": schema.MAX_SIDE},
    schema=schema.SlidingSchema,
    read=schema.read_sliding,
    rules=rules.SlidingRules,
    move=Whole("The tile that slides into the blank."),
    state=ListOf(ListOf(Whole()), "The rows of tiles, 0 for the blank."),
    search=solver.search,
    reason=hints.reason,
    mistakes=mistakes.MISTAKES,
    generator=generator.GENERATOR,
    draw=picture.draw,
    algorithms=("bfs", "dfs", "bidirectional", "astar", "iterative-deepening", "ida-star", "bfs-late-marking"),
    layouts=judge.LAYOUTS,
)
