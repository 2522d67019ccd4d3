"""A wall of old books."""

import math

from .canvas import TILE, tall
from .palette import BRASS, EARTH, MOSS, SAND, SLATE, TEAL, WINE, WOOD
from .relief import GROUND
from .shapes import edge, oval, polygon, rect
from .timber import board, nail

BINDINGS = (WINE, SLATE, WOOD, MOSS, EARTH, TEAL, WINE, SAND)
# From the top shelf down: a digit is a set of so many matching books, / a leaning one,
# = a pile, o scrolls and a space a gap.
SHELVES = ("3121/ 23", "2=13121", "14121/ 2", "121o213", "3121=22")


def _book(canvas, x, foot, width, height, ramp, step, gilt):
    spine = rect(x, foot - height, width, height)
    canvas.fill(spine, ramp, step)
    for across in range(width):  # A round back, then the dark column that parts it from the next.
        bulge = math.sin(math.pi * (across + 1) / width)
        canvas.relief.fill(rect(x + across, foot - height, 1, height), GROUND + 0.7 + 0.7 * bulge)
    canvas.relief.settle(spine, 0.3)
    canvas.shade(rect(x + 1, foot - height, 1, height) | edge(spine, 0, -1), 1)
    canvas.shade(edge(spine, 1, 0), -3)
    for y in (foot - height + 2, foot - 4):
        canvas.fill(rect(x, y, width - 1, 1), BRASS if gilt else ramp, 7 if gilt else step - 2)
        canvas.relief.lift(rect(x, y, width - 1, 1), 0.25)
    if width > 4:
        canvas.fill(rect(x + 1, foot - height + 5, width - 3, 3), SAND, 8)


def _pile(canvas, x, foot, rng):
    for level in range(3):
        left, y, ramp = x + rng.randint(0, 2), foot - 4 * level - 4, rng.choice(BINDINGS)
        canvas.emboss(rect(left, y, 12, 4), ramp, 4, shadow=0, rise=1.6)
        canvas.relief.lift(rect(left + 2, y + 1, 10, 2), -0.7)
        canvas.fill(rect(left + 2, y + 1, 10, 2), SAND, 8)
        canvas.shade(rect(left + 2, y + 1, 10, 1), -2)
    return 15


def _scrolls(canvas, x, foot):
    for dx, dy in ((3, 3), (10, 3), (6, 8)):
        canvas.emboss(oval(x + dx, foot - dy, 3), SAND, 7, rise=1.7, bevel=2)
        canvas.relief.lift(rect(x + dx - 1, foot - dy - 1, 2, 2), -0.9)
        canvas.fill(rect(x + dx - 1, foot - dy - 1, 2, 2), SAND, 3)
    return 14


def _shelf(canvas, items, foot, rng):
    x = 4
    for item in items + "1111":
        ramp, step = rng.choice(BINDINGS), rng.choice((5, 6, 6))
        if item == "=":
            x += _pile(canvas, x, foot, rng)
        elif item == "o":
            x += _scrolls(canvas, x, foot)
        elif item == "/":
            leaning = polygon((x, foot - 15), (x + 4, foot - 16), (x + 9, foot - 1), (x + 5, foot))
            canvas.emboss(leaning, ramp, step, shadow=0, rise=1.7, bevel=2)
            x += 9
        elif item == " ":
            x += 2
        else:
            width, height, gilt = rng.choice((3, 4, 4, 5)), rng.randint(13, 19), rng.random() < 0.5
            for _ in range(int(item)):
                if x + width <= TILE - 2:
                    _book(canvas, x, foot, width, height, ramp, step, gilt)
                    x += width


def shelves(rng):
    canvas = tall(WOOD, 1)
    for number, items in enumerate(SHELVES):
        top = 25 * number
        _shelf(canvas, items, top + 24, rng)
        canvas.shade(rect(0, top + 4, TILE, 3), -1)
        board(canvas, 0, top - 1, TILE, 5, rng, 6, rise=0.7)
    board(canvas, 0, 124, TILE, 4, rng, 5, rise=0.7)
    canvas.shade(rect(4, 0, 1, 128), -1)
    board(canvas, -3, 0, 128, 7, rng, 5, upright=True, rise=1.2)
    for number in range(len(SHELVES)):
        nail(canvas, 0, 25 * number + 1)
    return canvas
