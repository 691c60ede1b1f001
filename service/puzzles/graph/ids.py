"""Node ids: checking them by the million, and numbering them in ascending order."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from marshmallow import ValidationError

from service.core.errors import InvalidRequest, quote
from service.core.fields import MAX_EXACT, Described, Json, whole_number
from service.core.kernel import Array
from service.puzzles.graph.ranking import rank_strings

Id = int | str

ID_SHAPE: Json = {"anyOf": [{"type": "integer"}, {"type": "string"}]}


class IdField(Described):
    def __init__(self, about: str = "", **options: Any) -> None:
        super().__init__(ID_SHAPE, about, **options)

    def parse(self, value: Any) -> Id:
        if type(value) not in (str, int, float):
            raise ValidationError(f"A node's id is an integer or a string, not {quote(value)}.")
        return value if isinstance(value, str) else whole_number(value)


class LongList(Described):
    """Checks the outer form alone. The items are checked all at once later, when their limit is known."""

    def __init__(self, item_shape: Json, about: str, **options: Any) -> None:
        super().__init__({"type": "array", "items": item_shape}, about, **options)

    def parse(self, value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Expected a list, not {quote(value)}.")
        return value


def checked_ids(written: list[Any], pointer_to: Callable[[int], str]) -> Array | list[str]:
    """The ids as an array if all are integers, or as they are if all are strings. Anything else is refused."""
    types = set(map(type, written))
    if types == {str}:
        return written
    if types <= {int}:
        with suppress(OverflowError):
            numbers = np.fromiter(written, np.int64, len(written))
            if numbers.min(initial=0) >= -MAX_EXACT and numbers.max(initial=0) <= MAX_EXACT:
                return numbers
    field, are_strings = IdField(), isinstance(written[0], str)
    for index, item in enumerate(written):
        if type(item) is str if are_strings else type(item) is int and -MAX_EXACT <= item <= MAX_EXACT:
            continue
        try:
            node = field.parse(item)
        except ValidationError as error:
            raise InvalidRequest(pointer_to(index), str(error)) from None
        if isinstance(node, str) != are_strings:
            detail = f"Ids must be all integers or all strings, but the first is {quote(written[0])} and this is"
            raise InvalidRequest(pointer_to(index), f"{detail} {quote(item)}.")
    # Only whole numbers written as 3.0 come this far.
    return np.array(written, np.int64)


def number_ids(written: Array | list[str]) -> tuple[Array, Array]:
    """The different ids in ascending order, and the position among them of each id written."""
    if not isinstance(written, list):
        ids, numbers = np.unique(written, return_inverse=True)
        return ids, numbers.astype(np.int32)
    ranks = rank_strings(written)
    one_of_each = np.empty(ranks.max() + 1, np.int64)
    one_of_each[ranks] = np.arange(len(ranks))
    return np.fromiter(written, object, len(written))[one_of_each], ranks
