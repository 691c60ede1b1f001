"""The digits that may be used, a modulus and a remainder."""

import re
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError

from service.core.budget import Limits
from service.core.errors import InvalidRequest, quote
from service.core.fields import Described, Json, ListOf, Schema, Text, Whole

MAX_MODULUS = 1_000_000
_MAX_WRITTEN = 100


class _DigitsField(Described):
    """Reads the distinct digits, ascending. Their order and any repeats mean nothing."""

    _text = Text(limit=_MAX_WRITTEN)
    _list = ListOf(Whole(least=0, most=9), least=1, limit=_MAX_WRITTEN)

    def __init__(self) -> None:
        text = self._text.shape | {"pattern": "^[ ,]*[0-9][0-9 ,]*$"}
        super().__init__({"anyOf": [text, self._list.shape]}, 'The digits that may be used: "017" or [0, 1, 7].')

    def parse(self, value: Any) -> tuple[int, ...]:
        if isinstance(value, str):
            if stray := re.search(r"[^0-9\s,]", self._text.parse(value)):
                raise ValidationError(f'{quote(stray.group())} is not a digit. Write only 0 to 9, as in "017".')
            value = [int(digit) for digit in re.findall("[0-9]", value)]
        elif not isinstance(value, list):
            raise ValidationError(f'Expected a string such as "017" or a list such as [0, 1, 7], not {quote(value)}.')
        return tuple(sorted(set(self._list.parse(value))))


class DigitsSchema(Schema):
    digits = _DigitsField()
    modulus = Whole("What the number is divided by.", least=1, limit=MAX_MODULUS)
    remainder = Whole("What the division must leave; less than the modulus.", least=0)


@dataclass(frozen=True)
class Digits:
    digits: tuple[int, ...]
    modulus: int
    remainder: int

    @property
    def minimum(self) -> int:
        return self.modulus + self.remainder


def read_digits(fields: Json, limits: Limits) -> Digits:
    puzzle = Digits(**fields)
    if puzzle.remainder >= puzzle.modulus:
        detail = f"A remainder is less than its modulus: give at most {puzzle.modulus - 1:,}, not {puzzle.remainder:,}."
        raise InvalidRequest("/remainder", detail)
    return puzzle
