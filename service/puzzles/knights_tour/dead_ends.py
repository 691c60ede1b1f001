"""Where a legal attempt stopped being part of any tour, and why."""

from dataclasses import replace

import numpy as np

from service.core.budget import Budget
from service.core.kernel import EXHAUSTED, FOUND, Array
from service.core.outcomes import Fault, Message
from service.puzzles.knights_tour.completion import complete
from service.puzzles.knights_tour.existence import crosses_too_soon, obstacle
from service.puzzles.knights_tour.remainder import Remainder
from service.puzzles.knights_tour.schema import Puzzle


def first_dead_step(puzzle: Puzzle, path: Array, budget: Budget) -> Fault | None:
    """The step at which `path`, proved hopeless on a solvable puzzle, became so. None if that is not known."""
    alive, is_proved, dead = 0, True, len(path)
    while dead - alive > 1:
        middle = (alive + dead) // 2
        status = complete(puzzle, path[:middle], budget).status
        if status == EXHAUSTED:
            dead = middle
        else:
            alive, is_proved = middle, status == FOUND
    if not is_proved:
        return None
    cause = why_dead(puzzle, path[:dead])
    template = "After step {step}, {cell}, the tour can no longer be finished. {why}"
    step = {"step": dead, "cell": puzzle.board.cell(path[alive])}
    return Fault(alive, Message("dead-end", template, **step, cause=cause.code, why=cause.as_json()["message"]))


def why_dead(puzzle: Puzzle, path: Array) -> Message:
    """The plainest thing wrong with a position that is proved hopeless."""
    board = puzzle.board
    if why := obstacle(replace(puzzle, start=board.cell(path[0]))):
        return Message("hopeless-start", "{why}", why=why)
    if crosses_too_soon(board, path):
        template = (
            "On a board four cells wide, a tour jumps between the two inner lines just once: after step {half}. "
            "Sooner, it leaves cells behind that it can never return to."
        )
        return Message("crossed-too-soon", template, half=len(board) // 2)
    rest = Remainder.after(board, path, puzzle.closed)
    free, knight = rest.free[:-1], board.cell(rest.knight)
    if not rest.free[board.jumps[rest.knight]].any():
        template = "The knight on {cell} has no jump left, with {left} of the {cells} cells still to visit."
        return Message("stuck", template, cell=knight, left=rest.size, cells=len(board))
    for number in np.flatnonzero(free & (rest.ways == 0))[:1]:
        template = "Nothing can reach {cell} any more: every cell a jump away from it has been used."
        return Message("stranded-cell", template, cell=board.cell(number))
    if not (rest.free & rest.ends).any():
        template = "The tour must end a jump away from {start}, but every such cell has been used."
        return Message("no-way-home", template, start=board.cell(path[0]))
    one_way = np.flatnonzero(free & (rest.ways == 1))
    if len(one_way) > 1:
        template = "Both {one} and {other} have one way in and no way out, and only one of them can be last."
        return Message("two-last-cells", template, one=board.cell(one_way[0]), other=board.cell(one_way[1]))
    for number in one_way[~rest.may_end[one_way]]:
        if rest.ends[number]:
            template = (
                "{cell} has one way in and no way out, so it must be last; but the last cell has the other colour."
            )
            return Message("last-cell-wrong-colour", template, cell=board.cell(number))
        template = "{cell} has one way in and no way out, so it must be last; but it is not a jump away from {start}."
        return Message("last-cell-far-from-start", template, cell=board.cell(number), start=board.cell(path[0]))
    if rest.is_split():
        template = "The path has cut the cells left into separate parts, and from {cell} you can finish only one."
        return Message("board-split", template, cell=knight)
    template = "From {cell} no order of jumps takes in all of the {left} cells that are left."
    return Message("no-completion", template, cell=knight, left=rest.size)
