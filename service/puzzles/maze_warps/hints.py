"""What to notice about where to warp, short of the move itself."""

from service.core.fields import Cell
from service.core.outcomes import Message, Solution
from service.puzzles.maze.aimed_moves import AimedMoves
from service.puzzles.maze.schema import Maze
from service.puzzles.maze_warps.rules import WarpRules


def reason(maze: Maze, cell: Cell, onward: Solution) -> Message:
    assert isinstance(onward.moves, AimedMoves)
    steps = onward.moves.steps_before_aiming()
    if onward.cost == 0:
        template = "No more warps are needed: from {cell} the goal can be reached on foot, at a distance of {steps}."
        return Message("no-more-warps", template, cell=cell, steps=steps)
    if steps:
        template = (
            "Walls part {cell} from the goal, but steps are free, so look along the whole edge of this pocket. "
            "The best route next leaves the ground after a walk of {steps}."
        )
        return Message("walk-before-warping", template, cell=cell, steps=steps)
    template = (
        "{cell} is a good place to leave the ground. Other open cells in the 5×5 square around it: {landings}. "
        "Think how far you could walk from each for free."
    )
    landings = sum(landing != cell for landing in WarpRules(maze).landings(cell))
    return Message("choose-a-landing", template, cell=cell, landings=landings)
