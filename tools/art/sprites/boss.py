"""The Snuffer, warden of the dark. His furnace and eyes are grey, so each phase can tint them."""

from math import sin, tau

from .effects import embers, flame, glint
from .palette import BONE, BRASS, CRIMSON, GLASS, IRON, LAMP, LEATHER, NIGHT, STEEL
from .shapes import ball, blob, box, dots, lathe, line, poly, pose, ring, rod, tube, union
from .sheet import sprite

MIDDLE = 60  # Right of centre, to balance the bell.


def skirts(c, x, y, stride):
    for side in (-1, 1):
        at = pose(MIDDLE + 12 * side, 112 - max(0, 3 * stride * side))
        c.paint(blob(*at((-6, -14), (6, -14), (7, -5), (9, 0), (9, 0), (-9, 0), (-9, 0), (-7, -5))).puffed(),
                IRON, gloss=True)
        c.groove(line(*at((-7, -3), (0, -5), (7, -3))))
    hem = [(MIDDLE + dx + stride * 2, 104 + drop - dx * stride * 0.06) for dx, drop in (
        (31, 4), (26, 0), (23, 4), (19, -2), (14, 1), (9, -2), (0, 3), (-8, -2), (-13, 1), (-18, -3),
        (-22, 4), (-26, 0), (-31, 5))]
    robe = poly((x - 25, y - 12), (x + 25, y - 12), (x + 24, y + 24), *hem, (x - 24, y + 24))
    c.paint(robe.puffed(0.6).pleated(x, y - 20, 7, 0.7, stride), NIGHT, 1, shadow=2)
    at = pose(x, y + 22, -3 * stride)
    tabard = poly(*at((-9, 0), (9, 0), (10, 31), (6, 27), (3, 33), (-1, 29), (-5, 34), (-10, 29)))
    c.paint(tabard.pleated(x, y - 10, 6, 0.35), CRIMSON, shadow=2, ink=2)
    c.stain(line(*at((-8, 0), (-8.5, 28))) | line(*at((7, 0), (8, 27))), BRASS, 1)
    c.paint(poly(*at((0, 10), (2, 15), (5, 20), (-5, 20), (-2, 15))).bevelled()
            | line(*at((0, 22), (0, 25))), BRASS, 1)


def belt(c, x, y, stride):
    """Hung with the lanterns of those who came before."""
    for dx, drop in ((-17, 6), (16, 9)):
        u, v = x + dx + stride, y + drop
        c.fill(line((x + dx, y), (u, v)), IRON, 5)
        c.paint(lathe(u, (v + 3, 3), (v + 9, 3)), GLASS, ink=3)
        c.paint(lathe(u, (v, 1), (v + 3, 4.5)) | lathe(u, (v + 9, 4), (v + 11, 3)), BRASS, gloss=True)
    c.paint(tube((x - 20, y - 2, 2.6), (x, y + 1, 3), (x + 20, y - 2, 2.6)), LEATHER, ink=2)
    c.paint((box(x - 4, y - 2, 8, 7) - box(x - 2, y, 4, 3)).bevelled(), BRASS, 1, ink=1)


def furnace(c, x, y, time, roar):
    plate = blob((x - 18, y - 14), (x + 18, y - 14), (x + 20, y + 4), (x + 14, y + 19), (x - 14, y + 19),
                 (x - 20, y + 4))
    c.paint(plate.puffed(), IRON, gloss=True, ink=2)
    c.mottle(plate.shrunk(2), 2, 12)
    y += 5
    c.paint(ring(x, y, 11, 11, 1.7), BRASS, gloss=True, ink=2)
    door = c.fill(ball(x, y, 9.6), IRON, 0)
    before = dict(c.glow)
    c.shine(door, LAMP[3 if roar else 1])
    flame(c, x, y + 12, ((0, 8 + 4 * roar, 25 + 14 * roar, 0, 0), (-5, 5, 18, -2, 0.4),
                         (5, 5, 18, 2, 0.7)), time)
    c.glow = {**before, **{p: c.glow[p] for p in door}}
    c.paint(union(box(x + dx, y - 10, 2, 20) for dx in (-6, -1, 4)).bevelled() & door, IRON, -1, shadow=0)
    c.shine(door.grown() - door, LAMP[2 if roar else 0])
    c.rivets(IRON, *[(x + dx, y + dy) for dx in (-16, 15) for dy in (-4, 1, 6)])


def pauldron(c, x, y, flip, time):
    """Plates crusted with the candles he has put out, still smoking."""
    at = pose(x, y, flip=flip)
    for dx, dy, r in ((-27, -2, 7.5), (-25, -7, 9), (-22, -12, 10.5)):
        plate = ball(*at((dx, dy))[0], r, r * 0.72)
        c.paint(plate, IRON, gloss=True, ink=3)
        c.stain(plate.edge(0, 1), BRASS, 2)
    for i, (dx, top, base) in enumerate(((-17, -25, -18), (-22, -29 + flip, -18), (-27, -23, -16))):
        (u, v), = at((dx, top))
        c.paint(lathe(u, (v, 1.6), (y + base, 1.6), (y + base + 1, 3))
                | box(u - 1, y + base, 1, 5 - i) | box(u + 1, y + base, 1, 2 + i), BONE, ink=1)
        c.fill(dots((u, v - 1)), IRON, 1)
        c.shine(dots((u, v - 2)), LAMP[2 + (i + int(time * 4)) % 2])
        smoke = dots(*[(u + 0.5 + k * 0.22 * sin(k * 0.8 - tau * time + i), v - 3 - k) for k in range(7)])
        c.shine(smoke - c.lit, (52, 52, 66))


def head(c, x, y, roar):
    at = pose(x, y)
    mantle = poly(*at((-12, 2), (12, 2), (20, 13), (14, 13), (13, 18), (7, 15), (0, 19), (-7, 15),
                      (-13, 18), (-14, 13), (-20, 13)))
    c.paint(mantle.puffed().pleated(x, y - 8, 3, 0.5), CRIMSON, -1, shadow=2, ink=2)
    hood = blob(*at((3, -25), (3, -25), (-4, -19), (-11, -7), (-14, 6), (-9, 13), (0, 15), (9, 13), (14, 6),
                    (11, -7), (5, -17)))
    c.paint(hood.puffed().pleated(x + 2, y - 30, 4, 0.25), CRIMSON, shadow=2, ink=1)
    opening = blob(*at((0, -12), (0, -12), (-8, -5), (-10, 5), (0, 14), (10, 5), (8, -5)))
    c.shade(opening.grown(), 1)
    c.fill(opening, NIGHT, 0)
    cheek = poly(*at((0, -8), (-6, -5), (-7.5, 3), (-5, 6), (-4, 12), (0, 15)))
    c.paint(cheek.bevelled().tilted(-0.4, 0), IRON, -1)
    c.paint(cheek.mirrored(x).bevelled().tilted(0.25, 0), IRON, -1, shadow=0)
    c.shade((opening.edge(0, -6) | opening.edge(-2, -2)), -2)
    eye = poly(*at((-6.5, -2.5), (-1, 0), (-1, 2), (-5.5, 1.4))).paired(x)
    c.fill(eye.grown(), IRON, 0)
    c.shine(eye, LAMP[3 + roar])
    c.shine(eye.edge(0, -1), LAMP[5])
    for dx, length in ((-4, 4), (-2, 6)):
        c.shine(c.fill(box(x + dx, y + 6, 1, length).paired(x), IRON, 0), LAMP[4 if roar else 2])
    if roar:
        for dx in (-6, 5):
            glint(c, x + dx, y - 1, 5)


def bell(c, x, y, degrees, scale):
    """The snuffer's cone, hung from (x, y)."""
    at = pose(x, y, degrees, scale)
    c.paint(ring(*at((0, 0))[0], 2.4 * scale, 2.4 * scale, 1), IRON, gloss=True)
    side = ((2, 2), (5, 6), (7, 15), (9.5, 22), (13, 27))
    cone = poly(*at(*side, (7, 29.5), (0, 30), (-7, 29.5), *[(-u, v) for u, v in reversed(side)]))
    c.paint(cone.puffed(), BRASS, gloss=True, ink=3, shadow=2)
    c.mottle(cone.shrunk(), 8, 7, size=(1, 3))
    for v, r in ((8, 5.5), (21, 9)):
        c.groove(line(*at((-r, v), (-r / 2, v + 1), (r / 2, v + 1), (r, v))) & cone)
    for u in (-4, 0, 4):
        c.shine(line(*at((u, 13), (u * 1.15, 17))) | dots(*at((u + 1, 14))), LAMP[2])
    c.paint(tube(*at((-12.5, 27, 1.4), (-6, 29, 1.5), (6, 29, 1.5), (12.5, 27, 1.4))), IRON, 1, gloss=True)
    c.shade(cone.edge(0, 4), -1)


def arm(c, shoulder, elbow, hand):
    c.paint(rod((*shoulder, 6.5), (*elbow, 6)), NIGHT, 1, ink=2)
    c.paint(rod((*elbow, 6), (*hand, 4)), IRON, gloss=True, ink=2)


def fist(c, x, y):
    c.paint(ball(x, y, 5.8, 6.2), IRON, ink=3)
    for dy in (4.5, 1.5, -1.5, -4.5):
        c.paint(rod((x - 3.5, y + dy, 1.6), (x + 2.5, y + dy + 0.5, 1.5)), STEEL, ink=1, shadow=0)


def staff(c, *joints):
    c.paint(tube(*[(*p, 1.7) for p in joints]), IRON, 1, gloss=True, ink=2)
    c.paint(ball(*joints[0], 2.8), BRASS, gloss=True)


@sprite(112, 6)
def boss(c, frame):
    time, roar = frame / 4, frame >= 4
    stride = (0, 1, 0, -1, 0, 0)[frame]
    x, y = MIDDLE - stride, (51, 49, 51, 49, 52, 59)[frame]
    skirts(c, x, y - 5 * (frame == 5), stride)
    furnace(c, x, y, time, roar)
    belt(c, x, y + 22, stride)
    if frame < 4:
        hands = (x - 29, y + 19 + stride), (x + 31, y + 27 - 2 * stride)
        elbows = (x - 30, y + 8), (x + 32, y + 12)
    elif frame == 4:
        hands, elbows = ((x - 27, 17), (x + 26, 10)), ((x - 38, y - 17), (x + 38, y - 20))
    else:
        hands, elbows = ((x - 14, y + 17), (x + 18, y + 8)), ((x - 31, y + 10), (x + 33, y + 9))
    for side, elbow, hand in zip((-1, 1), elbows, hands):
        arm(c, (x + 25 * side, y - 5), elbow, hand)
        pauldron(c, x, y, -side, time)
    head(c, x, y - (18 if frame == 5 else 23), roar)
    if frame < 4:
        u = hands[0][0]
        staff(c, (u + 2, y + 56), (u, y + 19), (u - 2, y - 22), (u - 4, y - 37), (u - 10, y - 41),
              (u - 15, y - 36), (u - 15, y - 31))
        bell(c, u - 15, y - 29, 5 * sin(tau * time - 1), 1)
    elif frame == 4:
        staff(c, (107, 7), (x + 26, 10), (x - 27, 17), (22, 13), (17, 5))
        bell(c, 17, 5, 4, 1.1)
    else:
        staff(c, (101, y + 1), (x + 18, y + 8), (x - 14, y + 17), (36, y + 12), (32, y + 9))
    for hand in hands:
        fist(c, *hand)
    if frame == 5:
        bell(c, 32, y + 9, 0, 1.42)
        for flip in (1, -1):
            at = pose(32, 111, flip=flip)
            for spike in (((19, 0), (31, -5), (22, -3)), ((19, -3), (29, -18), (19, -8))):
                c.shine(poly(*at(*spike)).grown(), LAMP[3])
                c.shine(poly(*at(*spike)), LAMP[5])
    embers(c, x, y, 16, 22, 8 if roar else 3, time, seed=9)
