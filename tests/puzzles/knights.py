"""Oracles for knight's tours that share no code with the service."""

import numpy as np

SMALL_BOARDS = [(rows, cols) for rows in range(1, 31) for cols in range(1, 30 // rows + 1)]


def cells_of(rows, cols):
    """By column, then row."""
    return [(row, col) for col in range(cols) for row in range(rows)]


def is_jump(one, other):
    return sorted((abs(one[0] - other[0]), abs(one[1] - other[1]))) == [1, 2]


def assert_is_tour(puzzle, path):
    cells = np.array(path)
    assert cells.min() >= 0
    assert cells[:, 1].max() < puzzle["cols"]
    assert np.array_equal(np.sort(cells @ (puzzle["cols"], 1)), np.arange(puzzle["rows"] * puzzle["cols"]))
    assert (np.abs(np.diff(cells, axis=0).prod(axis=1)) == 2).all()
    assert tuple(path[0]) == tuple(puzzle.get("start", path[0]))
    assert not puzzle.get("closed") or is_jump(path[-1], path[0])


def first_completion(puzzle, begun):
    """The first tour that begins with these cells, by backtracking that only remembers its failures; or None."""
    cells = cells_of(puzzle["rows"], puzzle["cols"])
    around = [[index for index, other in enumerate(cells) if is_jump(cell, other)] for cell in cells]
    path = [cells.index(tuple(cell)) for cell in begun]
    failed = set()

    def extend(visited):
        if len(path) == len(cells):
            return not puzzle.get("closed") or path[0] in around[path[-1]]
        if (path[-1], visited) not in failed:
            for target in around[path[-1]]:
                if not visited >> target & 1:
                    path.append(target)
                    if extend(visited | 1 << target):
                        return True
                    path.pop()
            failed.add((path[-1], visited))
        return False

    return [list(cells[index]) for index in path] if extend(sum(1 << index for index in path)) else None
