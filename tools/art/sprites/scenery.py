"""What people left behind."""

from .palette import BONE, BRASS, CLAY, CRIMSON, IRON, MOSS, RUST, STONE, WOOD
from .parts import band, block, chain, plinth, rock
from .shapes import ball, blob, box, dots, glyph, lathe, line, poly, pose, ring, rod, spline, tube
from .sheet import sprite


@sprite(32)
def pot(c, _):
    c.paint(tube((12, 9, 1.2), (7, 8.5, 1.2), (5, 12, 1.2), (8, 17, 1.2)).paired(16), CLAY)
    body = c.paint(lathe(16, *spline(((6, 5), (10, 4.5), (14, 8.5), (19, 10.5), (25, 9), (30, 5.5)))), CLAY)
    c.paint(lathe(16, (30, 6), (32, 7)), CLAY, -1)
    c.paint(lathe(16, (4, 6.5), (7, 6)), CLAY, 1)
    c.fill(box(12, 4, 8, 1), CLAY, 1)
    c.shade(box(0, 17, 32, 5) & body, -2)
    zigzag = line(*[(4 + 2 * i, 18 + 2 * (i % 2)) for i in range(13)])
    c.stain(zigzag & body, BONE, 2)
    c.groove(line((19, 23), (17, 25), (18, 27)))
    c.fill(dots((11, 14), (12, 13), (10, 15)), CLAY, 6)


@sprite(48)
def barrel(c, _):
    profile = ((13, 11.5), (21, 14), (30, 15), (40, 14), (48, 11.5))
    body = c.paint(lathe(24, *spline(profile)), WOOD)
    c.mottle(body, 4, 24, size=(1, 4))
    for share in (-0.78, -0.42, 0, 0.42, 0.78):
        c.shade(line(*spline([(24 + share * r, y) for y, r in profile])) & body, -2)
    for y, radius in ((16, 13.2), (23, 15), (37, 15), (43, 13.7)):
        hoop = band(c, 24, y, radius, 3 if y in (23, 37) else 2)
        c.mottle(hoop, y, 3, 0, ramp=RUST)
    c.rivets(IRON, (16, 24), (28, 24), (16, 38), (28, 38))
    c.paint(ball(24, 13, 11.8, 2.6).bevelled(), WOOD, 1)
    c.fill(ball(24, 13, 9.5, 1.3), WOOD, 2)
    c.paint(ball(21, 31.5, 2), WOOD, 1, ink=2)


def long_bone(c, x, y, degrees, length):
    at = pose(x, y, degrees)
    shape = rod(*at((0, 0, 1.1), (length, 0, 1.1)))
    for u in (0, length):
        shape |= ball(*at((u, -1, 1.5))[0]) | ball(*at((u, 1, 1.5))[0])
    c.paint(shape, BONE, ink=2)


@sprite(32)
def bones(c, _):
    for x, height in ((28, 6), (25, 9), (22, 11), (19, 11)):
        c.paint(tube((x, 31, 0.9), (x + 2, 31 - height / 2, 0.9), (x - 1, 31 - height, 0.6)), BONE, shadow=0)
    long_bone(c, 3, 22, 35, 12)
    c.stamp(6, 18, """
        ...45554...
        .455665543.
        45566554432
        45555544432
        45555444432
        41114411132
        40004400022
        44014410322
        .444004432.
        ..4444332..
        ..5151413..
        ..1111111..
        ..4545332..
        ...33322...""", BONE)
    long_bone(c, 18, 29.6, -4, 11)
    c.groove(line((13, 18), (12, 20), (13, 21)))


@sprite(32)
def rubble(c, _):
    for x, y, width, height, lean, bias in ((15, 29, 15, 13, 0.2, 0), (24, 32, 12, 9, -0.2, 0),
                                            (7, 32, 11, 8, 0.1, 0), (16, 32, 8, 5, 0, 1),
                                            (29, 32, 4, 3, 0, 0)):
        rock(c, x, y, width, height, lean, bias=bias)
    c.groove(line((17, 17), (15, 20), (16, 23)), 1)
    c.mottle(box(3, 24, 7, 3), 1, 3, 0, ramp=MOSS)


@sprite(96)
def statue(c, _):
    """A hooded knight who rests both hands on a sword."""
    cloak = poly((48, 20), (36, 22), (31, 29), (30, 50), (28, 80), (48, 80)).paired(48)
    c.paint(cloak.puffed(0.6).pleated(48, -10, 9, 0.8), STONE, -1)
    robe = poly((48, 24), (38, 26), (40, 46), (36, 80), (48, 80)).paired(48)
    c.paint(robe.puffed(0.6).pleated(48, 14, 8, 0.7), STONE, ink=2, shadow=2)
    c.paint(ball(48, 32, 10, 10), STONE, ink=1)
    c.paint(ball(41, 80, 5, 3).paired(48), STONE, ink=2)
    c.paint(poly((45, 48), (48, 48), (48, 80), (45, 73)), STONE, 2, ink=2)
    c.fill(poly((48, 48), (51, 48), (51, 73), (48, 80)), STONE, 3)
    c.paint(rod((48, 34, 1.5), (48, 48, 1.5)) | ball(48, 33, 2.5), STONE, 1, ink=2)
    for flip, y in ((-1, 43), (1, 39)):
        at = pose(48, 0, flip=flip)
        c.paint(rod(*at((-13, 28, 4), (-15.5, 41, 3.6))), STONE, ink=2)
        c.paint(rod(*at((-15.5, 41, 3.7), (-5, y, 2.6))), STONE, ink=2, shadow=2)
        c.paint(ball(*at((-1, y))[0], 3.6, 2.6), STONE, 1, ink=2)
        for u, v, r in ((-14.5, 30, 5), (-12.5, 26, 6.5)):
            c.paint(ball(*at((u, v))[0], r, r * 0.7), STONE, ink=2)
    c.paint(tube((39, 50.5, 1.3), (42, 48, 1.4), (54, 48, 1.4), (57, 50.5, 1.3)), STONE, 1, ink=2)
    hood = blob((48, 2), (48, 2), (41, 8), (39, 18), (41, 24), (48, 27), (55, 24), (57, 18), (55, 8))
    c.paint(hood.puffed(), STONE, shadow=2, ink=2)
    opening = blob((48, 8), (48, 8), (43, 13), (43, 20), (48, 24), (53, 20), (53, 13))
    c.shade(opening.grown(), 1)
    c.fill(opening, STONE, 0)
    c.stamp(44, 14, "12232111 10043001 23353221 34453322 .442232. .443332. ..4222.. ..4432..", STONE)
    plinth(c, 48, 96, (24, 3), (21, 9), (23, 4))
    c.groove(glyph(36, 87, "#.#.##..#..#.##..#.#.##. .#..#.#.##.#.#...###.#.# #.#.##..#..#.##..#.#.##."), 1)
    c.groove(line((61, 52), (59, 56), (62, 60), (61, 65)) | line((52, 5), (51, 8)))
    for seed, patch in enumerate((box(25, 72, 11, 12), box(60, 86, 11, 9), box(31, 22, 8, 3))):
        c.mottle(patch, seed, len(patch) // 10, 0, (3, 2), MOSS)


@sprite(64)
def chains(c, _):
    for x, length in ((19, 32), (32, 46), (44, 18)):
        chain(c, x, 0, length)
        block(c, x - 4, -1, 9, 3, IRON)
    c.paint(ring(19.5, 36, 4.2, 4.2, 1.3), IRON, gloss=True)
    block(c, 17, 39, 5, 4, IRON, 1)
    c.paint(tube((32.5, 45, 1.8), (32.5, 51, 1.6), (37, 55, 1.6), (35, 60.5, 1.6), (29.5, 60, 1.3),
                 (27.5, 54, 0.5)), IRON, gloss=True)
    c.paint(tube((44, 19, 1.3), (40.5, 22, 1.3), (41, 28, 1.1)) | tube((45, 19, 1.3), (50, 20, 1.3),
                                                                       (52, 25, 1.1)), IRON, gloss=True)
    c.mottle(box(0, 0, 64, 64) & c.lit, 3, 22, 0, (2, 3), RUST)


@sprite(64)
def banner(c, _):
    """The cresset, in gold on crimson."""
    c.fill(line((19, 0), (19, 5)).paired(32), IRON, 4)
    c.paint(rod((13, 6, 1.3), (51, 6, 1.3)), WOOD, 1)
    c.paint(ball(12, 6, 2.4).paired(32), BRASS, 1, gloss=True)
    cloth = poly((17, 8), (47, 8), (47, 58), (44, 56), (43, 61), (38, 54), (36, 55), (32, 49), (27, 56),
                 (25, 55), (21, 63), (20, 57), (17, 60))
    cloth |= box(17, 4, 5, 4).paired(32) | box(30, 4, 4, 4)
    c.paint(cloth.pleated(32, -50, 9, 0.42), CRIMSON)
    c.stain(box(19, 10, 1, 46).paired(32) | box(19, 10, 26, 1), BRASS, 1)
    fire = blob((33, 13), (33, 13), (30, 19), (27, 18), (27, 18), (25.5, 25), (28, 30), (36, 30), (38.5, 25),
                (37, 19), (37, 19), (35, 21)) - blob((32, 23), (32, 23), (29.5, 28), (32, 31), (34.5, 28))
    basket = poly((23, 31), (41, 31), (37, 38), (33, 39), (33, 43), (37, 45), (27, 45), (31, 43), (31, 39),
                  (27, 38)) - box(27, 33, 1, 3).paired(32) - box(30, 33, 1, 4).paired(32)
    c.paint((fire | basket).bevelled(), BRASS, 1)
