"""Cutting the text of a graph into rows: one name for a node, two for an edge, and a third field for its weight.

A table, with one edge on each line and the same joiner on all, goes through a kernel. `freehand` reads any other text.
"""

import re
from typing import NamedTuple

import numpy as np

from service.model.errors import LimitExceeded
from service.model.values import MAX_EXACT, Array
from service.native.kernel import helper, kernel, unsigned
from service.notation.lines import at_line

MAX_FREEHAND_CHARACTERS = 1_000_000
NOT_AN_INTEGER = -(2**63)

_NAME, _SPACE, _JOINER, _END, _QUOTE, _COMMENT, _OTHER = range(7)
_WIDEST = 20
_POINT, _ZERO, _NEWLINE = b".0\n"


class Rows(NamedTuple):
    text: Array
    """All the fields, end to end, as UTF-8."""
    bounds: Array
    numbers: Array
    """For each field, its value or NOT_AN_INTEGER."""
    widths: Array
    lines: Array
    """For each row, its line."""
    directed: bool = False
    is_linked: bool = False
    """Whether the first row has a dash or an arrow, which a line of counts would not."""

    def field(self, index: int) -> str:
        return str(self.text[self.bounds[index] : self.bounds[index + 1]].tobytes().decode())


def table_rows(text: str, first_line: int, weighted: bool) -> Rows | None:
    """None unless the text is a plain table."""
    sample, data = text[:1000].lstrip("\n").partition("\n")[0], bytearray(text, "utf-8")
    joiner = next((sign for sign in ("->", " -- ", " - ", "\t", ";", ",") if sign in sample), "")
    if not joiner and re.fullmatch(r"\w+-\w+ *", sample):
        joiner = "-"
    if joiner == "\t" and " " in text and re.search(r"(?m)^(?:\w\w?|[0-9]+) +(?:\w\w?|[0-9]+) *$", text):
        joiner = ""
    if not text.isascii() and re.search("[→⇒⟶←↔⇄\u2010-\u2015\u2212\u3000-\u303f\uff00-\uffef\u2018-\u201d]", text):
        return None
    classes = np.full(256, _NAME, np.uint8)
    classes[list(b"\0\x01\\'()[]{}:;,|<>=-")], classes[list(b" \t")], classes[list(b"#%")] = _OTHER, _SPACE, _COMMENT
    classes[[_NEWLINE, ord('"'), ord("/")]] = _END, _QUOTE, _OTHER
    if len(joiner) > 1:
        if b"\x01" in data or b'"' in data:
            return None
        _shorten(np.frombuffer(data, np.uint8), np.frombuffer(bytearray(joiner.encode()), np.uint8))
    # In `A -> B 5` a space parts the weight, so the arrow is read as one too.
    is_spaced = weighted and len(joiner) > 1 and bool(re.fullmatch(r" *\S+ *(?:->|--?) *\S+ +[0-9.]+ *", sample[:200]))
    if joiner:
        classes[1 if len(joiner) > 1 else ord(joiner)] = _SPACE if is_spaced else _JOINER
    if weighted and joiner in (";", "\t"):
        classes[ord(",")] = _NAME
    if sample.endswith(" {}"):
        data = data.replace(b" {}", b"")
    is_csv = joiner in ("\t", ";", ",")
    is_table, last_line, *arrays = _cut(
        np.frombuffer(data, np.uint8), classes, bool(joiner) and not is_spaced, is_csv, first_line
    )
    if not is_table and len(text) > MAX_FREEHAND_CHARACTERS:
        raise at_line(too_long_for_freehand(text), last_line)
    rows = Rows(*arrays)._replace(directed=joiner == "->", is_linked="-" in joiner)
    if is_spaced:
        return rows if is_table and (rows.widths == 3).all() and text.count(joiner) == len(rows.widths) else None
    is_chain = rows.widths.max(initial=0) > 2 and bool(joiner) and not is_csv
    return rows if is_table and not is_chain and not (weighted and joiner and not is_csv) else None


@kernel("uint8[::1], uint8[::1]")
def _shorten(data: Array, joiner: Array) -> None:
    """Overwrite each joiner of several bytes with the byte 1 and spaces."""
    dash = int(joiner[0] != ord("-"))
    for at in range(len(data) - len(joiner) + 1):
        if data[unsigned(at + dash)] == ord("-"):
            is_joiner = True
            for offset in range(len(joiner)):
                is_joiner &= data[unsigned(at + offset)] == joiner[offset]
            for offset in range(len(joiner) * is_joiner):
                data[unsigned(at + offset)] = ord(" ") if offset else 1


@helper
def _value(text: Array, start: int, end: int) -> int:
    """As `freehand` reads an integer, for a field with no sign."""
    value, at = 0, start
    while at < end and at - start < 16 and _ZERO <= text[unsigned(at)] <= _ZERO + 9:
        value, at = 10 * value + int(text[unsigned(at)]) - _ZERO, at + 1
    if at == start or (text[start] == _ZERO and at > start + 1) or value > MAX_EXACT:
        return NOT_AN_INTEGER
    if at + 1 < end and text[at] == _POINT:
        at += 1
        while at < end and text[at] == _ZERO:
            at += 1
    return value if at == end else NOT_AN_INTEGER


@kernel("uint8[::1], uint8[::1], boolean, boolean, int64")
def _cut(data: Array, classes: Array, has_joiner: bool, is_csv: bool, line: int) -> tuple[object, ...]:
    """Packs the fields to the front of `data`. Gives up at anything that a table would not hold."""
    size = len(data)
    # Each field takes a byte and a separator. Pages that are never written cost nothing.
    bounds, numbers = np.empty(size // 2 + 2, np.int64), np.empty(size // 2 + 1, np.int64)
    widths, lines = np.empty(size // 2 + 1, np.int32), np.empty(size // 2 + 1, np.int32)
    bounds[0] = fields = rows = width = packed = at = 0
    is_table, has_gap, is_open = True, False, False
    while at < size and is_table:
        sort = classes[data[unsigned(at)]]
        if sort == _SPACE:
            at += 1
        elif sort == _COMMENT and not width:
            while at < size and data[unsigned(at)] != _NEWLINE:
                at += 1
        elif sort == _JOINER:
            has_gap, at = True, at + 1
            is_table = is_csv
        elif sort == _END:
            is_table = is_csv or not is_open
            has_gap, width, line, at = False, 0, line + is_table, at + 1
        else:
            start = kept = packed
            if sort == _QUOTE:
                at += 1
                while at < size and classes[data[at]] != _QUOTE and classes[data[at]] != _END and data[at] != ord("\\"):
                    data[packed], packed, at = data[at], packed + 1, at + 1
                is_table, kept, at = at < size and classes[data[at]] == _QUOTE, packed, at + 1
                is_table &= at >= size or _SPACE <= classes[data[at]] <= _END
            while at < size:
                here = classes[data[unsigned(at)]]
                if here != _NAME and not (here == _SPACE and has_joiner):
                    is_table &= here <= _END
                    break
                data[unsigned(packed)], packed, at = data[unsigned(at)], packed + 1, at + 1
                kept = packed if here == _NAME else kept
            packed = kept
            is_table &= packed > start and not has_gap and width < _WIDEST
            is_open = at < size and classes[data[unsigned(at)]] == _JOINER
            at += is_open
            # A spreadsheet may quote every field. Anywhere else, quotes make a name of a number.
            numbers[fields] = NOT_AN_INTEGER if sort == _QUOTE and not is_csv else _value(data, start, packed)
            fields, rows, width = fields + 1, rows + (width == 0), width + 1
            bounds[fields], widths[rows - 1], lines[rows - 1] = packed, width, line
    return (
        is_table and (is_csv or not is_open),
        line,
        data[:packed],
        bounds[: fields + 1],
        numbers[:fields],
        widths[:rows],
        lines[:rows],
    )


def too_long_for_freehand(text: str) -> LimitExceeded:
    what = "Unless every line is one edge, all written alike as in `A B` or `A,B`, the number of characters"
    return LimitExceeded("", what, limit=MAX_FREEHAND_CHARACTERS, actual=len(text))
