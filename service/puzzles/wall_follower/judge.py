"""The judge layout that asks for the three walks."""

from collections.abc import Iterator

from service.core.judge import JudgeText, Layout
from service.puzzles.wall_follower.solver import counts_in


def _three_counts(text: JudgeText) -> Iterator[str]:
    for _ in text.cases():
        cols, rows = text.size()
        counts = counts_in(text.solve(grid=text.grid(rows, cols)))
        yield " ".join(str(count or -1) for count in counts)


LAYOUTS = [
    Layout(
        "poj-3083",
        "The number of cases; for each, `width height` and rows with `S` and `E`. Gives `left right shortest`, "
        "in cells, with `-1` for a walk that never arrives.",
        "1\n5 3\n#S###\n#...#\n##E##\n",
        _three_counts,
    )
]
