"""Eight bytes of an array as one word, the first of them lowest. Each is compiled to one load or one store."""

import numpy as np

from service.model.values import Array
from service.native.kernel import helper, unsigned

WORD_BYTES = 8
# A byte times this is a word of eight such bytes.
EACH_BYTE = np.uint64(0x0101010101010101)


@helper
def word_at(array: Array, first: int) -> np.uint64:
    word = np.uint64(0)
    for offset in range(WORD_BYTES):
        word |= unsigned(array[unsigned(first) + unsigned(offset)]) << unsigned(8 * offset)
    return word


@helper
def put_word(array: Array, first: int, word: np.uint64) -> None:
    for offset in range(WORD_BYTES):
        array[unsigned(first) + unsigned(offset)] = word >> unsigned(8 * offset)
