"""Carving corridors out of solid rock, for the generators of every kind that has walls."""

from math import isqrt

import numpy as np

from service.core.fields import Cell
from service.core.generation import Dice, Order
from service.core.grid_drafts import MAX_SIDE
from service.core.kernel import Array

_LARGEST_UNFRAMED_SIDE = 12


def side_for_path(length: int) -> int:
    """An odd side at which a carved maze usually holds a path this long."""
    return min(max(7, isqrt(4 * length) + 3) | 1, MAX_SIDE - 1)


def may_go_unframed(order: Order, dice: Dice) -> bool:
    """A wall all round leaves a small grid little room, so half of its drafts do without."""
    return min(order.sizes.values(), default=MAX_SIDE) <= _LARGEST_UNFRAMED_SIDE and dice.chance(0.5)


def carve(rows: int, cols: int, dice: Dice, loops: float = 0, unframed: bool = False) -> Array:
    """A boolean matrix of walls with every open cell connected; `loops` is the share of inner walls to breach.

    Rooms lie on every other row and column, joined by a randomised depth-first walk, which makes long
    corridors with real dead ends. Unless `unframed`, a wall runs all round where there is room.
    """
    room_rows, room_cols = _room_lines(rows, unframed, dice), _room_lines(cols, unframed, dice)
    walls = np.ones((rows, cols), bool)

    def join(one: Cell, other: Cell) -> None:
        (top, left), (bottom, right) = sorted((one, other))
        walls[room_rows[top] : room_rows[bottom] + 1, room_cols[left] : room_cols[right] + 1] = False

    def neighbours(room: Cell) -> list[Cell]:
        row, col = room
        around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        return [(row, col) for row, col in around if 0 <= row < len(room_rows) and 0 <= col < len(room_cols)]

    def any_room() -> Cell:
        return dice.below(len(room_rows)), dice.below(len(room_cols))

    path = [any_room()]
    visited = set(path)
    while path:
        # Now and then the walk resumes from an earlier room, which adds side branches.
        index = dice.below(len(path)) if dice.chance(0.12) else len(path) - 1
        fresh = [room for room in neighbours(path[index]) if room not in visited]
        if not fresh:
            del path[index]
            continue
        room = dice.choice(fresh)
        join(path[index], room)
        visited.add(room)
        path.append(room)
    for _ in range(round(loops * len(visited))):
        room = any_room()
        join(room, dice.choice(neighbours(room)))
    return walls


def _room_lines(side: int, unframed: bool, dice: Dice) -> list[int]:
    """The rows, or columns, that rooms lie on. An even side gets one wall of double thickness."""
    border = int(side > 4 and not unframed)
    lines = list(range(border, side - border, 2))
    thick = dice.between(1, len(lines) - 1) if side % 2 == 0 else len(lines)
    return lines[:thick] + [line + 1 for line in lines[thick:]]
