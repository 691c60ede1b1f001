"""Reading a weighted graph, its two ends and any estimates."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from marshmallow import ValidationError

from service.model.budget import Limits
from service.model.costs import Cost, exact_cost
from service.model.errors import InvalidRequest, LimitExceeded, clip, faults_under, quote
from service.model.messages import Message
from service.model.values import Array, Json
from service.notation.costs import Number
from service.notation.edges.edge_list import EdgeList, read_edge_list, write_edge_list
from service.notation.edges.node_ids import number_ids
from service.notation.fields import Boolean, JsonField
from service.notation.lines import at_line
from service.notation.normal_form import normalised
from service.notation.schema import Schema
from service.notation.sharing import once
from service.notation.text_form import Text, TextForm
from service.puzzles.graph.notation import (
    ID_SHAPE,
    Graph,
    IdField,
    LongList,
    checked_ids,
    graph_limits,
    read_graph,
)
from service.puzzles.graph.route.kernel import BUCKETS, SINGLE_BAND, WORD_BITS, group_arcs
from service.puzzles.graph.route.weights import Decimals, read_decimals
from service.puzzles.graph.text import plain_graph, read_edges

_NEGATIVE_WEIGHT = (
    "Dijkstra's search and A* rely on a way never getting cheaper as it goes on, and round a negative cycle there is "
    "no cheapest way at all. Use weights of 0 or more; Bellman-Ford is the method for others."
)
_NEGATIVE_ESTIMATE = "An estimate is a cost still to pay, so use 0 or more."
_ESTIMATE = r"([^\s=:,][^=:,]*+)[=:] *+([^\s,]++)[\s,]*+"
_NUMBER = Number()


class _EdgesField(LongList):
    def __init__(self) -> None:
        triple = {
            "type": "array",
            "items": {"anyOf": [{"type": "number"}, {"type": "string"}]},
            "minItems": 3,
            "maxItems": 3,
        }
        super().__init__(triple, "Each [from, to, weight]. Ids are all integers or all strings; a weight is 0 or more.")

    def parse(self, value: Any) -> Any:
        return value if isinstance(value, EdgeList | str) else super().parse(value)


class _EstimatesField(JsonField):
    def __init__(self) -> None:
        about = "By node, the estimated cost to the goal, for A* and greedy search. A node that is left out has 0."
        super().__init__({"type": "object", "additionalProperties": {"type": "number"}}, about, default=None)

    def parse(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError(f'Expected an object such as {{"A": 5}}, not {quote(value)}.')
        return value

    def from_text(self, text: str) -> Any:
        if not re.fullmatch(f"(?:{_ESTIMATE})+", text):
            raise ValidationError(f"Write each as node=number, such as A=5 B=3; not {quote(text)}.")
        return {node.strip(): _NUMBER.from_text(number) for node, number in re.findall(_ESTIMATE, text)}


class WeightedGraphSchema(Schema):
    edges = _EdgesField()
    nodes = LongList(ID_SHAPE, "More ids, for nodes that have no edge.", default=None)
    directed = Boolean("Whether an edge leads only from its first node to its second.", default=None)
    start = IdField()
    goal = IdField()
    estimates = _EstimatesField()


@dataclass(frozen=True, eq=False)
class Network:
    """The edges alone. Many queries may share one, so what the kernel needs is made once."""

    edges: EdgeList
    weights: Decimals

    @cached_property
    def forwards(self) -> tuple[Array, Array]:
        return self._arcs(0, 1)

    @cached_property
    def backwards(self) -> tuple[Array, Array]:
        return self._arcs(1, 2)

    @cached_property
    def both_ways(self) -> tuple[Array, Array]:
        return self._arcs(0, 2)

    def weight(self, label: int) -> Cost:
        """That of an arc with this label."""
        return self.weights.cost(label) if len(self.words[0]) else exact_cost(label, places=self.weights.places)

    def _arcs(self, *sides: int) -> tuple[Array, Array]:
        units = self.weights.units
        labels = np.arange(len(units), dtype=np.int32) if len(self.words[0]) else units.astype(np.int32)
        arcs = np.empty((len(units) * len(range(*sides)), 2), np.int32)
        return group_arcs(len(self.edges.ids), self.edges.ends, labels, *sides, arcs), arcs

    @cached_property
    def shift(self) -> int:
        """The narrowest bands of which no edge spans half the ring."""
        return (
            SINGLE_BAND if len(self.words[0]) else (2 * int(self.weights.units.max(initial=0)) // BUCKETS).bit_length()
        )

    @cached_property
    def words(self) -> tuple[Array, Array]:
        """The weights as the kernel takes them; empty if each fits in an arc."""
        units = self.weights.units
        units = units if units.max(initial=0) > np.iinfo(np.int32).max else units[:0]
        return (units & (1 << WORD_BITS) - 1).astype(np.int64), (units >> WORD_BITS).astype(np.int64)


@dataclass(frozen=True, eq=False)
class Route:
    graph: Graph
    network: Network
    start: int
    goal: int
    estimates: Decimals | None = None
    """One for each node."""

    @property
    def arcs(self) -> tuple[Array, Array]:
        return self.network.forwards if self.graph.directed else self.network.both_ways

    @cached_property
    def lightest_arcs(self) -> tuple[Array, Array]:
        """Each pair of nodes that an arc joins, as `source << 32 | target` in ascending order, and its least units."""
        ends, units = self.network.edges.ends.astype(np.int64), self.network.weights.units
        if not self.graph.directed:
            ends, units = np.vstack([ends, ends[:, ::-1]]), np.tile(units, 2)
        pairs = ends[:, 0] << 32 | ends[:, 1]
        order = pairs.argsort()
        firsts = np.flatnonzero(np.diff(pairs[order], prepend=-1))
        return pairs[order[firsts]], np.minimum.reduceat(units[order], firsts)

    def turned(self, directed: bool) -> "Route":
        return replace(self, graph=replace(self.graph, directed=directed))


def read_route(fields: Json, limits: Limits) -> Route:
    edges, nodes = fields["edges"], fields["nodes"] or []
    network = once(edges, "network", lambda: _read_network(edges, nodes, limits), nodes)
    graph = read_graph(fields | {"edges": network.edges, "nodes": None, "algorithm": "bfs"}, limits)
    assert graph.start is not None
    assert graph.goal is not None
    estimates = None if fields["estimates"] is None else _read_estimates(graph, fields["estimates"])
    return Route(graph, network, graph.start, graph.goal, estimates)


def _read_network(edges: Any, nodes: list[Any], limits: Limits) -> Network:
    if isinstance(edges, str):
        with faults_under("/edges"):
            edges = read_edge_list(edges, limits, weighted=True)
    if not isinstance(edges, EdgeList):
        return _read_triples(edges, nodes, limits)
    listed = edges

    def blame(edge: int, detail: str) -> InvalidRequest:
        return at_line(InvalidRequest("/edges", detail), listed.line_of(edge))

    assert listed.weights is not None
    weights = read_decimals(listed.weights, blame, _NEGATIVE_WEIGHT)
    if nodes:
        graph = read_graph(
            dict.fromkeys(("start", "goal", "directed", "algorithm")) | {"edges": edges, "nodes": nodes}, limits
        )
        listed = replace(listed, ids=graph.ids, ends=graph.edges)
    return Network(listed, weights)


def _read_triples(edges: list[Any], nodes: list[Any], limits: Limits) -> Network:
    for (name, limit), actual in zip(graph_limits(limits).items(), (len(edges), len(nodes)), strict=True):
        if actual > limit:
            raise LimitExceeded(f"/{name}", f"The number of {name}", limit=limit, actual=actual)
    if set(map(type, edges)) - {list} or set(map(len, edges)) - {3}:
        index = next(index for index, edge in enumerate(edges) if type(edge) is not list or len(edge) != 3)
        raise InvalidRequest(f"/edges/{index}", f"An edge is [from, to, weight], not {quote(edges[index])}.")
    names = list(chain.from_iterable(edges))
    weights = read_decimals(
        names[2::3], lambda edge, detail: InvalidRequest(f"/edges/{edge}/2", detail), _NEGATIVE_WEIGHT
    )
    del names[2::3]
    count = len(names)

    def pointer_to(index: int) -> str:
        return f"/edges/{index // 2}/{index % 2}" if index < count else f"/nodes/{index - count}"

    ids, numbers = number_ids(checked_ids(names + nodes, pointer_to))
    return Network(EdgeList(ids, numbers[:count].reshape(-1, 2), None, None, numbers[:0]), weights)


def _read_estimates(graph: Graph, written: Json) -> Decimals:
    """JSON's keys are strings even where the ids are numbers."""
    names, number_of = list(map(str, written)), {str(name): node for node, name in enumerate(graph.ids.tolist())}

    def blame(index: int, detail: str) -> InvalidRequest:
        return InvalidRequest("/estimates/" + clip(names[index]).replace("~", "~0").replace("/", "~1"), detail)

    nodes = [number_of.get(normalised(name)) for name in names]
    if None in nodes:
        raise blame(nodes.index(None), f"{quote(names[nodes.index(None)])} has an estimate, but is not in the graph.")
    given = read_decimals(list(written.values()), blame, _NEGATIVE_ESTIMATE)
    units = np.zeros(len(graph), given.units.dtype)
    units[np.array(nodes, np.int64)] = given.units
    return Decimals(units, given.places)


def _read_text(text: Text) -> Json:
    return {"edges": read_edges(text, weighted=True)}


def _plain(route: Route, fields: Json) -> Json:
    weights = [cost if isinstance(cost, int) else float(cost) for cost in route.network.weights.costs()]
    return plain_graph(route.graph, fields, weights)


TEXT_FORM: TextForm[Route] = TextForm(
    Message(
        "route-form", "An edge on each line, as `A B 5` or, one way, `A -> B 5`; and lines for `start` and `goal`."
    ),
    ("edges", "nodes"),
    _read_text,
    lambda plain: write_edge_list(plain["edges"], plain.get("nodes", ())),
    _plain,
)
