"""Long lists of moves, held as bytes and written to JSON by a kernel."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar, overload

import numpy as np
import orjson

from service.model.outcomes import CompactMoves
from service.model.values import Array
from service.native.kernel import kernel
from service.native.words import WORD_BYTES, put_word

_FEW_MOVES = 64

M = TypeVar("M")


class Alphabet(Generic[M]):
    """Up to 256 moves, numbered in order. Each is at most seven bytes as JSON."""

    def __init__(self, moves: Sequence[M]) -> None:
        self.moves = moves
        spellings = [orjson.dumps(move) + b"," for move in moves]
        self.lengths = np.array([len(spelling) for spelling in spellings], np.uint8)
        self.words = np.array(spellings, f"S{WORD_BYTES}").view("<u8")
        if self.lengths.max() > WORD_BYTES:
            raise ValueError("a move is too long to pack")


class PackedMoves(CompactMoves[M]):
    """A long list of moves held as one byte each."""

    def __init__(self, codes: Array, alphabet: Alphabet[M]) -> None:
        self.codes = codes
        self._alphabet = alphabet

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[M]:
        return map(self._alphabet.moves.__getitem__, self.codes.tobytes())

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> "PackedMoves[M]": ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return PackedMoves(self.codes[index].copy(), self._alphabet)
        return self._alphabet.moves[self.codes[index]]

    def as_json(self) -> object:
        if len(self) <= _FEW_MOVES:
            return list(self)
        return orjson.Fragment(_spell(self.codes, self._alphabet.words, self._alphabet.lengths).tobytes())


@kernel("uint8[::1], uint64[::1], uint8[::1]")
def _spell(codes: Array, words: Array, lengths: Array) -> Array:
    text = np.empty(len(codes) * int(lengths.max()) + WORD_BYTES + 1, np.uint8)
    text[0] = ord("[")
    end = 1
    for code in codes:
        # Copying a whole word has no branch; the next move overwrites the excess.
        word, length = words[code], lengths[code]
        put_word(text, end, word)
        end += length
    text[end - 1] = ord("]")
    return text[:end]
