"""The judge layout that asks for a diameter."""

from service.core.judge import Layout

LAYOUTS = [
    Layout(
        "abc151-d",
        "`H W`, rows. Gives the length of the longest shortest path.",
        "2 3\n.#.\n...\n",
        lambda text: [text.solve(grid=text.grid(*text.size()))["cost"]],
    )
]
