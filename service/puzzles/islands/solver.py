"""Counting, listing and labelling islands."""

from dataclasses import dataclass

import numpy as np
import orjson

from service.model.budget import Budget
from service.model.outcomes import Wanted
from service.model.values import Array, Json
from service.notation.encoding import to_json
from service.notation.fields import CellField, Integer, ListOf, Record
from service.puzzles.islands.kernel import WORD, join_runs, without_lone_cells
from service.puzzles.islands.rules import Chart

_FEWEST_CELLS_TO_SIFT = 10_000

ANSWER_FIELDS = {"count": Integer("The number of islands."), "largest": Integer("The cells in the largest; 0 if none.")}
EXTRAS = {
    "islands": ListOf(
        Record({"start": CellField("Its first cell."), "size": Integer()}), "In row-scan order.", required=False
    ),
    "labels": ListOf(ListOf(Integer()), "Rows in which 0 is water and islands count from 1.", required=False),
}


@dataclass(frozen=True)
class Survey:
    """What the kernel found, on a map `stride` cells wide."""

    rows: int
    stride: int
    shores: Array
    island_of_run: Array
    sizes: Array
    is_turned: bool
    """Whether the map is one column, which the kernel was shown as one row."""

    def starts(self) -> Array:
        """The first cell of each island."""
        is_first_run = np.diff(np.maximum.accumulate(self.island_of_run + 1), prepend=np.uint32(0)) > 0
        rows, cols = np.divmod(self.shores[::2][is_first_run], self.stride)
        return np.column_stack((cols, rows) if self.is_turned else (rows, cols))

    def labels(self) -> Array:
        """A running total that steps up to an island's label at one shore of a run, and back down at the other."""
        steps = np.zeros(self.rows * self.stride, np.int32)
        labels = self.island_of_run.astype(np.int32) + 1
        steps[self.shores[::2]], steps[self.shores[1::2]] = labels, -labels
        labels = np.cumsum(steps, out=steps).reshape(self.rows, self.stride)[:, :-1]
        return labels.T if self.is_turned else labels


def survey(land: Array, neighbours: int, budget: Budget) -> Survey:
    words, stride = _as_bits(land)
    _, shores, island_of_run, sizes = budget.sweep(join_runs, words, stride, neighbours == 8)
    cols = stride - 1
    return Survey(land.size // cols, stride, shores, island_of_run, sizes, is_turned=cols != land.shape[1])


def _as_bits(land: Array) -> tuple[Array, int]:
    """The map as the kernels take it, and its stride. One column is turned into one row, which packs far closer."""
    if land.shape[1] == 1:
        land = land.T
    rows, stride = land.shape[0], land.shape[1] + 1
    cells = np.zeros(((rows + 1) * stride // WORD + 3) * WORD, np.uint8)
    cells[: rows * stride].reshape(rows, stride)[:, :-1] = land.view(np.uint8)
    return np.packbits(cells, bitorder="little").view("<u8"), stride


def _totals(sizes: Array, lone_cells: int = 0) -> Json:
    return {"count": len(sizes) + lone_cells, "largest": int(sizes.max(initial=min(lone_cells, 1)))}


def _listed(found: Survey) -> object:
    """The list as JSON text: there can be two million islands, and a dict for each would take seconds."""
    if not len(found.sizes):
        return []
    # The minus sign marks where each size starts: [[0,6,-4],[2,2,-1]].
    rows = to_json(np.column_stack([found.starts(), -found.sizes.astype(np.int64)]))[2:-2]
    return orjson.Fragment(b'[{"start":[%b}]' % rows.replace(b"],[", b'},{"start":[').replace(b",-", b'],"size":'))


def solve(chart: Chart, wanted: Wanted, budget: Budget) -> Json:
    if not wanted.extras and len(chart.grid) >= _FEWEST_CELLS_TO_SIFT:
        words, stride = _as_bits(chart.land)
        joined, lone_cells = without_lone_cells(words, stride, chart.neighbours == 8)
        *_, sizes = budget.sweep(join_runs, joined, stride, chart.neighbours == 8)
        return _totals(sizes, lone_cells)
    found = survey(chart.land, chart.neighbours, budget)
    answer = _totals(found.sizes)
    if "islands" in wanted.extras:
        answer["islands"] = _listed(found)
    if "labels" in wanted.extras:
        answer["labels"] = found.labels()
    return answer
