"""The spitter: a horned toad that brews its venom in a glowing throat."""

from .effects import core
from .palette import BONE, FLESH, GOLD, GREEN, MOSS, RED, SLIME
from .shapes import ball, blob, dots, line, poly, pose, rod, spline, tube, union
from .sheet import sprite

# Height of the head, spread of the haunches, lift of each forefoot, size of the throat.
POSES = ((35, 1, (0, 0), 9.5), (33, 0, (4, 0), 10.5), (34, 1, (0, 0), 11.5), (32, 0, (0, 4), 10.5),
         (22, -1, (0, 0), 17), (31, 2, (0, 0), 8))
WARTS = ((-20, -3), (-16, -9), (-21, 4), (-4, -10), (2, -12), (-1, -7))


def foot(c, at, x, y, toes):
    for dx in toes:
        c.paint(rod(*at((x, y - 2.5, 2), (x + dx, y - 0.8, 1.3))), SLIME, ink=1)
        c.fill(dots(*at((x + dx * 1.2, y - 0.2))), BONE, 5)


def throat(c, y, size, heat):
    sac = c.paint(ball(32, y, size * 1.15 + 1, size), MOSS, ink=2)
    c.shine(sac, GREEN[1 + heat])
    for share, tone in ((0.86, 2), (0.62, 3), (0.34, 4)):
        c.shine(ball(32, y + size * (1 - share) * 0.3, size * share * 1.2, size * share) & sac,
                GREEN[tone + heat])
    for flip in (1, -1):
        at = pose(32, y, 6 * flip - 6, size, flip)
        veins = line(*at((-0.4, -0.9), (-0.62, -0.35), (-0.55, 0.1), (-0.68, 0.45)))
        veins |= line(*at((-0.62, -0.35), (-0.95, -0.05))) | line(*at((-0.1, -0.9), (-0.2, -0.3)))
        for p in veins & sac:
            c.glow[p] = GREEN[max(1, GREEN.index(c.glow[p]) - 1)]
    c.shine(dots(*pose(32, y, 0, size)((0.45, 0.3), (-0.25, 0.62), (0.3, 0.66))), GREEN[5])
    return sac


def eye(c, at, angry):
    c.paint(tube(*at((-12, -9, 2.6), (-16, -13, 1.7), (-17, -18, 0.5))), BONE, ink=1)
    c.paint(ball(*at((-10.5, -6, 5.2))[0]), SLIME, ink=1)
    iris = ball(*at((-10.5, -5.5, 3.4))[0]) - poly(*at((-17, -12), (-5, -12), (-5, -4.5), (-17, -9.5)))
    c.fill(iris.grown(), SLIME, 0)
    ramp = RED if angry else GOLD
    c.shine(iris, ramp[3])
    c.shine(iris.edge(0, 1), ramp[4])
    c.fill(line(*at((-10.5, -7), (-10.5, -3.5))), SLIME, 0)
    c.paint(rod(*at((-15, -10, 1.4), (-10, -9, 1.6), (-5.5, -6, 1.1))), SLIME, 1, shadow=0)


@sprite(64, 6)
def spitter(c, frame):
    y, spread, lifts, size = POSES[frame]
    gape = 14 if frame == 5 else 0
    sides = [pose(32, 0, flip=flip) for flip in (1, -1)]
    back = blob((32, y - 13), (15, y - 8), (9, y + 8), (14, 56), (32, 61)).paired(32) | ball(32, 48, 16, 12)
    c.paint(back.puffed(), SLIME, -1)
    for i, at in enumerate(sides):
        haunch = blob(*at((-16, 48), (-23 - spread, 42 + spread), (-28 - spread, 47), (-25, 58), (-16, 61)))
        c.paint(haunch.puffed(), SLIME, ink=2)
        c.mottle(haunch.shrunk(), i, 7, size=(2, 2), ramp=MOSS)
        foot(c, at, -23, 64, (-6, -2))
    for at, lift in zip(sides, lifts):
        c.paint(tube(*at((-14, y + 9, 4.5), (-18.5, (y + 71) / 2 - lift, 3.6), (-14, 60 - lift, 2.4))),
                SLIME, ink=2)
        foot(c, at, -14, 64 - lift, (-4.5, 4.5, 0))
    sac = throat(c, y + 5 + gape * 0.8 + size * 0.8, size, frame == 4)
    if gape:
        c.paint(ball(32, y + 4, 18, gape + 2), SLIME, ink=2)
        maw = c.fill(ball(32, y + 3, 15, gape), FLESH, 1)
        c.shine(maw.shrunk(), GREEN[0])
        core(c, 32, y + 6, 10.5, 9, GREEN, (1, 2, 3, 4, 5))
        for dx, dy in ((12, 11), (7.5, 15), (2.5, 17)):
            c.paint(poly((32 - dx - 1.6, y + dy), (32 - dx + 0.5, y + dy - 5),
                         (32 - dx + 1.6, y + dy + 1)).paired(32), BONE, 1, shadow=0)
        y -= 7
    else:
        jaw = c.paint(tube((15, y + 5, 2.4), (22, y + 5, 2.6), (32, y + 4, 2.6), (42, y + 5, 2.6),
                           (49, y + 5, 2.4)), SLIME, ink=1)
        c.shine(jaw.edge(0, 1) & sac, GREEN[0])
    lip = spline(((14, y + 6), (17, y + 3.5), (24, y + 2.5), (32, y + 2)))
    skull = poly((32, y - 9), (22, y - 8), (16, y - 4), (13, y + 2), *lip).paired(32)
    c.paint(skull.puffed(0.8), SLIME, ink=3, shadow=0)
    c.mottle(skull.shrunk(2), 5, 9, ramp=MOSS)
    c.fill(dots((29, y - 2), (28, y - 3)).paired(32), SLIME, 0)
    for flip in (1, -1):
        at = pose(32, y, flip=flip)
        for wart in at(*WARTS):
            if dots(wart) & c.lit:
                c.paint(ball(*wart, 1.5), SLIME, 1)
        eye(c, at, frame >= 4)
        if not gape:
            c.paint(poly(*at((-13, 5), (-12, -1), (-10, 4))), BONE, 2)
    if frame == 4:
        c.shine((skull.moved(0, 1) - skull).where(lambda x, _: 22 < x < 41), GREEN[4])
    if not gape:
        drool = y + 6 + frame % 4 * 2
        c.shine(union((line((47, y + 5), (47, drool)), ball(47.5, drool + 1.5, 1.1))), GREEN[3])
