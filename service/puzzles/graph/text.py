"""The text form of a graph."""

import re
from difflib import SequenceMatcher
from itertools import count
from typing import Any

import numpy as np

from service.model.errors import InvalidRequest, quote
from service.model.messages import Message
from service.model.values import Json
from service.notation.edges.edge_list import EdgeList, read_edge_list, write_edge_list
from service.notation.encoding import collector_paused, to_json
from service.notation.lines import Line, setting_in
from service.notation.text_form import Text, TextForm
from service.puzzles.graph.notation import Graph

_OPTIONS = ("start", "goal", "directed", "algorithm")
_LOOKED_AT = 10_000
_ALIKE = 0.85
_EDGES_AT_ONCE = 10_000


def read_edges(text: Text, weighted: bool = False) -> EdgeList:
    edges = read_edge_list(text.body, text.limits, weighted)
    above = edges.line_of(0) - 1 if len(edges.ends) else 0
    if not edges.directed and text.options.get("algorithm") != "topological":
        text.refuse_rule_in_title("directed|digraph|dag", "directed", "yes", above)
    text.refuse_rule_in_title("dfs|depth[ -]first", "algorithm", "dfs", above)
    text.refuse_rule_in_title("topological", "algorithm", "topological", above)
    return edges


def _read(text: Text) -> Json:
    edges = read_edges(text)
    if not len(edges.ids) and "[]" not in text.body:
        raise InvalidRequest("", "The text has no edges. Write one on each line, as `A B`.")
    for name in "start", "goal":
        # In a list of neighbours, `start: A` could as well be the line of a node named start.
        if (line := text.line_of(f"/{name}")) and re.search(rf"(?im):.*\b{name}\b", text.body[:_LOOKED_AT]):
            detail = f'This may name the {name}, or list the neighbours of a node "{name}". Put that name in quotes.'
            raise Line(line, "").fault(detail)
    for entry in map(Line, count(1), text.body[:_LOOKED_AT].split("\n")[:200]):
        name = (setting_in(entry.text) or "").lower()
        for option in _OPTIONS if name else ():
            if sorted(name) == sorted(option) or SequenceMatcher(None, name, option).ratio() > _ALIKE:
                raise entry.fault(f"{quote(name)} may be a slip for `{option}`. Mend it or, if it is a node, quote it.")
    return {"edges": edges}


def _listed_edges(graph: Graph, written: object, weights: list[Any] | None) -> list[list[Any]]:
    """Those that were written just so are kept, since a copy of a million would not fit beside them."""
    edges: list[list[Any]] = []
    ids = graph.ids.astype(object)
    with collector_paused():
        for first in range(0, len(graph.edges), _EDGES_AT_ONCE):
            part = slice(first, first + _EDGES_AT_ONCE)
            columns = [ids[graph.edges[part]], *([np.array(weights[part], object)] if weights else [])]
            listed = np.column_stack(columns).tolist()
            given = written[part] if isinstance(written, list) else []
            edges += given if to_json(given) == to_json(listed) else listed
    return edges


def plain_graph(graph: Graph, fields: Json, weights: list[Any] | None = None) -> Json:
    is_alone = np.bincount(graph.edges.ravel(), minlength=len(graph)) == 0
    ends = {
        name: graph.id_of(node) for name, node in (("start", graph.start), ("goal", graph.goal)) if node is not None
    }
    return {
        "edges": _listed_edges(graph, fields["edges"], weights),
        "nodes": graph.ids[is_alone].tolist() or None,
        "directed": graph.directed or None,
        **ends,
    }


def _write(plain: Json) -> str:
    text = write_edge_list(plain["edges"], plain.get("nodes", ()), plain.get("directed", False))
    # With no edge above it, a node's name could pass for a title.
    return text if plain["edges"] else f"[]\n{text}".rstrip()


TEXT: TextForm[Graph] = TextForm(
    Message(
        "text-form",
        "An edge on each line, as `A B`, `A - B` or, one way, `A -> B`; or a node and its neighbours, as `A: B C`.",
    ),
    ("edges", "nodes"),
    _read,
    _write,
    plain_graph,
    has_labels=True,
)
