"""The rows of a large grid, found without making a string of each.

Rows that are all alike in width and spacing are a matrix of bytes as they stand. Parsing a million such cells as JSON
takes as long as searching them, and millions of one-cell rows take ten times that. Anything less regular is left to
the usual readers.
"""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np

from service.model.errors import MalformedJson
from service.model.values import Array
from service.native.kernel import READ_ONLY_BYTES, kernel

# A grid is worth packing once it has either.
_FEWEST_ROWS, _FEWEST_CELLS = 10_000, 100_000
_ROWS_OPEN = re.compile(rb'"grid"\s{0,9}:\s{0,9}\[\s{0,99}"')
# The decoder never sees the joints, so only JSON's own white space may pass.
_JOINT = re.compile(rb'"[ \t\r\n]{0,9},[ \t\r\n]{0,99}"')
_ROWS_CLOSE = re.compile(rb'"\s{0,99}\]')
_LONGEST_PREAMBLE = 4096
_COUNTED_AT_ONCE = 224


class PackedRows(Sequence[str]):
    def __init__(self, span: Array, cols: int, pitch: int) -> None:
        """`span` holds the bytes from the first cell to the last, in which a row starts at each `pitch`."""
        self.span, self.cols, self._pitch = span, cols, pitch

    @cached_property
    def symbols(self) -> str:
        """The cells, row after row."""
        return self.cells_in(self.span).decode()

    def cells_in(self, span: Array) -> bytes:
        """Of bytes that are laid out as these are, those that stand for cells."""
        return self._rows_in(span).tobytes()

    def _rows_in(self, span: Array) -> Array:
        return np.ndarray(len(self), f"V{self.cols}", span.data, 0, (self._pitch,))

    def __len__(self) -> int:
        return (len(self.span) - self.cols) // self._pitch + 1

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[row] for row in range(len(self))[index]]
        start = range(len(self))[index] * self._pitch
        return self.span[start : start + self.cols].tobytes().decode()

    def __iter__(self) -> Iterator[str]:
        yield from self.joined("\n").decode().split("\n")

    def __repr__(self) -> str:
        return repr(list(self))

    def joined(self, joint: str) -> bytes:
        """The rows with `joint` between each two."""
        rows = np.empty(len(self), [("cells", f"V{self.cols}"), ("joint", f"S{len(joint)}")])
        rows["cells"], rows["joint"] = self._rows_in(self.span), joint
        return rows.view(np.uint8)[: -len(joint)].tobytes()


@kernel(READ_ONLY_BYTES)
def _count_special(data: Array) -> int:
    """The bytes that are not ASCII, or need an escape in JSON."""
    count = 0
    # A count that fits a byte is kept for many bytes at once.
    for first in range(0, len(data), _COUNTED_AT_ONCE):
        some, part = np.uint8(0), data[first : first + _COUNTED_AT_ONCE]
        for at in range(len(part)):
            some = np.uint8(some + ((np.int8(part[at]) < ord(" ")) | (part[at] == ord('"')) | (part[at] == ord("\\"))))
        count += int(some)
    return count


def in_rows(symbols: str, cols: int) -> Sequence[str]:
    """The rows of a grid: a list, unless they are very many and plain."""
    if len(symbols) >= _FEWEST_ROWS * cols and symbols.isascii():
        data = symbols.encode()
        if rows := _rows_between(data, 0, len(data), cols, b""):
            return rows
    return [symbols[first : first + cols] for first in range(0, len(symbols), cols)]


def _rows_between(data: bytes, start: int, end: int, cols: int, joint: bytes) -> PackedRows | None:
    """The rows that fill this part of the data, if they are plain and have exactly `joint` between each two."""
    span, pitch = np.frombuffer(data, np.uint8)[start:end], cols + len(joint)
    count, excess = divmod(len(span) + len(joint), pitch)
    if excess or cols < 1 or (count < _FEWEST_ROWS and count * cols < _FEWEST_CELLS):
        return None
    for offset, byte in enumerate(joint, cols):
        if span[offset::pitch].tobytes() != bytes([byte]) * (count - 1):
            return None
    is_plain = _count_special(span) == (count - 1) * _count_special(np.frombuffer(joint, np.uint8))
    return PackedRows(span, cols, pitch) if is_plain else None


def packed_rows_of(text: str) -> PackedRows | None:
    """The lines of a text."""
    if len(text) < _FEWEST_ROWS or not text.isascii() or (first_end := text.find("\n")) < 1:
        return None
    data, joint = text.rstrip("\r\n").encode(), b"\r\n" if text[first_end - 1] == "\r" else b"\n"
    return _rows_between(data, 0, len(data), first_end + 1 - len(joint), joint)


def packed_rows_in(rows: object) -> PackedRows | None:
    """The strings of a list, if they are very many."""
    if isinstance(rows, list) and len(rows) >= _FEWEST_ROWS:
        with suppress(TypeError):
            found = packed_rows_of("\n".join(rows))
            if found and len(found) == len(rows) and found[-1] == rows[-1] and found.cols == len(rows[0]):
                return found
    return None


def decoded_with_packed_rows(body: bytes, decode: Callable[[bytes], Any]) -> Any:
    """What `decode` makes of a puzzle or a request, but with PackedRows as its `grid`; None if it has no such grid."""
    opening = _ROWS_OPEN.search(body, 0, _LONGEST_PREAMBLE) if len(body) > _FEWEST_ROWS else None
    if not opening:
        return None
    start = opening.end()
    end = body.rfind(b'"', start, max(body.find(b"]", start), 0))
    joint = _JOINT.match(body, body.find(b'"', start)) if end > 0 and _ROWS_CLOSE.match(body, end) else None
    if not joint or not (rows := _rows_between(body, start, end, joint.start() - start, joint[0])):
        return None
    # Where the stand-in turns up shows whether this was the puzzle's grid, and not some other list of that name.
    stand_in = secrets.token_hex()
    try:
        request = decode(body[:start] + stand_in.encode() + body[end:])
    except MalformedJson:
        # The place of the fault is right only in the whole body.
        return None
    puzzle = request.get("puzzle", request) if isinstance(request, dict) else None
    if not isinstance(puzzle, dict) or puzzle.get("grid") != [stand_in]:
        return None
    puzzle["grid"] = rows
    return request
