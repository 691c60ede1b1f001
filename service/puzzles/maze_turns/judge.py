"""The judge layout that asks for the fewest turns."""

from service.core.judge import Layout
from service.puzzles.maze.judge import cost_between_cells

LAYOUTS = [
    Layout(
        "typical90-043",
        "`H W`, the start, the goal, rows. Gives the fewest turns, or `-1`.",
        "2 3\n1 1\n1 3\n.#.\n...\n",
        cost_between_cells,
    )
]
