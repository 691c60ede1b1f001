"""A puzzle that is read once, and has every operation as a method."""

import math
import pkgutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from pickle import PicklingError
from typing import Any, Self

import numpy as np

from service.grids.reading.reader import GridField
from service.library.arguments import DEFAULT_LIMITS, as_json, find_kind, installed_kinds, request_of
from service.library.results import (
    AssignResult,
    CheckResult,
    CompareResult,
    HasJson,
    HintResult,
    Html,
    PlayResult,
    QuestionResult,
    Result,
    SolveResult,
    Svg,
    TraceResult,
)
from service.model.budget import DEFAULT_SECONDS, Limits
from service.model.errors import InvalidRequest, LimitExceeded, NotFound
from service.model.generation import Difficulty
from service.model.outcomes import UNSOLVABLE
from service.model.values import MAX_EXACT, Array, Json
from service.notation.encoding import plain_json
from service.notation.packed_rows import PackedRows, packed_rows_in
from service.operations.convert import conversion, plain_fields
from service.operations.operation import AnyKind, Context, Report, unreported
from service.operations.registry import describe, find_operation
from service.operations.requests import is_text, parse_puzzle
from service.operations.solve import solve_parsed, wanted_from

Moves = Sequence[Any] | Array | str

_LONGEST_REPR = 200


class Puzzle(HasJson):
    """A puzzle of a named kind, or of a `Kind` of your own, as text, or with the fields that it has in JSON.

    A field may hold tuples and NumPy arrays where JSON has lists. Each call has `time_budget` seconds of its own,
    unless it is given another. Anything that HTTP would refuse raises a `Refusal`.
    """

    seed: str | int | None = None
    """Of a generated puzzle: gives it again."""
    difficulty: Difficulty | None = None
    """Of a generated puzzle."""

    def __init__(
        self,
        kind: str | AnyKind,
        text: str | None = None,
        /,
        *,
        time_budget: float = DEFAULT_SECONDS,
        limits: Limits = DEFAULT_LIMITS,
        **fields: Any,
    ) -> None:
        self._kind = find_kind(kind)
        self._time_budget, self._limits = time_budget, limits
        given = {name: self._field(name, value) for name, value in fields.items()}
        if text is not None and not isinstance(text, str):
            raise InvalidRequest("", "Give a puzzle's text as a string, and any field by name, such as `grid=`.")
        written = given if text is None else given | {"text": text} if given else text
        self._parsed = parse_puzzle(self._kind, written, limits)
        self._given = None if is_text(self._kind, written) else given

    @cached_property
    def _fields(self) -> Json:
        return plain_fields(self._kind, self._parsed) if self._given is None else self._given

    @classmethod
    def generate(
        cls,
        kind: str | AnyKind,
        /,
        *,
        seed: str | int | None = None,
        difficulty: Difficulty | None = None,
        time_budget: float = DEFAULT_SECONDS,
        limits: Limits = DEFAULT_LIMITS,
        **order: Any,
    ) -> Self:
        """A puzzle of measured difficulty. `order` holds `cost`, `exposes` or the kind's sizes."""
        found = find_kind(kind)
        request = request_of({"seed": seed, "difficulty": difficulty, **order})
        answer = find_operation(found, "generate").raw(found, request, Context(limits, time_budget))
        puzzle = cls(found, time_budget=time_budget, limits=limits, **answer["puzzle"])
        puzzle.seed, puzzle.difficulty = answer["seed"], answer["difficulty"]
        return puzzle

    @classmethod
    def assign(
        cls,
        kind: str | AnyKind,
        /,
        learners: Iterable[str | int],
        *,
        seed: str | int | None = None,
        difficulty: Difficulty | None = None,
        progress: Report = unreported,
        time_budget: float = DEFAULT_SECONDS,
        limits: Limits = DEFAULT_LIMITS,
        **order: Any,
    ) -> AssignResult:
        """A different puzzle of equal effort for each learner. `progress` is told how many are done, of how many."""
        found = find_kind(kind)
        request = request_of({"learners": learners, "seed": seed, "difficulty": difficulty, **order})
        context = Context(limits, time_budget, report=progress)
        return AssignResult(find_operation(found, "assign").raw(found, request, context))

    @classmethod
    def worksheet(
        cls,
        kind: str | AnyKind,
        /,
        assignments: AssignResult | Iterable[Result | Mapping[str, Any]],
        *,
        key: bool = False,
        title: str | None = None,
        progress: Report = unreported,
        time_budget: float = DEFAULT_SECONDS,
        limits: Limits = DEFAULT_LIMITS,
        **options: Any,
    ) -> Html:
        """A printable page for each learner or, with `key`, the answers. `options` are a `question`, or `check`'s."""
        found = find_kind(kind)
        listed = assignments.assignments if isinstance(assignments, AssignResult) else assignments
        request = request_of({"assignments": listed, "key": key, "title": title, **options})
        context = Context(limits, time_budget, report=progress)
        return Html(find_operation(found, "worksheet").raw(found, request, context).decode())

    @property
    def kind(self) -> str:
        return self._kind.name

    def to_json(self) -> Json:
        """The puzzle as HTTP takes it."""
        fields: Json = plain_json(self._fields)
        return fields

    def to_text(self) -> str:
        """The puzzle in its kind's text form, which reads back as the same puzzle."""
        return str(conversion(self._kind, self._parsed)["text"])

    def convert(self) -> Result:
        """The puzzle as plain JSON and as text, with its options apart."""
        return Result(self._ask("convert", None))

    def solve(
        self, *, include: Iterable[str] | str = (), omit: Iterable[str] | str = (), time_budget: float | None = None
    ) -> SolveResult:
        """The proved answer. `include` names extras to add, and `omit` may name "moves"."""
        wanted = wanted_from(self._kind, *([names] if isinstance(names, str) else names for names in (include, omit)))
        context = Context(self._limits, self._seconds(time_budget), wanted)
        return SolveResult(solve_parsed(self._kind, self._parsed, context.begin()))

    def play(
        self, moves: Moves | None = None, *, path: Any = None, answer: Any = None, time_budget: float | None = None
    ) -> PlayResult:
        """The position after these moves, by the rules alone."""
        return PlayResult(self._ask("play", time_budget, moves=moves, path=path, answer=answer))

    def check(
        self,
        moves: Moves | None = None,
        *,
        path: Any = None,
        answer: Any = None,
        time_budget: float | None = None,
        **options: Any,
    ) -> CheckResult:
        """Grade `moves` or an `answer`. `options` are a `question`, or the kind's own, such as a graph's `ties`."""
        return CheckResult(self._ask("check", time_budget, moves=moves, path=path, answer=answer, **options))

    def hint(
        self,
        moves: Moves | None = None,
        *,
        path: Any = None,
        answer: Any = None,
        level: int = 3,
        time_budget: float | None = None,
    ) -> HintResult:
        """Level 1 says whether these moves are on track, 2 adds why, and 3 the next move."""
        return HintResult(self._ask("hint", time_budget, moves=moves, path=path, answer=answer, level=level))

    def trace(
        self,
        algorithm: str | None = None,
        *,
        order: str | Sequence[str] | None = None,
        max_steps: int | None = None,
        max_waiting: int | None = None,
        time_budget: float | None = None,
    ) -> TraceResult:
        """A textbook search, step by step. `order` is that in which moves are tried, such as "DULR"."""
        return TraceResult(
            self._ask(
                "trace", time_budget, algorithm=algorithm, order=order, max_steps=max_steps, max_waiting=max_waiting
            )
        )

    def question(
        self,
        question: str | Mapping[str, Any] = "order",
        *,
        ask: str | None = None,
        algorithm: str | None = None,
        step: int | None = None,
        ties: str | None = None,
        order: str | Sequence[str] | None = None,
        time_budget: float | None = None,
    ) -> QuestionResult:
        """An exam question about a search, and its key. `question` is what is asked, or all that `check` takes."""
        if named := request_of({"ask": ask, "algorithm": algorithm, "step": step, "ties": ties, "order": order}):
            question = ({"ask": question} if isinstance(question, str) else dict(question)) | named
        return QuestionResult(self._ask("question", time_budget, question=question))

    def compare(
        self,
        algorithms: Sequence[str] | str | None = None,
        *,
        max_steps: int | None = None,
        time_budget: float | None = None,
    ) -> CompareResult:
        """What several textbook searches do; by default, all that suit the kind."""
        algorithms = [algorithms] if isinstance(algorithms, str) else algorithms
        return CompareResult(self._ask("compare", time_budget, algorithms=algorithms, max_steps=max_steps))

    def picture(
        self,
        moves: Moves | None = None,
        *,
        path: Any = None,
        answer: Any = None,
        show: str = "puzzle",
        animate: bool = False,
        time_budget: float | None = None,
    ) -> Svg:
        """The puzzle after these moves or, with `show="solution"`, the best way on from them."""
        return Svg(
            self._ask(
                "picture", time_budget, moves=moves, path=path, answer=answer, show=show, animate=animate
            ).decode()
        )

    def _ask(self, operation: str, time_budget: float | None, /, **fields: Any) -> Any:
        answer = fields.get("answer")
        # JSON has neither infinity, which is how programs say "no way", nor exact large integers.
        if isinstance(answer, float) and answer == math.inf:
            fields["answer"] = UNSOLVABLE
        elif isinstance(answer, int) and abs(answer) > MAX_EXACT:
            fields["answer"] = str(Decimal(answer))
        elif isinstance(answer, Mapping) and any(isinstance(state, tuple) for state in answer):
            # Nor can a cell be a key in JSON, so a table of distances goes as pairs.
            fields["answer"] = list(answer.items())
        request = request_of(fields) | {"puzzle": self._parsed}
        context = Context(self._limits, self._seconds(time_budget))
        return find_operation(self._kind, operation).raw(self._kind, request, context)

    def _seconds(self, time_budget: float | None) -> float:
        return self._time_budget if time_budget is None else time_budget

    def _field(self, name: str, value: Any) -> Any:
        field: Any = self._kind.notation.schema._declared_fields.get(name)
        if getattr(field, "takes_arrays", False):
            if isinstance(value, np.ndarray) and value.ndim:
                rows = field.parse(value)
                return rows if isinstance(rows, PackedRows) else as_json(name, rows)
            if isinstance(field, GridField) and (packed := packed_rows_in(value)):
                return packed
            if isinstance(rows := as_json(name, value), list) and all(isinstance(row, list) for row in rows):
                return [[int(cell) if type(cell) is bool else cell for cell in row] for row in rows]
            return rows
        return as_json(name, value)

    def _repr_svg_(self) -> str | None:
        try:
            return str(self.picture())
        except LimitExceeded:
            # A notebook then falls back on the text.
            return None

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields.items())
        return f"Puzzle({self.kind!r}, {fields[:_LONGEST_REPR]}{'…' * (len(fields) > _LONGEST_REPR)})"

    def __eq__(self, other: object) -> bool:
        """However each was written."""
        return isinstance(other, Puzzle) and (self.kind, self.to_text()) == (other.kind, other.to_text())

    def __hash__(self) -> int:
        return hash((self.kind, self.to_text()))

    def __reduce__(self) -> tuple[Any, ...]:
        """A process pool gets the fields, and reads them again."""
        options = {"time_budget": self._time_budget, "limits": self._limits}
        kind = self.kind if _is_catalogued(self._kind) else _Exported(self._kind)
        return _rebuild, (kind, self._fields | options), {"seed": self.seed, "difficulty": self.difficulty}


def catalogue() -> list[Json]:
    """Every kind, as `GET /v1/puzzles` lists them."""
    entries: list[Json] = plain_json([describe(kind, DEFAULT_LIMITS) for kind in installed_kinds()])
    return entries


def _is_catalogued(kind: AnyKind) -> bool:
    with suppress(NotFound):
        return installed_kinds().kind(kind.name) is kind
    return False


class _Exported:
    """A kind of one's own is full of functions, so it is pickled as they are: by its name in its module."""

    def __init__(self, kind: AnyKind) -> None:
        self.kind = kind

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        for module_name, module in list(sys.modules.items()):
            for name, value in list(getattr(module, "__dict__", {}).items()):
                if value is self.kind:
                    return pkgutil.resolve_name, (f"{module_name}:{name}",)
        raise PicklingError(f"The kind {self.kind.name} must have a name at the top level of a module.")


def _rebuild(kind: str | AnyKind | _Exported, fields: Json) -> Puzzle:
    return Puzzle(kind.kind if isinstance(kind, _Exported) else kind, **fields)
