"""Things that give light. Whatever burns is in the grey ramp, and each looks whole when out."""

from math import sin, tau

from .effects import core, embers, firelight, flame, glint
from .palette import BONE, BRASS, GLASS, IRON, LAMP, MOSS, PLUM, STONE, WOOD
from .parts import band, chain, rock, shard
from .shapes import ball, blob, box, dots, lathe, line, poly, pose, ring, rod, tube, union
from .sheet import sprite

TORCH_FIRE = ((0, 6, 24, 0, 0.0), (-3, 3.2, 14, -3, 0.36), (3, 3.2, 16, 2.5, 0.69))


def torch_head(c, x, top, time):
    """Pitch-soaked rags burning in a crown of iron."""
    rags = c.paint(lathe(x, (top, 2.5), (top + 2, 4.5), (top + 9, 3.5)), WOOD, -1)
    for y in (2, 5):
        c.groove(line((x - 4, top + y + 1), (x + 4, top + y - 1)) & rags)
    flame(c, x, top + 7, TORCH_FIRE, time)
    embers(c, x, top - 6, 8, 13, 3, time)
    prong = tube((x - 3, top + 10, 1.1), (x - 5.5, top + 6, 1), (x - 5.5, top + 3, 1),
                 (x - 7.5, top + 0.5, 0.7)).paired(x)
    c.paint(prong | poly((x, top + 1), (x + 1.4, top + 8), (x - 1.4, top + 8)), IRON, gloss=True)
    hoop = band(c, x, top + 6, 6)
    c.paint(lathe(x, (top + 8, 4.5), (top + 12, 2)), IRON)
    firelight(c, [prong.where(lambda _, y: y < top + 3), hoop - prong])


@sprite(48, 6)
def sconce(c, frame):
    plate = poly((24, 27), (28, 31), (31, 32), (30, 40), (24, 47), (18, 40), (17, 32), (20, 31))
    c.paint(plate.bevelled(), IRON)
    c.rivets(IRON, (19, 34), (28, 34))
    c.paint(rod((24, 30, 2.2), (24, 42, 1.5)), WOOD, 1, ink=2)
    band(c, 24, 37, 3.5, ramp=BRASS)
    torch_head(c, 24, 21, frame / 6)


@sprite(64, 6)
def torch(c, frame):
    pole = c.paint(lathe(32, (30, 2), (58, 2)), WOOD)
    c.mottle(pole, 3, 6, size=(1, 3))
    foot = tube((31, 54, 1.3), (27, 57, 1.3), (25, 62, 1.2), (22, 63, 1.2), (21, 61, 0.9))
    c.paint(foot.paired(32), IRON, gloss=True)
    c.paint(lathe(32, (52, 2.6), (57, 2.6), (61, 1), (64, 2.5)), IRON, gloss=True)
    band(c, 32, 51, 3.5, ramp=BRASS)
    band(c, 32, 38, 3, ramp=BRASS)
    torch_head(c, 32, 21, frame / 6)


@sprite(64, 6)
def brazier(c, frame):
    time = frame / 6
    c.paint(rod((32, 46, 1.6), (32, 62, 1.3)), IRON, -1)
    c.paint(ring(32, 55, 8, 1.5, 0.8), IRON, -1)
    leg = tube((29, 45, 1.8), (23, 49, 1.7), (23, 55, 1.5), (20, 62, 1.6), (16, 62.5, 1.3),
               (15, 59.5, 1))
    c.paint(leg.paired(32), IRON, gloss=True)
    c.paint(lathe(32, (29, 13), (38, 11), (43, 7)), IRON, -2)
    coals = [c.paint(ball(x, y, 3.2, 2.7), STONE, -1, ink=1) for x, y in (
        (28, 29), (35, 29), (23, 32), (41, 32), (32, 32), (27, 35), (37, 35), (23, 37), (41, 37),
        (32, 38), (27, 40), (37, 40))]
    flame(c, 32, 36, ((0, 9, 31, 0, 0.0), (-7, 5.5, 24, -3, 0.36), (7, 5.5, 26, 3, 0.69),
                      (-10, 3, 15, -4, 0.8), (10, 3, 14, 4, 0.2)), time)
    c.shine(lathe(32, (33, 12), (38, 11), (43, 7)), LAMP[3])
    for i, coal in enumerate(coals[5:]):
        c.shine(coal, LAMP[1 + (sin(tau * time + i * 2.4) > 0)])
        c.shine(coal.edge(1, 1), LAMP[0])
    embers(c, 32, 22, 16, 22, 6, time, seed=4)
    ribs = tube((27, 44, 1.3), (20.5, 39, 1.3), (18.5, 31, 1.2), (15.5, 25.5, 0.7))
    ribs |= tube((30, 44, 1), (27.5, 39, 1), (27, 31, 1.1), (26, 26.5, 0.6))
    c.paint(ribs.paired(32), IRON, gloss=True)
    hoop = c.paint(tube((18, 31.5, 1.4), (32, 33.5, 1.5), (46, 31.5, 1.4)), IRON, gloss=True)
    c.rivets(BRASS, (20, 31), (27, 33), (36, 33), (43, 31))
    c.paint(lathe(32, (42, 8.5), (44, 7.5), (47, 3), (49, 3), (52, 0.5)), IRON, gloss=True)
    band(c, 32, 42, 9, ramp=BRASS)
    firelight(c, [hoop - ribs.paired(32)])


@sprite(32, 4)
def candles(c, frame):
    c.paint(ball(16, 31.5, 13, 3), BONE, -1)
    for i, (x, top, radius) in enumerate(((15, 12, 3), (22, 18, 2), (8, 20, 2), (18, 26, 2))):
        stick = c.paint(lathe(x, (top, radius), (30, radius), (32, radius + 1.5)), BONE, ink=2)
        drips = box(x - radius - 1, top + 1, 1, 4 - i % 2) | box(x, top, 1, 5 - i)
        c.fill(drips, BONE, 5)
        c.fill(box(x - 1, top - 1, 1, 1), IRON, 2)
        c.shine(stick.where(lambda _, y: y < top + 2) | box(x, top, 1, 4 - i), LAMP[2])
        c.shine(stick.edge(0, -1), LAMP[4])
        c.stamp_glow(x - 3, top - 8, (
            "..2.. ..3.. .232. .343. .454. .454. .252.",
            "..... ...2. ..32. .243. .353. .454. .252.",
            "..1.. ..2.. ..3.. .343. .353. .454. .252.",
            "..... .2... .23.. .342. .353. .454. .252.")[(frame + i * 3) % 4], LAMP)


@sprite(48, 4)
def crystal(c, frame):
    shards = ((19, 44, -24, 4, 28), (30, 44, 22, 4.5, 31), (24, 45, -3, 6, 41),
              (15, 46, -52, 3.2, 16), (32, 46, 52, 3.4, 17), (26, 47, 14, 3.4, 16))
    for i, place in enumerate(shards):
        whole = shard(c, *place)
        # A band of light climbs each crystal in turn.
        height = 46 - place[4] * ((frame + i) % 4 + 0.5) / 4.5
        for p in whole.where(lambda x, y: abs(y - height + (x - place[0]) * 0.6) < 2):
            c.glow[p] = LAMP[min(5, LAMP.index(c.glow[p]) + 1)]
    for x, y, rx, ry in ((11, 47, 5, 3), (37, 47, 6, 3.5), (19, 47, 5, 4), (30, 48, 4, 3)):
        rock = poly((x - rx, 48), (x - rx * 0.6, y - ry), (x + rx * 0.4, y - ry - 0.5), (x + rx, 48))
        firelight(c, [c.paint(rock.bevelled(2), STONE, -1, ink=1)])
    glint(c, *((20, 11), (39, 19), (9, 22), (29, 33))[frame], 3 - frame % 2)


@sprite(64, 4)
def lantern(c, frame):
    chain(c, 32, 0, 27)
    c.paint(ring(32.5, 27, 2.6, 2.6, 0.9), BRASS, gloss=True)
    pane = c.paint(lathe(32.5, (38, 8.5), (55, 6.5)), GLASS, -1)
    c.shade(line((29, 46), (34, 40)) | line((29, 49), (35, 42)), 2)
    c.shine(pane, LAMP[1])
    c.shine(ball(32.5, 48, 7 + frame % 2, 8.5 + frame % 2) & pane, LAMP[2])
    c.shine(ball(32.5, 48, 4.5, 6.5), LAMP[3])
    c.paint(box(31, 52, 3, 3), BONE, 1)
    c.stamp_glow(30, 42, ("..4.. ..4.. .454. .454. 45554 45554 45554 .454. ..4..",
                          "..... ...4. ..44. .454. .4554 45554 45554 .454. ..4..",
                          "..4.. ..5.. ..5.. .454. .555. 45554 45554 .454. ..4..",
                          "..... .4... .44.. .454. 4554. 45554 45554 .454. ..4..")[frame], LAMP)
    c.paint(line((23, 38), (25, 55)) | line((27, 38), (28, 55)), IRON, 1, shadow=0)
    c.paint(line((41, 38), (39, 55)) | line((37, 38), (36, 55)), IRON, -1, shadow=0)
    c.paint(dots((24, 39), (26, 39), (28, 39), (29, 39), (35, 39), (36, 39), (38, 39), (40, 39)), IRON)
    c.paint(lathe(32.5, (29, 2), (32, 3.5), (35, 6.5), (37, 11)), IRON, gloss=True)
    c.shine(dots((30, 34), (32, 34), (34, 34)), LAMP[3])
    band(c, 32.5, 37, 11, ramp=BRASS)
    c.paint(lathe(32.5, (56, 7), (59, 2), (61, 2), (63, 0.5)), IRON, gloss=True)
    band(c, 32.5, 55, 8.5, ramp=BRASS)


@sprite(32, 4)
def mushrooms(c, frame):
    for i, (root, x, y, r, tilt) in enumerate(((15, 13, 13, 8.5, -10), (20, 24, 20, 5.5, 16),
                                               (9, 6, 24, 4.2, -18), (19, 19, 27, 3, 5))):
        stem = c.paint(tube((root, 32, r * 0.2 + 0.6), ((root * 2 + x) / 3, (y + 32) / 2, r * 0.16 + 0.5),
                            (x, y, r * 0.14 + 0.5)), BONE, ink=1)
        at = pose(x, y, tilt, r)
        gills = c.fill(blob(*at((-0.9, 0), (0, -0.2), (0.9, 0), (0, 0.33))), PLUM, 2)
        c.shine(gills | stem.where(lambda _, v: v < y + r * 0.7), LAMP[1])
        cap = blob(*at((-1, 0.05), (-0.7, -0.55), (0, -0.9), (0.7, -0.55), (1, 0.05), (0, 0))).puffed()
        c.paint(cap, PLUM, 1)
        spots = union(ball(*spot) for spot in at((-0.4, -0.45, 0.16), (0.2, -0.62, 0.12),
                                                 (0.5, -0.25, 0.14), (-0.05, -0.22, 0.09))) & cap
        c.stain(spots, BONE, 1)
        c.shine(cap, LAMP[3])
        c.shine(cap.edge(2, 1), LAMP[2])
        c.shine(cap.edge(-1, -1) - cap.edge(0, 1), LAMP[3 + ((frame + i) % 4 < 2)])
        c.shine(spots, LAMP[4 + ((frame + i) % 4 != 2)])
    c.paint((ball(12, 32, 6, 2.5) | ball(22, 32, 4, 2)), MOSS)
    embers(c, 17, 15, 14, 14, 3, frame / 4, seed=6)


@sprite(32, 4)
def orb(c, frame):
    c.paint(ring(16, 7, 2.4, 2.4, 0.8), BRASS, gloss=True)
    c.paint(ball(16, 19, 8.5), GLASS, gloss=True)
    core(c, 16, 19, 8.5, tones=(2, 3, 3, 4))
    c.shine(ball(16, 19, (2.4, 3, 3.8, 3)[frame]), LAMP[5])
    c.shine(dots(*pose(16, 19, frame * 45)((0, -6), (0, 6))), LAMP[5])
    ribs = line((13, 11), (11, 15), (11, 22), (13, 26)) | ring(16, 19, 8.6, 8.6, 0.7)
    c.paint(ribs.paired(16), IRON, shadow=0)
    c.paint(lathe(16, (9, 2), (12, 5.5)), BRASS, gloss=True)
    c.paint(lathe(16, (26, 6), (29, 3.5), (30, 7), (32, 8)), BRASS, gloss=True)


def basket(c, x, top, size, time):
    """An iron basket of coals whose rim is at (x, top), and its fire."""
    at = pose(x, top, 0, size)
    c.paint(tube(*at((-10, 0, 0.7), (0, -2, 0.7), (10, 0, 0.7))), IRON, -1)
    bowl = c.paint(blob(*at((-9.5, 0), (0, 0), (9.5, 0), (8, 8), (0, 13), (-8, 8))).puffed(), IRON, -2)
    coals = [c.paint(ball(*at((u, v, 2.7))[0]), STONE, -1, ink=1) for u, v in (
        (-3, -1), (3, -1.5), (-7, 1), (7, 1), (0, 2), (-5, 5), (5, 5), (0, 7), (-3, 10), (3, 10))]
    tongues = ((0, 7, 25, 0, 0.0), (-5, 4.2, 18, -2.5, 0.36), (5, 4.2, 20, 2.5, 0.69))
    flame(c, x, top + 4 * size, [(*(n * size for n in t[:4]), t[4]) for t in tongues], time)
    c.shine(bowl.where(lambda _, y: y > top + 2 * size), LAMP[3])
    for i, coal in enumerate(coals[5:]):
        c.shine(coal, LAMP[1 + (sin(tau * time + i * 2.4) > 0)])
        c.shine(coal.edge(1, 1), LAMP[0])
    embers(c, x, top - 10 * size, 11 * size, 16 * size, 5, time, seed=2)
    ribs = tube(*at((-2, 14, 1), (-8, 10, 1), (-10, 3, 0.9), (-10, -2, 0.8), (-12.5, -5, 0.6)))
    ribs |= tube(*at((-1, 14, 0.8), (-3.4, 9, 0.8), (-4, 2, 0.8), (-4.4, -2.5, 0.5)))
    c.paint(ribs.paired(x), IRON, gloss=True)
    c.paint(tube(*at((-10.5, 1, 1), (0, 3, 1.1), (10.5, 1, 1))), BRASS, 1, gloss=True)
    c.paint(rod(*at((0, 14, 2.8), (0, 17, 1.7))), BRASS, gloss=True)


@sprite(48, 6)
def cresset(c, frame):
    """It waits on its short staff, wedged between stones."""
    c.paint(lathe(24, (36, 1.6), (47, 1.6)), WOOD, 1)
    basket(c, 24, 23, 0.8, frame / 6)
    for x, width, height in ((19, 9, 5), (29, 8, 4)):
        rock(c, x, 48, width, height)
