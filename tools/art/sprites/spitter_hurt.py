"""The spitter's pain, and its end: the throat swells and bursts, and the hide sinks flat."""

from random import Random

from .canvas import Canvas
from .palette import BONE, FLESH, GOLD, GREEN, MOSS, SLIME
from .shapes import ball, blob, box, line, poly, pose, rod, tube
from .spitter import foot, spitter, throat
from .staging import burst, sheet, turned

# The head's place, turn and squash, and how far the legs have given way.
POSES = {6: ((35, 26), 16, 1, 0), 7: ((30, 22), -8, 1, 0), 8: ((33, 27), 12, 1, 0.3),
         9: ((31, 47), -8, 0.9, 0.7), 10: ((32, 55), 0, 0.75, 1)}


def trunk(c: Canvas, y: float, sunk: float, flail: bool) -> None:
    back = blob((32, y - 8), (17, y - 4), (10, (y + 60) / 2), (12, 61), (32, 63)).paired(32)
    c.paint((back | ball(32, 58, 16, 5)).puffed(), SLIME, -1)
    for flip in (1, -1):
        at = pose(32, 0, flip=flip)
        knee = 43 + 13 * sunk
        haunch = blob(*at((-16, knee + 4), (-24, knee), (-29, knee + 4), (-26, 61), (-16, 62)))
        c.paint(haunch.puffed(), SLIME, ink=2)
        c.mottle(haunch.shrunk(), flip, 6, size=(2, 2), ramp=MOSS)
        foot(c, at, -23, 64, (-5, -2))
        x, v = (-25, y + 8 + 5 * -flip) if flail else (-15 - 7 * sunk, 61)
        c.paint(tube(*at((-13, min(y + 12, 59), 4.2), (-21, min(y + 19, 59), 3.3), (x, v, 2.4))),
                SLIME, ink=2)
        for dx in (-4, 4, 0):
            toe = x + dx, v - 6 + abs(dx) / 2 if flail else v + 2
            c.paint(rod(*at((x, v, 1.9), (*toe, 1.2))), SLIME, ink=1)


def face(c: Canvas, gape: float, eyes: int | None) -> None:
    """The head, about (32, 32), with its eyes screwed shut and shining in that tone."""
    c.paint(ball(32, 36, 18, gape + 3), SLIME, ink=2)
    c.fill(ball(32, 35, 15, gape + 1), FLESH, 1)
    c.paint(tube((34, 36, 3), (38, 38 + gape / 2, 3.2), (39, 40 + gape, 2.6)), FLESH, 1, ink=1)
    skull = blob((32, 23), (21, 24), (14, 30), (13, 38), (22, 35), (32, 34), (42, 35), (51, 38),
                 (50, 30), (43, 24))
    c.paint(skull.puffed(0.8), SLIME, ink=3, shadow=0)
    c.mottle(skull.shrunk(2), 5, 9, ramp=MOSS)
    for flip in (1, -1):
        at = pose(32, 32, flip=flip)
        c.paint(tube(*at((-12, -9, 2.6), (-16, -13, 1.7), (-17, -17, 0.5))), BONE, ink=1)
        c.paint(ball(*at((-10.5, -6, 5.2))[0]), SLIME, ink=1)
        c.paint(poly(*at((-14, 7), (-13, 0), (-11, 6))), BONE, 2)
        c.fill(line(*at((-3.5, -3), (-2.5, -2))), SLIME, 0)
        if eyes is None:
            c.fill(line(*at((-13.5, -6), (-11.5, -4), (-9.5, -4), (-7.5, -6))).grown()
                   .edge(0, 2), SLIME, 0)
        else:
            lids = line(*at((-13.5, -8), (-7.5, -5), (-13.5, -3)))
            c.fill(lids.grown(), SLIME, 0)
            c.shine(lids, GOLD[eyes])


def splash(c: Canvas, y: float, reach: float, drop: float, tone: int) -> None:
    random = Random(4)
    for degrees in range(10, 360, 26):
        at = pose(32, y, degrees + random.uniform(-9, 9))
        far = reach * random.uniform(0.6, 1)
        gobbet = rod(*at((0, far - 4 * drop, 0.4), (0, far, drop * random.uniform(0.6, 1.2))))
        gobbet = gobbet.where(lambda _, v: v < 63)
        c.shine(gobbet, GREEN[tone])
        c.shine(gobbet.shrunk(), GREEN[tone + 1])


@sheet("spitter", 64, 11)
def hurt_spitter(c: Canvas, frame: int) -> None:
    if frame < 6:
        spitter(c, frame)
        c.erase(box(-2, 0, 4, 66).paired(32))  # Its outer toes would touch the next frame's.
        return
    neck, nod, squash, sunk = POSES[frame]
    if frame > 8:
        c.paint(ball(32, 63, 30, 3), MOSS)
    trunk(c, neck[1], sunk, frame < 9)
    if frame < 8:
        throat(c, *((45, 8, 0), (44, 18, 1))[frame - 6])
    else:
        wound = c.fill(poly(*[pose(32, 54 + 6 * sunk, a)((0, 6 + a % 40 / 4))[0]
                              for a in range(0, 360, 20)]).where(lambda _, v: v < 63), FLESH, 1)
        if frame < 10:
            c.shine(wound.shrunk(), GREEN[2])
    with turned(c, (32, 32), neck, nod, (1, squash)) as head:
        face(head, (5, 3, 8, 4, 2)[frame - 6], {6: 4, 7: 5, 8: 2}.get(frame))
    if frame == 7:
        for flip in (1, -1):
            at = pose(32, 43, flip=flip)
            c.shine(line(*at((-17, -5), (-12, -1), (-14, 5), (-7, 9), (-8, 15))), GREEN[1])
    elif frame == 8:
        burst(c, (32, 45), 21, GREEN)
        splash(c, 42, 29, 2.2, 3)
    elif frame == 9:
        splash(c, 44, 30, 1.2, 2)
    if frame > 8:
        c.shine(line((9, 63), (17, 63)) | line((24, 63), (34, 63)) | line((45, 63), (53, 63)),
                GREEN[2 if frame == 9 else 0])
