"""Breadth-first search on words, through the patterns that they share.

A word is a row of `letters`, and a pattern is a word with one place left out. For each place, `heads` is a hash table
of the patterns, which holds the first word of each, and `chains` leads from that word to the others in listed order.
A pattern's words are all reached together, so each chain is walked once: the search is linear in the letters.

A hash is the sum of the letters times `weights`. Those are drawn at random, so no list can be made to collide.
"""

import numpy as np

from service.model.budget import EXHAUSTED, FOUND, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, unsigned

NONE = -1

_INDEX = "uint32[:, ::1], uint64[::1], int32[:, ::1], int32[:, ::1]"


@helper
def _hash(word: Array, weights: Array) -> np.uint64:
    total = np.uint64(0)
    for place in range(len(word)):
        total += word[place] * weights[place]
    return total


@helper
def _slot(letters: Array, weights: Array, heads: Array, word: Array, whole: np.uint64, place: int) -> int:
    """Where this pattern of a word is, or would go. `whole` is the word's hash."""
    mask = heads.shape[1] - 1
    slot: int = int(np.int64(whole - word[place] * weights[place] >> unsigned(32))) & mask
    while heads[place, slot] != NONE:
        differences = 0
        for other in range(len(word)):
            differences += (letters[heads[place, slot], other] != word[other]) & (other != place)
        if not differences:
            break
        slot = slot + 1 & mask
    return slot


@kernel(_INDEX)
def link(letters: Array, weights: Array, heads: Array, chains: Array) -> None:
    """Fill `chains`, and `heads`, whose rows start as NONE and are a power of two longer than the list."""
    for place in range(letters.shape[1]):
        for index in range(len(letters) - 1, -1, -1):
            slot = _slot(letters, weights, heads, letters[index], _hash(letters[index], weights), place)
            chains[place, index], heads[place, slot] = heads[place, slot], index


@kernel(f"{_INDEX}, uint32[::1], int64, int64, int64, float64")
def reach(
    letters: Array,
    weights: Array,
    heads: Array,
    chains: Array,
    start: Array,
    listed_at: int,
    goal: int,
    most_expanded: int,
    deadline: float,
) -> tuple[int, Array, Array]:
    """The words reached, in order and as far as the goal, and for each the place in that order of the one before it.

    The first is the start, whose index is `listed_at`: the length of the list, if it is not listed.
    """
    queue, parents = np.empty(len(letters) + 1, np.int32), np.empty(len(letters) + 1, np.int32)
    is_reached = np.zeros(len(letters) + 1, np.bool_)
    is_walked = np.zeros(chains.shape, np.bool_)
    queue[0], parents[0], is_reached[listed_at] = listed_at, 0, True
    head, tail = 0, 1
    while head < min(tail, most_expanded):
        if goal != NONE and is_reached[goal]:
            return FOUND, queue[:tail], parents[:tail]
        if head & CLOCK_MASK == 0 and is_past(deadline):
            return OUT_OF_TIME, queue[:0], parents[:0]
        word = letters[queue[head]] if head else start
        whole = _hash(word, weights)
        for place in range(len(word)):
            other = heads[place, _slot(letters, weights, heads, word, whole, place)]
            if other == NONE or is_walked[place, other]:
                continue
            is_walked[place, other] = True
            while other != NONE:
                if not is_reached[other]:
                    queue[tail], parents[tail], is_reached[other] = other, head, True
                    tail += 1
                other = chains[place, other]
        head += 1
    return EXHAUSTED, queue[:tail], parents[:tail]
