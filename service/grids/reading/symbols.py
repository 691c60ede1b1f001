"""Grids in which a puzzle's own fields, and not only its legend, give symbols a meaning."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from marshmallow import ValidationError

from service.grids.grid import Grid
from service.grids.reading.coding import Coding
from service.grids.reading.legend import Legend, LegendField, plain
from service.grids.reading.reader import GridField
from service.grids.reading.text import grid_form
from service.model.errors import InvalidRequest, quote
from service.model.messages import Message
from service.model.values import Array, Json
from service.notation.fields import JsonField
from service.notation.schema import OverLimit
from service.notation.text_form import TextForm

_MEMBER = r"(\S) ?[=:] ?([^\s,]++)[\s,]*+"


class Symbol(JsonField):
    def __init__(self) -> None:
        super().__init__({"type": "string", "minLength": 1})

    def parse(self, value: Any) -> str:
        symbol = plain(value) if isinstance(value, str) and len(value) < 8 else ""
        if len(symbol) != 1 or symbol in "\r\n":
            raise ValidationError(f"Expected one symbol of the grid, not {quote(value)}.")
        return symbol


class BySymbol(JsonField):
    """An object that gives each of a few symbols a value."""

    def __init__(self, value: JsonField, about: str, limit: int) -> None:
        self._value, self._limit = value, limit
        shape = {"type": "object", "additionalProperties": value.shape, "maxProperties": limit}
        super().__init__(shape, about, default=None)

    def parse(self, value: Any) -> Json:
        if not isinstance(value, dict):
            raise ValidationError(f"Expected an object with a member for each symbol, not {quote(value)}.")
        if len(value) > self._limit:
            raise ValidationError([OverLimit("The number of symbols", self._limit, len(value))])
        members = {}
        for symbol, item in value.items():
            try:
                members[Symbol().parse(str(symbol))] = self._value.parse(item)
            except ValidationError as error:
                raise ValidationError({str(symbol): error.messages}) from None
        return members

    def from_text(self, text: str) -> Any:
        """Members as `symbol=value`, with spaces or commas between."""
        if not re.fullmatch(f"(?:{_MEMBER})+", text):
            raise ValidationError(f"Write each as symbol=value, with spaces between; not {quote(text)}.")
        return {symbol: self._value.from_text(value) for symbol, value in re.findall(_MEMBER, text)}


def named_roles(legend: Mapping[str, str] | None) -> dict[str, str]:
    """The role of each symbol that a client's legend names."""
    return {symbol: role for role, symbols in (legend or {}).items() for symbol in plain(symbols)}


def advised(refusal: InvalidRequest, advice: str) -> InvalidRequest:
    """The refusal, with more advice if it is about a symbol that has no meaning."""
    if "is not in the legend" not in refusal.detail:
        return refusal
    return InvalidRequest(refusal.faults[0][0], f"{refusal.detail} {advice}", **refusal.members)


def coded(grid: Grid, code_of: Mapping[str, int]) -> Array:
    """A read-only matrix of a byte for each cell, by its symbol; 0 for a symbol that has no code."""
    return np.frombuffer(Coding(code_of, 0)(grid.written), np.uint8).reshape(grid.rows, grid.cols)


def wide_legend_field(legend: Legend, widened: Callable[[Json], tuple[Json, Legend]] | None = None) -> LegendField:
    field = legend.field()
    assert isinstance(field, LegendField)
    field.widened = widened
    return field


def rows_form(legend: LegendField, sentence: Message) -> TextForm[Any]:
    """The usual text form of a grid, described in other words."""
    form = grid_form({"grid": GridField(), "legend": legend})
    assert form
    return replace(form, sentence=sentence)
