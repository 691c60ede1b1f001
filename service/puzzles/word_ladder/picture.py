"""The ladder so far, beside the words that may be used."""

from math import isqrt
from xml.etree.ElementTree import Element

from service.drawing.svg import AMBER, BLUE, GREEN, INK, MUTED, RULE, TINTS, WHITE, Canvas, Scene
from service.model.messages import Message, count_of_moves, first_few, sentences
from service.puzzles.word_ladder.lexicon import caseless
from service.puzzles.word_ladder.rules import Ladder, differences, spot_of

_TILE, _GAP, _ROW = 30, 6, 36
_MOST_RUNGS, _MOST_LISTED = 40, 30


def draw(ladder: Ladder, scene: Scene[str, str]) -> Canvas:
    """The ladder so far, with each changed letter marked, beside the words that may be used."""
    words, length = sorted(ladder.lexicon.words, key=caseless), len(ladder.start)
    rungs = list(enumerate(scene.states))[-_MOST_RUNGS:]
    is_finished = scene.states[-1] == ladder.goal
    caption = scene.progress(is_finished, count_of_moves(len(scene.moves)))
    description = sentences(
        Message("ladder-ends", "A word ladder from {start} to {goal}.", start=ladder.start, goal=ladder.goal),
        Message("listed-words", "The words are: {words}.", words=first_few(words[:_MOST_LISTED], len(words))),
        Message("ladder-so-far", "The ladder is {words}.", words=" → ".join(word for _, word in rungs)),
        caption,
    )
    chip, left = 11 * length + 16, _TILE * length + 24
    columns = max(2, min(isqrt(len(words) * _ROW // chip), 1200 // chip))
    rows = max(len(rungs) + 2 * (not is_finished), -(-len(words) // columns))
    canvas = Canvas(
        left + columns * (chip + _GAP), rows * _ROW, description=description, caption=caption, frames=scene.frames
    )
    for row, (frame, word) in enumerate(rungs):
        changed = differences(word, scene.states[max(frame - 1, 0)])
        colour = GREEN if word == ladder.goal else INK if frame else BLUE
        canvas.appear(_rung(canvas, word, row, changed, colour), frame)
    if not is_finished:
        canvas.label("⋮", (_TILE * length / 2, (len(rungs) + 0.4) * _ROW), 20, fill=MUTED)
        _rung(canvas, ladder.goal, len(rungs) + 1, [], GREEN)
    corners = [(left + index % columns * (chip + _GAP), index // columns * _ROW) for index in range(len(words))]
    used = {word: frame for frame, word in reversed(list(enumerate(scene.states)))}
    for word, (x, y) in zip(words, corners, strict=True):
        box = {"x": x, "y": y, "width": chip, "height": _TILE, "rx": 8}
        canvas.add("rect", None, **box, fill=WHITE, stroke=RULE)
        if word in used:
            canvas.appear(canvas.add("rect", None, **box, fill=TINTS[0], stroke=BLUE), used[word])
        canvas.label(word, (x + chip / 2, y + _TILE / 2), 15)
    for word, corner in zip(words, corners, strict=True):
        canvas.add("title", canvas.spot(spot_of(word), corner, chip, _TILE)).text = word
    if not ladder.lexicon.listed(ladder.start):
        canvas.add("title", canvas.spot(spot_of(ladder.start), (0, 0), _TILE * length, _TILE)).text = ladder.start
    return canvas


def _rung(canvas: Canvas, word: str, row: int, changed: list[int], colour: str) -> Element:
    group = canvas.add("g")
    for place, letter in enumerate(word):
        x, y, fill = place * _TILE, row * _ROW, AMBER if place in changed else WHITE
        canvas.add(
            "rect", group, x=x, y=y, width=_TILE - 3, height=_TILE, rx=4, fill=fill, stroke=colour, stroke_width=2
        )
        canvas.label(letter, (x + _TILE / 2 - 1.5, y + _TILE / 2), 17, group, font_weight="bold")
    return group
