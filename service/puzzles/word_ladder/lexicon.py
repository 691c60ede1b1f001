"""The listed words of one length, and which of them are a letter apart."""

import math
import secrets
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from service.model.budget import Budget
from service.model.errors import LimitExceeded
from service.model.values import Array
from service.puzzles.word_ladder.kernel import NONE, link, reach

# In the words that are as long as the start: there is a pattern for each.
MAX_USED_LETTERS = 600_000


def caseless(word: str) -> str:
    """Without case. Letter by letter, so that the length stays and a sigma is the same wherever it stands."""
    return word.lower() if word.isascii() else "".join(letter.lower()[0] for letter in word).replace("ς", "σ")


def _code_points(text: str) -> Array:
    return np.frombuffer(bytearray(text, "utf-32-le"), "<u4")


class Lexicon:
    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words: list[str] = []
        """Each as it was first spelt."""
        self._length = length
        self._index_of: dict[str, int] = {}
        for word in words:
            if len(word) == length and self._index_of.setdefault(caseless(word), len(self.words)) == len(self.words):
                self.words.append(word)
        if (letters := len(self.words) * length) > MAX_USED_LETTERS:
            what = "The number of letters in words as long as the start"
            raise LimitExceeded("/words", what, limit=MAX_USED_LETTERS, actual=letters)

    def listed(self, word: str) -> str | None:
        index = self._index_of.get(caseless(word))
        return None if index is None else self.words[index]

    def beside(self, word: str) -> list[str]:
        """The listed words that differ from this one in one letter."""
        _, reached, _ = reach(*self._search_from(word), NONE, 1, math.inf)
        return [self.words[index] for index in reached[1:].tolist()]

    def search_tree(self, start: str, budget: Budget, goal: str | None = None) -> tuple[list[str], list[int]]:
        """The words in reach, nearest first, as far as the goal; and for each, the place of the one before."""
        goal_at = NONE if goal is None else self._index_of.get(caseless(goal), NONE)
        _, reached, parents = budget.sweep(reach, *self._search_from(start), goal_at, len(self.words) + 1)
        return [start, *map(self.words.__getitem__, reached[1:].tolist())], parents.tolist()

    def _search_from(self, word: str) -> tuple[Array | int, ...]:
        key = caseless(word)
        return *self._patterns, _code_points(key), self._index_of.get(key, len(self.words))

    @cached_property
    def _patterns(self) -> tuple[Array, ...]:
        count, length = len(self.words), self._length
        letters = _code_points("".join(self._index_of)).reshape(count, length)
        weights = np.frombuffer(bytearray(secrets.token_bytes(8 * length)), np.uint64)
        heads = np.full((length, 2 << count.bit_length()), NONE, np.int32)
        index = letters, weights, heads, np.empty((length, count), np.int32)
        link(*index)
        return index
