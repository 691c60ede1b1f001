"""water-jugs: a small, whole kind to copy. See docs/adding-a-puzzle.md."""

from examples.water_jugs import picture, rules, solver, tutoring
from service.core.fields import ListOf, Pair, Whole
from service.core.kind import MoveKind

KIND: MoveKind[rules.Jugs] = MoveKind(
    name="water-jugs",
    title="Water jugs",
    description="Fill, empty and pour until a jug holds the target.",
    example={"jugs": [3, 5], "target": 4},
    limits=lambda limits: {"jugs": 3, "litres": rules.MAX_LITRES},
    schema=rules.WaterJugsSchema,
    read=rules.read,
    rules=rules.JugRules,
    move=Pair("[from, to]", "Jugs count from 0; -1 is the tap and sink."),
    state=ListOf(Whole(), "The litres in each jug."),
    search=solver.search,
    reason=tutoring.reason,
    mistakes=tutoring.MISTAKES,
    generator=tutoring.GENERATOR,
    draw=picture.draw,
    algorithms=("bfs", "dfs", "iterative-deepening"),
)
