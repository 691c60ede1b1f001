"""Times every operation of every kind, small and at its limits, and lists them by time over that puzzle's solve.

    python -m benchmarks.survey [--kind K]... [--operation O]... [--route R]... [--top N] [--verbose]

Kinds come from the catalogue, and requests from each operation's own example, so new ones appear by themselves. The
command line is called in this process, so its times leave out the start of Python, which the section `hard-requests`
measures. They and Python's are processor time; those of HTTP are whole round trips.
"""

import inspect
import math
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import click
import orjson
from click.testing import CliRunner

import service
from benchmarks.largest import LARGEST
from benchmarks.measuring import exchange, ms, print_table
from service import Puzzle, Refusal
from service.cli import main as command_line
from service.model.errors import OUT_OF_REACH
from service.notation.encoding import plain_json
from service.operations.operation import AnyKind, Context, Operation, validator
from service.operations.registry import OPERATIONS, operations_of
from service.operations.requests import parse_puzzle
from service.puzzles.catalogue import Catalogue
from tests.servers import Server

ROUTES = ("http", "cli", "python")
# Quick work is repeated for about this long, and its least time is taken.
_REPEAT_SECONDS = 0.02
# Nobody waits on less than this, however many solves it is.
_NOTICEABLE_SECONDS = 0.02
_CLASS = 30


@dataclass
class Request:
    operation: str
    body: dict
    variant: str = ""
    include: tuple[str, ...] = ()


@dataclass
class Row:
    kind: str
    puzzle: str
    request: Request
    seconds: dict[str, float] = field(default_factory=dict)
    outcome: str = ""
    """The size of the answer, or the code of the refusal."""
    solves: float = 0


def puzzles_of(kind: AnyKind) -> Iterator[tuple[str, dict]]:
    yield "example", kind.example
    for name, make in LARGEST.get(kind.name, {}).items():
        yield name, make()
    if kind.generator and kind.name not in LARGEST:
        yield "hard", Puzzle.generate(kind, seed=1, difficulty="hard").to_json()


def _attempts(kind: AnyKind, puzzle: dict) -> tuple[list[Any], Any]:
    """The moves of a solution, if there are rules, and the right answer."""
    call, task = Context().begin(), kind.task
    with suppress(*OUT_OF_REACH):
        parsed = parse_puzzle(kind, puzzle, call.limits).puzzle
        start = task.playable and task.playable.rules(parsed).start
        moves = task.playable.completed(parsed, [], start, call.budget)[1] if task.playable else []
        return plain_json(moves), plain_json(task.main_value(parsed, call.budget))
    return [], None


def requests_for(kind: AnyKind, operation: Operation, puzzle: dict, moves: list[Any], answer: Any) -> Iterator[Request]:
    """The operation as most would ask for it, and then with each field that makes it work harder."""
    request = partial(Request, operation.name)
    if operation.body_is_puzzle:
        yield request(puzzle)
        if kind.task.extras:
            yield request(puzzle, "all extras", tuple(kind.task.extras))
        return
    known, example = validator(operation, kind).fields, operation.example(kind)
    if "puzzle" not in known:
        if puzzle is kind.example:
            yield request(example)
            if "difficulty" in known:
                yield request(example | {"difficulty": "hard"}, "hard")
            if "learners" in known:
                yield request(
                    example | {"difficulty": "hard", "learners": list(range(_CLASS))}, f"hard, {_CLASS} learners"
                )
        return
    plain = {name: value for name, value in example.items() if known[name].required} | {"puzzle": puzzle}
    if operation.name == "check":
        if answer is not None:
            yield request(plain | {"answer": answer}, "right answer")
            yield request(plain | {"answer": answer[::-1] if isinstance(answer, list) else 7}, "another answer")
        if moves:
            yield request(plain | {"moves": moves}, "all the moves")
    else:
        yield request(plain)
    if "moves" in known and moves:
        yield request(plain | {"moves": moves[: len(moves) // 2]}, "half the moves")
    if "show" in known:
        yield from (request(plain | {"show": show}, show) for show in kind.view.shows if show != "puzzle")


def _by_http(server: Server, kind: str, request: Request) -> Callable[[], str]:
    query = f"?include={','.join(request.include)}" * bool(request.include)
    body = orjson.dumps(request.body)

    def ask() -> str:
        status, answer = exchange(server, f"/v1/{kind}/{request.operation}{query}", body)
        return f"{len(answer):,} bytes" if status < 300 else orjson.loads(answer)["code"]

    return ask


def _by_command(server: Server, kind: str, request: Request) -> Callable[[], str] | None:
    if request.operation not in command_line.commands:
        return None
    arguments = [request.operation, kind, "-", *(f"--include={name}" for name in request.include)]
    body = orjson.dumps(request.body)

    def ask() -> str:
        result = CliRunner().invoke(command_line, arguments, body, catch_exceptions=False)
        return result.stderr.split(": ")[1].strip() if result.exit_code else f"{len(result.stdout_bytes):,} bytes"

    return ask


def _by_python(server: Server, kind: str, request: Request) -> Callable[[], str] | None:
    """The time includes reading the puzzle, as it does by the other routes."""
    name = request.operation
    fields = {"puzzle": request.body} if OPERATIONS[name].body_is_puzzle else dict(request.body)
    puzzle = fields.pop("puzzle", None)
    fields |= {"include": request.include} if request.include else {}
    method = getattr(Puzzle, name, None) or getattr(service, name, None)
    if method is None or (puzzle is None and "self" in inspect.signature(method).parameters):
        return None

    def ask() -> str:
        try:
            method(kind if puzzle is None else Puzzle(kind, **puzzle), **fields)
        except Refusal as refusal:
            return refusal.code
        return "answered"

    return ask


_ASKERS = dict(zip(ROUTES, (_by_http, _by_command, _by_python), strict=True))


def _timed(ask: Callable[[], str], clock: Callable[[], float], is_first: bool) -> tuple[float, str]:
    """The first request of its sort may load a kernel, so it is not counted."""
    if is_first:
        ask()
    least, spent = math.inf, 0.0
    while spent < _REPEAT_SECONDS:
        started = clock()
        outcome = ask()
        taken = clock() - started
        least, spent = min(least, taken), spent + taken
    return least, outcome


def survey(server: Server, kind: AnyKind, operations: Collection[str], routes: Collection[str]) -> Iterator[Row]:
    chosen = [each for each in operations_of(kind) if not operations or each.name in {"solve", *operations}]
    for name, puzzle in puzzles_of(kind):
        moves, answer = _attempts(kind, puzzle)
        solving: dict[str, float] = {}
        too_large = set()
        for request in (request for each in chosen for request in requests_for(kind, each, puzzle, moves, answer)):
            if request.operation in too_large:
                continue
            row, is_loaded = Row(kind.name, name, request), False
            for route in routes:
                if ask := _ASKERS[route](server, kind.name, request):
                    clock = time.perf_counter if route == "http" else time.process_time
                    row.seconds[route], outcome = _timed(ask, clock, is_first=puzzle is kind.example and not is_loaded)
                    is_loaded = is_loaded or route != "http"
                    row.outcome = row.outcome or outcome
                # A refusal is the same by every route, and slow to ask for where the puzzle is large.
                if row.outcome == "limit_exceeded":
                    too_large |= set() if request.variant else {request.operation}
                    break
            solving = solving or row.seconds
            row.solves = max((row.seconds[route] / solving[route] for route in row.seconds), default=0)
            yield row


def _cells(row: Row, routes: Collection[str]) -> list[str]:
    request = ", ".join(filter(None, (row.request.operation, row.request.variant)))
    times = [ms(row.seconds[route]) if route in row.seconds else "" for route in routes]
    return [row.kind, row.puzzle, request, f"{row.solves:,.1f}", *times, row.outcome]


def run(
    server: Server,
    kinds: Collection[str] = (),
    operations: Collection[str] = (),
    routes: Collection[str] = ROUTES,
    top: int | None = None,
    is_verbose: bool = False,
) -> None:
    catalogue = Catalogue()
    surveyed = map(catalogue.kind, kinds) if kinds else catalogue
    rows = []
    for kind in surveyed:
        for row in survey(server, kind, operations, routes):
            rows.append(row)
            if is_verbose:
                click.echo(" | ".join(_cells(row, routes)), err=True)
    rows.sort(key=lambda row: -row.solves)
    heads = ["kind", "puzzle", "request", "solves", *routes, "answer"]
    slow = [row for row in rows if max(row.seconds.values(), default=0) >= _NOTICEABLE_SECONDS]
    quick = [row for row in rows if max(row.seconds.values(), default=0) < _NOTICEABLE_SECONDS]
    for title, part in (("or more", slow), ("or less", quick)):
        title = f"Survey: {len(part)} requests of {ms(_NOTICEABLE_SECONDS)} {title}, by time over that puzzle's solve"
        print_table(title, heads, (_cells(row, routes) for row in part[:top]))


@click.command(help=__doc__)
@click.option("--kind", "kinds", multiple=True)
@click.option("--operation", "operations", multiple=True, type=click.Choice(list(OPERATIONS)))
@click.option("--route", "routes", multiple=True, type=click.Choice(ROUTES), default=ROUTES)
@click.option("--top", type=int, help="List only so many rows of each table.")
@click.option("--verbose", is_flag=True, help="Write each row to standard error as it is measured.")
def main(
    kinds: tuple[str, ...], operations: tuple[str, ...], routes: tuple[str, ...], top: int | None, verbose: bool
) -> None:
    server = Server(workers=None, kinds=kinds)
    with server if "http" in routes else nullcontext():
        run(server, kinds, operations, routes, top, verbose)


if __name__ == "__main__":
    main()
