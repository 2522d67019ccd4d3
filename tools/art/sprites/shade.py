"""The shade: an empty shroud with claws, edged with just enough cold light to be seen by."""

from math import sin, tau

from .effects import embers, glint
from .palette import ICE, NIGHT, STEEL
from .shapes import ball, blob, box, line, poly, pose, rod, tube, union
from .sheet import sprite

# From the chest: elbow, wrist, which way the claws point and their size.
ARMS = {"drift": ((-17, 8), (-20, 13), 8, 1.0), "raised": ((-21, -2), (-26, -12), 168, 1.1),
        "lunge": ((-21, 1), (-21, 9), -22, 1.75)}


def rag(x, y, width, length, time, lean=0):
    """A strip of cloth that tapers to a point, with a ripple running down it."""
    return tube(*[(x + lean * t + 2.6 * t * sin(tau * (t * 0.8 - time) + x * 0.35), y + length * t,
                   width * (1 - t ** 1.5) + 0.35) for t in (0, 0.25, 0.5, 0.75, 1)])


def claws(c, at, hot):
    c.paint(rod(*at((0, -1, 1.3), (0, 2.5, 2.3))), STEEL, ink=2)
    for knuckle, tip in (((4, 3), (5.5, 7)), ((-4.5, 6), (-5, 12)), ((-1.6, 8), (-1.4, 15)),
                         ((1.6, 7.5), (2.6, 13.5))):
        finger = rod(*at((knuckle[0] * 0.3, 2.5, 0.8), (*knuckle, 0.75), (*tip, 0.35)))
        c.paint(finger | line(*at(knuckle, tip)), STEEL, 1, shadow=0)
        middle = tuple((a + b) / 2 for a, b in zip(knuckle, tip))
        c.shine(line(*at(knuckle, tip)), ICE[1 + 2 * hot])
        c.shine(line(*at(middle, tip)), ICE[2 + 2 * hot])


def hood(c, y, scale, time, gape):
    at, tip = pose(40, y, 0, scale), 2 * sin(tau * time)
    cowl = blob(*at((5 + tip, -15), (5 + tip, -15), (-2, -13), (-7.5, -6), (-9, 3), (-10, 9), (0, 14),
                    (10, 9), (9, 2), (7.5, -6), (4.5, -11)))
    c.paint(cowl.puffed(), NIGHT, 1, shadow=3, ink=1)
    face = blob(*at((0, -7), (0, -7), (-5, -2), (-6, 4), (0, 11 + gape), (0, 11 + gape), (6, 4), (5, -2)))
    c.shade(face.grown(), 1)
    c.fill(face, NIGHT, 0)
    c.shine((face.grown() - face).where(lambda _, v: v > y - 3), ICE[0])
    eye = poly(*at((-5.4, -1.8 - bool(gape)), (-1, 1), (-1.6, 2.2), (-4.4, 1.4))).paired(40)
    c.shine(eye.grown() & face, ICE[0])
    c.shine(eye, ICE[4])
    c.shine(eye.edge(0, -1), ICE[5])
    if gape:
        mouth = poly(*at((0, 4), (-1, 5.5), (-2.4, 4), (-2.6, 8), (-1, 7 + gape), (0, 8 + gape))).paired(40)
        c.shine(mouth, ICE[2])
        c.shine(mouth.shrunk(), ICE[4])


@sprite(80, 6)
def shade(c, frame):
    time = frame / 4
    y = (31, 30, 31, 32, 30, 37)[frame]
    flare = 1.7 if frame >= 4 else 1
    for dx, length in ((-11, 26), (11, 29), (-4, 33), (5, 31)):
        c.paint(rag(40 + dx * 0.7, 46, 4, length, time + 0.3, dx * 0.6 * flare), NIGHT, -1)
    robe = poly((29, y - 4), (51, y - 4), (48, y + 14), (50, 54), (30, 54), (32, y + 14))
    robe |= union(rag(40 + dx, 52, 3, length, time, dx * 0.4 * flare)
                  for dx, length in ((-7, 17), (-2, 26), (3, 20), (7, 24)))
    c.paint(robe.puffed(0.6).pleated(40, y - 12, 5, 0.8, tau * time), NIGHT, ink=1)
    # A tear in the shroud shows ribs round a cold spark.
    tear = c.fill(poly((35, y + 2), (45, y + 2), (44, y + 13), (40, y + 21), (36, y + 13)), NIGHT, 0)
    c.shine(tear.shrunk(), ICE[1 if frame >= 4 else 0])
    c.shine(ball(40, y + 11, 2, 3), ICE[(2, 3, 2, 1, 5, 4)[frame]])
    for dy in (7, 10, 13):
        c.fill(line((35, y + dy + 2), (37, y + dy), (38, y + dy)).paired(40) & tear, STEEL, 3)
    elbow, wrist, degrees, size = ARMS[{4: "raised", 5: "lunge"}.get(frame, "drift")]
    for flip in (1, -1):
        at = pose(40, y + round(flip * sin(tau * time)) * (frame < 4), flip=flip)
        sleeve = tube(*at((-8, -2, 4), (*elbow, 3.6), (*wrist, 3.4)))
        for (x, v), length in zip(at(wrist, elbow, (-12, 3)), (24, 27, 20)):
            c.paint(rag(x + flip * 1.5, v, 3, length, time + flip * 0.2, -2 * flip), NIGHT, -1, ink=1)
        c.paint(sleeve, NIGHT, ink=1)
        claws(c, pose(*at(wrist)[0], degrees, size, flip), frame >= 4)
    cape = poly((40, y - 10), (30, y - 7), (24, y - 1), (22, y + 5), (27, y + 2), (28, y + 8),
                (32, y + 3), (35, y + 8), (40, y + 2)).paired(40)
    c.paint(cape.puffed().pleated(40, y - 16, 2.5, 0.4), NIGHT, 1, shadow=2)
    scale, gape = {4: (1, 3), 5: (1.3, 5)}.get(frame, (1, 0))
    hood(c, y - 13, scale, time, gape)
    body = box(0, 0, 80, 80) & c.lit
    c.shine((body.edge(-1, 0) | body.edge(0, -1)) - c.glow, ICE[1 if frame == 4 else 0])
    if frame == 4:
        for x in (35, 44):
            glint(c, x, y - 14, 4, ICE)
    embers(c, 40, 74, 24, 30, 4, time, seed=3, ramp=ICE[:1] * 2 + ICE)
