"""The player's hands, seen from the eye: the right with each weapon, the left with the cresset."""

from math import cos, radians, sin

from .effects import core, glint
from .lights import basket
from .palette import BRASS, CRIMSON, ICE, LAMP, LEATHER, NIGHT, RED, STEEL, WHITE, WOOD
from .parts import shard
from .shapes import ball, blob, dots, line, poly, pose, ring, rod, spline, tube
from .sheet import sprite


def forearm(c, at):
    """Sleeve, bracer and the glove's cuff; local y runs from the wrist to the elbow."""
    c.paint(rod(*at((0, 10, 10), (0, 70, 15))), NIGHT, 1)
    bracer = c.paint(rod(*at((0, 2, 8.5), (0, 60, 14.5))), LEATHER, -1)
    for v in (38, 28, 18):
        r = 8.6 + v * 0.11
        plate = poly(*at(*spline(((-r, v + 2), (0, v - 2), (r, v + 2))),
                         *spline(((r + 1.4, v + 12), (0, v + 8), (-r - 1.4, v + 12)))))
        c.paint(rod(*at((0, 0, r + 1), (0, 70, r + 2.5))) & plate, STEEL, -1, gloss=True, ink=3, shadow=2)
        c.shade(plate.edge(0, -1), 1)
        c.rivets(BRASS, *at((-r * 0.6, v + 5), (r * 0.55, v + 5)))
    hem = spline(((12.5, 15), (7, 12), (0, 11), (-7, 12), (-12.5, 15)))
    cuff = poly(*at((-8, -1), (8, -1), *hem))
    c.paint(rod(*at((0, -8, 7.5), (0, 24, 15))) & cuff, LEATHER, ink=2, shadow=2)
    c.paint(rod(*at(*[(u, v, 1.2) for u, v in hem])), BRASS, gloss=True)
    c.shade(dots(*at(*[(u, v - 3) for u, v in hem[2:-2:2]])), 2)


def glove(c, at, elbow, weapon):
    """A fist round local (0, 0); `weapon` is drawn between the palm and the fingers."""
    forearm(c, pose(*at((13, 12))[0], elbow))
    palm = blob(*at((-4, -10), (6, -12), (14, -7), (19, 3), (20, 11), (13, 17), (4, 16), (-3, 12)))
    c.paint(palm.puffed(), LEATHER, ink=1)
    weapon()
    for v, reach, r in ((11.5, 6.5, 2.7), (6, 8.5, 3.1), (0, 9.5, 3.3), (-6.2, 9.5, 3.3)):
        c.paint(tube(*at((-reach + 2, v - 2, r), (-reach + 1, v - 0.5, r), (-3, v + 1, r),
                         (2.5, v + 1.5, r - 0.4))), LEATHER, ink=3, shadow=0)
        c.shade(line(*at((-3, v), (-3.5, v + 2.5))), -1)
        c.paint(ball(*at((-reach + 0.5, v - 1.5, r - 0.6))[0]), STEEL, gloss=True, ink=1)
    thumb = tube(*at((13, 7, 6.4), (11.5, -2, 5.2), (7, -8.5, 4), (1, -9, 3.5), (-2.5, -7, 2.9)))
    c.shade((thumb.grown() - thumb) - rod(*at((17, 2, 7), (14, 14, 7))), -3, floor=0)
    c.paint(thumb.puffed(), LEATHER, shadow=2)
    c.groove(line(*at((4, -9), (4, -6))) | line(*at((7, -5), (9, -4))), 1)
    c.groove(line(*at((9, 10), (13, 10), (17, 7))), 1)
    c.shade(dots(*at((9, -9), (11, -7), (12.5, -4.5), (14, -2), (15, 1), (16, 3.5))), 2)


def blade(c, at):
    c.paint(rod(*at((0, -12, 2.8), (0, 16, 2.6))), CRIMSON, -1)
    c.paint(ball(*at((0, 18.5, 3.8))[0]), BRASS, gloss=True, ink=2)
    edge = ((0, -58), (3, -50), (5, -39), (4.4, -24), (5, -16), (0, -16))
    left = c.fill(poly(*at(*[(-u, v) for u, v in edge])), STEEL, 4)
    right = c.fill(poly(*at(*edge)), STEEL, 2)
    steel = left | right
    for top, bottom in ((-44, -39), (-36, -34.5)):
        c.shade(poly(*at((-6, top + 4), (6, top - 3), (6, bottom - 3), (-6, bottom + 4))) & steel, 1)
    c.fill(steel.rim() & right, STEEL, 4)
    c.fill(steel.rim() & left, STEEL, 6)
    c.fill(poly(*at((0, -38), (1.3, -33), (1.3, -16), (-1.3, -16), (-1.3, -33))), STEEL, 1)
    c.shine(dots(*at((0, -22), (0, -23), (0, -26), (0, -29), (0, -30))), ICE[3])
    c.shine(line(*at((0, -57), (-2.5, -50))) & steel, WHITE[3])
    guard = tube(*at((-12, -20, 1.3), (-9, -16.5, 1.7), (0, -15, 2.4), (9, -16.5, 1.7), (12, -20, 1.3)))
    c.paint(guard, BRASS, gloss=True, ink=2)
    c.paint(poly(*at((0, -21), (4.5, -16), (0, -11), (-4.5, -16))).bevelled(), BRASS, 1, ink=1)
    c.shine_form(c.paint(ball(*at((0, -16, 2))[0]), CRIMSON), RED, -1)


def smear(c, x, y, radius, start, end, width):
    """The crescent that the point leaves, thickest at `end` degrees."""
    def arc(share):
        return [(x + (radius - share * width * t * t) * sin(radians(start + (end - start) * t)),
                 y - (radius - share * width * t * t) * cos(radians(start + (end - start) * t)))
                for t in (i / 20 for i in range(21))]
    for share, tone in ((1, 1), (0.65, 2), (0.4, 4), (0.2, 5)):
        c.shine(poly(*arc(0), *reversed(arc(share))), ICE[tone])


@sprite(96, 4)
def hand_dagger(c, frame):
    # The fist's place and turn, the blade's turn, the forearm's turn.
    x, y, turn, point, elbow = ((54, 62, -8, -16, -24), (60, 56, 14, 24, -10),
                                (53, 60, -34, -54, -26), (55, 76, -58, -84, -30))[frame]
    if frame == 2:
        smear(c, x, y, 58, 30, -54, 17)
    elif frame == 3:
        smear(c, x + 4, y, 58, -35, -80, 6)
    glove(c, pose(x, y, turn), elbow, lambda: blade(c, pose(x, y, point, 0.92 if frame else 1)))


def rod_and_gem(c, at, degrees, heat):
    shaft = c.paint(tube(*at((0, 20, 2), (0, 0, 2.8), (0.8, -16, 2.4), (-0.6, -26, 2.1), (0, -34, 2.8))),
                    WOOD)
    for v in (-17, -22, -27):
        c.groove(line(*at((-3, v + 2), (3, v - 2))) & shaft)
        c.shine(line(*at((-2, v + 1.3), (2, v - 1.3))) & shaft, LAMP[2 + heat])
    c.paint(ball(*at((0, 20, 3))[0]), BRASS, gloss=True)
    shard(c, *at((0, -35))[0], degrees, 5.2, 19, heat)
    for side in (-1, 1):
        c.paint(tube(*at((side, -33, 1.6), (side * 6, -37, 1.4), (side * 7.5, -43, 1.1),
                         (side * 6, -48, 0.6))), BRASS, gloss=True)
    c.paint(rod(*at((0, -34, 1.8), (0, -40, 0.7))), BRASS, gloss=True)
    c.paint(rod(*at((-2.5, -32.5, 1.7), (2.5, -32.5, 1.7))), BRASS, gloss=True, ink=1)


@sprite(96, 4)
def hand_wand(c, frame):
    x, y, turn, point, elbow = ((54, 62, -8, -16, -24), (56, 60, 0, -4, -18),
                                (52, 60, -24, -36, -28), (58, 68, 4, 2, -20))[frame]
    at = pose(x, y, point)
    (gx, gy), = at((0, -46))
    if frame == 2:
        rays = [pose(gx, gy, i * 22.5)((0, (-22, -9, -15, -9)[i % 4]))[0] for i in range(16)]
        c.shine(ring(gx, gy, 17, 17, 0.6), LAMP[2])
        c.shine(poly(*rays), LAMP[3])
        core(c, gx, gy, 11, tones=(4, 5))
    glove(c, pose(x, y, turn), elbow, lambda: rod_and_gem(c, at, point, (0, 2, 3, -1)[frame]))
    for dx, dy, size in (((-2, -3, 3), (11, 4, 1), (-11, 8, 0)), ((3, 1, 2), (-10, -5, 1), (9, -9, 0)),
                         ((-17, 17, 2), (19, -14, 2)), ((-12, -8, 1), (-19, 2, 0), (-6, -15, 0)))[frame]:
        glint(c, gx + dx, gy + dy, size)


@sprite(112, 12)
def hand_cresset(c, frame):
    """Six frames, and then the white heat of each, which the HUD lays over the flame's colour."""
    def staff():
        c.paint(rod((60, 66, 2.8), (60, 110, 2.6)), WOOD)
        basket(c, 60, 46, 1.5, frame % 6 / 6)

    glove(c, pose(60, 90), -24, staff)
    for layer in (c.lit, c.glow):
        flipped = {(c.side - 1 - x, y): value for (x, y), value in layer.items()}
        layer.clear()
        layer.update(flipped)
    if frame >= 6:
        c.lit.clear()
        c.glow = {p: colour for p, colour in c.glow.items() if colour == LAMP[5]}
