"""The three doors, which must be told apart at a glance."""

import math
import random

from .canvas import tall
from .masonry import chipped, dressed, split
from .metal import plate, rivet, rust_run, stud
from .palette import BRASS, IRON, SLATE, STONE, TEAL, WOOD
from .relief import GROUND
from .shapes import diamond, grown, moved, oval, polygon, rect, ring, rounded, shrunk, stencil
from .timber import board

RUNES = (
    "#...# .#.#. ..#.. ..#.. .###. ..#.. ..#..", "###.. #..#. #...# #..#. #.#.. #.... #....",
    "..#.. .#.#. #...# .#.#. ..#.. .#.#. #...#", "#...# ##..# #.#.# #..## #...# ....# ....#",
    "..#.. .###. #.#.# ..#.. ..#.. ..#.. .#.#.", "##### .#.#. ..#.. ..#.. ..#.. .#.#. #####",
    "#.... ##... #.#.. #..#. #.#.# ##... #....", "...#. ..#.. .#... ##### ...#. ..#.. .#...",
)
RUNE_LIGHT, RUNE_HALO, GEM_HEART = (140, 228, 255, 255), (36, 110, 170, 70), (226, 250, 255, 255)


def _leaf():
    rng = random.Random("door")  # Locked or not, it is the same door.
    canvas = tall(WOOD, 1)
    for x, width, step in ((3, 11, 5), (15, 10, 6), (26, 12, 5), (39, 10, 6), (50, 11, 5)):
        board(canvas, x, 0, 128, width, rng, step, upright=True, knots=0.8)
    canvas.shade({(x, y) for x in range(64) for y in range(rng.randint(114, 121), 128)}, -1)
    canvas.relief.fill(canvas.area - rect(3, 4, 58, 119), GROUND + 1)  # A level bed for the frame.
    plate(canvas, canvas.area - rect(3, 4, 58, 119), rng, 4)
    for y in (18, 100):
        strap = rect(0, y, 48, 8) | diamond(51, y + 4, 8, 7) | rect(0, y - 3, 6, 14)
        canvas.shade(moved(strap, 0, 2) - strap, -1)
        plate(canvas, strap, rng, 5, rise=1.5)
        for x in (8, 19, 30, 49):
            if rng.random() < 0.5:
                rust_run(canvas, x, y + 5, rng)
            rivet(canvas, x, y + 2)
    for x in (8, 19, 31, 43, 55):
        for y in (9, 40, 116):
            stud(canvas, x, y)
    return canvas, rng


def _pull_ring(canvas, x, y, rng):
    plate(canvas, diamond(x, y, 8), rng, 4)
    hoop = ring(x, y + 8, 9, 6)
    canvas.shade(moved(hoop, 1, 2) - hoop, -2)
    canvas.emboss(hoop, IRON, 7, shadow=1, rise=2, bevel=2)
    canvas.emboss(rounded(rect(x - 2, y - 3, 4, 7)), IRON, 8, bevel=2)


def door(_rng=None):
    canvas, rng = _leaf()
    _pull_ring(canvas, 44, 68, rng)
    return canvas


def door_locked(_rng=None):
    canvas, rng = _leaf()
    plate(canvas, rect(0, 70, 64, 9), rng, 5, rise=1.5)
    for x in (5, 55):
        rivet(canvas, x, 72)
    _pull_ring(canvas, 32, 35, rng)
    shield = polygon((17, 61), (21, 57), (43, 57), (47, 61), (47, 83), (41, 91), (32, 96), (23, 91), (17, 83))
    canvas.shade(moved(shield, 2, 2) - shield, -2)
    plate(canvas, shield, rng, 8, BRASS, rise=2)
    field = shrunk(shrunk(shrunk(shield)))
    canvas.engrave(field, 1, 2)
    canvas.relief.lift(field, 0.7, 8)
    keyhole = oval(32, 71, 4.5) | polygon((31, 72), (33, 72), (36, 85), (28, 85))
    canvas.fill(moved(keyhole, 1, 1) | moved(keyhole, 0, 1), BRASS, 10)
    canvas.fill(keyhole, IRON, 0)
    canvas.relief.lift(keyhole, -1.6)
    for x, y in ((22, 63), (40, 63), (22, 81), (40, 81)):
        stud(canvas, x, y, BRASS)
    return canvas


def _rune(canvas, number, x, y):
    strokes = stencil(RUNES[number % len(RUNES)], x, y)
    canvas.shade(moved(strokes, 0, -1) | moved(strokes, -1, 0), -2)
    canvas.fill(strokes, TEAL, 10)
    canvas.relief.lift(strokes, -0.6)
    canvas.shine(grown(strokes), RUNE_HALO)
    canvas.shine(strokes, RUNE_LIGHT)


def door_sealed(rng):
    canvas = tall(IRON, 1)
    for x in (0, 59):  # The toothed racks that lift the slab.
        for y in range(1, 128, 6):
            canvas.emboss(rect(x, y, 5, 3), IRON, 6, shadow=1)
    slab = chipped(rect(5, 0, 54, 127), rng, nicks=3)
    dressed(canvas, slab, rng, SLATE, 5, wear=0.7, rise=-0.3)
    split(canvas, slab, rng, 14)
    border = rect(9, 5, 46, 112)
    canvas.engrave(border - shrunk(border), 2, 2)
    for top, numbers in ((11, (0, 5, 1)), (97, (7,))):
        canvas.engrave(rect(27, top - 2, 11, 10 * len(numbers) + 1), 1, 2)
        for i, number in enumerate(numbers):
            _rune(canvas, number, 30, top + 10 * i)
    for x in (17, 46):
        canvas.engrave(rect(x, 11, 1, 30) | rect(x, 94, 1, 16), 2)
    canvas.emboss(oval(32, 67, 25), STONE, 6, shadow=3, rise=1.8, bevel=2)
    wheel = oval(32, 67, 22)
    canvas.fill(wheel, SLATE, 4)
    canvas.engrave(wheel, 1, 2)
    for number in range(8):
        angle = math.tau * number / 8
        _rune(canvas, number, round(29.6 + 16.3 * math.sin(angle)), round(63.6 - 16.3 * math.cos(angle)))
    canvas.emboss(oval(32, 67, 10), STONE, 6, rise=1.4, bevel=2)
    canvas.fill(diamond(32, 67, 7), SLATE, 1)
    canvas.relief.lift(diamond(32, 67, 7), -1)
    canvas.emboss(diamond(32, 67, 5), TEAL, 9, shadow=0, rise=2.2, bevel=4)
    for size, colour in ((7, RUNE_HALO), (5, RUNE_LIGHT), (3, GEM_HEART)):
        canvas.shine(diamond(32, 67, size), colour)
    plate(canvas, rect(5, 120, 54, 7), rng, 5)
    for x in range(9, 56, 11):
        stud(canvas, x, 122)
    return canvas
