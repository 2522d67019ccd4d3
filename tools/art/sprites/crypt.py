"""What lies with the dead. Most are signs for plans; the rest are laid on models."""

from itertools import pairwise
from random import Random

from .canvas import Canvas
from .palette import BRASS, MOSS, PEARL, SLIME, STONE
from .parts import band, block, plinth
from .shapes import Shape, ball, box, glyph, lathe, line, rod, spline, tube
from .sheet import SPRITES


def tomb(c: Canvas, _: int) -> None:
    c.paint(rod((19, 33, 5), (34, 34, 4), (53, 35, 2)) | ball(10, 32, 4), STONE, 1)
    c.paint(rod((26, 29, 2), (24, 24, 1)) | rod((55, 35, 2), (57, 28, 1)), STONE, 1, ink=1)
    c.mottle(block(c, 5, 39, 54, 22, STONE), 3, 14)
    for x in (9, 25, 41):
        c.groove(box(x, 44, 14, 12).rim())
    block(c, 2, 36, 60, 4, STONE, 1)
    plinth(c, 32, 64, (30, 4))


def inscription() -> Shape:
    cross = box(23, 9, 2, 13) | box(19, 12, 10, 2)
    words = glyph(15, 25, "##..#.#..#..##..#.# #.#.###.#.#.#.#.##. #.#.#.#..#..##..#.#")
    date = glyph(17, 31, "#.#.#.##..#.#.# .#..#.#.#.###.# #.#.#.##..#.#.#")
    whole: Shape = cross | words | date
    return whole


def epitaph(c: Canvas, _: int) -> None:
    c.outlined = False
    c.fill(inscription().moved(0, 1), STONE, 4)
    c.fill(inscription(), STONE, 1)
    c.fill(line((33, 13), (31, 17), (33, 20), (32, 23)), STONE, 1)
    random = Random(2)
    for x in range(11, 37):
        height = int(random.random() * 3 + abs(x - 27) ** 2 / 60)
        c.fill(box(x, 43 - height, 1, height), MOSS, 2 + x % 2)


def gravestone(c: Canvas, _: int) -> None:
    c.mottle(c.paint((ball(24, 17, 13, 12) | box(11, 17, 26, 27)).bevelled(), STONE), 5, 8)
    c.groove(inscription())
    plinth(c, 24, 48, (17, 5))


def urn(c: Canvas, _: int) -> None:
    c.paint(tube((13, 21, 1), (8, 14, 1), (12, 10, 1), (18, 12, 1)).paired(24), SLIME, gloss=True)
    profile = ((5, 0.5), (10, 8), (15, 5), (21, 12.5), (24, 13), (31, 11), (43, 3.5), (48, 8))
    c.paint(lathe(24, *profile), SLIME)
    band(c, 24, 21, 13, 3, BRASS)


def cobweb(c: Canvas, _: int) -> None:
    """Threads run from a hub to the roof and the walls, and others sag between them."""
    c.outlined = False
    random = Random(3)
    x, y = 62, 25
    ends = ((0, 0), (32, 0), (66, 0), (98, 0), (127, 2), (127, 30), (104, 42), (76, 52), (50, 56),
            (24, 54), (0, 56), (0, 26), (0, 0))
    for (ax, ay), (bx, by) in pairwise(ends):
        for share in (0.12, 0.24, 0.37, 0.51, 0.66, 0.82):
            if random.random() < share * 0.3:
                continue
            sag = share * 0.87
            c.fill(line(*spline(((x + (ax - x) * share, y + (ay - y) * share),
                                 (x + ((ax + bx) / 2 - x) * sag, y + ((ay + by) / 2 - y) * sag + 1),
                                 (x + (bx - x) * share, y + (by - y) * share)))), PEARL, 3)
        c.fill(line((x, y), (ax, ay)), PEARL, 4)
    c.fill(line(*ends[5:11]) | line((76, 52), (77, 66)) | line((24, 54), (23, 62)), PEARL, 4)


SPRITES.update(tomb=(64, 1, tomb), epitaph=(48, 1, epitaph), gravestone=(48, 1, gravestone),
               urn=(48, 1, urn), cobweb=(128, 1, cobweb))
