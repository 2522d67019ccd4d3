"""Dressed and ornamented stone: the carved wall, the pillar and the patterned floor."""

import math

from .canvas import TILE, square, tall
from .masonry import chipped, dressed, patch, quarry, split, weather
from .palette import SAND, SLATE, STONE, TEAL
from .patterns import courses, jointed
from .relief import GROUND
from .shapes import diamond, edge, moved, oval, rect, ring, rounded, shrunk, stencil

MEANDER = """
    ##############..
    ##############..
    ##..........##..
    ##..........##..
    ##..######..##..
    ##..######..##..
    ##..##......##..
    ##..##......##..
    ##..##########..
    ##..##########..
    ##..............
    ##..............
    ################
    ################
"""

FLAME = """
    .....#....
    ....##....
    ...###....
    ...####...
    ...#####..
    .#.######.
    .########.
    ####.#####
    ###..#####
    ###...####
    ###....###
    .##....##.
    ..##..##..
"""


def moulding(canvas, y, profile, form, rng, ramp=STONE):
    """A band right across the wall. Each digit of the profile is the step of one row.

    Each digit of the form is how far that row stands out, in half texels.
    """
    for row, digit in enumerate(profile):
        canvas.fill(rect(0, y + row, TILE, 1), ramp, int(digit))
    for row, digit in enumerate(form):
        canvas.relief.fill(rect(0, y + row, TILE, 1), GROUND + int(digit) / 2)
    band = rect(0, y, TILE, len(profile))
    for _ in range(len(profile) + 2):
        scuff = patch(rng, rng.randrange(TILE), y + rng.randrange(len(profile)), 4, 1)
        canvas.shade({p for p in canvas.wrapped(scuff) & band if canvas.step(p) > 3}, -1)


def ashlar(canvas, rows, top, rng):
    stones = courses(canvas, rows, top)
    for shape, (ramp, step) in zip(stones, quarry(rng, len(stones), (STONE, SAND), (5, 6, 5))):
        dressed(canvas, chipped(jointed(shape), rng, worst=2), rng, ramp, step, wear=0.6)


def carved(rng):
    canvas = tall(STONE, 2)
    moulding(canvas, 0, "86641222231", "56653222221", rng)
    for x in range(0, TILE, 8):
        canvas.emboss(rect(x + 1, 5, 5, 4), STONE, 5, shadow=1, rise=1.3)
    ashlar(canvas, ((15, (0, 32)), (15, (16, 48))), 11, rng)
    moulding(canvas, 41, "9754", "3553", rng, SAND)
    canvas.fill(rect(0, 45, TILE, 19), SLATE, 3)
    canvas.relief.fill(rect(0, 45, TILE, 19), GROUND + 0.5)
    canvas.shade(rect(0, 45, TILE, 1), -2)
    # Three repeats embossed as one shape, so that no bevel falls where the key runs on.
    key = set().union(*(stencil(MEANDER, x, 48) for x in range(1, TILE, 16)))
    canvas.emboss(key, SAND, 6, shadow=1, rise=1.4)
    canvas.fill(rect(0, 61, 2, 1), SAND, 5)
    moulding(canvas, 64, "976413", "356532", rng, SAND)
    ashlar(canvas, ((30, (0, 32)),), 70, rng)
    for x in (0, 32):
        panel = rounded(rect(x + 5, 74, 21, 21))
        canvas.fill(panel, SLATE, 5)
        canvas.engrave(panel, 1, 2, cut=1.2)
        canvas.shade(edge(panel, -1, 0), -1)
        canvas.emboss(stencil(FLAME, x + 10, 78), SAND, 6, rise=1.5, bevel=2)
    ashlar(canvas, ((12, (16, 48)),), 100, rng)
    moulding(canvas, 112, "97642", "35652", rng, SAND)
    ashlar(canvas, ((11, (0, 32)),), 117, rng)
    return canvas


def pillar(rng):
    canvas = tall(STONE, 6)
    shaft = rect(0, 26, TILE, 82)
    canvas.relief.fill(shaft, GROUND + 2)
    weather(canvas, shaft, rng, 0.5)
    for x in range(5, 60, 8):
        flute = rounded(rect(x, 31, 6, 73))
        for dx, change in enumerate((-4, -3, -2, -1, 0, 1)):
            canvas.shade(flute & rect(x + dx, 0, 1, 128), change)
        for px, py in flute:  # A round hollow with spooned ends.
            out = math.hypot(px - x - 2.5, max(0, 33.5 - py, py - 100.5))
            canvas.relief.lift({(px, py)}, -1.5 * max(0, 1 - (out / 3.4) ** 2))
        canvas.shade(edge(flute, 0, -1), -2)
        canvas.shade(edge(flute, 0, 1), 2)
        canvas.shade(rect(x + 6, 32, 1, 71), 1)
    for y in (54, 80):  # Joints between the drums.
        canvas.engrave(rect(0, y, TILE, 1), 1, cut=0.5)
        for _ in range(3):
            canvas.engrave(patch(rng, rng.randrange(TILE), y, 3, 2), 1, cut=0.3)
    canvas.shade(rect(0, 26, 1, 82), 1)
    canvas.shade(rect(63, 26, 1, 82) | rect(0, 26, TILE, 2), -2)
    moulding(canvas, 0, "876665412", "677777532", rng, SAND)
    canvas.fill(rect(0, 9, TILE, 12), SLATE, 2)
    canvas.relief.fill(rect(0, 9, TILE, 12), GROUND + 1)
    for x in range(8, TILE, 16):  # Egg and dart.
        band = rect(-8, 9, 80, 12)
        canvas.emboss((oval(x, 11, 7, 10) - oval(x, 11, 5, 8)) & band, SAND, 6, shadow=1, rise=1.4)
        canvas.emboss(oval(x, 12, 3.6, 5.5) & band, SAND, 6, shadow=1, rise=2.2, bevel=4)
        canvas.shade(rect(x - 2, 11, 2, 3), 2)
        canvas.emboss(stencil(".##. #### .##.", x + 6, 18), SAND, 5, shadow=0)
    moulding(canvas, 21, "79641", "46764", rng, SAND)
    moulding(canvas, 107, "79641346897532", "57764335788752", rng, SAND)
    ashlar(canvas, ((7, (0,)),), 121, rng)
    return canvas


def tiles(rng):
    canvas = square(STONE, 2)
    corners = set().union(*(diamond(x, y, 9) for x in (0, 32, 64) for y in (0, 32, 64)))
    for x, y in ((0, 0), (32, 0), (0, 32), (32, 32)):
        pale = x == y
        face = jointed(rect(x, y, 32, 32) - corners)
        dressed(canvas, face, rng, SAND if pale else SLATE, 6 if pale else 4, wear=0.5, bevel=1)
        cx, cy = x + 15.5, y + 15.5
        if pale:
            canvas.engrave(ring(cx, cy, 10.5, 9.4), 1, cut=0.5)
            star = {(px, py) for px, py in face
                    if (abs(px + 0.5 - cx) + 0.4) ** 0.6 + (abs(py + 0.5 - cy) + 0.4) ** 0.6 < 4.1}
            canvas.fill(star, SLATE, 4)
            canvas.relief.lift(star, -0.45)
            canvas.shade(moved(star, 0, 1) - star, 1)
        else:
            inlay = shrunk(shrunk(shrunk(shrunk(face))))
            canvas.fill(inlay - shrunk(inlay), STONE, 6)
            canvas.relief.lift(inlay - shrunk(inlay), 0.35)
        dressed(canvas, jointed(diamond(x, y, 9)), rng, TEAL, 5, wear=0.5, bevel=1)
        if (x, y) == (32, 0):
            split(canvas, face, rng, 12)
    return canvas
