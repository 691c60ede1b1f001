"""Breadth-first search on remainders, a digit at a time.

The state of a number below the modulus is that number. For a larger one it is the modulus plus its remainder.
Numbers of one state stay alike whatever digits follow, and only the smallest of them matters. Digits are tried in
ascending order, so numbers join the queue in ascending order, and the first to reach a state is that smallest. The
empty number is state 0, which rules out a leading zero.

The search may meet in the middle. Given the remainders of all the endings of some length, it stops at the first number
that one of them completes: with a thousand endings, after about a thousandth of the states.

The queue keeps each entry's parent and last digit, so the only memory touched at random is a bit for each state.
The inner step has no division and no branch on whether a state is new, which cannot be predicted.
"""

import numpy as np

from service.model.budget import EXHAUSTED, FOUND, GAVE_UP, OUT_OF_TIME
from service.model.values import Array
from service.native.kernel import CLOCK_MASK, helper, is_past, kernel, unsigned

_DIGIT_BITS = 4

# Multiplying by 2^48 / modulus, rounded up, divides exactly while dividend * modulus < 2^48.
# The dividend is below 20 * modulus, so that holds for a modulus of up to 3.7 million.
_RECIPROCAL_BITS = 48


@helper
def _spelling(links: Array, last: int) -> Array:
    length, entry = 0, last
    while entry:
        length, entry = length + 1, links[unsigned(entry)] >> _DIGIT_BITS
    text = np.empty(length, np.uint8)
    for place in range(length - 1, -1, -1):
        text[place] = ord("0") + (links[unsigned(last)] & 15)
        last = links[unsigned(last)] >> _DIGIT_BITS
    return text


@kernel("int64[::1], int64, int64, int64[::1], int64, int64, float64")
def smallest_beginning(
    digits: Array, modulus: int, remainder: int, endings: Array, scale: int, most_states: int, deadline: float
) -> tuple[int, Array, int, int]:
    """The smallest number that an ending completes, in ASCII; that ending's remainder; and the states expanded.

    `digits` are ascending. `scale` is the state of the power of ten that makes room for an ending: 1 for
    the empty one.
    """
    reciprocal = (1 << _RECIPROCAL_BITS) // modulus + 1
    state_count = 2 * modulus
    reached, is_ending = np.zeros(state_count // 8 + 1, np.uint8), np.zeros(modulus // 8 + 1, np.uint8)
    for ending in endings:
        is_ending[ending >> 3] |= 1 << (ending & 7)
    # One block: two of half the size would be handed back to the system after each search, and be slow to get again.
    queue = np.empty((2, state_count + 1), np.uint32)
    states, links = queue[0], queue[1]
    states[0], reached[0] = 0, 1
    head, tail = 0, 1
    while head < tail:
        beginning = int(states[unsigned(head)])
        ending = (remainder - beginning * scale) % modulus
        if is_ending[unsigned(ending >> 3)] >> (ending & 7) & 1 and beginning * scale + ending >= modulus:
            return FOUND, _spelling(links, head), ending, head + 1
        shifted = 10 * beginning
        shifted -= max((shifted * reciprocal >> _RECIPROCAL_BITS) - 1, 0) * modulus
        for digit in digits:
            state = shifted + digit
            while state >= state_count:
                state -= modulus
            states[unsigned(tail)], links[unsigned(tail)] = state, head << _DIGIT_BITS | digit
            byte = reached[unsigned(state >> 3)]
            reached[unsigned(state >> 3)] = byte | 1 << (state & 7)
            tail += 1 - (byte >> (state & 7) & 1)
        head += 1
        if head == most_states:
            return GAVE_UP, np.empty(0, np.uint8), 0, head
        if head & CLOCK_MASK == CLOCK_MASK and is_past(deadline):
            return OUT_OF_TIME, np.empty(0, np.uint8), 0, head
    return EXHAUSTED, np.empty(0, np.uint8), 0, head
