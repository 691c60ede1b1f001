"""A graph as text: the counts above its edges, what their ids and weights are, and how to write them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import Any

import numpy as np

from service.model.budget import Limits
from service.model.errors import InvalidRequest, LimitExceeded, plural, quote
from service.model.values import Array
from service.notation.edges.freehand import freehand_rows
from service.notation.edges.heading import COLUMNS, FIRST_OF_PAIR, NO_VALUE, split_heading
from service.notation.edges.node_ids import number_ids, number_packed, picked
from service.notation.edges.rows import NOT_AN_INTEGER, Rows, table_rows
from service.notation.edges.short_decimals import short_decimals
from service.notation.encoding import to_json
from service.notation.lines import Line, as_seen
from service.notation.normal_form import normalised
from service.notation.sharing import once
from service.notation.text_form import escaped

_RESERVED = "|".join([NO_VALUE, COLUMNS["source"].pattern, FIRST_OF_PAIR.pattern])
_LOOKED_AT = 1000
_LINES_AT_ONCE = 10_000
_BARE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


@dataclass(frozen=True, eq=False)
class EdgeList:
    ids: Array
    """In ascending order: integers or strings."""
    ends: Array
    """A row of two positions in `ids` for each edge, as it was written."""
    weights: Array | None
    directed: bool | None
    """True if the edges are arrows. Otherwise the text does not say."""
    lines: Array

    def line_of(self, edge: int) -> int:
        return int(self.lines[edge])


def read_edge_list(text: str, limits: Limits, weighted: bool = False) -> EdgeList:
    return once(text, "edges", lambda: _read(as_seen(text), limits, weighted), (limits, weighted))


def _read(text: str, limits: Limits, weighted: bool) -> EdgeList:
    if "#" in text and (error := re.search(r"#(?:N/A|REF!|DIV/0!|VALUE!|NAME\?|NUM!)(?=[\s,;]|$)", text)):
        raise Line(text.count("\n", 0, error.start()) + 1, "").fault(f"{error[0]} is a spreadsheet's error. Mend it.")
    if pajek := re.search(r"(?im)^\*vertices +[0-9]+", text[:_LOOKED_AT]):
        detail = "Pajek's files are not read. Keep only the lines under *Edges or *Arcs."
        raise Line(text.count("\n", 0, pajek.start()) + 1, "").fault(detail)
    rest, first_line, counts = split_heading(normalised(text), weighted)
    # Counted before any row is stored: a line for each edge and for each node, and as many left blank.
    lines = int(np.count_nonzero(np.frombuffer(rest.encode(), np.uint8) == ord("\n")))
    if lines > 6 * limits.max_edges:
        raise LimitExceeded("", "The number of lines", limit=6 * limits.max_edges, actual=lines)
    rows = table_rows(rest, first_line, weighted) or freehand_rows(rest, first_line, weighted)
    if weighted and not rows.is_linked and rows.widths[:4].tolist() == [3] * 3 and _is_matrix(rows.numbers):
        raise _fault(rows, 0, "This may be a matrix, which is not read, or three edges. Write each as `0 - 1 5`.")
    skipped, counts = (0, counts) if counts else _counts_above(rows, weighted)
    widths, lines_of = rows.widths[skipped:], rows.lines[skipped:]
    firsts = (np.cumsum(rows.widths, dtype=np.int64) - rows.widths)[skipped:]
    _check_widths(widths, lines_of, weighted)
    is_edge = widths > 1
    edges = firsts[is_edge]
    for what, actual, limit in ("edges", len(edges), 1), ("nodes", len(firsts) - len(edges), 2):
        if actual > limit * limits.max_edges:
            raise LimitExceeded("", f"The number of {what}", limit=limit * limits.max_edges, actual=actual)
    names = np.concatenate([np.stack([edges, edges + 1], axis=1).ravel(), firsts[~is_edge]])
    numbers = rows.numbers[names]
    if numbers.min(initial=0) == NOT_AN_INTEGER:
        ids, ranks = number_packed(rows.text, rows.bounds, names)
        if '"' not in rest:
            _check_values(rows, names[numbers == NOT_AN_INTEGER], len(names))
        if '"' not in rest and (rows.text == ord(" ")).any():
            _check_spaces(ids, ranks, np.concatenate([lines_of[is_edge].repeat(2), lines_of[~is_edge]]))
    else:
        counted = _counted_nodes(numbers, counts, len(edges), first_line, limits)
        ids, ranks = number_ids(np.concatenate([numbers, counted]))
    weights = _weights(rows, edges, widths[is_edge], lines_of[is_edge]) if weighted else None
    return EdgeList(ids, ranks[: 2 * len(edges)].reshape(-1, 2), weights, rows.directed or None, lines_of[is_edge])


def _is_matrix(numbers: Iterable[Any]) -> bool:
    """Whether three rows of three have zeros down the diagonal. A matrix of another size cannot pass for edges."""
    return list(numbers)[::4] == [0, 0, 0]


def _counts_above(rows: Rows, weighted: bool) -> tuple[int, list[int]]:
    """How many rows give the count of nodes and of edges, and those counts."""
    widths, numbers = rows.widths, rows.numbers
    if len(widths) < 2 or widths[0] > 2 or numbers[: widths[0]].min() < 0:
        return 0, []
    edges = int((widths > 1).sum())
    first, second = numbers[:2].tolist()
    if widths[0] == 1:
        if edges and (widths[2:] > 1).all() and widths[1] == 1 and second >= 0:
            return 2, [first, second]
        # A line such as `1: 2` gives a lone node too, on the line of its edges.
        if edges and rows.lines[0] != rows.lines[1] and (widths[1:] > 1).all():
            raise _fault(rows, 0, f"{first} may be a count or a node. Leave a count out; put a lone node last.")
        return 0, []
    if rows.directed or second != edges - 1 or len(widths) != edges:
        return 0, []
    ends = numbers[2:] if widths[1:].max() == 2 else numbers[(np.cumsum(widths) - widths)[1:, None] + (0, 1)]
    if ends.max() > first or (ends.min() <= 0 and ends.max() == first):
        return 0, []
    if second < first and widths[1] == 2 and ends.min() != NOT_AN_INTEGER and not rows.is_linked:
        raise _fault(
            rows,
            0,
            f"This may count {plural(first, 'node')} and {plural(second, 'edge')}, or may be an edge. Put counts on "
            f"two lines, or write the edges with dashes, as in `{first} - {second}`.",
        )
    return (0, []) if rows.is_linked else (1, [first, second])


def _counted_nodes(numbers: Array, counts: list[int], edges: int, line: int, limits: Limits) -> Array:
    """The nodes that a count stands for, which may have no edge."""
    if not counts:
        return numbers[:0]
    nodes, heading = counts[0], Line(line, "")
    if counts[1] != edges:
        raise heading.fault(f"This counts {plural(counts[1], 'edge')}, but {edges:,} follow. Mend it, or leave it out.")
    if nodes > 2 * limits.max_edges:
        raise LimitExceeded("", "The number of nodes", limit=2 * limits.max_edges, actual=nodes)
    lowest, highest = (int(numbers.min()), int(numbers.max())) if len(numbers) else (1, 0)
    if lowest < 0 or highest - min(lowest, 1) >= nodes:
        raise heading.fault(f"This counts {plural(nodes, 'node')}, but the edges have ids from {lowest} to {highest}.")
    if lowest > 0 and highest < nodes:
        raise heading.fault(
            f"The nodes may count from 0 or from 1, since no edge has 0 or {nodes}. Leave the counts out, and give "
            "each node that has no edge a line of its own, after the edges."
        )
    return np.arange(nodes) + min(lowest, 1)


def _fault(rows: Rows, row: int, detail: str) -> InvalidRequest:
    return Line(int(rows.lines[row]), "").fault(detail)


def _check_widths(widths: Array, lines: Array, weighted: bool) -> None:
    if widths.max(initial=0) > 2 + weighted:
        row = int((widths > 2 + weighted).argmax())
        wanted = "two nodes and a weight" if weighted else "two nodes, with no weight"
        raise Line(int(lines[row]), "").fault(
            f"This has {widths[row]} items, but an edge is {wanted}. Write a node's neighbours as `A: B C`, a name of "
            "several words in quotes or between commas, and a title after #. A matrix is not read."
        )


def _check_values(rows: Rows, names: Array, total: int) -> None:
    """Among numbers, NaN or `about 5` is a damaged cell. It would make strings of all the ids, and reorder them."""
    for name in names[:100].tolist() if 2 * len(names) < total else ():
        if re.fullmatch(rf"{NO_VALUE}|(?i:start|goal)|END|EOF|-+|.* [0-9]+", rows.field(name)):
            row = int(np.cumsum(rows.widths).searchsorted(name, "right"))
            raise _fault(rows, row, f"{quote(rows.field(name))} stands among numbers. Mend it or, if a name, quote it.")


def _check_spaces(ids: Array, ranks: Array, lines: Array) -> None:
    """A name such as `B C` is more likely two nodes, or a node and a weight."""
    names = set(ids.tolist())
    for rank, name in enumerate(ids.tolist()):
        if " " in name and all(len(word) == 1 or word in names or word.isdigit() for word in name.split()):
            raise Line(int(lines[ranks == rank].min()), "").fault(
                f"{quote(name)} may be one name or several. Write every edge in the same way, with commas between "
                "nodes, and put quotes round such a name."
            )


def _weights(rows: Rows, edges: Array, widths: Array, lines: Array) -> Array:
    if widths.max(initial=2) == 2:
        return np.ones(len(edges), np.int64)
    if widths.min() == 2:
        detail = "This edge has no weight, but others have. Give every edge a weight, or none."
        # The first line may be right, as the counts of nodes and of edges, so it is blamed last.
        edge = int(widths[1:].argmin()) + 1 if widths[1:].min() == 2 else 0
        if not edge:
            detail += " If this counts the nodes and edges, it does not fit those below."
        raise Line(int(lines[edge]), "").fault(detail)
    weights: Array = rows.numbers[edges + 2]
    if weights.min() != NOT_AN_INTEGER:
        return weights
    decimals: Array = short_decimals(rows.text, rows.bounds, edges + 2)
    if len(decimals):
        return decimals
    text, bounds = picked(rows.text, rows.bounds, edges + 2)
    # A decimal comma can be here only where something else parts the columns.
    written = np.insert(text, bounds[1:-1], ord("\n")).tobytes().replace(b",", b".").split(b"\n")
    try:
        weights = np.fromiter(map(float, written), np.float64, len(written))
    except ValueError:
        weights = np.array([float(word) if re.fullmatch(rb"-?\d*\.?\d+", word) else np.nan for word in written])
    if not np.isfinite(weights).all():
        edge = int(np.isfinite(weights).argmin())
        raise Line(int(lines[edge]), "").fault(
            f"{quote(rows.field(edges[edge] + 2))} is not a weight. Write two nodes and then a number, as in `A B 5`."
        )
    return weights


def write_edge_list(edges: Sequence[Sequence[Any]], nodes: Iterable[Any] = (), directed: bool = False) -> str:
    """Pairs or triples. A weighted edge does not show its direction, which is left to an option."""
    link = " -> " if directed else " - "
    name = cache(_written)
    gap = " - " if len(edges) == 3 and _is_matrix(chain(*edges)) else " "
    lines = (
        link.join(map(name, edge)) if len(edge) == 2 else f"{name(edge[0])}{gap}{name(edge[1])} {edge[2]}"
        for edge in edges
    )
    # A million lines would take four times the memory of their text.
    parts = iter(lambda: "\n".join(islice(lines, _LINES_AT_ONCE)), "")
    return "\n".join([*parts, *map(_written, nodes)])


def _written(node: Any) -> str:
    if isinstance(node, str) and (not _BARE_NAME.fullmatch(node) or re.fullmatch(_RESERVED, node.lower())):
        return escaped(to_json(node).decode()).replace("+", "\\u002b")
    return str(node)
