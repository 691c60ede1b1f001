"""The text form of any kind whose schema has a grid and a legend."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from service.grids.grid import Grid
from service.grids.reading.legend import Legend, LegendField
from service.grids.reading.reader import GridField, read_grid
from service.model.errors import FieldRefusal
from service.model.messages import Message, commas
from service.model.values import Json
from service.notation.encoding import to_json
from service.notation.lines import as_seen
from service.notation.packed_rows import PackedRows, in_rows
from service.notation.schema import Field
from service.notation.text_form import Text, TextForm, escaped

# The grid has been read within its limit already.
_ANY_SIZE = 2**62
_SAMPLE = 10_000


def grid_form(fields: Mapping[str, Field]) -> TextForm[Any] | None:
    if not (described := _legend_in(fields)):
        return None
    symbols = commas(_keyed(role, symbol) for role, symbol in described.legend.first_symbols.items())
    return TextForm(
        Message("grid-form", "A line for each row, and a symbol for each cell: {symbols}.", symbols=symbols),
        ("grid",),
        _read,
        _write,
        lambda puzzle, loaded: {"grid": _plain_rows(*_widened(described, loaded))},
    )


def _keyed(role: str, symbol: str) -> Message | str:
    """A plug-in's own role goes by its name."""
    return {
        "floor": Message("floor-symbol", "{symbol} floor", symbol=symbol),
        "wall": Message("wall-symbol", "{symbol} wall", symbol=symbol),
        "start": Message("start-symbol", "{symbol} start", symbol=symbol),
        "goal": Message("goal-symbol", "{symbol} goal", symbol=symbol),
        "source": Message("source-symbol", "{symbol} source", symbol=symbol),
        "ice": Message("ice-symbol", "{symbol} ice", symbol=symbol),
        "block": Message("block-symbol", "{symbol} block", symbol=symbol),
        "water": Message("water-symbol", "{symbol} water", symbol=symbol),
        "land": Message("land-symbol", "{symbol} land", symbol=symbol),
    }.get(role, f"{symbol} {role}")


def usual_rows(fields: Mapping[str, Field], loaded: Json) -> Sequence[str] | None:
    """The grid in the first symbol of each role, whatever it was written in; None if the kind has no such grid."""
    if not (described := _legend_in(fields)):
        return None
    grid = read_grid(*_widened(described, loaded), _ANY_SIZE)
    usual = described.legend.first_symbols
    table = {ord(symbol): usual.get(role, symbol) for symbol, role in _roles_in(grid).items()}
    return in_rows(grid.symbols.translate(table), grid.cols)


def _legend_in(fields: Mapping[str, Field]) -> LegendField | None:
    described = fields.get("legend")
    return described if isinstance(described, LegendField) and isinstance(fields.get("grid"), GridField) else None


def _widened(described: LegendField, loaded: Json) -> tuple[Json, Legend]:
    return described.widened(loaded) if described.widened else (loaded, described.legend)


def _roles_in(grid: Grid) -> dict[str, str]:
    symbols = grid.symbols
    # Deleting the common symbols from millions is many times as fast as making a set of them.
    used = set(symbols[:_SAMPLE])
    used |= set(symbols.translate(dict.fromkeys(map(ord, used))))
    return {symbol: grid.roles[grid.codes[symbols.index(symbol)]] for symbol in used}


def _plain_rows(fields: Json, legend: Legend) -> Sequence[Any]:
    """Row strings in the legend's own symbols; or lists of cells, where strings would be read as another grid."""
    grid, meanings = read_grid(fields, legend, _ANY_SIZE), legend.meanings(fields["legend"] or {})
    symbol_of = {role: symbol for symbol, role in reversed(meanings.items())}
    roles = _roles_in(grid).items()
    table = {ord(symbol): symbol_of.get(role, symbol) for symbol, role in roles if meanings.get(symbol) != role}
    rows = in_rows(grid.symbols.translate(table), grid.cols)
    text = rows.joined("\n").decode() if isinstance(rows, PackedRows) else "\n".join(rows)
    return rows if _reads_back(text, fields, legend, grid) else list(map(list, rows))


def _reads_back(text: str, fields: Json, legend: Legend, grid: Grid) -> bool:
    with suppress(FieldRefusal):
        again = read_grid(fields | {"grid": as_seen(text)}, legend, _ANY_SIZE)
        return (again.cols, again.codes) == (grid.cols, grid.codes) and not text.lstrip().startswith(("{", '"'))
    return False


def _read(text: Text) -> Json:
    text.refuse_rule_in_title("diagonals?|diagonally|(?:8|eight)[ -](?:way|connected|neighbou?rs)", "neighbours", "8")
    return {"grid": text.body}


def _write(plain: Json) -> str:
    rows = plain["grid"]
    return "\n".join(rows) if isinstance(rows[0], str) else escaped(to_json(rows).decode()).replace("],[", "],\n [")
