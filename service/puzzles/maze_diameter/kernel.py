"""The diameter of a flat byte grid with a border of walls, by breadth-first search from each cell that could matter.

A cell's eccentricity is its distance from the furthest cell that it can reach; the diameter is the largest one.
By the triangle inequality, no eccentricity exceeds another cell's plus the distance between the two. Each search
thus lowers a ceiling on every cell that it reaches, and a cell whose ceiling is no more than the best so far needs
no search (Takes and Kosters, 2011). Cells are tried in order, so the first to attain the diameter is the one kept.
"""

import numpy as np

from service.core.kernel import FOUND, OUT_OF_TIME, Array, helper, is_past, kernel, unsigned
from service.puzzles.maze.kernel import WALL


@helper
def _flood(stride: int, source: int, stamps: Array, queue: Array, distances: Array) -> int:
    """Fill `queue` with the cells reached, nearest first, and `distances` in step with it. Returns how many.

    A cell is reached once its stamp is at least `source`. Sources only rise, so stamps are never wiped.
    """
    queue[0], distances[0], stamps[source] = source, 0, source
    head, tail = 0, 1
    while head < tail:
        at, distance = queue[unsigned(head)], distances[unsigned(head)]
        for offset in (-stride, stride, -1, 1):
            if stamps[unsigned(at + offset)] < source:
                stamps[unsigned(at + offset)] = source
                queue[unsigned(tail)], distances[unsigned(tail)] = at + offset, distance + 1
                tail += 1
        head += 1
    return tail


@kernel("uint8[::1], int64, float64")
def diameter(cells: Array, stride: int, deadline: float) -> tuple[int, int, int]:
    """The diameter, or the best so far if time runs out, and the first cell that is so far from another."""
    size = len(cells)
    stamps, ceilings = np.empty(size, np.int32), np.empty(size, np.int32)
    queue, distances = np.empty(size, np.int32), np.empty(size, np.int32)
    for at in range(size):
        stamps[at], ceilings[at] = (size, -1) if cells[at] == WALL else (0, size)
    best, end = -1, 0
    for source in range(size):
        if ceilings[source] <= best:
            continue
        reached = _flood(stride, source, stamps, queue, distances)
        eccentricity = distances[reached - 1]
        if eccentricity > best:
            best, end = eccentricity, source
        for index in range(reached):
            cell = unsigned(queue[index])
            ceilings[cell] = min(ceilings[cell], eccentricity + distances[index])
        if is_past(deadline):
            return OUT_OF_TIME, best, end
    return FOUND, best, end
