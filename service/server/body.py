"""Giving a view its request's body, within bounds of size and of memory."""

import re
from collections.abc import Callable
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

import numpy as np

from service.model.errors import LimitExceeded
from service.server.admission import LARGE_BODY
from service.server.attempt import NeedsBody, current_attempt
from service.server.memory import for_requests
from service.server.refusals import BodyTooLarge, UnsupportedEncoding

T = TypeVar("T")

# The bytes that parsing takes for each of these marks in JSON: a list, an object, a member, an item, half a string.
# A member is charged for its time as well, since the table of a huge object is slow to fill.
_COSTS = {"[": 80, "{": 160, ":": 240, ",": 24, '"': 28}
# The body, the parser's copy of it, and the text of its strings.
_COPIES = 3
_STEP = 1 << 18
_STARTS_AS_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*+[\[{]")


class BodyReader:
    def __init__(self, limit: int, memory: int) -> None:
        self._limit = limit
        self._memory = for_requests(memory)

    def handle(self, environ: WSGIEnvironment, use: Callable[[bytes], T]) -> T:
        if environ.get("HTTP_CONTENT_ENCODING", "identity").lower() not in ("identity", "", "utf-8"):
            raise UnsupportedEncoding(
                "Bodies are not read in gzip or any other `Content-Encoding`. Send it uncompressed."
            )
        attempt = current_attempt.get()
        spool = attempt.exchange.body
        if max(spool.size, int(environ.get("CONTENT_LENGTH") or 0)) > self._limit:
            raise BodyTooLarge(f"This route takes at most {self._limit:,} bytes. Send less at once.", limit=self._limit)
        if not attempt.exchange.is_complete:
            raise NeedsBody(self._limit)
        if not spool.is_small:
            attempt.reserve(_COPIES * spool.size)
        body = spool.read()
        if len(body) > LARGE_BODY:
            needed = memory_to_parse(body, self._memory)
            if needed > self._memory:
                what = "The body holds too many lists, objects and values. The memory to read them, in bytes,"
                raise LimitExceeded("", what, limit=self._memory, actual=needed)
            attempt.reserve(needed - _COPIES * len(body))
        return use(body)


def memory_to_parse(body: bytes, enough: int) -> int:
    """An estimate, from counts alone. Marks inside strings are slower to leave out, so that waits until it matters."""
    copies = _COPIES * len(body)
    if not _STARTS_AS_JSON.match(body):
        return copies
    rough = copies + _cost_of_marks(body, skip_strings=False)
    if rough <= enough:
        return rough
    unescaped = body.replace(b"\\\\", b"").replace(b'\\"', b"") if b"\\" in body else body
    return copies + _cost_of_marks(unescaped, skip_strings=True)


def _cost_of_marks(body: bytes, skip_strings: bool) -> int:
    cost, is_in_string = 0, False
    for start in range(0, len(body), _STEP):
        symbols = np.frombuffer(body, np.uint8)[start : start + _STEP]
        marks = [mark for mark in _COSTS if body.find(ord(mark), start, start + _STEP) >= 0]
        if skip_strings:
            quotes = symbols == ord('"')
            inside = np.logical_xor.accumulate(quotes) ^ is_in_string
            symbols, is_in_string = symbols * (quotes | ~inside), bool(inside[-1])
        cost += sum(_COSTS[mark] * int(np.count_nonzero(symbols == ord(mark))) for mark in marks)
    return cost
