"""Numbered or lettered discs along a route."""

from service.core.grid_canvas import GridCanvas
from service.core.svg import RED, WHITE, Point


def tag(canvas: GridCanvas, text: object, at: Point, frame: int, colour: str = RED) -> None:
    """A small disc that appears at `frame`, with the text on it where there is room."""
    group = canvas.add("g")
    radius = canvas.side * 0.3
    canvas.add("circle", group, cx=at[0], cy=at[1], r=radius, fill=colour, stroke=WHITE, stroke_width=radius / 6)
    if canvas.has_room_for_labels:
        canvas.label(text, at, radius * min(1.3, 2.2 / len(str(text))), group, fill=WHITE, font_weight="bold")
    canvas.appear(group, frame)
