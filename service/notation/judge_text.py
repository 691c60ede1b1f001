"""Reading an online judge's input text: words in order, each known by its line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from service.model.budget import Budget, Limits
from service.model.errors import FieldRefusal, InvalidRequest, LimitExceeded, plural, quote
from service.model.values import Cell, Json
from service.notation.judge_tests import Testing

LOST_LINE_BREAKS = " The text has no line breaks: with curl, send it with --data-binary, not -d."

_INTEGER = re.compile(r"[+-]?[0-9]{1,15}")
_ROW_POINTER = re.compile(r"/grid/([0-9]+)")
_WORD = re.compile(r"\S+")


class Solved(NamedTuple):
    fields: Json
    puzzle: Any
    answer: Json


class JudgeText:
    """A cursor over the text. Faults, its own and the puzzle's, are reported with their line.

    Name each thing read after the puzzle field that it becomes: a fault in that field then gets its line.
    """

    def __init__(self, text: str, solve: Callable[[Json, Sequence[str]], Solved], limits: Limits, budget: Budget):
        self.limits = limits
        self.budget = budget
        self.latest: Solved | None = None
        """The case that the output is now about."""
        self._text = text
        self._solve = solve
        self._words = _WORD.finditer(text)
        self.offset = 0
        """Where the last word read begins."""
        self._offsets: dict[str, int] = {}
        self._row_offsets: list[int] = []
        self._counts_from_one = False

    def word(self, name: str) -> str:
        self.budget.check()
        word = self._next_word(name)
        self._offsets[f"/{name}"] = self.offset
        return word

    def _next_word(self, name: str) -> str:
        match = next(self._words, None)
        if match is None:
            raise self.fault(f"The text ends here, but {name} should follow.")
        self.offset = match.start()
        return match.group()

    def integer(self, name: str, least: int = 0, most: int | None = None, limit: int | None = None) -> int:
        word = self.word(name)
        if not _INTEGER.fullmatch(word):
            raise self.fault(f"Expected an integer for {name}, not {quote(word)}.")
        number = int(word)
        if number < least or (most is not None and number > most):
            allowed = f"at least {least}" if most is None else f"from {least} to {most}"
            raise self.fault(f"Expected {name} to be {allowed}, not {number}.")
        if limit is not None and number > limit:
            raise self.at_line(LimitExceeded("", name[0].upper() + name[1:], limit=limit, actual=number))
        return number

    def cases(self) -> range:
        """A count of cases, which follow."""
        return range(self.integer("the number of cases"))

    def cell(self, name: str, first: int = 1) -> Cell:
        """A row and a column that count from `first`, as a cell that counts from 0."""
        self._counts_from_one = first == 1
        return self.integer(name, first) - first, self.integer(name, first) - first

    def size(self, least: int = 1) -> tuple[int, int]:
        """The two sides of a grid, in the order written."""
        sides = self.integer("the size of the grid", least), self.integer("the size of the grid", least)
        for cells in (*sides, sides[0] * sides[1]):
            if cells > self.limits.max_cells:
                raise self.at_line(LimitExceeded("", "The number of cells", limit=self.limits.max_cells, actual=cells))
        return sides

    def sizes_until_zero(self) -> Iterator[tuple[int, int]]:
        """The size of each case's grid, until `0 0`."""
        while (sides := self.size(least=0)) != (0, 0):
            if 0 in sides:
                raise self.fault("A side is 0; only the closing `0 0` may be.")
            yield sides

    def grid(self, rows: int, cols: int) -> list[str]:
        """Rows of `cols` symbols, a line each, with or without spaces between the symbols."""
        grid, self._row_offsets = [], []
        for _ in range(rows):
            row = self._next_word("a row of the grid")
            self._row_offsets.append(self.offset)
            if len(row) == 1 and cols > 1:
                row = self._rest_of_line()
            if len(row) != cols:
                raise self.fault(f"Expected a row of {plural(cols, 'cell')}, but it has {len(row)}.")
            grid.append(row)
        self._offsets["/grid"] = self._row_offsets[0]
        return grid

    def _rest_of_line(self) -> str:
        self.budget.check()
        end = self._text.find("\n", self.offset)
        end = len(self._text) if end < 0 else end
        self._words = _WORD.finditer(self._text, end)
        return "".join(self._text[self.offset : end].split())

    def solve(self, *extras: str, **puzzle: Any) -> Json:
        """The answer, without moves, to the puzzle that has these fields."""
        try:
            self.latest = self._solve(puzzle, extras)
        except FieldRefusal as refusal:
            pointer = refusal.faults[0][0]
            if (row := _ROW_POINTER.match(pointer)) and int(row[1]) < len(self._row_offsets):
                self._offsets[row[0]] = self._row_offsets[int(row[1])]
            while pointer and pointer not in self._offsets:
                pointer = pointer.rpartition("/")[0]
            self.offset = self._offsets.get(pointer, self.offset)
            if self._counts_from_one and pointer in ("/start", "/goal"):
                refusal.detail += " (The text counts cells from 1, this message from 0.)"
            raise self.at_line(refusal) from None
        return self.latest.answer

    def solve_with(self, solver: Callable[[Any, Budget], Json], puzzle: Any, **fields: Any) -> Json:
        """Like `solve`, for a puzzle that the layout has already read and checked."""
        self.latest = Solved(fields, puzzle, solver(puzzle, self.budget))
        return self.latest.answer

    def in_bulk(self, read: Callable[[bytes, int], int]) -> None:
        """Let a kernel read on. It is given a byte for each character and where to begin, and says where it stopped."""
        word = _WORD.match(self._text, self.offset)
        begin = word.end() if word else self.offset
        end = read(self._text.encode("ascii", "replace"), begin)
        self._words = _WORD.finditer(self._text, end)
        if end > begin:
            self.offset = end - 1

    def end(self) -> None:
        if match := next(self._words, None):
            self.offset = match.start()
            raise self.fault(f"Expected the end of the text, but found {quote(match.group())}.")

    def fault(self, detail: str) -> FieldRefusal:
        """A refusal that names the line of the last word read."""
        return self.at_line(InvalidRequest("", detail))

    def at_line(self, refusal: FieldRefusal) -> FieldRefusal:
        line = self._text.count("\n", 0, self.offset) + 1
        refusal.detail = f"Line {line}: {refusal.detail}"
        if "\n" not in self._text:
            refusal.detail += LOST_LINE_BREAKS
        refusal.faults = [("", refusal.detail)]
        refusal.members["line"] = line
        return refusal


def cost_or_minus_one(answer: Json) -> int:
    return int(answer["cost"]) if answer["solvable"] else -1


@dataclass(frozen=True)
class Layout:
    """One problem's input and output."""

    name: str
    description: str
    example: str
    answer: Callable[[JudgeText], Iterable[object]]
    """Reads the text and yields each line of the output, or several at once."""
    testing: Testing | None = None
    """Without it, a suite is the example alone, and only the expected output is accepted."""
