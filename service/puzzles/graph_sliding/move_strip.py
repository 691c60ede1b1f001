"""A solution written out under its picture, a chip for each piece that slides, for both sliding kinds."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.core.svg import MUTED, RULE, WHITE, Canvas, Scene

_CHIP, _PITCH, _GAP_ABOVE = 24, 28, 16
_MOST_CHIPS = 120


@dataclass(frozen=True)
class MoveStrip:
    scene: Scene
    width: float

    @property
    def _moves(self) -> Sequence[int]:
        return self.scene.moves if self.scene.show == "solution" else ()

    @property
    def _chips(self) -> list[object]:
        return [*self._moves[:_MOST_CHIPS], *(["…"] if len(self._moves) > _MOST_CHIPS else [])]

    @property
    def _per_row(self) -> int:
        return int(self.width + _PITCH - _CHIP) // _PITCH

    @property
    def height(self) -> int:
        return _GAP_ABOVE + -(-len(self._chips) // self._per_row) * _PITCH if self._moves else 0

    @property
    def description(self) -> str:
        return f" The moves are {', '.join(map(str, self._chips))}." if self._moves else ""

    def draw(self, canvas: Canvas) -> None:
        """Along the bottom of the canvas. Each chip appears as its move is made."""
        chips, top = self._chips, canvas.height - self.height + _GAP_ABOVE
        left = (canvas.width - min(len(chips), self._per_row) * _PITCH + _PITCH - _CHIP) / 2
        for index, piece in enumerate(chips):
            row, col = divmod(index, self._per_row)
            x, y = left + col * _PITCH, top + row * _PITCH
            chip = canvas.add("g")
            canvas.add("rect", chip, x=x, y=y, width=_CHIP, height=_CHIP, rx=6, fill=WHITE, stroke=RULE)
            canvas.label(piece, (x + _CHIP / 2, y + _CHIP / 2), 13, chip, fill=MUTED, font_weight="600")
            canvas.appear(chip, index + 1)
