"""The tray of tiles, beside small copies that show the start and the goal."""

from collections.abc import Sequence

from service.core.grid import spot_of
from service.core.svg import MUTED, TINTS, WALL, Canvas, Point, Scene
from service.core.wording import plural, rows_and_columns
from service.puzzles.graph_sliding.move_strip import MoveStrip
from service.puzzles.sliding.schema import BLANK, Sliding, Tiles

_SIDE, _INSET_SIDE = 76, 28
_HEADING, _GAP = 20, 24
# As shares of a cell's side.
_RIM, _TILE, _ROUNDING = 0.1, 0.92, 0.12
_AWAY, _HOME = TINTS[0], TINTS[2]


def draw(puzzle: Sliding, scene: Scene) -> Canvas:
    (board_width, board_height), (inset_width, inset_height) = _size(puzzle, _SIDE), _size(puzzle, _INSET_SIDE)
    width, height = board_width + _GAP + inset_width, max(board_height, 2 * (inset_height + _HEADING) + 8)
    strip, tiles = MoveStrip(scene, width), scene.states[-1]
    caption = scene.progress(tiles == puzzle.goal, plural(len(scene.moves), "move"))
    description = (
        f"A sliding puzzle of {rows_and_columns(puzzle.rows, puzzle.cols)}. "
        f"The rows are {_in_words(puzzle, tiles)}. The goal is {_in_words(puzzle, puzzle.goal)}. "
        f"{caption}.{strip.description}"
    )
    canvas = Canvas(width, height + strip.height, description=description, caption=caption, frames=scene.frames)
    for heading, shown, top in ("Start", puzzle.tiles, _HEADING), ("Goal", puzzle.goal, height - inset_height):
        canvas.label(heading, (width - inset_width / 2, top - _HEADING / 2), 13, fill=MUTED)
        _draw_tray(canvas, puzzle, [shown], (width - inset_width, top), _INSET_SIDE)
    strip.draw(canvas)
    corner = 0, (height - board_height) / 2
    _draw_tray(canvas, puzzle, scene.states[-scene.frames :], corner, _SIDE)
    for place, (x, y) in enumerate(_centres(puzzle, corner, _SIDE)):
        canvas.spot(spot_of(puzzle.cell(place)), (x - _SIDE / 2, y - _SIDE / 2), _SIDE, _SIDE, rx=_SIDE * _ROUNDING)
    return canvas


def _in_words(puzzle: Sliding, tiles: Tiles) -> str:
    return "; ".join(" ".join(str(tile or "blank") for tile in row) for row in puzzle.as_rows(tiles))


def _size(puzzle: Sliding, side: float) -> Point:
    return (puzzle.cols + 2 * _RIM) * side, (puzzle.rows + 2 * _RIM) * side


def _centres(puzzle: Sliding, corner: Point, side: float) -> list[Point]:
    cells = map(puzzle.cell, range(len(puzzle.tiles)))
    return [(corner[0] + (_RIM + col + 0.5) * side, corner[1] + (_RIM + row + 0.5) * side) for row, col in cells]


def _draw_tray(canvas: Canvas, puzzle: Sliding, frames: Sequence[Tiles], corner: Point, side: float) -> None:
    width, height = _size(puzzle, side)
    canvas.add("rect", x=corner[0], y=corner[1], width=width, height=height, rx=side * (_RIM + _ROUNDING), fill=WALL)
    centres, face = _centres(puzzle, corner, side), side * _TILE
    for tile, home in puzzle.homes.items():
        if tile != BLANK:
            places = [tiles.index(tile) for tiles in frames]
            piece = canvas.piece([centres[place] for place in places])
            fills = [_HOME if place == home else _AWAY for place in places]
            box = {"x": -face / 2, "y": -face / 2, "width": face, "height": face, "rx": side * _ROUNDING}
            canvas.vary(canvas.add("rect", piece, fill=fills[-1], **box), "fill", fills)
            canvas.label(tile, (0, 0), side * 0.45, piece, font_weight="bold")
