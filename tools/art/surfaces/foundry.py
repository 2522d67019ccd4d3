"""The foundry's iron wall, floor and bridge."""

import random

from .canvas import TILE, square, tall
from .masonry import patch
from .metal import plate, rivet, rust_run, stud
from .palette import IRON, RUST, STONE
from .patterns import jointed, noise
from .shapes import edge, line, moved, rect, rounded, somewhere

# How many texels under the grate are at least so hot, and their colour.
EMBERS = ((110, (56, 12, 8, 130)), (48, (92, 22, 8, 200)), (18, (140, 44, 12, 240)), (5, (200, 92, 24, 255)))


def _corrode(canvas, shape, rng, count):
    for _ in range(count):
        canvas.stain(patch(rng, *somewhere(shape, rng), rng.randint(3, 8), rng.randint(2, 4)), RUST)


def iron(rng):
    canvas = tall(IRON, 1)
    for top, height, left in ((10, 40, 0), (50, 38, 16), (98, 30, 0)):
        for x in (left, left + 32):
            sheet = jointed(rect(x, top, 32, height))
            plate(canvas, sheet, rng, rng.choice((4, 5, 5)), rng.choice((IRON, IRON, STONE)))
            canvas.relief.lift(sheet, 0.7, 9)  # Each sheet bellies out between its studs.
            canvas.relief.settle(sheet, 0.4)
            # A slanting sheen is what tells metal from slate.
            canvas.shade({(px, py) for px, py in sheet
                          if (px - x) + (py - top) in (*range(17, 25), 27, 28)}, 1)
            _corrode(canvas, edge(sheet, 0, 1), rng, 3)
            for y in range(top + 4, top + height - 3, (height - 10) // 3):
                for stud_x in (x + 3, x + 26):
                    if rng.random() < 0.25:
                        rust_run(canvas, stud_x - 1, y + 1, rng)
                    stud(canvas, stud_x, y)
    for top in (0, 88):
        plate(canvas, rect(-4, top, TILE + 8, 10), rng, 6, rise=2.5)
        canvas.fill(rect(0, top, TILE, 1), IRON, 9)
        canvas.fill(rect(0, top + 1, TILE, 1), IRON, 7)
        canvas.fill(rect(0, top + 9, TILE, 1), IRON, 3)
        canvas.fill(rect(0, top + 10, TILE, 1), IRON, 1)
        canvas.shade(rect(0, top + 11, TILE, 2), -1)
        for x in range(6, TILE, 16):
            if rng.random() < 0.6:
                rust_run(canvas, x, top + 6, rng)
            rivet(canvas, x, top + 3)
    return canvas


def _embers(canvas, pit):
    rng = random.Random("embers")  # Its own seed, so that moving an ember moves no rust.
    heat, coals = noise(canvas, rng, 9, 9), noise(canvas, rng, 32, 32)
    hottest = sorted(sorted(pit), key=lambda p: -heat(*p) * (0.6 + coals(*p)))
    for count, colour in EMBERS:
        canvas.shine(hottest[:count], colour)


def grate(rng):
    canvas = square(IRON, 1)
    pit = set()
    for x, y in ((0, 0), (32, 0), (0, 32), (32, 32)):
        panel = jointed(rect(x, y, 32, 32))
        plate(canvas, panel, rng, 6, rise=1.5)
        canvas.relief.settle(panel, 0.4)
        _corrode(canvas, panel, rng, 4)
        for bar in range(4):  # Slots turn from panel to panel, so the floor has no grain.
            box = (x + 5, y + 5 + 6 * bar, 21, 3) if x == y else (x + 5 + 6 * bar, y + 5, 3, 21)
            slot = rect(*box)
            pit |= slot
            canvas.relief.lay(slot, 1.4, -0.9)
            canvas.fill(slot, IRON, 1)
            canvas.fill(edge(slot, 0, -1) | edge(slot, -1, 0), IRON, 0)
            canvas.shade((moved(slot, 0, 1) | moved(slot, 1, 0)) - slot, 2)
        for dx, dy in ((2, 2), (27, 2), (2, 27), (27, 27)):
            stud(canvas, x + dx, y + dy)
    _embers(canvas, pit)
    return canvas


def bridge(rng):
    canvas = square(IRON, 1)
    deck = rect(7, 7, 50, 50)
    plate(canvas, deck, rng, 4, STONE)
    for row in range(6):
        for column in range(6):
            x, y = 10 + 8 * column, 10 + 8 * row
            tread = line((x, y), (x + 3, y + 3)) if (row + column) % 2 else line((x, y + 3), (x + 3, y))
            canvas.emboss(tread | moved(tread, 1, 0), STONE, 6, rise=0.9)
    frame = jointed(canvas.area) - rounded(deck)
    plate(canvas, frame, rng, 6, rise=2)
    _corrode(canvas, frame, rng, 10)
    for along in (1, 15, 30, 44, 58):
        for x, y in {(along, 1), (along, 58), (1, along), (58, along)}:
            rivet(canvas, x, y)
    return canvas
