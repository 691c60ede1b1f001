"""Which symbol of a grid stands for which role."""

import unicodedata
from collections.abc import Callable, Mapping

from service.grids.reading.coding import Coding
from service.model.errors import InvalidRequest, quote
from service.model.values import Json
from service.notation.fields import JsonField, Record, String
from service.notation.normal_form import normalised
from service.notation.packed_rows import PackedRows

UNKNOWN = 255

_MAX_SYMBOLS_PER_ROLE = 256
_ZERO_WIDTH_JOINER = "\u200d"


def plain(text: str) -> str:
    """Drop differences that do not show: byte-order marks, emoji style selectors, decomposed accents."""
    if text.isascii():
        return text
    for invisible in "\ufeff\ufe0e\ufe0f":
        text = text.replace(invisible, "")
    return normalised(text)


class LegendField(Record):
    widened: "Callable[[Json], tuple[Json, Legend]] | None" = None
    """For a kind whose other fields name symbols too: the fields and the legend with which its grid is read."""

    def __init__(self, legend: "Legend", members: Mapping[str, JsonField], about: str) -> None:
        self.legend = legend
        super().__init__(members, about, default=None)


class Legend:
    """A kind's roles, numbered in the order given, each with its default symbols."""

    def __init__(self, **defaults: str) -> None:
        self.roles = tuple(defaults)
        self.first_symbols = {role: symbols[0] for role, symbols in defaults.items()}
        self._defaults = {symbol: role for role, symbols in defaults.items() for symbol in symbols + symbols.lower()}
        self._default_coding = self._coding(self._defaults)

    def field(self) -> Record:
        members = {role: String(limit=_MAX_SYMBOLS_PER_ROLE, required=False) for role in self.roles}
        about = f"Symbols to use in place of the defaults: {symbols_by_role(self._defaults)}."
        return LegendField(self, members, about)

    def meanings(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """The role of each symbol, once the client's legend has replaced the roles that it names."""
        if not chosen:
            return self._defaults.copy()
        named: dict[str, str] = {}
        for role, symbols in chosen.items():
            for symbol in plain(symbols):
                if _joins_its_neighbour(symbol):
                    raise InvalidRequest(
                        f"/legend/{role}",
                        f"{quote(symbols)} has a symbol made of several characters. Use a single one.",
                    )
                if named.setdefault(symbol, role) != role:
                    raise InvalidRequest(
                        f"/legend/{role}", f"{quote(symbol)} is both {named[symbol]} and {role}. Keep one."
                    )
        return {symbol: role for symbol, role in self._defaults.items() if role not in chosen} | named

    def codes(self, symbols: str | PackedRows, meanings: Mapping[str, str]) -> bytes:
        """The number of each symbol's role, or UNKNOWN."""
        return (self._default_coding if meanings == self._defaults else self._coding(meanings))(symbols)

    def _coding(self, meanings: Mapping[str, str]) -> Coding:
        return Coding({symbol: self.roles.index(role) for symbol, role in meanings.items()}, UNKNOWN)


def _joins_its_neighbour(symbol: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= symbol <= "\U0001f3ff"
    is_half_a_flag = "\U0001f1e6" <= symbol <= "\U0001f1ff"
    is_mark = unicodedata.category(symbol) in ("Mn", "Me")
    return is_skin_tone or is_half_a_flag or is_mark or symbol == _ZERO_WIDTH_JOINER


def symbols_by_role(meanings: Mapping[str, str]) -> str:
    by_role = dict.fromkeys(meanings.values(), "")
    for symbol, role in meanings.items():
        by_role[role] += symbol
    return ", ".join(f"{role} {quote(symbols)}" for role, symbols in by_role.items())
