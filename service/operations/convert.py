"""convert: a puzzle in any form, given back as plain JSON and as text."""

from itertools import chain
from typing import Any

from marshmallow import fields

from service.grids.reading.text import usual_rows
from service.model.values import Json
from service.notation.encoding import plain_json
from service.notation.fields import JsonField, ListOf, String
from service.notation.schema import Schema
from service.notation.text_form import option_line
from service.operations.operation import AnyKind, Call, Operation, schema_for
from service.operations.requests import Parsed, parsed_in, puzzle_field


def plain_fields(kind: AnyKind, parsed: Parsed) -> Json:
    """The puzzle's fields in their plainest JSON, without those that are at their default."""
    notation = kind.notation
    tidied = notation.form.plain(parsed.puzzle, parsed.fields)
    plain = {}
    for name, described in notation.fields.items():
        value = tidied.get(name, parsed.fields.get(name))
        if name not in tidied and not _is_plain(value):
            # A field may load a value into a type of its own.
            value = parsed.written.get(name)
        if value is not None and (name in notation.form.fields or not _is_default(value, described.load_default)):
            # A copy of a million edges would not fit beside them.
            plain[name] = value if name in tidied and _is_plain(value, (list,)) else plain_json(value)
    return plain


def _is_plain(value: Any, containers: tuple[type, ...] = (list, tuple, dict)) -> bool:
    """It goes a level at a time, since there may be a million edges."""
    level, scalars = [value], {str, int, float, bool}
    while not (types := set(map(type, level))) <= scalars:
        if not types <= scalars | {*containers}:
            return False
        if not types <= {list, tuple}:
            level = [item.values() if type(item) is dict else item for item in level if type(item) not in scalars]
        level = list(chain.from_iterable(level))
    return True


def _is_default(value: Any, default: Any) -> bool:
    return type(value) is type(default) and value == default


def conversion(kind: AnyKind, parsed: Parsed) -> Json:
    notation, plain = kind.notation, plain_fields(kind, parsed)
    options = {name: value for name, value in plain.items() if name not in notation.form.fields}
    body = notation.form.write(plain)
    body += "\n" * bool(body)
    lines = "".join(f"{option_line(name, notation.fields[name], value)}\n" for name, value in options.items())
    return {"puzzle": plain, "text": body + lines, "bare_text": body, "options": options}


def _convert(kind: AnyKind, request: Json, call: Call) -> Json:
    parsed = parsed_in(kind, request, call)
    return conversion(kind, parsed) | {"usual_grid": usual_rows(kind.notation.fields, parsed.fields)}


def _answer_schema(kind: AnyKind) -> type[Schema]:
    return schema_for(
        kind,
        "Converted",
        puzzle=fields.Nested(kind.notation.schema, required=True),
        text=String("The whole puzzle, with a line for each option."),
        bare_text=String("The text without its options."),
        options=JsonField({"type": "object"}, "The options that are not at their default."),
        usual_grid=ListOf(String(), "The rows in the catalogue's `symbols`; null without a grid.", allow_none=True),
    )


CONVERT = Operation(
    name="convert",
    summary="Write a puzzle as JSON and as text",
    run=_convert,
    request_schema=lambda kind: schema_for(kind, "Convert", puzzle=puzzle_field(kind)),
    answer_schema=_answer_schema,
    example=lambda kind: {"puzzle": kind.example},
)
