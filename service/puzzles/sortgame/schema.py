"""A list of up to ten numbers."""

from typing import Any

from marshmallow import ValidationError

from service.core.errors import quote
from service.core.fields import MAX_EXACT, Described, ListOf, Schema

MAX_VALUES = 10

Values = tuple[float, ...]


class Number(Described):
    def __init__(self) -> None:
        super().__init__({"type": "number", "minimum": -MAX_EXACT, "maximum": MAX_EXACT})

    def parse(self, value: Any) -> Any:
        if type(value) is not int and type(value) is not float:
            raise ValidationError(f"Expected a number, not {quote(value)}.")
        if not -MAX_EXACT <= value <= MAX_EXACT:
            raise ValidationError("Numbers beyond ±2^53 are refused, because JSON readers round them.")
        return value


class SortgameSchema(Schema):
    values = ListOf(Number(), "The numbers to put in non-decreasing order.", least=1, limit=MAX_VALUES)
