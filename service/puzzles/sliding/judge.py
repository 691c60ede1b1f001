"""Judge layouts that ask for the least cost of a square board."""

from functools import partial

from service.core.judge import JudgeText, Layout, cost_or_minus_one


def _least_cost(side: int, text: JudgeText) -> list[int]:
    tiles: list[int] = []
    for _ in range(side * side):
        tile = text.integer("a tile", most=side * side - 1)
        if tile in tiles:
            raise text.fault(f"{tile} appears twice. Use each of 0 to {side * side - 1} once.")
        tiles.append(tile)
    return [cost_or_minus_one(text.solve(tiles=tiles))]


LAYOUTS = [
    Layout(
        "aoj-alds1-13-b",
        "3×3 numbers, 0 for the blank. Gives the cost, or `-1`.",
        "4 1 3\n7 2 6\n0 5 8\n",
        partial(_least_cost, 3),
    ),
    Layout(
        "aoj-alds1-13-c",
        "4×4 numbers, 0 for the blank. Gives the cost, or `-1`.",
        "1 0 3 4\n5 2 7 8\n9 6 10 12\n13 14 11 15\n",
        partial(_least_cost, 4),
    ),
]
