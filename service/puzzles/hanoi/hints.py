"""Reasoning back from the largest disc that is out of place, short of which move to make."""

from service.core.outcomes import Message, Solution
from service.puzzles.hanoi.position import Position, first_move_of, largest_misplaced, peg_of, up_to
from service.puzzles.hanoi.schema import Hanoi
from service.puzzles.hanoi.solver import check_searchable


def reason(hanoi: Hanoi, position: Position, onward: Solution) -> Message:
    disc = largest_misplaced(position, hanoi.goal)
    if hanoi.pegs == 4:
        # A taller tower has a known solution, but a learner who began on it could get no second hint.
        check_searchable(disc)
    source, target = peg_of(position, disc), peg_of(hanoi.goal, disc)
    wait, stop = first_move_of(disc, position, onward.moves)
    in_the_way = (position[source] | position[stop]) & up_to(disc - 1)
    aim = {"disc": disc, "peg": target}
    if stop != target:
        template = (
            "Disc {disc} must reach peg {peg}, but it need not get there in one move. "
            "Look for the plan in which the smaller discs have least far to go."
        )
        return Message("indirect", template, **aim)
    if not wait:
        template = "Discs out of place: {misplaced} of {discs}. Find the largest such disc, and see what is in its way."
        misplaced = sum((held & ~wanted).bit_count() for held, wanted in zip(position, hanoi.goal, strict=True))
        return Message("way-is-clear", template, misplaced=misplaced, discs=hanoi.discs)
    if not in_the_way:
        template = (
            "Disc {disc} must reach peg {peg} and nothing is in its way, but it need not go yet: "
            "a best solution first rearranges the smaller discs."
        )
        return Message("rearrange-first", template, **aim)
    blocker = in_the_way.bit_length()
    if hanoi.pegs == 3:
        template = (
            "Disc {disc} must reach peg {peg}, so every smaller disc must first gather on the one peg that it "
            "does not use. The largest still in its way is disc {blocker}, so plan for that one first."
        )
        return Message("gather-smaller", template, **aim, blocker=blocker)
    template = (
        "Disc {disc} must reach peg {peg}, so the smaller discs must first be shared between the two pegs that it "
        "does not use. The largest in its way is disc {blocker}. Moves before disc {disc} goes: {moves}."
    )
    return Message("share-smaller", template, **aim, blocker=blocker, moves=wait)
