"""The signs that stand for optics on plans, seen from above. In the game they are models."""

from collections.abc import Callable
from functools import partial

from .canvas import Canvas
from .palette import BLUE, BRASS, GREEN, ICE, IRON, LAMP, RED, STONE
from .shapes import ball, box, line, poly, pose, rod
from .sheet import SPRITES

SIDE, MIDDLE = 40, 20


def glass(c: Canvas, _frame: int) -> None:
    c.paint(box(2, 2, 36, 36).bevelled(), IRON, ink=1)
    for x, y in box(5, 5, 30, 30):
        rising, falling = x + y + 1, x - y
        if rising % 10 and falling % 10:
            c.glow[x, y] = LAMP[2 + (rising // 10 + falling // 10) % 2]


def source(degrees: int, c: Canvas, _frame: int) -> None:
    """At 0 degrees it faces east."""
    place = pose(MIDDLE, MIDDLE, degrees)
    c.paint(ball(MIDDLE, MIDDLE, 18).bevelled(2), STONE, -1, ink=1)
    barrel = poly(*place((-16, -6), (-12, -10), (2, -10), (14, -4), (14, 4), (2, 10), (-12, 10),
                         (-16, 6)))
    c.paint(barrel.puffed(), BRASS, 1, gloss=True, ink=1)
    c.shine(poly(*place((-9, -9), (-4, -9), (-4, 9), (-9, 9))), LAMP[4])
    c.shine(poly(*place((12, -5), (20, -2), (20, 2), (12, 5))), LAMP[5])


def mirror(degrees: int, fixed: bool, c: Canvas, _frame: int) -> None:
    place = pose(MIDDLE, MIDDLE, degrees)
    if fixed:
        c.paint(box(3, 3, 34, 34).bevelled(2), STONE, -1, ink=1)
    else:
        c.paint(ball(MIDDLE, MIDDLE, 14).bevelled(2), BRASS, ink=1)
    c.paint(rod(*place((-21, 0, 4), (21, 0, 4))), IRON if fixed else BRASS, ink=1)
    c.shine(rod(*place((-19, 0, 2.6), (19, 0, 2.6))), ICE[4])
    c.shine(rod(*place((-18, 0, 1), (18, 0, 1))), ICE[5])


def prism(c: Canvas, _frame: int) -> None:
    c.paint(ball(MIDDLE, MIDDLE, 18).bevelled(2), STONE, -1, ink=1)
    corners = ((20, 3), (35, 30), (5, 30))
    for i, colours in enumerate((BLUE, GREEN, RED)):
        c.shine(poly((20, 21), corners[i], corners[(i + 1) % 3]), colours[3])
    c.shine(line(*corners, corners[0]), ICE[5])


SIGNS: dict[str, Callable[[Canvas, int], None]] = {
    "glass": glass,
    "prism": prism,
    "beam": partial(source, 0),
    "beam_south": partial(source, 90),
    "beam_west": partial(source, 180),
    "beam_north": partial(source, 270),
    "mirror": partial(mirror, -45, False),
    "mirror_backslash": partial(mirror, 45, False),
    "mirror_fixed": partial(mirror, -45, True),
    "mirror_fixed_backslash": partial(mirror, 45, True),
}
SPRITES.update({name: (SIDE, 1, draw) for name, draw in SIGNS.items()})
