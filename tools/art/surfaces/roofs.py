"""Roofs: a little darker and quieter than the walls, to keep the eye on the room."""

from .canvas import TILE, square
from .masonry import chipped, crags, dressed, quarry, weather
from .metal import plate, stud
from .palette import SLATE, STONE, WOOD
from .patterns import courses, jointed, scatter, wobble
from .relief import GROUND
from .shapes import diamond, rect
from .timber import board


def vault(rng):
    """Small stones between ribs, which join up from tile to tile as coffers."""
    canvas = square(STONE, 2)
    web = courses(canvas, ((9, (5, 23, 41)), (9, (14, 32, 50))) * 3, top=5)
    for shape, (ramp, step) in zip(web, quarry(rng, len(web), (STONE, SLATE), (4, 5, 4))):
        dressed(canvas, chipped(jointed(shape), rng, worst=2), rng, ramp, step, wear=0.7, bevel=1)
    for inset in (5, 6):
        canvas.shade(canvas.area - rect(inset + 1, inset + 1, 61 - 2 * inset, 61 - 2 * inset), -1)
    canvas.fill(canvas.area - rect(5, 5, 53, 53), STONE, 1)
    canvas.relief.fill(canvas.area - rect(4, 4, 55, 55), GROUND + 1.6)  # The joints of the ribs.
    for start, length in ((5, 17), (23, 17), (41, 17)):
        for rib in (rect(start, -5, length, 9), rect(-5, start, 9, length)):
            dressed(canvas, rib, rng, STONE, rng.choice((5, 6)), wear=0.7, bevel=1, rise=1.0)
            canvas.relief.lift(rib, 0.8, 4)
    dressed(canvas, rect(-6, -6, 11, 11), rng, STONE, 5, wear=0, bevel=1, rise=1.9)
    canvas.emboss(diamond(0, 0, 4), STONE, 6, rise=1.3, bevel=3)
    return canvas


def beams(rng):
    canvas = square(WOOD, 1)
    for x, step in zip(range(0, TILE, 8), (4, 5, 4, 4, 5, 4, 5, 4)):
        board(canvas, x, 32, TILE, 7, rng, step, upright=True)
    for reach in (1, 2, 5):
        canvas.shade(rect(0, 23 - reach, TILE, 18 + 2 * reach), -1)
    board(canvas, 0, 23, TILE, 18, rng, 6, knots=1, rise=1.2)
    canvas.relief.lift(rect(0, 23, TILE, 18), 1.4, 3)
    canvas.shade(rect(0, 24, TILE, 1), 1)
    canvas.shade(rect(0, 39, TILE, 2), -1)
    plate(canvas, rect(-3, 22, 7, 20), rng, 4)
    for y in (26, 36):
        stud(canvas, -1, y)
    return canvas


def cave(rng):
    canvas = square(STONE, 4)
    crags(canvas, rng, scatter(canvas, rng, 15), 12, wobble(canvas, rng, 6, 1.5))
    weather(canvas, {p for p in canvas.area if canvas.step(p) > 3}, rng, 0.5)
    canvas.shade({p for p in canvas.area if canvas.step(p) > 5}, -1)
    return canvas
