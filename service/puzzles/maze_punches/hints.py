"""What to notice about where to punch, short of the move itself."""

from service.core.outcomes import Message, Solution
from service.puzzles.maze.aimed_moves import AimedMoves
from service.puzzles.maze.schema import Maze
from service.puzzles.maze_punches.rules import Position, PunchRules


def reason(maze: Maze, position: Position, onward: Solution) -> Message:
    assert isinstance(onward.moves, AimedMoves)
    cell, steps = position.cell, onward.moves.steps_before_aiming()
    if onward.cost == 0:
        template = "No more punches are needed: from {cell} the goal can be reached on foot, at a distance of {steps}."
        return Message("no-more-punches", template, cell=cell, steps=steps)
    if steps:
        template = (
            "Walls part {cell} from the goal, but steps are free, so look for where they are thinnest. "
            "The best route next meets a wall after a walk of {steps}."
        )
        return Message("walk-before-punching", template, cell=cell, steps=steps)
    rules = PunchRules(maze)
    template = (
        "{cell} is a good place to break through. Blocks beside it that hold a wall: {blocks}. "
        "Think what each would open: one block can take you forward and sideways at once."
    )
    blocks = sum(bool(rules.walls_in(position, corner)) for corner in rules.blocks_beside(cell))
    return Message("choose-a-block", template, cell=cell, blocks=blocks)
