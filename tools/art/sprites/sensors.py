"""Light sensors, off and on. Each colour has a shape of its own, set in pale metal."""

from functools import partial

from .effects import glint
from .palette import (AMETHYST, BERYL, BLUE, BRASS, CYAN, EMERALD, GREEN, IRON, LAMP, MAGENTA, PEARL, RED,
                      RUBY, SAPPHIRE, STEEL, STONE, TOPAZ, WHITE, YELLOW)
from .parts import band, plinth
from .shapes import ball, lathe, line, poly, pose, rod, tube
from .sheet import sprite

CENTRE = 24, 17
CIRCLE = [pose(0, 0, degrees)((0, -12))[0] for degrees in range(0, 360, 15)]
STEPS = 8  # Of the gauge; game/kinds/sensor.c has the same number.


def star(points, outer, inner):
    return [pose(0, 0, 180 * n / points)((0, -(inner if n % 2 else outer)))[0] for n in range(2 * points)]


CROSS = [corner for degrees in range(0, 360, 90)
         for corner in pose(0, 0, degrees)((-5, -14), (5, -14), (5, -5))]

# The corners of the setting about the gem's centre, the gem's lit ramp, and its self-lit ramp.
KINDS = {
    "any": (CIRCLE, PEARL, WHITE),
    "red": (((0, -16.5), (14.5, 9), (-14.5, 9)), RUBY, RED),
    "green": (((-11, -11), (11, -11), (11, 11), (-11, 11)), EMERALD, GREEN),
    "blue": (((0, -15.5), (12.5, 0), (0, 15.5), (-12.5, 0)), SAPPHIRE, BLUE),
    "yellow": (star(5, 17, 8.5), TOPAZ, YELLOW),
    "cyan": (((-12, -12), (12, -12), (4, 0), (12, 12), (-12, 12), (-4, 0)), BERYL, CYAN),
    "magenta": (CROSS, AMETHYST, MAGENTA),
    "white": (star(8, 16.5, 9.5), PEARL, WHITE),
}


def sensor(corners, stone, light, c, on):
    shaft = c.paint(lathe(24, (33, 6), (36, 4), (44, 5)), STONE)
    plinth(c, 24, 48, (10, 2), (8, 3))
    c.paint(lathe(24, (24, 2), (33, 2)) | tube((23, 32, 1.2), (18, 30, 1.2), (16, 24, 0.9)).paired(24),
            BRASS, gloss=True)
    band(c, 24, 32, 7, ramp=BRASS)
    setting = poly(*pose(*CENTRE)(*corners))
    c.paint(setting.bevelled(), STEEL, 1, ink=2)
    gem = setting.shrunk(2)
    cut = ball(*CENTRE, 11) & gem if corners is CIRCLE else gem.bevelled(2)
    c.paint(cut, stone, -1 - (stone is PEARL), shadow=0)
    c.shade(gem.shrunk(4), -1)
    sparkle = c.fill(line((21, 17), (24, 14)) & gem.shrunk(2), stone, 5)
    channel = c.fill(lathe(24, (36, 1), (42, 1)) & shaft, stone, 3)
    if not on:
        c.shine(gem, light[1])
        c.shine(gem.rim(), light[3])
        return
    for shape, tone in ((setting.grown(), 2), (setting, 4), (setting.shrunk(), 2), (gem, 3),
                        (gem.shrunk(2), 4), (gem.shrunk(4) | sparkle, 5)):
        c.shine(shape, light[tone])
    c.shine(channel, light[3])
    for x, y, size in ((8, 7, 2), (40, 10, 3), (41, 29, 1), (6, 23, 1)):
        glint(c, x, y, size, light)


for kind, looks in KINDS.items():
    sprite(48, 2, f"sensor_{kind}")(partial(sensor, *looks))


def arc(radius, start, end, thickness):
    """Part of a ring round the gem, in a frame of 64 that stands where the sensor's of 48 does."""
    return rod(*[pose(32, 33, start + (end - start) * n / 24)((0, -radius, thickness))[0]
                 for n in range(25)])


@sprite(64, STEPS + 1)
def sensor_gauge(c, lit):
    """A dial that fills clockwise. Each frame has one more step alight."""
    c.paint(arc(20, -180, 180, 0.8).where(lambda x, y: abs(x - 31.5) > 5 or y < 33), BRASS, gloss=True)
    for step in range(STEPS):
        middle = (step + 0.5 - STEPS / 2) * 34
        cell = arc(20, middle - 7, middle + 7, 2.3)
        c.paint(cell, BRASS, gloss=True)
        c.fill(cell.shrunk(), IRON, 1)
        c.shine(cell.rim(), LAMP[2 if step < lit else 0])
        if step < lit:
            c.shine(cell.shrunk(), LAMP[3])


@sprite(64)
def sensor_pure(c, _):
    """Thorns between the gauge's steps, which keep other colours off."""
    for step in range(1, STEPS):
        thorn = poly(*pose(32, 33, (step - STEPS / 2) * 34)((-2.8, -22), (0, -30), (2.8, -22), (0, -19)))
        c.paint(thorn.bevelled(), STEEL, 2)
        c.shine(thorn.shrunk(), WHITE[3])
