"""A ring of stones round a whirlpool of light. Without its shining row it is dormant."""

from math import atan2, cos, hypot, log, radians, sin, tau
from random import Random

from .canvas import Canvas
from .effects import glint
from .palette import GLASS, MOSS, STEEL, STONE, ramp
from .parts import plinth, tuft
from .shapes import Shape, ball, box, dots, glyph, poly
from .sheet import SPRITES

SIDE, LOOP = 80, 8
X, Y, INNER, OUTER = 40, 39, 26, 35
SQUEEZE = 5  # The ring is this much narrower on each side, so that it fits a corridor.
STONES, ARMS = 10, 3

# Neither ramp holds a pure grey, so no lamp tints them.
VIOLET = ramp("0e0826 1e0f4c 381a82 5e2abc 9450ec cc96ff")
CYAN = ramp("1c2a86 2458c0 2496e0 40d4f0 a0f6fa f0feff")
RUNES = ("#.# #.# .#. .#. .#.", "##. #.# ##. #.. #..", ".#. #.# .#. #.# #.#",
         "#.. ##. #.# .## ..#", ".#. ### .#. .#. #.#")


def on_ring(degrees: float, radius: float) -> tuple[float, float]:
    """Return the point that lies `degrees` clockwise from the top."""
    return X + (radius - SQUEEZE) * sin(radians(degrees)), Y - radius * cos(radians(degrees))


def oval(radius: float) -> Shape:
    shape: Shape = ball(X, Y, radius - SQUEEZE, radius)
    return shape


def wedge(start: float, end: float, inner: float, outer: float) -> Shape:
    angles = [start + (end - start) * i / 4 for i in range(5)]
    shape: Shape = poly(*(on_ring(angle, inner) for angle in angles),
                        *(on_ring(angle, outer) for angle in reversed(angles)))
    return shape


def streak(phase: float, edge: float) -> float:
    """A wave from 0 to 1 that rises within `edge` of its length and leaves a long tail."""
    return min(phase % 1 / edge, (1 - phase % 1) / (1 - edge))


def whirlpool(c: Canvas, time: float) -> None:
    """Cyan arms wind through violet towards a white eye, and turn by one arm in a loop."""
    for x, y in oval(INNER + 1):
        u, v = (x + 0.5 - X) / (INNER - SQUEEZE), (y + 0.5 - Y) / INNER
        radius = hypot(u, v)
        phase = time - ARMS * (atan2(v, u) / tau + 0.62 * log(radius + 0.16))
        dither = 0.3 * ((x + y) % 2)
        eye = max(0, 1 - radius / 0.36)
        arm = streak(phase, 0.16) * (1.22 - 0.5 * radius) + eye
        if arm > 0.66:
            c.glow[x, y] = CYAN[min(5, int(2.2 + (arm - 0.66) * 5.6 + dither))]
        else:
            wisp = streak(phase + 0.42, 0.3) ** 4 * radius
            rim = max(0, radius - 0.84) * 9
            c.glow[x, y] = VIOLET[min(5, int(0.4 + 9 * arm ** 1.7 + 3.4 * wisp + rim + dither))]


def motes(c: Canvas, time: float) -> None:
    """Specks of light fall in from the rim, and others drift up from the stones."""
    random = Random(3)
    for i in range(9):
        age = (time + i * 4 / 9) % 1
        start = i * 40 + random.random() * 25
        c.shine(dots(on_ring(start + 55 * age, INNER - 1 - 11 * age)), CYAN[4 + (age > 0.3)])
    for i, (x, y) in enumerate(((14, 22), (65, 20), (25, 10), (57, 11), (11, 58), (68, 56))):
        age = (time + i * 3 / 8) % 1
        c.shine(dots((x + sin(tau * age + i), y - 8 * age)), VIOLET[5 - int(age * 3)])


def portal(c: Canvas, frame: int) -> None:
    time = frame / LOOP
    whirlpool(c, time)
    step = 360 / STONES
    for i in range(STONES):
        stone = wedge((i - 0.5) * step, (i + 0.5) * step, INNER + 1, OUTER + i % 2)
        c.paint(stone.bevelled(), STONE, -1, ink=2, shadow=0)
        x, y = on_ring(i * step, (INNER + OUTER) / 2 + 1)
        rune = glyph(x - 1, y - 2, RUNES[i * 2 % 5])
        c.mottle(stone.shrunk() - rune.grown().grown(), i, 3)
        c.groove(rune)
        c.shine(rune, CYAN[(5, 4, 3, 3, 2, 2, 2, 3)[(frame - i * LOOP // STONES) % LOOP]])
    lip = c.paint((oval(INNER + 1.5) - oval(INNER - 0.5)).bevelled(), STEEL, gloss=True, shadow=0)
    c.shine(lip & (oval(INNER + 1) - lip).grown(), VIOLET[5])

    keystone = poly((35, 1), (45, 1), (47, 4), (44, 15), (40, 18), (36, 15), (33, 4))
    c.paint(keystone.bevelled(), STONE, ink=2, shadow=0)
    gem = poly((40, 3), (44, 8.5), (40, 14), (36, 8.5)).bevelled(2)
    c.paint(gem, GLASS, -1, gloss=True, ink=1)
    horn = poly((13, 73), (14, 66), (11, 60), (11, 53), (16, 60), (23, 66), (31, 69), (32, 73))
    for seed, side in enumerate((horn, horn.mirrored(X))):
        c.mottle(c.paint(side.bevelled(), STONE, ink=2).shrunk(), seed, 4)
    plinth(c, X, SIDE, (31, 4), (28, 4))
    for seed, patch in enumerate((box(10, 66, 10, 12), box(59, 71, 11, 7), box(12, 10, 14, 18))):
        c.mottle(patch - lip, seed, 9, 0, (3, 1), MOSS)
    tuft(c, 13, 79)
    c.shine_form(gem, CYAN, 1)
    motes(c, time)
    if size := (3, 2, 0, 0, 0, 0, 0, 2)[frame]:
        glint(c, 39, 7, size, CYAN)


SPRITES["portal"] = (SIDE, LOOP, portal)
