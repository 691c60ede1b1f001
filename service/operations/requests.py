"""The request fields that several operations share: a puzzle, and where a learner stands in it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import orjson
from marshmallow import fields

from service.grids.reading.reader import GridField
from service.kinds.task import Playable
from service.model.budget import Limits
from service.model.errors import InvalidRequest, LimitExceeded, faults_under, quote
from service.model.values import Json
from service.notation.fields import JsonField
from service.notation.lines import Line
from service.notation.packed_rows import decoded_with_packed_rows
from service.notation.schema import Field, load
from service.notation.sharing import once
from service.notation.text_form import read_text
from service.operations.operation import AnyKind, Call

MAX_VIEWED_CELLS = 10_000
_JSON_OBJECT = re.compile(r'\ufeff?\s*\{\s*["}]')


@dataclass(frozen=True)
class Parsed:
    """A puzzle that has been read. It serves as any request's `puzzle`, and is not read again."""

    puzzle: Any
    fields: Json
    """As the kind's schema loaded them."""
    written: Json
    """As the schema was given them."""


def decoded(kind: AnyKind, body: bytes, decode: Callable[[bytes], Any]) -> Any:
    """What `decode` makes of one request's body, but with a large grid left in one piece, for `read_grid`."""
    if kind.task.playable:
        kind.task.playable.move.check_body(body)
    has_grid = isinstance(kind.notation.fields.get("grid"), GridField)
    return (has_grid and decoded_with_packed_rows(body, decode)) or decode(body)


def is_text(kind: AnyKind, written: object) -> bool:
    """Whether a puzzle is a text, alone or with options beside it. A plug-in may have a field named `text`."""
    if isinstance(written, dict):
        return "text" in written and "text" not in kind.notation.fields
    return isinstance(written, str)


def parse_puzzle(kind: AnyKind, written: Any, limits: Limits) -> Parsed:
    """Read a puzzle in any form: its fields, a text, or `text` with other fields beside it."""
    notation = kind.notation
    if isinstance(written, str) and (found := notation.form.shortcut(written)):
        return Parsed(*found, found[1])

    def parse(given: Any) -> Parsed:
        loaded = load(notation.validator, given)
        return Parsed(notation.read(loaded, limits), loaded, given)

    if not is_text(kind, written):
        return parse(written)
    options = {} if isinstance(written, str) else dict(written)
    text = written if isinstance(written, str) else options.pop("text")
    if not isinstance(text, str):
        raise InvalidRequest("/text", f"Expected the puzzle as a string, not {quote(text)}.")
    if _JSON_OBJECT.match(text):
        return parse(once(text, "JSON", lambda: _from_json_text(text)) | options)
    pointer = "" if text is written else "/text"
    return read_text(text, options, notation.form, notation.fields, limits, parse, pointer)


def _from_json_text(text: str) -> Any:
    try:
        return orjson.loads(text.removeprefix("\ufeff"))
    except orjson.JSONDecodeError as error:
        detail = f"This starts as JSON does, but is not JSON: {error.msg}, at column {error.colno}."
        raise Line(error.lineno, "").fault(detail) from None


class PuzzleField(fields.Nested):
    """Leaves the reading to `read_puzzle`, which knows the limits."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, partial: Any = None, **options: Any) -> Any:
        return value


def puzzle_field(kind: AnyKind) -> Field:
    return PuzzleField(kind.notation.schema, required=True, error_messages=JsonField.default_error_messages)


def parsed_in(kind: AnyKind, request: Json, call: Call) -> Parsed:
    written = request["puzzle"]
    if isinstance(written, Parsed):
        return written
    with faults_under("/puzzle"):
        return once(written, "puzzle", lambda: parse_puzzle(kind, written, call.limits))


def read_puzzle(kind: AnyKind, request: Json, call: Call) -> Any:
    return parsed_in(kind, request, call).puzzle


def read_viewable_puzzle(kind: AnyKind, request: Json, call: Call) -> Any:
    puzzle = read_puzzle(kind, request, call)
    cells = kind.notation.cells(puzzle)
    if cells > MAX_VIEWED_CELLS:
        raise LimitExceeded("/puzzle", "The number of cells to show", limit=MAX_VIEWED_CELLS, actual=cells)
    return puzzle


def is_playable(kind: AnyKind) -> bool:
    return kind.task.playable is not None


def playable_task(kind: AnyKind) -> Playable[Any, Any, Any]:
    assert kind.task.playable, "this operation is offered only where there are rules"
    return kind.task.playable


def example_moves(kind: AnyKind) -> list[Any]:
    """One legal move on the kind's example."""
    rules = playable_task(kind).rules(parse_puzzle(kind, kind.example, Limits()).puzzle)
    return list(rules.legal(rules.start))[:1]
