"""Reading a grid in each form that people send. Nothing is guessed: what is unclear is refused."""

import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
import orjson
from marshmallow import ValidationError

from service.grids.grid import Grid
from service.grids.reading.blank_cells import true_width, without_spacing
from service.grids.reading.heading import MOVING_AI, split_heading
from service.grids.reading.legend import UNKNOWN, Legend, plain, symbols_by_role
from service.grids.reading.tables import draws_thin_walls, listed_rows, table_rows, with_plain_symbols
from service.model.budget import Limits
from service.model.errors import InvalidRequest, LimitExceeded, plural, quote
from service.model.values import Array, Cell, Json
from service.notation.fields import JsonField
from service.notation.lines import at_line, size_in, without_exponents
from service.notation.packed_rows import PackedRows, in_rows, packed_rows_of
from service.notation.sharing import once

_PADDING = " \t,;"
_LINE_ENDS = "\r\n"
_SYMBOLS_TO_SAMPLE = 16


class GridField(JsonField):
    """Checks the outer form alone. `read_grid` does the rest, since that depends on the legend."""

    takes_arrays = True

    def __init__(self) -> None:
        cell = {"anyOf": [{"type": "string"}, {"type": "integer"}]}
        row = {"anyOf": [{"type": "string"}, {"type": "array", "items": cell}]}
        super().__init__(
            {"anyOf": [{"type": "array", "items": row}, {"type": "string"}]},
            "A list of row strings, one string with line breaks, or a list of rows of symbols or numbers.",
        )

    def parse(self, value: Any) -> Any:
        if isinstance(value, np.ndarray):
            return _rows_of_array(value)
        if not isinstance(value, str | list | PackedRows):
            raise ValidationError(f"Expected a list of rows or one string of them, not {quote(value)}.")
        return value


def _rows_of_array(array: Array) -> Any:
    """A matrix of digits, or of symbols other than spaces and separators, becomes row strings in one step."""
    if array.ndim == 2 and array.size and array.dtype.kind in "biuf" and np.isin(array, range(10)).all():
        array = (array + np.uint8(ord("0"))).astype(np.uint32).view("U1")
    elif array.dtype.kind == "S":
        array = np.char.decode(array, "latin-1")
    if (
        array.ndim == 2
        and array.size
        and array.dtype == "U1"
        and not np.isin(array, [*_PADDING, *_LINE_ENDS, ""]).any()
    ):
        return in_rows(array.tobytes().decode("utf-32-le", "surrogatepass"), array.shape[1])
    return array.tolist()


def grid_limits(limits: Limits) -> dict[str, int]:
    return {"cells": limits.max_cells}


def read_grid(fields: Json, legend: Legend, max_cells: int) -> Grid:
    """The grid that a puzzle's `grid` and `legend` fields describe."""
    written, chosen = fields["grid"], fields["legend"] or {}
    return once(written, legend, lambda: _read(written, legend, chosen, max_cells), (chosen, max_cells))


def _read(written: Any, legend: Legend, chosen: Json, max_cells: int) -> Grid:
    meanings = legend.meanings(chosen)
    packed = packed_rows_of(written) if isinstance(written, str) else written
    if isinstance(packed, PackedRows) and (grid := _packed_grid(packed, legend, meanings, chosen, max_cells)):
        return grid if packed is written else replace(grid, lines=range(1, grid.rows + 1))
    if isinstance(written, PackedRows):
        written = list(written)
    if isinstance(written, str) and "[" not in meanings:
        written = listed_rows(written, max_cells) or without_exponents(written)
    if isinstance(written, str) and "/" not in meanings and "/" in written and "\n" not in written.strip():
        written = re.sub(" / |/", "\n", written.strip("\n"))
    if isinstance(written, list) and written and isinstance(written[0], list):
        symbols = _symbols_of_cells(written, max_cells)
        if symbols and UNKNOWN not in (codes := legend.codes(symbols, meanings)):
            return Grid(len(written), len(written[0]), symbols, codes, legend.roles)
        return _grid(written, symbols, 0, legend, _with_usual_symbols(meanings, legend, chosen, symbols))
    lines = _rows_of_text(written, max_cells)
    try:
        return _read_lines(lines, isinstance(written, str), legend, chosen, max_cells)
    except InvalidRequest as refusal:
        if "wall" in legend.roles and "wall" not in chosen and draws_thin_walls(lines):
            detail = "This drawing has its walls between the cells. Send it to the kind `maze-thin`, which reads those."
            raise InvalidRequest("/grid", detail) from None
        row = refusal.faults[0][0].removeprefix("/grid/")
        raise at_line(refusal, int(row) + 1) if isinstance(written, str) and row.isdigit() else refusal from None


def _packed_grid(
    rows: PackedRows, legend: Legend, meanings: dict[str, str], chosen: Json, max_cells: int
) -> Grid | None:
    """None unless every character is plainly a cell, which leaves no heading, padding or fault to look for."""
    codes = legend.codes(rows, meanings)
    if UNKNOWN in codes:
        meanings = _with_usual_symbols(meanings, legend, chosen, rows.symbols)
        if UNKNOWN in (codes := legend.codes(rows, meanings)):
            return None
    if (" " in meanings and " " in rows.symbols) or len(size_in(rows[0])) > 1:
        return None
    _check_size(len(codes), max_cells)
    return Grid(len(rows), rows.cols, rows, codes, legend.roles)


def _read_lines(lines: list[str], is_one_text: bool, legend: Legend, chosen: Json, max_cells: int) -> Grid:
    meanings = legend.meanings(chosen)
    if not (text := "".join(lines)).isascii():
        lines = [plain(line) for line in with_plain_symbols(lines, text, meanings)]
    heading, lines = split_heading(lines, meanings, is_one_text)
    if lines and not heading.lines and (grid := _plain_grid(lines, text, legend, meanings, max_cells)):
        return replace(grid, lines=range(1, grid.rows + 1)) if is_one_text else grid
    if heading.is_moving_ai:
        named = {symbol: role for symbol, role in meanings.items() if role in chosen}
        meanings |= {symbol: role for symbol, role in MOVING_AI.items() if role in legend.roles} | named
    text = "".join(lines)
    places: Sequence[int] = range(len(lines) + 1)
    if table := table_rows(lines, text, meanings):
        places, lines = table
        text = "".join(lines)
    meanings = _with_usual_symbols(meanings, legend, chosen, text)
    first, rows = _tidy(lines, text, meanings, max_cells)
    symbols = text if rows is lines else "".join(rows)
    try:
        grid = _grid(rows, symbols, first, legend, meanings, max_cells)
    except InvalidRequest as refusal:
        if (row := refusal.faults[0][0].removeprefix("/grid/")).isdigit():
            refusal.faults = [(f"/grid/{heading.lines + places[int(row)]}", refusal.detail)]
        raise
    if meanings.get(" ") == "floor" and " " in symbols and not table:
        cells = without_spacing(rows, meanings, is_floor_named="floor" in chosen)
        if cells is not rows:
            grid = _grid(cells, "".join(cells), first, legend, meanings)
    heading.check(grid.rows, grid.cols)
    top = heading.lines + 1
    numbers = [top + place for place in places[first:]] if table else range(top + first, top + len(lines))
    return replace(grid, lines=numbers) if is_one_text else grid


def _plain_grid(rows: list[str], text: str, legend: Legend, meanings: Mapping[str, str], max_cells: int) -> Grid | None:
    """None unless the rows are a rectangle of the legend's own symbols, which leaves nothing to search the text for."""
    if not text.isascii() or not 0 < len(text) <= max_cells or set(map(len, rows)) != {len(text) / len(rows)}:
        return None
    if not meanings.keys() >= set(rows[0][:_SYMBOLS_TO_SAMPLE]) or not meanings.keys().isdisjoint(
        _PADDING + _LINE_ENDS
    ):
        return None
    codes = legend.codes(text, meanings)
    return None if UNKNOWN in codes else Grid(len(rows), len(rows[0]), text, codes, legend.roles)


def _grid(
    rows: list[Any],
    symbols: str,
    skipped: int,
    legend: Legend,
    meanings: Mapping[str, str],
    max_cells: int = sys.maxsize,
) -> Grid:
    if not symbols:
        raise InvalidRequest("/grid", "The grid is empty. Give at least one row of one cell.")
    _check_size(len(symbols), max_cells)
    codes = legend.codes(symbols, meanings)
    if (index := codes.find(UNKNOWN)) >= 0:
        raise _unknown_symbol(symbols[index], _cell_at(index, rows), skipped, meanings)
    _check_rectangle(rows, skipped)
    return Grid(len(rows), len(rows[0]), symbols, codes, legend.roles)


def _with_usual_symbols(meanings: dict[str, str], legend: Legend, chosen: Json, text: str) -> dict[str, str]:
    """Symbols that have one usual meaning, where nothing else in the grid has it: blocks, spaces, and A to B."""
    if "wall" in legend.roles and "wall" not in chosen and not text.isascii():
        meanings = dict.fromkeys((block for block in "█■▓" if block in text), "wall") | meanings
    if "A" in text and "B" in text and {"start", "goal"} <= {*legend.roles} - chosen.keys():
        is_marked = any(role in ("start", "goal") and symbol in text for symbol, role in meanings.items())
        meanings = meanings if is_marked else {"A": "start", "B": "goal"} | meanings
    return _with_space_as_floor(meanings, legend, chosen, text)


def _with_space_as_floor(meanings: dict[str, str], legend: Legend, chosen: Json, text: str) -> dict[str, str]:
    has_floor = "floor" in chosen or (meanings.get(".") == "floor" and "." in text)
    return {" ": "floor"} | meanings if "floor" in legend.roles and " " in text and not has_floor else meanings


def _check_size(cells: int, max_cells: int) -> None:
    if cells > max_cells:
        raise LimitExceeded("/grid", "The number of cells", limit=max_cells, actual=cells)


def _check_rows_are(row_type: type, rows: list[Any]) -> None:
    if set(map(type, rows)) - {row_type}:
        index = next(index for index, row in enumerate(rows) if type(row) is not row_type)
        raise InvalidRequest(
            f"/grid/{index}", f"Row {index} is {quote(rows[index])}. Rows must be all strings or all lists."
        )


def _rows_of_text(written: str | list[Any], max_cells: int) -> list[str]:
    if isinstance(written, str):
        text = written.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").removeprefix("\ufeff")
        # Counted before splitting, which would make a huge list of a huge text.
        _check_size(text.count("\n") + 1, max_cells)
        return text.split("\n")
    _check_rows_are(str, written)
    return written


def _symbols_of_cells(written: list[Any], max_cells: int) -> str:
    _check_size(len(written), max_cells)
    _check_rows_are(list, written)
    _check_size(sum(map(len, written)), max_cells)
    _check_rectangle(written, 0)
    # Digits alone are written in one character, so the length of the JSON shows whether every cell is one.
    with suppress(orjson.JSONEncodeError):
        if written[0] and len(json := orjson.dumps(written)) == 2 * len(written) * (len(written[0]) + 1) + 1:
            return json.translate(None, b"[],").decode()
    cells = list(chain.from_iterable(written))
    # Types first: a list cannot go in a set, and there true would pass for 1.
    if set(map(type, cells)) <= {str, int, float}:
        symbol_of = {cell: _symbol(cell) for cell in set(cells)}
        if all(len(symbol) == 1 for symbol in symbol_of.values()):
            return "".join(map(symbol_of.__getitem__, cells))
    index = next(index for index, cell in enumerate(cells) if len(_symbol(cell)) != 1)
    row, col = divmod(index, len(written[0]))
    raise InvalidRequest(
        f"/grid/{row}/{col}",
        f"Cell [{row}, {col}] is {quote(cells[index])}. A cell is one symbol or one digit, named by `legend`.",
    )


def _symbol(cell: object) -> str:
    if isinstance(cell, str):
        return plain(cell)
    return str(cell).removesuffix(".0") if type(cell) in (int, float) else ""


def _tidy(rows: list[str], text: str, meanings: Mapping[str, str], max_cells: int) -> tuple[int, list[str]]:
    """The rows without padding, separators or empty lines around them, and how many lines came first."""
    padding = "".join(symbol for symbol in _PADDING if symbol not in meanings and symbol in text)
    if any(symbol in text for symbol in _LINE_ENDS):
        rows = [row.rstrip(_LINE_ENDS) for row in rows]
    if padding:
        rows = [row.strip(padding) for row in rows]
    spaces_are_cells = " " in meanings and " " in text
    # Where a space is a cell, a line of them is a row if it is as wide as the rows are.
    width = max(true_width(rows, meanings), 1) if spaces_are_cells else 1

    def is_row(line: str) -> bool:
        return len(line) >= width or bool(line.strip(" "))

    first = next((index for index, row in enumerate(rows) if is_row(row)), len(rows))
    end = next((index for index in range(len(rows), first, -1) if is_row(rows[index - 1])), first)
    if end - first < len(rows):
        rows = rows[first:end]
    if spaces_are_cells:
        rows = [row[:width] for row in rows]
        # An editor trims trailing spaces. An empty line is left to be refused: the text may be double spaced.
        if not padding:
            _check_size(len(rows) * width, max_cells)
            rows = [row and row.ljust(width) for row in rows]
    return first, _without_separators(rows, padding) if padding and rows else rows


def _without_separators(rows: list[str], padding: str) -> list[str]:
    """The rows with padding taken out, if it stands between all cells; else as they are."""
    text = "\n".join(rows)
    cells_touch = re.search(f"[^{padding}\n]{{2}}", text)
    if cells_touch or ({*padding} & {*",;"} and re.search("[,;] *[,;]", text)) or ("\t" in padding and "\t\t" in text):
        return rows
    for symbol in padding:
        text = text.replace(symbol, "")
    return text.split("\n")


def _cell_at(index: int, rows: list[Any]) -> Cell:
    """The rows may yet prove ragged: a stray symbol is the likelier cause of that, so it is reported first."""
    ends = np.fromiter(map(len, rows), np.int64, len(rows)).cumsum()
    row = int(ends.searchsorted(index, "right"))
    return row, index - int(ends[row]) + len(rows[row])


def _unknown_symbol(symbol: str, cell: Cell, skipped: int, meanings: Mapping[str, str]) -> InvalidRequest:
    row, col = cell
    if symbol in "01" and "wall" in meanings.values():
        mend = 'Conventions differ on which digit is the wall, so give a `legend` such as {"wall": "1", "floor": "0"}.'
    elif symbol in _PADDING:
        mend = "Put it between all cells of every row or between none, or name it in `legend`."
    else:
        mend = "Change it, or name it in `legend`."
    return InvalidRequest(
        f"/grid/{row + skipped}",
        f"The symbol {quote(symbol)} at cell [{row}, {col}] is not in the legend ({symbols_by_role(meanings)}). {mend}",
    )


def _check_rectangle(rows: list[Any], skipped: int) -> None:
    if len(set(map(len, rows))) > 1:
        # The row at fault is the one that differs from most, which may be the first.
        width = Counter(filter(None, map(len, rows))).most_common(1)[0][0]
        usual = next(index for index, row in enumerate(rows) if len(row) == width)
        index = next(index for index, row in enumerate(rows) if len(row) != width)
        raise InvalidRequest(
            f"/grid/{index + skipped}",
            f"Row {index} has {plural(len(rows[index]), 'cell')}, but row {usual} has {width}. Make all rows as long.",
        )
