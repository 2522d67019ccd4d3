"""What stands under the sky. Most are signs for plans; the rest are laid on models."""

from math import cos, sin, tau
from random import Random

from .canvas import Canvas
from .palette import GLASS, ICE, MOSS, SAPPHIRE, STONE, WOOD
from .parts import plinth
from .shapes import ball, box, dots, lathe, line, poly, pose, spline, tube
from .sheet import SPRITES

LOOP = 6


def jets(c: Canvas, top: float, time: float) -> None:
    """Water rises from the spout at row `top`, and spills from the bowl 13 rows below it."""
    def run(points: list[tuple[float, float]], phase: float) -> None:
        for i, point in enumerate(points):
            wave = (i / 9 - time + phase) % 1
            if wave < 0.8:
                c.fill(dots(point), SAPPHIRE, 5 + (wave > 0.4))
            if 0.6 < wave < 0.8:
                c.shine(dots(point), ICE[2])

    for side in (-1, 1):
        for reach, rise in ((5, 17), (9, 14), (13, 9)):
            run([(32 + side * reach * t, top - 4 * rise * t * (1 - t) + 12 * t ** 3)
                 for t in (i / 36 for i in range(37))], reach * 0.37 + side * 0.2)
        for reach in (3, 7):
            run([(32 + side * (16 + reach * t ** 0.5), top + 13 + 31 * t)
                 for t in (i / 31 for i in range(32))], reach * 0.21 + side * 0.3)
            hop = (time + reach * 0.2) % 1
            splash = 32 + side * (16 + reach + 3 * hop), top + 43 - 12 * hop * (1 - hop)
            c.shine(dots(splash), ICE[2])


def spray(c: Canvas, frame: int) -> None:
    c.outlined = False
    jets(c, 20, frame / LOOP)


def fountain(c: Canvas, _: int) -> None:
    c.paint(lathe(32, (19, 1), (25, 3), (31, 2)), STONE, 1)
    c.paint(lathe(32, (30, 15), (33, 13), (38, 3), (52, 6)), STONE, 1)
    c.mottle(c.paint(lathe(32, (51, 30), (54, 30), (55, 28), (64, 27)), STONE, 1), 1, 10)
    c.fill(box(5, 51, 54, 2) | box(19, 30, 26, 1), GLASS, 5)
    jets(c, 18, 0)


def leaves(c: Canvas, clumps: tuple[tuple[int, int, int], ...], size: float) -> None:
    """Heap leaves on clumps given as (x, y, radius). Each is lit from above."""
    random = Random(4)
    for x, y, radius in clumps:
        c.fill(ball(x, y, radius * 0.75, radius * 0.55), MOSS, 1)
        for _ in range(int(radius * radius * 2.4 / size ** 2)):
            angle, out = random.random() * tau, random.random() ** 0.5
            u, v = out * cos(angle), out * sin(angle)
            at = pose(x + u * radius, y + v * radius * 0.75, random.uniform(-50, 50) - 50 * u, size)
            leaf = poly(*at((0, -1), (0.8, 0), (0, 1.6), (-0.8, 0)))
            c.fill(leaf, MOSS, max(1, min(5, round(3.1 - 1.7 * v + random.uniform(-0.6, 0.6)))))


def foliage(c: Canvas, _: int) -> None:
    c.outlined = False
    leaves(c, ((64, 72, 30), (20, 92, 15), (107, 88, 16), (84, 102, 17), (44, 104, 16),
               (25, 62, 19), (103, 58, 18), (78, 66, 20), (50, 74, 18), (44, 36, 20), (86, 34, 18),
               (64, 20, 18), (64, 46, 16)), 2.1)


def tree(c: Canvas, _: int) -> None:
    trunk = tube((32, 64, 6), (33, 55, 3.5), (32, 42, 3), (31, 26, 2))
    c.mottle(c.paint(trunk | tube((32, 46, 2), (24, 39, 1.5), (20, 31, 1)).paired(32), WOOD), 2, 9)
    leaves(c, ((18, 29, 10), (46, 28, 10), (32, 24, 12), (22, 16, 9), (42, 15, 9), (32, 10, 8)),
           1.6)


def column(c: Canvas, _: int) -> None:
    shaft = c.paint(lathe(32, (8, 7), (58, 9)), STONE, 1)
    for x in (27, 30, 34, 37):
        c.shade(box(x, 11, 1, 44) & shaft, -2)
    c.paint(lathe(32, (5, 11), (7, 11), (10, 7)) | lathe(32, (55, 9), (57, 11), (60, 11)), STONE, 1)
    plinth(c, 32, 5, (13, 4))
    plinth(c, 32, 64, (13, 4))


def grass(c: Canvas, _: int) -> None:
    c.outlined = False
    random = Random(6)
    for i in range(54):
        x = 6 + (random.random() + random.random()) * 18
        height = (7 + random.random() * 17) * (1 - ((x - 24) / 26) ** 2)
        lean = (x - 24) * 0.45 + random.uniform(-4, 4)
        bend, tip = (x + lean * 0.3, 47 - height * 0.6), (x + lean, 47 - height)
        blade = line(*spline(((x, 47), bend, tip)))
        c.fill(blade, MOSS, 2 + i // 18)
        c.shade(blade & box(0, 0, 48, int(48 - height * 0.5)), 1)


SPRITES.update(spray=(64, LOOP, spray), fountain=(64, 1, fountain), foliage=(128, 1, foliage),
               tree=(64, 1, tree), column=(64, 1, column), grass=(48, 1, grass))
