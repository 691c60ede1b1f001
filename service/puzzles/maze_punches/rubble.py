"""The walls that punches have cleared."""

from collections.abc import Iterable, Iterator, Set
from itertools import islice

from service.core.fields import Cell


class Rubble(Set[Cell]):
    """An immutable set of cells that grows without being copied, so that replaying n punches takes linear time.

    A set and those grown from it share one record of the order in which cells were added, and each sees only
    the first so many. Growing a set for a second time forks the record.
    """

    __slots__ = ("_ranks", "_size")

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self._ranks = {cell: rank for rank, cell in enumerate(dict.fromkeys(cells))}
        self._size = len(self._ranks)

    def __contains__(self, cell: object) -> bool:
        return cell in self._ranks and self._ranks[cell] < self._size

    def __iter__(self) -> Iterator[Cell]:
        return iter(list(islice(self._ranks, self._size)))

    def __len__(self) -> int:
        return self._size

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def plus(self, cells: Iterable[Cell]) -> "Rubble":
        is_newest = self._size == len(self._ranks)
        grown = Rubble()
        grown._ranks = ranks = self._ranks if is_newest else dict(islice(self._ranks.items(), self._size))
        for cell in cells:
            ranks.setdefault(cell, len(ranks))
        grown._size = len(ranks)
        return grown
