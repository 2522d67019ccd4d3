"""The crypt's ribbed roof."""

import math
from random import Random

from .canvas import TILE, Canvas, square
from .masonry import weather
from .palette import SAND, SLATE, STONE
from .relief import Point
from .shapes import grown, oval

MIDDLE = TILE / 2


def _web(canvas: Canvas, rng: Random) -> None:
    """Four cells of small stones, which climb from the corners to the crown."""
    tones: dict[tuple[bool, bool, int, int], tuple[int, bool]] = {}
    for x, y in sorted(canvas.area):
        dx, dy = x - 32, y - 32
        sideways = abs(dx + 0.5) > abs(dy + 0.5)
        out, aside = (dx, dy) if sideways else (dy, dx)
        course, across = divmod(aside + 3, 6)
        stone, along = divmod(abs(out) + 6 * course, 12)
        tone, blue = tones.setdefault((sideways, out < 0, course, stone),
                                      (rng.choice((4, 4, 4, 5)), rng.random() < 0.3))
        joint = across == 0 or along == 0
        # The crown of each cell lies farthest from the light, and its haunches nearest.
        tone += (abs(aside) > 14) - (abs(aside) < 3)
        canvas.put((x, y), SLATE if blue else STONE, tone - 2 if joint else tone)
        canvas.relief.put((x, y), 1.0 + 3.2 * (aside / MIDDLE) ** 2 - 0.45 * joint)
    weather(canvas, {p for p in canvas.area if canvas.step(p) > 3}, rng, 0.4)


def _nearest_rib(point: Point) -> tuple[float, float]:
    """How far a texel lies from the line of a rib, with lit sides negative, and how far along it."""
    dx, dy = point[0] + 0.5 - MIDDLE, point[1] + 0.5 - MIDDLE
    falling, rising = (dy - dx) / math.sqrt(2), (dy + dx) / math.sqrt(2)
    ribs = ((falling, rising), (rising, falling),
            (1.3 * math.remainder(dx + MIDDLE, TILE), dy), (1.3 * math.remainder(dy + MIDDLE, TILE), dx))
    return min(ribs, key=lambda rib: abs(rib[0]))


def _boss(canvas: Canvas, x: int, y: int) -> None:
    """A rose of eight petals."""
    canvas.fill(oval(x, y, 9), STONE, 1)
    for i in (1, 3, 5, 7, 0, 2, 4, 6):
        turn, reach = math.tau * i / 8, 6 if i % 2 else 5
        petal = oval(round(x + reach * math.cos(turn)), round(y + reach * math.sin(turn)), 3)
        canvas.fill(grown(petal), STONE, 2)
        canvas.emboss(petal, SAND, 6 - i % 2, shadow=0)
        canvas.relief.lay(petal, 5.2 - 0.4 * (i % 2), 0.7, 2)
    canvas.fill(oval(x, y, 3.6), STONE, 2)
    canvas.emboss(oval(x, y, 2.4), SAND, 7, shadow=0, bevel=2)


def ribs(rng: Random) -> Canvas:
    canvas: Canvas = square(STONE, 4)
    _web(canvas, rng)
    for point in canvas.area:
        aside, along = _nearest_rib(point)
        if abs(aside) < 3.4:
            joint = abs(along) % 13 > 12
            step = 7 if abs(aside) < 1.2 else 6 if aside < 0 else 4
            canvas.put(point, SAND, step - (abs(aside) > 2.5) - 2 * joint)
            crown = 4.2 + 2 * (math.dist(point, (31.5, 31.5)) / 45) ** 2
            canvas.relief.put(point, crown - 0.16 * aside * aside - 0.3 * joint)
        elif abs(aside) < 5.6:
            canvas.shade({point}, -2 if abs(aside) < 4.4 else -1)
    _boss(canvas, 32, 32)
    canvas.emboss(oval(0, 0, 6), SAND, 5, rise=0.6, bevel=2)
    canvas.emboss(oval(0, 0, 3), SAND, 6, rise=0.8, bevel=2)
    return canvas
