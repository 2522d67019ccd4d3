"""Light sensors, off and on. Each colour has a shape of its own, set in pale metal."""

from functools import partial

from .effects import glint
from .palette import BLUE, BRASS, EMERALD, GREEN, PEARL, RED, RUBY, SAPPHIRE, STEEL, STONE, WHITE
from .parts import band, plinth
from .shapes import ball, lathe, line, poly, pose, tube
from .sheet import sprite

CENTRE = 24, 17
CIRCLE = [pose(0, 0, degrees)((0, -12))[0] for degrees in range(0, 360, 15)]

# The corners of the setting about the gem's centre, the gem's lit ramp, and its self-lit ramp.
KINDS = {
    "any": (CIRCLE, PEARL, WHITE),
    "red": (((0, -16.5), (14.5, 9), (-14.5, 9)), RUBY, RED),
    "green": (((-11, -11), (11, -11), (11, 11), (-11, 11)), EMERALD, GREEN),
    "blue": (((0, -15.5), (12.5, 0), (0, 15.5), (-12.5, 0)), SAPPHIRE, BLUE),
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
    cut = gem.bevelled(2) if len(corners) < 5 else ball(*CENTRE, 11) & gem
    c.paint(cut, stone, -1 - (stone is PEARL), shadow=0)
    c.shade(gem.shrunk(4), -1)
    sparkle = c.fill(line((21, 17), (24, 14)) & gem.shrunk(2), stone, 5)
    channel = c.fill(lathe(24, (36, 1), (42, 1)) & shaft, stone, 3)
    if not on:
        c.shine(gem.rim(), light[2])
        return
    for shape, tone in ((setting.grown(), 2), (setting, 4), (setting.shrunk(), 2), (gem, 3),
                        (gem.shrunk(2), 4), (gem.shrunk(4) | sparkle, 5)):
        c.shine(shape, light[tone])
    c.shine(channel, light[3])
    for x, y, size in ((8, 7, 2), (40, 10, 3), (41, 29, 1), (6, 23, 1)):
        glint(c, x, y, size, light)


for kind, looks in KINDS.items():
    sprite(48, 2, f"sensor_{kind}")(partial(sensor, *looks))
