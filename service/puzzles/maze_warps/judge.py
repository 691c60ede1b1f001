"""The judge layout that asks for the fewest warps."""

from service.core.judge import Layout
from service.puzzles.maze.judge import cost_between_cells

LAYOUTS = [
    Layout(
        "abc176-d",
        "`H W`, the start, the goal, rows. Gives the fewest warps, or `-1`.",
        "2 3\n1 1\n2 3\n.#.\n.#.\n",
        cost_between_cells,
    )
]
