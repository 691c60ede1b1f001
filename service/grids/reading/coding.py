"""Turning each of a grid's symbols into a byte, such as the number of its role."""

import sys
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from service.model.values import Array
from service.native.kernel import READ_ONLY_BYTES, kernel
from service.notation.packed_rows import PackedRows

_AT_ONCE = 4
# With fewer cells or more symbols than these, a table is quicker than the kernel.
_FEWEST_CELLS, _MOST_SYMBOLS = 50_000, 16


class Coding:
    def __init__(self, code_of: Mapping[str, int], otherwise: int) -> None:
        self._code_of, self._otherwise = code_of, otherwise
        self._ascii = [(ord(symbol), code) for symbol, code in code_of.items() if symbol.isascii()]
        self._table = bytearray([otherwise]) * 256
        for symbol, code in self._ascii:
            self._table[symbol] = code

    def __call__(self, symbols: str | PackedRows) -> bytes:
        if isinstance(symbols, PackedRows):
            return symbols.cells_in(self._recoded(symbols.span))
        if not symbols.isascii():
            table = np.full(sys.maxunicode + 1, self._otherwise, np.uint8)
            table[list(map(ord, self._code_of))] = list(self._code_of.values())
            return bytes(table[np.frombuffer(symbols.encode("utf-32-le"), "<u4")])
        if len(symbols) < _FEWEST_CELLS:
            return symbols.encode().translate(self._table)
        return self._recoded(np.frombuffer(symbols.encode(), np.uint8)).tobytes()

    def _recoded(self, cells: Array) -> Array:
        if len(self._ascii) > _MOST_SYMBOLS:
            return np.frombuffer(cells.tobytes().translate(self._table), np.uint8)
        codes = np.full(len(cells), self._otherwise, np.uint8)
        for group in self._groups:
            _recode(cells, codes, *group)
        return codes

    @cached_property
    def _groups(self) -> list[list[tuple[int, ...]]]:
        """Symbols and their codes as the kernel takes them. The last group is filled up with repeats."""
        pairs = np.resize(np.array(self._ascii, np.uint8), (-(-len(self._ascii) // _AT_ONCE), _AT_ONCE, 2))
        return [list(map(tuple, group.T)) for group in pairs]


@kernel(f"{READ_ONLY_BYTES}, uint8[::1], UniTuple(uint8, {_AT_ONCE}), UniTuple(uint8, {_AT_ONCE})")
def _recode(cells: Array, codes: Array, symbols: tuple[int, ...], their_codes: tuple[int, ...]) -> None:
    """Comparisons are made on many cells at once, as look-ups cannot be."""
    for at in range(len(cells)):
        code = codes[at]
        for slot in range(_AT_ONCE):
            code = their_codes[slot] if cells[at] == symbols[slot] else code
        codes[at] = code
