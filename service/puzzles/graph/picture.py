"""A graph, with its search tree and the order of its visits, or shaded by depth."""

from itertools import pairwise

from service.core.errors import clip
from service.core.kernel import Array
from service.core.svg import AMBER, BLUE, GREEN, INK, TINTS, WHITE, Canvas, Scene, heat, ink_on_heat
from service.core.wording import plural
from service.puzzles.graph.canvas import GraphCanvas
from service.puzzles.graph.kernel import DEPTH, NODE, NONE, PARENT
from service.puzzles.graph.schema import SEARCH_NAMES, Graph
from service.puzzles.graph.solver import path_to, visits

_EDGE = "#8b93a1"
_LISTED = 30


def draw(graph: Graph, scene: Scene) -> Canvas:
    if scene.show == "puzzle":
        caption = _task(graph)
        canvas = GraphCanvas(graph, description=f"{_describe(graph)} {caption}.", caption=caption)
        canvas.edges(graph.edges.tolist(), _EDGE, 0.09)
        _draw_nodes(canvas)
    else:
        canvas = _searched(graph, visits(graph, scene.budget), scene)
    canvas.spots()
    return canvas


def _searched(graph: Graph, table: Array, scene: Scene) -> GraphCanvas:
    order, parents, depths = (table[row].tolist() for row in (NODE, PARENT, DEPTH))
    by_depth = scene.show == "distances"
    caption = f"{_task(graph)}: {'depth in its tree' if by_depth else 'order of visits'}"
    visited = _listing([_name(graph, node) for node in order[: _LISTED + 1]])
    description = f"{_describe(graph)} {caption}. It visits {visited or 'nothing'}."
    frames = len(order) + 1 if scene.animate else 1
    canvas = GraphCanvas(graph, description=description, caption=caption, frames=frames)

    if graph.goal is not None and (path := path_to(graph.goal, table)):
        halo = canvas.add("g", opacity=0.6)
        canvas.edges(pairwise(path), AMBER, 0.6, halo)
        canvas.appear(halo, order.index(graph.goal) + 1)
    canvas.edges(graph.edges.tolist(), _EDGE, 0.06)
    for column, (node, parent) in enumerate(zip(order, parents, strict=True)):
        if parent != NONE:
            branch = canvas.add("g")
            canvas.edges([(order[parent], node)], BLUE, 0.2, branch)
            canvas.appear(branch, column + 1)
    _draw_nodes(canvas)
    deepest = max([1, *depths])
    for column, (node, depth) in enumerate(zip(order, depths, strict=True)):
        visit = canvas.add("g")
        fill, ink = (heat(depth / deepest), ink_on_heat(depth / deepest)) if by_depth else (TINTS[0], INK)
        canvas.node(node, fill, ink, visit)
        canvas.tag(node, depth if by_depth else column + 1, INK, WHITE, visit)
        canvas.appear(visit, column + 1)
    return canvas


def _draw_nodes(canvas: GraphCanvas) -> None:
    """As in the grids, the start is ringed and the goal boxed."""
    graph = canvas.graph
    frame = {"fill": "none", "stroke_width": max(canvas.radius * 0.14, 1.5)}
    size = max(1.28, 6 / canvas.radius)
    for node in range(len(graph)):
        canvas.node(node, WHITE)
    if graph.start is not None:
        canvas.outline(graph.start, size, None, stroke=BLUE, **frame)
    if graph.goal is not None:
        canvas.outline(graph.goal, size, None, stroke=GREEN, rx=canvas.radius * 0.25, **frame)


def _task(graph: Graph) -> str:
    where = "of the whole graph" if graph.start is None else f"from {_name(graph, graph.start)}"
    goal = "" if graph.goal is None else f" to {_name(graph, graph.goal)}"
    return f"{SEARCH_NAMES[graph.algorithm].capitalize()} search {where}{goal}"


def _describe(graph: Graph) -> str:
    sort, link = ("A directed", "to") if graph.directed else ("An undirected", "and")
    edges = [f"{_name(graph, one)} {link} {_name(graph, other)}" for one, other in graph.edges[: _LISTED + 1].tolist()]
    size = f"{sort} graph of {plural(len(graph), 'node')} and {plural(len(graph.edges), 'edge')}"
    return f"{size}, joining {_listing(edges)}." if edges else f"{size}."


def _listing(items: list[str]) -> str:
    return ", ".join(items[:_LISTED]) + (" and more" if len(items) > _LISTED else "")


def _name(graph: Graph, node: int) -> str:
    return clip(str(graph.id_of(node)))
