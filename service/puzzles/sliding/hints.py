"""What to notice about a board, short of which tile to slide. Only a tile that cannot move now is ever named."""

from itertools import combinations

from service.core.outcomes import Message, Solution
from service.puzzles.sliding.rules import SlidingRules
from service.puzzles.sliding.schema import BLANK, Sliding, Tiles


def reason(puzzle: Sliding, tiles: Tiles, onward: Solution) -> Message:
    if onward.cost == 1:
        template = "Only one tile is out of place, and it belongs where the blank is, at {blank}."
        return Message("last-tile", template, blank=puzzle.cell(tiles.index(BLANK)))
    steps = {tile: puzzle.steps_home(tile, place) for place, tile in enumerate(tiles) if tile != BLANK}
    direct = sum(steps.values())
    if direct == onward.cost:
        template = (
            "The {tiles} tiles out of place are {direct} steps from their goals in all, and {direct} moves are "
            "enough: every move can bring a tile nearer."
        )
        return Message("every-move-nearer", template, tiles=sum(map(bool, steps.values())), direct=direct)
    movable = SlidingRules(puzzle).legal(tiles)
    waiting = [tile for tile in steps if tile not in movable]
    if conflict := _conflict(puzzle, tiles, waiting):
        return conflict
    for tile in onward.moves:
        if tile in waiting and not steps[tile]:
            template = "Tile {tile} is on its goal, {cell}, but a best solution moves it to let others by."
            return Message("leave-home", template, tile=tile, cell=puzzle.cell(puzzle.homes[tile]))
    # The second move is by a waiting tile, so not all of those are at home.
    tile = max(waiting, key=steps.__getitem__)
    template = (
        "Tile {tile} must get from {cell} to {home}. Alone, the tiles would need {direct} moves in all; "
        "making way for each other adds {extra}."
    )
    ends = {"cell": puzzle.cell(tiles.index(tile)), "home": puzzle.cell(puzzle.homes[tile])}
    return Message("far-tile", template, tile=tile, **ends, direct=direct, extra=onward.cost - direct)


def _conflict(puzzle: Sliding, tiles: Tiles, candidates: list[int]) -> Message | None:
    """Two of these tiles, which are in reading order, that share their goal's row or column but must pass."""
    for first, second in combinations(candidates, 2):
        if puzzle.homes[first] > puzzle.homes[second]:
            places = tiles.index(first), tiles.index(second), puzzle.homes[first], puzzle.homes[second]
            for line, indices in zip(("row", "column"), zip(*map(puzzle.cell, places), strict=True), strict=True):
                if len(set(indices)) == 1:
                    template = (
                        f"Tiles {{first}} and {{second}} both belong in {line} {{index}} and are in it, but in the "
                        f"wrong order. One must leave the {line} to let the other pass."
                    )
                    return Message(f"{line}-conflict", template, first=first, second=second, index=indices[0])
    return None
