"""The judge layout that asks for the fewest punches."""

from collections.abc import Iterator

from service.core.judge import JudgeText, Layout


def _corner_to_corner(text: JudgeText) -> Iterator[int]:
    rows, cols = text.size(least=2)
    grid = text.grid(rows, cols)
    yield text.solve(grid=grid, start=(0, 0), goal=(rows - 1, cols - 1))["cost"]


LAYOUTS = [
    Layout(
        "abc213-e",
        "`H W`, rows. Gives the fewest punches from the top-left cell to the bottom-right.",
        "2 4\n.##.\n.##.\n",
        _corner_to_corner,
    )
]
