"""Things to pick up, each with something self-lit to be found by, and the hearts of the HUD."""

from .effects import core, embers, flame, glint
from .palette import (BONE, BRASS, CRIMSON, EMERALD, FIRE, GOLD, HEART, ICE, IRON, LAMP, NIGHT, RED,
                      RUBY, STEEL, WHITE, WOOD)
from .parts import shard
from .shapes import ball, blob, box, glyph, line, poly, pose, ring, rod, tube
from .sheet import sprite

GLINT_SIZES = (1, 3, 2, 0)
GIRDLE = tube((5, 23, 1.4), (14, 26, 1.6), (25, 24, 1.4))
HEART_ROWS = """
    ..0000...0000..
    .045540.044430.
    046654404444320
    056544444444320
    055444444444320
    044444444443320
    034444444443220
    .0344444443320.
    ..03444443320..
    ...034443320...
    ....0343320....
    .....03320.....
    ......020......
    .......0......."""


@sprite(32, 4)
def key(c, frame):
    bow = ring(16, 9, 4.6, 4.6, 1.6) | ball(16, 3, 1.9) | ball(10, 9, 1.9).paired(16)
    bit = box(17, 23, 7, 7) - box(21, 25, 3, 2) - box(19, 28, 1, 2)
    for part in (bit.bevelled(), rod((16, 14, 1.6), (16, 30.5, 1.6)), bow,
                 rod((13.5, 17, 1.2), (18.5, 17, 1.2))):
        c.shine_form(c.paint(part, BRASS, 1, gloss=True), GOLD)
    glint(c, *((12, 5), (12, 5), (15, 17), (22, 24))[frame], GLINT_SIZES[frame] + 1, GOLD)


def shell(c):
    """A bomb, with the end of its fuse at (23, 7)."""
    body = c.paint(ball(15, 22.5, 9.5), IRON, -1, gloss=True)
    c.stain(GIRDLE & body, CRIMSON, 1)
    c.rivets(BRASS, (9, 24), (15, 25), (21, 24))
    c.paint(tube((17, 13, 0.9), (18, 8.5, 0.9), (21, 6.5, 0.9), (23.5, 7.5, 0.8)), BONE, 1)
    c.paint(poly(*pose(16.5, 13.5, 12)((-3.5, -2.5), (3.5, -2.5), (3.5, 1.5), (-3.5, 1.5))).bevelled(),
            BRASS, 1, ink=1)
    return body


@sprite(32)
def bomb(c, _):
    body = shell(c)
    c.shine(glyph(9, 16, "..## .##. ##.. #..."), WHITE[3])
    c.shine(body.edge(-1, -1) & box(0, 0, 12, 23), WHITE[1])


@sprite(32, 4)
def bomb_lit(c, frame):
    body = shell(c)
    if frame % 2:
        c.shine(GIRDLE & body, FIRE[2])
    c.shine(body.edge(1, -1).where(lambda x, y: x > 19 and y < 21), FIRE[1 + frame % 2])
    sparks(c, 24, 7, frame, FIRE)


def sparks(c, x, y, frame, ramp):
    for i in range(6):
        at, reach = pose(x, y, i * 60 + frame * 23), 4 + (i + frame) % 3 * 1.5
        c.shine(line(*at((0, reach - 2), (0, reach))), ramp[3 + i % 2])
    core(c, x, y, 2.6 + frame % 2 * 0.8, ramp=ramp, tones=(3, 4, 5))


def stick(c, at):
    """A flare, from its foot to its mouth at local (0, -19)."""
    def wrap(top, bottom, radius):
        return rod(*at((0, 5, radius), (0, -30, radius))) & poly(*at((-5, top), (5, top), (5, bottom),
                                                                    (-5, bottom)))
    c.paint(wrap(-18, 0, 3), RUBY, -1)
    c.paint(wrap(-11, -6, 3.2), BONE)
    c.paint(wrap(-2, 0.5, 3.5) | wrap(-19, -16, 3.5), BRASS, 1, gloss=True)


@sprite(32)
def flare(c, _):
    at = pose(11, 30, 28)
    stick(c, at)
    tip = c.paint(poly(*at((-3, -19), (0, -25), (3, -19))).bevelled(), RUBY)
    c.shine_form(tip, RED, -1)
    glint(c, 25, 7, 1, RED)


@sprite(32, 4)
def flare_lit(c, frame):
    stick(c, pose(5, 29, 62, 0.8))
    flame(c, 19, 24, ((0, 5.5, 21, 2, 0), (2, 3, 12, 6, 0.4), (-2, 2.5, 11, -4, 0.7)), frame / 4)
    sparks(c, 19, 21, frame, LAMP)
    embers(c, 19, 18, 12, 17, 5, frame / 4, seed=5)


@sprite(32)
def apple(c, _):
    fruit = blob((16, 17), (11, 15), (7, 19), (7.5, 26), (12, 31.6), (16, 31), (20, 31.6), (24.5, 26),
                 (25, 19), (21, 15))
    c.paint(fruit.puffed(), RUBY, -1)
    c.shine(fruit.edge(-1, -1) - fruit.edge(0, 1), RED[1])
    c.shade(line((13, 17), (15, 18), (18, 17)), -2)
    c.paint(tube((16, 17.5, 0.8), (15.5, 13, 0.8), (14, 11, 0.9)), WOOD, 1)
    c.paint(blob((16, 14), (16, 14), (19, 10), (25, 10), (25, 10), (22, 14)).bevelled(), EMERALD, -1)
    c.shine(c.fill(glyph(10, 18, ".## ##. #.."), RUBY, 6), RED[4])


@sprite(32, 4)
def dagger(c, frame):
    at = pose(12, 21, 45)
    left = c.fill(poly(*at((0, 0), (-3, 0), (-3.2, -15), (0, -24))), STEEL, 6)
    right = c.fill(poly(*at((0, 0), (3, 0), (3.2, -15), (0, -24))), STEEL, 3)
    c.shine((left | right).edge(0, -1), ICE[3])
    shine = -5 - frame * 5.5
    c.shine(poly(*at((-4, shine), (4, shine + 2), (4, shine - 1), (-4, shine - 3))) & (left | right), ICE[4])
    c.paint(rod(*at((0, 1, 1.7), (0, 9, 1.7))), CRIMSON)
    c.paint(ball(*at((0, 11, 2.6))[0]), BRASS, 1, gloss=True)
    c.paint(tube(*at((-7, -2.5, 1), (-4, 0, 1.4), (4, 0, 1.4), (7, -2.5, 1))), BRASS, 1, gloss=True)
    c.shine_form(c.paint(ball(12, 21, 1.6), RUBY), RED)
    glint(c, 27, 5, (0, 1, 2, 4)[frame], ICE)


@sprite(32, 4)
def wand(c, frame):
    at = pose(5, 30, 38)
    shaft = c.paint(rod(*at((0, 0, 1.3), (0, -20, 1.9))), WOOD, 1)
    for v in (-7, -11, -15):
        c.shine(line(*at((-2, v + 1), (2, v - 1))) & shaft, ICE[2])
    c.paint(ball(*at((0, 0, 2))[0]), BRASS, 1, gloss=True)
    shard(c, *at((0, -20))[0], 38, 3.6, 13, int(frame == 1), ICE)
    c.paint(tube(*at((-5, -26, 0.6), (-4, -21.5, 1), (0, -19.5, 1.6), (4, -21.5, 1), (5, -26, 0.6))),
            BRASS, 1, gloss=True)
    glint(c, *((15, 5), (25, 5), (28, 13), (18, 2))[frame], GLINT_SIZES[frame], ICE)


@sprite(16, 3)
def heart(c, frame):
    """Full, half and empty, at full brightness."""
    c.outlined = False
    c.stamp(0, 1, HEART_ROWS, HEART)
    inside = box(0, 0, 16, 16).where(lambda x, y: c.lit.get((x, y), (HEART, 0))[1])
    lost = box((16, 8, 0)[frame], 0, 16, 16)
    c.fill(inside & lost, NIGHT, 2)
    c.fill(inside.rim() & lost, NIGHT, 6)
