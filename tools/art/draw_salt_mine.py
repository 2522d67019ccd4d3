#!/usr/bin/env python3
"""Draw the texture and the sprites of levels/salt-mine/assets/."""

from math import sin, tau
from pathlib import Path
from random import Random

from png import write_png
from sprites.canvas import Canvas
from sprites.palette import BONE, CYAN, FIRE, IRON, LAMP, PEARL, RUBY, RUST, WOOD, ramp
from sprites.shapes import ball, blob, box, dots, lathe, line, poly, pose, rod, tube
from sprites.sheet import draw_sheet, sprite
from surfaces import canvas as surface
from surfaces import palette
from surfaces.patterns import cells, noise, scatter
from surfaces.shapes import edge

ASSETS = Path(__file__).resolve().parents[2] / "levels" / "salt-mine" / "assets"

WHITE_SALT, GREY_SALT = palette.ramp(1.36, 1.38, 1.42), palette.ramp(1.14, 1.16, 1.24)
PINK_SALT = palette.ramp(1.40, 1.24, 1.24)
SHELL = ramp("140a0e 38202a 553238 704846 886258 9c8070 b0a498")

# From the top down: where each bed ends, and its salt.
BEDS = ((22, WHITE_SALT), (34, PINK_SALT), (62, WHITE_SALT), (70, GREY_SALT), (92, WHITE_SALT),
        (112, PINK_SALT), (128, GREY_SALT))
# For each frame of the crab: the height of its shell, and the lift of its left and right claws.
CRAB_POSES = ((42, 0, 3), (41, 2, 2), (42, 3, 0), (41, 1, 1), (36, 13, 13), (45, -5, -5))


def salt(rng: Random) -> surface.Canvas:
    """Beds of rock salt, broken into flat facets that each catch a lamp in their own way."""
    c: surface.Canvas = surface.tall(WHITE_SALT, 6)
    for facet in cells(c, scatter(c, rng, 60), squash=1.5):
        c.fill(facet, WHITE_SALT, rng.choice((5, 6, 6, 7)))
        c.shade(edge(facet, 0, -1), 1)
        c.shade(edge(facet, 0, 1), -1)
        c.relief.lay(facet, 3.5, 0.5, 2)
        c.relief.settle(facet, 1.0)
    fold = noise(c, rng, 3, 5)
    for x in range(c.width):
        top = round(7 * fold(x, 0))
        for depth, material in BEDS:
            bottom = depth + round(7 * fold(x, depth))
            c.stain({(x, y) for y in range(top, bottom)}, material)
            if material is not WHITE_SALT:
                c.shade({(x, bottom - 1)}, -2)
            top = bottom
    for x, y in scatter(c, rng, 14, tries=2):
        c.emboss({(x + i, y + j) for i in range(3) for j in range(3)}, WHITE_SALT, 7, shadow=1, rise=0.6)
    return c


def cube(c: Canvas, x: float, y: float, size: float, degrees: float, heat: int | None = None) -> None:
    """A crystal of salt, seen from a corner. With `heat`, it shines in the colour of its lamp."""
    at = pose(x, y, degrees, size)
    faces = (((0, -1), (0.9, -0.55), (0, -0.1), (-0.9, -0.55)),
             ((-0.9, -0.55), (0, -0.1), (0, 1), (-0.9, 0.5)),
             ((0.9, -0.55), (0, -0.1), (0, 1), (0.9, 0.5)))
    for tone, corners in zip((3, 2, 1), faces, strict=True):
        face = c.fill(poly(*at(*corners)), PEARL, tone + 3 if heat is None else tone)
        if heat is not None:
            c.shine(face, LAMP[tone + heat - 1])
            c.shine(face.edge(0, -1), LAMP[tone + heat])


def cart(c: Canvas, _frame: int) -> None:
    c.paint(ball(32, 31, 22, 9), PEARL)
    for x, y, size, degrees in ((30, 21, 7, 10), (40, 24, 6, -20), (21, 25, 6, 30), (48, 29, 5, 15),
                                (14, 30, 4.5, -10), (33, 29, 6, -35), (24, 31, 4, 0)):
        cube(c, x, y, size, degrees)
    tub = c.paint(poly((6, 33), (58, 33), (53, 55), (11, 55)).bevelled(), WOOD, 1)
    c.mottle(tub, 1, 26, size=(5, 1))
    for y in (40, 45, 50):
        c.groove(box(0, y, 64, 1) & tub)
    c.paint(poly((12, 33), (16, 33), (19, 55), (15, 55)).paired(32).bevelled(), RUST, 1)
    c.paint(box(4, 31, 56, 4).bevelled() | box(9, 53, 46, 3).bevelled(), IRON, 1)
    c.rivets(IRON, (8, 32), (22, 32), (41, 32), (55, 32), (14, 39), (49, 39), (15, 46), (48, 46))
    for x in (21, 43):
        c.paint(ball(x, 56, 7.5), IRON, 1, gloss=True, ink=2)
        c.fill(ball(x, 56, 5), IRON, 1)
        c.fill(box(x - 5, 55, 10, 2) | box(x - 1, 51, 2, 10), RUST, 4)
        c.paint(ball(x, 56, 2), IRON, 2)


def keg(c: Canvas, _frame: int) -> None:
    staves = c.paint(lathe(16, (10, 7.5), (16, 10), (25, 10), (31, 7.5)), RUBY)
    for x in (10, 14, 18, 22):
        c.shade(box(x, 10, 1, 22) & staves, -1)
    for y in (12, 27):
        c.paint(lathe(16, (y, 9.5), (y + 2, 9.5)), IRON, 2, gloss=True)
    c.paint(ball(16, 10, 7.5, 2), WOOD, 2)
    c.stamp(13, 17, ".6666. 666666 606606 666666 .6666. .6..6.", PEARL)
    c.paint(tube((16, 10, 1), (17, 5, 1), (21, 3, 1), (24, 5, 1)), BONE, 2)


def salt_lamp(c: Canvas, _frame: int) -> None:
    c.paint(ball(24, 46, 18, 4), PEARL, -1)
    for x, y, size, degrees, heat in ((27, 16, 8, 25, 2), (21, 28, 12, -10, 1), (35, 35, 8, 20, 1),
                                      (11, 39, 7, -25, 0), (25, 41, 6, 8, 2), (40, 43, 4, -15, 0)):
        cube(c, x, y, size, degrees, heat)


def crab(c: Canvas, frame: int) -> None:
    y, *claws = CRAB_POSES[frame]
    for flip in (1, -1):
        at = pose(32, 0, flip=flip)
        for leg in range(3):
            lift = max(0.0, 3 * flip * sin(tau * (frame / 4 + leg / 2) + 0.8)) if frame < 4 else 0.0
            knee, toe = (-28 + 4 * leg, y + 2 + 4 * leg - lift, 1.9), (-29 + 6 * leg, 63 - lift, 0.7)
            c.paint(rod(*at((-11, y + 4 + leg, 2.2), knee, toe)), SHELL, -1, ink=1)
    for x, rise, size, degrees in ((25, 11, 6, -20), (39, 11, 5.5, 25), (32, 15, 7.5, 5)):
        cube(c, x, y - rise, size, degrees)
    shell = blob((32, y - 9), (22, y - 8), (14, y - 1), (20, y + 8), (32, y + 11)).paired(32)
    c.paint((shell | ball(32, y + 1, 10, 10)).puffed(0.8), SHELL, ink=2)
    c.mottle(shell.shrunk(2).where(lambda _, v: v < y), 2, 12, 1, ramp=PEARL)
    mouth = c.fill(ball(32, y + 6, 5, 4 if frame == 5 else 1.5), SHELL, 0)
    if frame >= 4:
        c.shine(mouth.shrunk() | dots((29, y + 6), (34, y + 7)), CYAN[4])
    for flip, lift in zip((1, -1), claws, strict=True):
        at = pose(32, y, flip=flip)
        c.fill(ball(*at((-5, -1, 3.2))[0]), SHELL, 0)
        c.shine(ball(*at((-5, -1, 2))[0]), FIRE[3] if frame >= 4 else CYAN[3])
        c.paint(rod(*at((-9, -5, 1.3), (-2, -2.5, 1.1))), SHELL, 1, shadow=0)
        c.paint(rod(*at((-14, 4, 2.4), (-21, 3 - lift / 2, 2.2), (-22, -3 - lift, 2.4))), SHELL, ink=2)
        at = pose(32 - 22 * flip, y - 6 - lift, flip=flip)
        c.paint(tube(*at((2, -1, 2.4), (5.5, -6, 1.7), (4.5, -11, 0.6))), SHELL, ink=1)
        c.paint(tube(*at((0, 1, 4.6), (-3, -6, 3.4), (0, -14, 0.7))), SHELL, 1, gloss=True, ink=2)
        c.shade(line(*at((-1, -4), (0, -9))), -2)


def main() -> None:
    wall = salt(Random("salt"))
    write_png(ASSETS / "textures" / "salt.png", wall.width, wall.height, wall.pixels())
    write_png(ASSETS / "textures" / "salt.relief.png", wall.width, wall.height, wall.relief.pixels())
    for draw, side, frames, rows in ((cart, 64, 1, 1), (keg, 32, 1, 1), (salt_lamp, 48, 1, 2),
                                     (crab, 64, 6, 2)):
        sprite(side, frames)(draw)
        width, _, pixels = draw_sheet(draw.__name__)
        height = side * rows  # The upper row alone is an ordinary picture.
        write_png(ASSETS / "sprites" / f"{draw.__name__}.png", width, height, pixels[:width * height])


if __name__ == "__main__":
    main()
