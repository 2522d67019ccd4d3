"""The gargoyle: dark and burning while it moves, and in frames 11 to 13 turned to stone."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from .canvas import Canvas
from .effects import glint
from .palette import FIRE, MOSS, ramp
from .shapes import ball, blob, dots, line, poly, pose, rod, spline, tube
from .staging import Place, Point, sheet, turned

BASALT = ramp("070609 121016 1e1b23 2b2730 3b363f 4d474e 635b5e")
LIMESTONE = ramp("121117 26252b 39383d 4d4b4c 605d5a 726e66 827e72")

Arm = tuple[Point, Point, float, float]  # Elbow, wrist, the claws' turn and their size.


class Pose(NamedTuple):
    """Each arm is given as if it were the left one, from the middle of the frame's top."""
    chest: Point
    head: Point
    arms: tuple[Arm, Arm]
    wings: tuple[Point, Point]  # Each one's wrist, given like an arm.
    lifts: Point = (0, 0)  # Of each foot.
    gape: int = 1
    nod: int = 0
    size: float = 1  # Of the head.


HANG: Arm = (-25, 52), (-23, 64), -8, 1
SWUNG: Arm = (-26, 47), (-20, 53), -25, 1.2
TRAILED: Arm = (-25, 53), (-27, 63), 8, 0.9
RAISED: Arm = (-29, 34), (-26, 20), 186, 1.25
PLANTED: Arm = (-15, 60), (-8, 71), 0, 0.85
RAKING: Arm = (-27, 47), (-18, 55), -28, 1.6
POSES = (
    Pose((40, 43), (40, 35), (HANG, HANG), ((-24, 13), (-24, 13))),
    Pose((38, 41), (37, 33), (TRAILED, SWUNG), ((-26, 13), (-21, 9)), (7, 0)),
    Pose((40, 43), (40, 36), (HANG, HANG), ((-23, 15), (-23, 15))),
    Pose((42, 41), (43, 33), (SWUNG, TRAILED), ((-21, 9), (-26, 13)), (0, 7)),
    Pose((40, 37), (40, 25), (RAISED, RAISED), ((-26, 31), (-26, 31)), gape=6),
    Pose((40, 45), (40, 38), (RAKING, RAKING), ((-27, 17), (-27, 17)), gape=7, size=1.25),
    Pose((44, 40), (49, 27), (((-19, 44), (-17, 31), 205, 1), ((-29, 47), (-29, 57), 0, 0.9)),
         ((-21, 11), (-28, 20)), (6, 0), 5, 24),
    Pose((40, 41), (39, 29), (((-26, 45), (-29, 35), 180, 1), TRAILED), ((-24, 12), (-24, 16)),
         gape=6, nod=-14),
)
STATUES = (
    Pose((40, 50), (40, 42), (PLANTED, PLANTED), ((-17, 17), (-17, 17)), gape=0),
    Pose((37, 42), (34, 35), (TRAILED, ((-24, 45), (-14, 50), -35, 1.35)), ((-28, 18), (-20, 8)),
         (10, 0), 2, -10),
    Pose((40, 38), (41, 29), (RAISED, ((-30, 40), (-27, 26), 188, 1.3)), ((-26, 31), (-26, 35)),
         gape=7, size=1.15),
)


def wing(c: Canvas, at: Place, shoulder: Point, wrist: Point) -> None:
    x, y = wrist
    edge = max(-37, x - 13)
    tips = ((edge, y + 14), (edge + 2, y + 31), (x - 2, y + 38), (-8, shoulder[1] + 14))
    hem = []
    for a, b in pairwise(tips):
        hem += spline((a, tuple((p + q) * 0.41 + w * 0.18 for p, q, w in zip(a, b, wrist)), b))
    skin = c.fill(poly(*at(shoulder, wrist, (x - 8, y + 4), *hem)), BASALT, 1)
    c.shade(skin.edge(0, 1), 1)
    c.shade(skin - ball(*at((x, y, 17))[0]), 1)
    for tip in tips[:3]:
        bend = x + (tip[0] - x) * 0.7, y + (tip[1] - y) * 0.35
        c.paint(tube(*at((x, y, 1.4), (*bend, 1.1), (*tip, 0.6))), BASALT, shadow=2)
    c.paint(tube(*at((*shoulder, 3), (x + 5, y + 11, 2.2), (x, y, 2.2))), BASALT, ink=1)
    c.paint(tube(*at((x, y, 2), (x + 1, y - 3, 1.2), (x + 4, y - 5, 0.5))), BASALT, 1)


def leg(c: Canvas, at: Place, lift: float) -> None:
    knee = -18, 61 - lift
    c.paint(rod(*at((*knee, 4.4), (-14, 71 - lift, 3), (-16, 76 - lift, 3.2))), BASALT, -1, ink=2)
    c.paint(rod(*at((-6, 63, 6), (*knee, 5.2))), BASALT, ink=2)
    for dx in (-6, 4, -1):
        c.paint(rod(*at((-16 + dx / 2, 75.5 - lift, 2.2), (-16 + dx, 77.5 - lift, 1.8),
                        (-16 + dx * 1.2, 80 - lift, 0.6))), BASALT, 1, ink=2, shadow=0)


def claws(c: Canvas, at: Place, hot: bool) -> None:
    c.paint(ball(*at((0, 1, 4))[0]), BASALT, ink=2)
    for u, length in ((7.2, 8), (-6.6, 9.5), (3, 12), (-2.2, 12)):
        talon = tube(*at((u * 0.45, 2, 1.6), (u, length * 0.6, 1.2), (u * 0.95, length, 0.5)))
        c.paint(talon, BASALT, 1, ink=2, shadow=0)
        if hot:
            c.shine(talon - ball(*at((0, 1, 5.5))[0]), FIRE[3])


def crack(c: Canvas, heat: int | None, *points: tuple[float, ...]) -> None:
    seam = line(*points) & c.lit
    c.groove(seam)
    if heat is not None:
        c.shine(seam, FIRE[1 + heat])
        c.shine(line(*points[:2]) & seam, FIRE[2 + heat])


def head(c: Canvas, gape: int, size: float, heat: int | None) -> None:
    """About (40, 40). Without `heat`, it is dead stone."""
    at = pose(40, 40, 0, size)
    for flip in (1, -1):
        side = pose(40, 40, 0, size, flip)
        c.paint(poly(*side((-7, -3), (-15, -5), (-11, 1), (-7, 4))).bevelled(), BASALT, ink=2)
        horn = c.paint(tube(*side((-5, -6, 3), (-10, -10, 2.6), (-11, -15, 1.7), (-7.5, -20, 0.5))),
                       BASALT, 1, ink=2)
        for v in (-9, -12, -15):
            c.shade(line(*side((-14, v + 1), (-6, v - 1))) & horn, -1)
    skull = poly(*at((0, -9), (-5, -8.5), (-8.5, -4), (-9, 3), (-7, 7), (-6, 9 + gape),
                     (-2, 11 + gape), (0, 13 + gape))).paired(40)
    c.paint(skull.puffed(), BASALT, 1, ink=3, shadow=3)
    mouth = c.fill(poly(*at((0, 5), (-3, 5), (-6.5, 3.5), (-5.4, 6 + gape * 0.7), (-3, 7 + gape),
                            (0, 8 + gape))).paired(40),
                   BASALT, 0)
    eye = poly(*at((-7, -3.5), (-1.6, -0.6), (-2.4, 1), (-6, 0.2))).paired(40)
    c.fill(eye.grown(), BASALT, 0)
    if heat is None:
        c.fill(eye, BASALT, 3)
    else:
        c.shine(mouth, FIRE[1 + heat // 2])
        c.shine(mouth.shrunk(), FIRE[2 + heat // 2])
        c.shine(mouth.shrunk(3), FIRE[3 + heat // 2])
        c.shine(eye, FIRE[3 + (heat > 0)])
        c.shine(eye.edge(0, -1), FIRE[4 + (heat > 0)])
    for flip in (1, -1):
        side = pose(40, 40, 0, size, flip)
        c.paint(rod(*side((-8, -6, 1.3), (-4.5, -4.6, 1.5), (-1, -2.6, 1.1))), BASALT, 2, shadow=0)
        c.fill(poly(*side((-5.2, 8 + gape), (-4.2, 2.5 + gape), (-2.2, 8 + gape))), BASALT, 6)
        if gape > 2:
            c.fill(poly(*side((-4, 4.5), (-2.4, 9.5), (-1, 4.5))), BASALT, 6)
    c.paint(ball(40, 40 + 2.2 * size, 3 * size, 2 * size), BASALT, 1)
    c.fill(dots(*at((-1.5, 3))).paired(40), BASALT, 0)


def figure(c: Canvas, p: Pose, heat: int | None) -> None:
    x, y = p.chest
    sides = [(pose(40, 0, flip=flip), (-13 + (x - 40) * flip, y - 5), flip) for flip in (1, -1)]
    for (at, shoulder, _), wrist in zip(sides, p.wings):
        wing(c, at, shoulder, wrist)
    c.paint(tube((42, 66, 3), (47, 75, 2.2), (62, 76, 1.7), (72, 72, 1.2), (73, 67, 1))
            | poly((73, 61), (76.5, 69), (70, 68)).bevelled(), BASALT)
    for (at, _, _), lift in zip(sides, p.lifts):
        leg(c, at, lift)
    trunk = blob((x, y - 14), (x - 14, y - 9), (x - 14, y + 5), (32, 62), (40, 69), (48, 62),
                 (x + 14, y + 5), (x + 14, y - 9))
    c.paint(trunk.puffed(), BASALT, ink=2)
    for dy in (13, 17):
        c.groove(line((x - 5, y + dy), (x, y + dy + 1), (x + 4, y + dy)) & trunk.shrunk())
    for dx in (-6.5, 6.5):
        c.paint(ball(x + dx, y + 3, 7, 6), BASALT, ink=1)
    crack(c, heat, (x, y + 7), (x - 2, y + 12), (x + 2, y + 16), (x, y + 21))
    crack(c, heat, (x, y + 9), (x + 5, y + 10), (x + 8, y + 6), (x + 11, y + 7))
    crack(c, heat, (x - 2, y + 12), (x - 6, y + 11), (x - 9, y + 5))
    for (at, (u, v), flip), (elbow, wrist, degrees, size) in zip(sides, p.arms):
        c.paint(rod(*at((u - 3, v, 5.5), (*elbow, 4))), BASALT, ink=2)
        c.paint(ball(*at((u - 3, v, 6.8))[0]), BASALT, ink=1)
        crack(c, heat, *at((u - 2, v - 4), (u - 5, v), (u - 3, v + 3), (u - 6, v + 6)))
        c.paint(rod(*at((*elbow, 4.7), (*wrist, 3.3))), BASALT, ink=2)
        middle = (elbow[0] + wrist[0]) / 2 + 2, (elbow[1] + wrist[1]) / 2
        crack(c, heat, *at(elbow, middle, wrist))
        claws(c, pose(40 + flip * wrist[0], wrist[1], degrees, size, flip), heat == 2)
    with turned(c, (40, 40), p.head, p.nod) as part:
        head(part, p.gape, p.size, heat)


def petrify(c: Canvas) -> None:
    c.lit = {p: (LIMESTONE, tone) for p, (_, tone) in c.lit.items()}
    faces = dots(*[p for p, (_, tone) in c.lit.items() if tone > 2]).shrunk()
    c.mottle(faces, 3, len(faces) // 22)
    c.mottle(faces, 7, len(faces) // 50, -1, (2, 2), MOSS)


def crumble(c: Canvas, fall: float, heat: int) -> None:
    """Split what is drawn into blocks, and drop each `fall` of its way to the floor."""
    random = Random(2)
    seeds = [(x + random.uniform(-4, 4), y + random.uniform(-4, 4))
             for y in range(6, 80, 12) for x in range(4, 80, 12)]
    nearest = {p: min(seeds, key=lambda s: abs(complex(s[0] - p[0], s[1] - p[1]))) for p in c.lit}
    lit, glow, c.lit, c.glow = c.lit, c.glow, {}, {}
    for seed in reversed(seeds):
        block = dots(*[p for p in lit if nearest[p] == seed])
        dy = round((78 - seed[1]) * fall * random.uniform(0.75, 1.15))
        dx = round(random.uniform(-8, 8) * fall) if 14 < seed[0] < 66 else 0
        seam = block.where(lambda x, y, s=seed: nearest.get((x + 1, y), s) != s
                           or nearest.get((x, y + 1), s) != s)
        c.shade(block.grown().moved(dx, dy), -2, floor=0)
        c.erase(block.moved(dx, dy))
        c.lit.update({(x + dx, y + dy): lit[x, y] for x, y in block})
        c.glow.update({(x + dx, y + dy): glow[x, y] for x, y in block if (x, y) in glow})
        c.shine(seam.moved(dx, dy) & ball(40, 48, 27), FIRE[heat])


def rubble(c: Canvas, tall: float) -> None:
    random = Random(6)
    c.paint(tube((58, 78, 2.2), (63, 66, 2), (68, 64, 1.6), (75, 77, 0.7))
            | poly((61, 79), (64, 66), (69, 65), (75, 79)), BASALT, -1)
    for row, count in ((1, 4), (0.55, 7), (0, 9)):
        for i in range(count):
            x = 40 + (i - (count - 1) / 2) * 7.6 + random.uniform(-2, 2)
            at = pose(x, 77 - row * tall + random.uniform(-1, 1), random.uniform(0, 90),
                      random.uniform(0.8, 1.2))
            c.paint(poly(*at((-5, -2), (-1, -4.5), (4, -3), (4.5, 3), (-3, 4))).bevelled(2),
                    BASALT, ink=3)


@sheet("gargoyle", 80, 14)
def gargoyle(c: Canvas, frame: int) -> None:
    if frame > 10:
        figure(c, STATUES[frame - 11], None)
        petrify(c)
    elif frame > 8:
        rubble(c, 18 if frame == 9 else 9)
        if frame == 9:
            c.shine(dots(*[p for p, (_, tone) in c.lit.items() if tone == 0]), FIRE[1])
        with turned(c, (40, 40), (34, 56 if frame == 9 else 67), -8 if frame == 9 else -18) as part:
            head(part, 1, 1, 0 if frame == 9 else None)
        if frame == 10:
            petrify(c)
    else:
        figure(c, POSES[min(frame, 7)], (0, 0, 0, 0, 2, 2, 1, 1, 0)[frame])
        if frame == 4:
            for x in (35, 44):
                glint(c, x, 23, 4, FIRE)
        elif frame > 6:
            crumble(c, *((0.04, 3), (0.4, 2))[frame - 7])
