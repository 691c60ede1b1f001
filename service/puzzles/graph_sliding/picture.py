"""The graph with its tokens, beside small copies that show the start and the goal."""

from cmath import rect
from collections.abc import Mapping
from math import pi, tau

from service.core.graph_layout import lay_out
from service.core.svg import INK, MUTED, RULE, TINTS, WALL, WHITE, Canvas, Point, Scene
from service.core.wording import plural
from service.puzzles.graph_sliding.move_strip import MoveStrip
from service.puzzles.graph_sliding.schema import GraphSliding, Placing

# Points are complex numbers in this file.
Points = Mapping[int, complex]

_SPAN, _SOCKET, _TOKEN = 320, 23, 18
_MARGIN = _SOCKET + 20
_INSET_SCALE, _INSET_TOKEN, _INSET_HEADING = 0.4, 10, 22
_AWAY, _HOME = TINTS[0], TINTS[2]


def draw(puzzle: GraphSliding, scene: Scene) -> Canvas:
    points = _points(puzzle)
    size = complex(max(point.real for point in points.values()), max(point.imag for point in points.values()))
    board, inset = size + 2 * _MARGIN * (1 + 1j), size * _INSET_SCALE + 4 * _INSET_TOKEN * (1 + 1j)
    insets_height = 2 * (inset.imag + _INSET_HEADING) + _INSET_TOKEN
    width, height = board.real + _INSET_TOKEN + inset.real, max(board.imag, insets_height)

    strip, placing = MoveStrip(scene, width), scene.states[-1]
    caption = scene.progress(placing == puzzle.goal, plural(len(scene.moves), "move"))
    description = f"{_describe(puzzle, placing)} {caption}.{strip.description}"
    canvas = Canvas(width, height + strip.height, description=description, caption=caption, frames=scene.frames)
    corner = complex(width - inset.real, (height - insets_height) / 2 + _INSET_HEADING)
    for heading, shown in ("Start", puzzle.start), ("Goal", puzzle.goal):
        _draw_inset(canvas, puzzle, points, shown, heading, corner, inset)
        corner += (inset.imag + _INSET_HEADING + _INSET_TOKEN) * 1j
    strip.draw(canvas)
    shift = complex(_MARGIN, (height - size.imag) / 2)
    _draw_board(canvas, puzzle, {vertex: point + shift for vertex, point in points.items()}, scene)
    return canvas


def _describe(puzzle: GraphSliding, placing: Placing) -> str:
    edges = ", ".join(f"{one}-{other}" for one, other in puzzle.edges) or "none"
    return (
        f"A graph of {len(puzzle.vertices)} vertices. Edges: {edges}. The tokens, in order, are on vertices "
        f"{list(placing)} and belong on {list(puzzle.goal)}. Vertex {puzzle.empty(placing)} is empty."
    )


def _points(puzzle: GraphSliding) -> Points:
    """The graph's own shape, or a circle if that would let an edge pass behind a vertex."""
    count = len(puzzle.vertices)
    laid_out = lay_out(count, [(one - 1, other - 1) for one, other in puzzle.edges])
    span = _SPAN * min(1, count / 7)
    points = {vertex: complex(*point) * span for vertex, point in enumerate(laid_out, start=1)}
    if _is_crowded(puzzle, points):
        points = {vertex: rect(span / 2, tau * (vertex - 1) / count - pi / 2) for vertex in puzzle.vertices}
    corner = complex(min(point.real for point in points.values()), min(point.imag for point in points.values()))
    return {vertex: point - corner for vertex, point in points.items()}


def _is_crowded(puzzle: GraphSliding, points: Points) -> bool:
    for vertex, point in points.items():
        if any(abs(point - points[other]) < 2.4 * _SOCKET for other in range(1, vertex)):
            return True
    for one, other in puzzle.edges:
        along = points[other] - points[one]
        for vertex in points.keys() - {one, other}:
            relative = (points[vertex] - points[one]) / along
            if 0 < relative.real < 1 and abs(relative.imag * along) < _SOCKET + 4:
                return True
    return False


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _draw_graph(canvas: Canvas, puzzle: GraphSliding, points: Points, radius: float) -> None:
    for one, other in puzzle.edges:
        (x1, y1), (x2, y2) = _xy(points[one]), _xy(points[other])
        canvas.add("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=MUTED, stroke_width=radius / 8)
    for point in points.values():
        canvas.add("circle", cx=point.real, cy=point.imag, r=radius, fill=WHITE, stroke=WALL, stroke_width=radius / 12)


def _draw_board(canvas: Canvas, puzzle: GraphSliding, points: Points, scene: Scene) -> None:
    _draw_graph(canvas, puzzle, points, _SOCKET)
    for vertex, point in points.items():
        canvas.label(vertex, _xy(point + _clear_side(puzzle, points, vertex)), 13, fill=MUTED, font_style="italic")
    for index, home in enumerate(puzzle.goal):
        scene.budget.check()
        visited = [placing[index] for placing in scene.states[-scene.frames :]]
        piece = canvas.piece([_xy(points[vertex]) for vertex in visited])
        fills = [_HOME if vertex == home else _AWAY for vertex in visited]
        canvas.vary(canvas.add("circle", piece, r=_TOKEN, fill=fills[-1]), "fill", fills)
        canvas.label(index + 1, (0, 0), 20, piece, font_weight="bold")
    for vertex, point in points.items():
        canvas.spot(str(vertex), _xy(point - _SOCKET * (1 + 1j)), 2 * _SOCKET, 2 * _SOCKET, rx=_SOCKET)


def _clear_side(puzzle: GraphSliding, points: Points, vertex: int) -> complex:
    """Where a vertex's number goes: as far as may be from its edges and from the other vertices."""
    here = points[vertex]
    obstacles = [point - here for other, point in points.items() if other != vertex]
    towards = [points[other] - here for other in puzzle.neighbours[vertex]]
    obstacles += [edge / abs(edge) * _SOCKET for edge in towards]
    sides = [rect(_SOCKET + 11, tau * sixteenth / 16) for sixteenth in range(16)]
    return min(sides, key=lambda side: sum(1 / (1 + abs(side - obstacle) ** 2) for obstacle in obstacles))


def _draw_inset(
    canvas: Canvas, puzzle: GraphSliding, points: Points, placing: Placing, heading: str, corner: complex, size: complex
) -> None:
    canvas.label(heading, (corner.real + size.real / 2, corner.imag - _INSET_HEADING / 2), 13, fill=MUTED)
    canvas.add("rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, rx=8, fill=WHITE, stroke=RULE)
    small = {vertex: corner + 2 * _INSET_TOKEN * (1 + 1j) + point * _INSET_SCALE for vertex, point in points.items()}
    _draw_graph(canvas, puzzle, small, _INSET_TOKEN)
    for token, (vertex, home) in enumerate(zip(placing, puzzle.goal, strict=True), start=1):
        x, y = _xy(small[vertex])
        canvas.add("circle", cx=x, cy=y, r=_INSET_TOKEN - 0.5, fill=_HOME if vertex == home else _AWAY)
        canvas.label(token, (x, y), 12, fill=INK, font_weight="bold")
