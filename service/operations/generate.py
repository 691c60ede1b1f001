"""generate: a puzzle of measured difficulty, the same for the same seed."""

import secrets
from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import ValidationError

from service.core.budget import Budget
from service.core.errors import GenerationFailed, InvalidRequest, quote
from service.core.fields import Choice, Described, Field, Json, Schema, Text, Whole, load, whole_number
from service.core.generation import Band, Dice, Difficulty, Order
from service.core.kind import MoveKind
from service.core.outcomes import UNSOLVABLE
from service.operations.check import grade_value
from service.operations.operation import AnyKind, Context, Operation, schema_for, validator
from service.operations.requests import puzzle_field
from service.operations.solve import SOLVE

TRIES = 200
MAX_COST = 1_000_000
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class _Seed(Described):
    _text = Text(limit=1000)

    def __init__(self, **options: Any) -> None:
        shape = {"anyOf": [self._text.shape, {"type": "integer"}]}
        super().__init__(shape, "The same seed gives the same puzzle. Without one, one is chosen.", **options)

    def parse(self, value: Any) -> str | int:
        if type(value) not in (str, int, float):
            raise ValidationError(f"Expected text or an integer, not {quote(value)}.")
        return self._text.parse(value) if isinstance(value, str) else whole_number(value)


def _generate(kind: AnyKind, request: Json, context: Context) -> Json:
    generator = kind.generator
    if request["generator"] not in (None, generator.version):
        raise InvalidRequest(
            "/generator",
            f"This release has generator {generator.version} for {kind.name}, and cannot repeat another's "
            "puzzles. Grade from the stored puzzle.",
        )
    seed = secrets.token_hex(8) if request["seed"] is None else request["seed"]
    dice = Dice(f"{kind.name}:{seed}")
    for order in _orders(kind, request):
        for _ in range(TRIES):
            context.budget.check()
            draft = generator.draft(order, dice, context.budget)
            if draft is not None and _fills(kind, draft, order, context):
                return {"puzzle": draft, "seed": seed, "generator": generator.version, "difficulty": order.difficulty}
    raise GenerationFailed(
        f"No such {kind.name} puzzle was found in {TRIES} tries; there may be none. "
        "Ask for other sizes, or another difficulty or cost."
    )


def _orders(kind: AnyKind, request: Json) -> Iterator[Order]:
    """What was asked for. With no difficulty named, sizes that rule out the usual one get another."""
    bands, exposes = kind.generator.bands, request["exposes"]
    sizes = {name: request[name] for name in kind.generator.sizes if request[name] is not None}
    cost, named = request.get("cost"), request["difficulty"]
    if cost is not None:
        if named:
            raise InvalidRequest("/cost", "Give `cost` or `difficulty`, not both.")
        reached = [difficulty for difficulty in DIFFICULTIES if cost >= bands[difficulty].lowest]
        yield Order(reached[-1] if reached else "easy", Band(cost, cost), sizes, exposes)
        return
    usual: tuple[Difficulty, ...] = DIFFICULTIES if exposes else ("medium", "easy", "hard")
    for difficulty in [named] if named else usual:
        yield Order(difficulty, bands[difficulty], sizes, exposes)


def _fills(kind: AnyKind, draft: Json, order: Order, context: Context) -> bool:
    puzzle = kind.read(load(validator(SOLVE, kind), draft), context.limits)
    measure = (kind.generator.measure or kind.main_value)(puzzle, context.budget)
    if measure in (None, UNSOLVABLE) or measure not in order.band:
        return False
    return order.exposes is None or _exposes(kind, puzzle, order.exposes, context.budget)


def _exposes(kind: AnyKind, puzzle: Any, code: str, budget: Budget) -> bool:
    mistake = next(mistake for mistake in kind.mistakes if mistake.code == code)
    grades = [grade_value(kind, puzzle, value, {}, budget) for value in mistake.answers(puzzle, budget)]
    return bool(grades) and all(grade.verdict != "correct" for grade in grades)


def _request_schema(kind: AnyKind) -> type[Schema]:
    codes = [mistake.code for mistake in kind.mistakes]
    members: dict[str, Field] = {
        "seed": _Seed(default=None),
        "difficulty": Choice(DIFFICULTIES, "By default medium, where the sizes allow it.", default=None),
        "exposes": Choice(codes, "A mistake that must get this puzzle wrong.", default=None),
        "generator": Whole("Refuse unless this is the generator's version.", default=None),
        **kind.generator.sizes,
    }
    if isinstance(kind, MoveKind):
        about = "The exact least cost wanted, in place of `difficulty`."
        members["cost"] = Whole(about, least=0, limit=MAX_COST, default=None)
    return schema_for(kind, "Generate", **members)


def _answer_schema(kind: AnyKind) -> type[Schema]:
    return schema_for(
        kind,
        "Generated",
        puzzle=puzzle_field(kind),
        seed=_Seed(),
        generator=Whole("Raised by a release that changes what seeds give."),
        difficulty=Choice(DIFFICULTIES),
    )


GENERATE = Operation(
    name="generate",
    summary="Generate a puzzle",
    run=_generate,
    request_schema=_request_schema,
    answer_schema=_answer_schema,
    example=lambda kind: {"seed": "ada", "difficulty": "easy"},
)
