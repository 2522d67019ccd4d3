"""The shade's pain, and its end: what wore the shroud tears free in wisps, and the cloth drops."""

from .canvas import Canvas
from .effects import core, embers, tongue
from .palette import ICE, NIGHT
from .shade import claws, hood, rag, shade
from .shapes import blob, box, dots, poly, pose, tube, union
from .staging import sheet, turned


def recoil(c: Canvas) -> None:
    """It is blown back and to one side, with a claw thrown up before its face."""
    robe = poly((36, 25), (58, 29), (54, 44), (46, 55), (27, 51), (35, 40))
    robe |= union(rag(x, 50, 3.5, length, 0.3, lean) for x, length, lean in (
        (30, 16, -17), (34, 24, -16), (39, 26, -11), (44, 22, -6), (48, 15, -1)))
    c.paint(robe.puffed(0.6).pleated(54, 14, 5, 0.8), NIGHT)
    core(c, 44, 41, 3.5, 5, ICE)
    for x, y, length in ((66, 38, 22), (58, 34, 24), (24, 33, 22), (31, 33, 19)):
        c.paint(rag(x, y, 3, length, 0.1, -9), NIGHT, -1, ink=1)
    c.paint(tube((54, 30, 4), (63, 37, 3.6), (68, 36, 3.4)), NIGHT, ink=1)
    claws(c, pose(68, 36, -25, 0.95), False)
    with turned(c, (40, 20), (50, 19), 26) as head:
        hood(head, 20, 1, 0.25, 4)
    c.paint(tube((37, 29, 4), (24, 33, 3.6), (25, 23, 3.4)), NIGHT, 1, ink=1)
    claws(c, pose(25, 23, -155, 1.1), False)
    whole = box(0, 0, 80, 80) & c.lit
    c.shine((whole.edge(-1, 0) | whole.edge(0, -1)) - c.glow, ICE[0])


def wisps(c: Canvas, base: float, spread: float, size: float, tone: int) -> None:
    for i, (dx, dy) in enumerate(((-1, 10), (1, 7), (-0.55, -2), (0.6, -5), (0.05, 2))):
        wisp = tongue(40 + dx * spread, base + dy, 3 * size, 27 * size, i * 0.37, 4 * dx, 2)
        for depth, part in enumerate((wisp, wisp.shrunk(), wisp.shrunk(2))):
            c.shine(part, ICE[tone + depth])


def cloak(c: Canvas, top: float, hem: float, width: float) -> None:
    """The empty shroud, sagging from `top`, with the cowl fallen forward on it."""
    tall = hem - top
    cloth = blob((40, top + 3), (29, top + 5), (40 - width * 0.7, top + tall * 0.65),
                 (40 - width, hem), (40 - width, hem), (40, hem + 1), (40 + width, hem),
                 (40 + width, hem), (40 + width * 0.75, top + tall * 0.55), (52, top + 6))
    cloth |= union(rag(40 + dx * width, hem - 3, 3, 11 + 3 * dx, 0.6, dx * 9)
                   for dx in (-0.8, -0.4, 0, 0.4, 0.8))
    c.paint(cloth.puffed(0.7).pleated(40, top - 12, 3, 0.8), NIGHT, 1)
    at = pose(39, top + 7, -18)
    c.paint(blob(*at((-9, 4), (-7, -4), (2, -7), (14, -2), (14, -2), (8, 0), (8, 5), (0, 7)))
            .puffed(), NIGHT, 1, ink=2, shadow=2)
    hollow = poly(*at((-1, -2), (-6, 2), (-5, 5), (0, 6), (5, 4), (4, 1)))
    c.shade(hollow.grown(), 2)
    c.fill(hollow, NIGHT, 0)


@sheet("shade", 80, 11)
def hurt_shade(c: Canvas, frame: int) -> None:
    if frame < 6:
        shade(c, frame)
    elif frame == 6:
        recoil(c)
    elif frame == 7:
        # Its arms stay down, so that its death is not taken for a wind-up.
        with turned(c, (40, 44), (40, 45), -8, (1.15, 0.94)) as whole:
            shade(whole, 0)
            hood(whole, 18, 1, 0, 6)
        wisps(c, 24, 25, 0.6, 1)
        for degrees, reach in ((10, 30), (70, 22), (140, 26), (205, 24), (280, 24), (330, 32)):
            at = pose(40, 44, degrees)
            rent = poly(*at((-2, 0), (-3, reach * 0.4), (0, reach * 0.6), (-1, reach),
                            (3, reach * 0.6), (1, reach * 0.35), (2, 0)))
            c.erase(rent.grown())
            c.shine(rent, ICE[3])
            c.shine(rent.shrunk(), ICE[5])
        core(c, 40, 44, 7, 8, ICE, (3, 4, 5))
    elif frame == 8:
        with turned(c, (40, 55), (40, 55), 12, (0.9, 1)) as cloth:
            cloak(cloth, 39, 64, 22)
        wisps(c, 36, 20, 1.1, 2)
        c.shine(poly((34, 17), (39, 20), (38, 22), (35, 21)).paired(40), ICE[5])
        for flip in (1, -1):
            claws(c, pose(40 - 27 * flip, 54, 30, 0.9, flip), False)
    else:
        cloak(c, *((56, 78, 26), (63, 79, 31))[frame - 9])
        hand = Canvas(80)
        claws(hand, pose(55, 75, -80, 1.1), False)
        c.shade(dots(*hand.lit).grown(), -3, floor=0)
        c.lit.update(hand.lit)
        if frame == 9:
            wisps(c, 24, 27, 0.6, 1)
            embers(c, 40, 56, 26, 40, 9, 0.1, ramp=ICE)
