"""The jugs side by side, beside the tap."""

from examples.water_jugs.rules import TAP, Jugs
from service.core.svg import INK, TINTS, Canvas, Scene
from service.core.wording import plural

_COLUMN, _JUG_WIDTH, _HEIGHT = 100, 70, 200


def draw(jugs: Jugs, scene: Scene) -> Canvas:
    now = scene.states[-1]
    canvas = Canvas(
        _COLUMN * (len(now) + 1),
        _HEIGHT + 30,
        description=f"Jugs of {list(jugs.sizes)} litres hold {list(now)}. Measure out {jugs.target}.",
        caption=scene.progress(jugs.target in now, plural(len(scene.moves), "move")),
        frames=scene.frames,
    )
    canvas.label("tap and sink", (_COLUMN / 2, _HEIGHT / 2), 14)
    scale = _HEIGHT / max(jugs.sizes)
    for jug, size in enumerate(jugs.sizes):
        left = _COLUMN * (jug + 1) + (_COLUMN - _JUG_WIDTH) / 2
        depths = [state[jug] * scale for state in scene.states]
        water = canvas.add("rect", x=left, y=_HEIGHT - depths[-1], width=_JUG_WIDTH, height=depths[-1], fill=TINTS[0])
        canvas.vary(water, "height", depths, smooth=True)
        canvas.vary(water, "y", [_HEIGHT - depth for depth in depths], smooth=True)
        outline = f"M{left} {_HEIGHT - size * scale}V{_HEIGHT}h{_JUG_WIDTH}v{-size * scale}"
        canvas.add("path", d=outline, fill="none", stroke=INK, stroke_width=3)
        canvas.label(f"jug {jug}: {size} L", (left + _JUG_WIDTH / 2, _HEIGHT + 18), 14)
    for jug in range(TAP, len(now)):
        canvas.spot(str(jug), (_COLUMN * (jug + 1), 0), _COLUMN, _HEIGHT)
    return canvas
