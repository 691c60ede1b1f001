"""JSON bytes in and out. Answers are written straight from the kernels' arrays."""

import codecs
import gc
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import numpy as np
import orjson

from service.model.costs import ExactCost
from service.model.errors import MalformedJson
from service.model.messages import Message
from service.model.outcomes import CompactMoves
from service.notation.packed_rows import PackedRows

_LARGE_BODY = 100_000
_ROWS_AT_ONCE = 65_536
_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*(.?)")
_collector_switch = threading.RLock()


def from_json(body: bytes) -> Any:
    try:
        with collector_paused() if len(body) > _LARGE_BODY else nullcontext():
            return orjson.loads(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        if "memory" in error.msg:
            raise MemoryError from None
        _decoded(body)
        where = f"at line {error.lineno}, column {error.colno}"
        raise MalformedJson(f"The body is not UTF-8 JSON: {error.msg}, {where}. Send one JSON object.") from None


def from_json_or_text(body: bytes) -> Any:
    """A body that does not start with `{` is text. So is one JSON string, as a client's library would send it."""
    opening = _OPENING.match(body)
    if not opening or opening[1] in b"{":
        return from_json(body)
    if opening[1] == b'"':
        with suppress(MalformedJson):
            return from_json(body)
    return _decoded(body)


def _decoded(body: bytes) -> str:
    advice = "If it is compressed with gzip, or saved as UTF-16 or in a code page, send it as plain UTF-8."
    try:
        return body.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError as fault:
        line = body.count(b"\n", 0, fault.start) + 1
        raise MalformedJson(f"The body is not UTF-8 text, at line {line}. {advice}") from None


@contextmanager
def collector_paused() -> Iterator[None]:
    """JSON has no cycles, but the collector would search a million new lists for them many times over."""
    with _collector_switch:
        was_on = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_on:
                gc.enable()


def to_json(answer: object) -> bytes:
    if type(answer) is dict and any(map(_is_tall, answer.values())):
        answer = {name: _in_pieces(value) if _is_tall(value) else value for name, value in answer.items()}
    return orjson.dumps(answer, default=_serialisable, option=orjson.OPT_SERIALIZE_NUMPY)


def _is_tall(value: Any) -> bool:
    return type(value) is np.ndarray and len(value.shape) == 2 and len(value) > _ROWS_AT_ONCE


def _in_pieces(array: Any) -> orjson.Fragment:
    """orjson takes a hundred bytes for each row of an array, so a tall one is written a part at a time."""
    parts = (to_json(array[at : at + _ROWS_AT_ONCE])[1:-1] for at in range(0, len(array), _ROWS_AT_ONCE))
    joined = [b"[", *(piece for part in parts for piece in (part, b","))]
    return orjson.Fragment(b"".join([*joined[:-1], b"]"]))


def _serialisable(value: object) -> object:
    if isinstance(value, np.ndarray) and not value.flags.c_contiguous:
        return np.ascontiguousarray(value)
    if isinstance(value, CompactMoves):
        return value.as_json()
    if isinstance(value, ExactCost):
        return orjson.Fragment(value.json_number())
    if isinstance(value, PackedRows):
        return orjson.Fragment(b'["%b"]' % value.joined('","'))
    if isinstance(value, Message):
        return str(value)
    # A plug-in's states are often named tuples or sets.
    if isinstance(value, tuple | frozenset):
        return list(value) if isinstance(value, tuple) else sorted(value)
    raise TypeError


def plain_json(value: object) -> Any:
    """The value as a client would read it: lists, dicts, strings and numbers."""
    return from_json(to_json(value))
