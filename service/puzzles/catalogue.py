"""Every kind that the service offers."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any

from service.core.errors import NotFound, quote
from service.core.judge import Layout
from service.core.kind import Kind

PACKAGES = (
    "service.puzzles.maze",
    "service.puzzles.maze_turns",
    "service.puzzles.maze_warps",
    "service.puzzles.maze_punches",
    "service.puzzles.maze_diameter",
    "service.puzzles.wall_follower",
    "service.puzzles.islands",
    "service.puzzles.spread",
    "service.puzzles.curling",
    "service.puzzles.sortgame",
    "service.puzzles.digits",
    "service.puzzles.hanoi",
    "service.puzzles.sliding",
    "service.puzzles.graph_sliding",
    "service.puzzles.sudoku",
    "service.puzzles.knights_tour",
    "service.puzzles.graph",
)


class Catalogue:
    def __init__(self, packages: Iterable[str] = PACKAGES) -> None:
        kinds: list[Kind[Any]] = [import_module(package).KIND for package in packages]
        self._kinds = {kind.name: kind for kind in kinds}
        self.layouts = {layout.name: (kind, layout) for kind in kinds for layout in kind.layouts}

    def __iter__(self) -> Iterator[Kind[Any]]:
        return iter(self._kinds.values())

    def kind(self, name: str) -> Kind[Any]:
        if name not in self._kinds:
            raise NotFound(f"There is no kind {quote(name)}. The kinds are: {', '.join(self._kinds)}.")
        return self._kinds[name]

    def layout(self, name: str) -> tuple[Kind[Any], Layout]:
        if name not in self.layouts:
            raise NotFound(f"There is no problem {quote(name)}. The problems are: {', '.join(self.layouts)}.")
        return self.layouts[name]
