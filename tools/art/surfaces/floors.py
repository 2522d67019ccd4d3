"""Floors. They are seen from every side, so their relief is gentler than a wall's."""

import random

from . import growth
from .canvas import square
from .masonry import boulder, chipped, dressed, patch, pebble, quarry, split
from .palette import EARTH, SAND, STONE, WOOD
from .patterns import cells, jointed, noise, plan, scatter, wobble
from .relief import GROUND
from .shapes import grown, rect, rounded
from .timber import board, nail

FLAGS = """
    AAABBBCC
    AAABBBCC
    AAADDEEE
    FGGDDEEE
    FGGHHHFF
    FGGHHHFF
    IIJHHHKI
    IIJLLLKI
"""


def _paving():
    rng = random.Random("flagstones")  # Shared by the bare floor and the overgrown one.
    canvas = square(STONE, 2)
    stones = plan(canvas, FLAGS, wobble(canvas, rng, 16, 0.9))
    faces = [rounded(chipped(jointed(shape), rng, nicks=2)) for shape in stones]
    for face, (ramp, step) in zip(faces, quarry(rng, len(faces), steps=(5, 5, 6))):
        dressed(canvas, face, rng, ramp, step, wear=0.9, bevel=1)
    for face in rng.sample(faces, 2):
        split(canvas, face, rng, 10)
    return canvas, canvas.area - canvas.wrapped(set().union(*faces))


def flagstones(_rng=None):
    return _paving()[0]


def moss(rng):
    canvas, joints = _paving()
    damp = noise(canvas, rng, 5, 5)
    bed, reach = set(), joints
    for wet in (0.35, 0.48, 0.58, 0.66, 0.74):  # It creeps out of the joints as far as the damp lets it.
        bed |= {p for p in reach if damp(*p) > wet}
        reach = grown(reach)
    canvas.stain(joints, growth.MOSS)
    growth.moss(canvas, bed, rng)
    return canvas


def cobbles(rng):
    canvas = square(EARTH, 2)
    sites = [(round((column + row % 2 / 2) * 64 / 5) + rng.randint(-2, 2),
              round(row * 64 / 6) + rng.randint(-1, 1)) for row in range(6) for column in range(5)]
    stones = cells(canvas, sites, squash=1.2)
    for shape, (ramp, step) in zip(stones, quarry(rng, len(stones))):
        boulder(canvas, rounded(jointed(shape)), rng, ramp, step, relief=0.7)
    canvas.tidy()
    return canvas


def earth(rng):
    canvas = square(EARTH, 5)
    for step, count, size in ((4, 22, 12), (5, 16, 8), (6, 16, 7)):
        for x, y in scatter(canvas, rng, count, tries=4):
            ground = patch(rng, x, y, rng.randint(size // 2, size), size // 2)
            canvas.fill(ground, EARTH, step)
            canvas.relief.fill(ground, GROUND + 0.6 * (step - 5))  # Damp hollows and dry humps.
    canvas.relief.soften(canvas.area, 2)
    swell = noise(canvas, random.Random("swell"), 5, 5)  # Its own seed, so that it moves no clod.
    for point in canvas.area:
        canvas.relief.lift({point}, 2 * swell(*point))
    for x, y in scatter(canvas, rng, 26, tries=4):  # Clods.
        canvas.emboss(patch(rng, x, y, rng.randint(2, 4), 2), EARTH, 4, shadow=1, rise=0.7)
    for i, (x, y) in enumerate(scatter(canvas, rng, 12)):
        size = (3.2, 1.6, 2.2, 1.6)[i % 4]
        pebble(canvas, x, y, size, size * 0.75, (STONE, SAND)[i % 2])
    return canvas


def planks(rng):
    canvas = square(WOOD, 1)
    y = 0
    for width, butt, step in ((11, 6, 5), (10, 38, 6), (11, 20, 5), (11, 52, 4), (10, 30, 5), (11, 59, 6)):
        board(canvas, butt, y, 63, width - 1, rng, step)
        canvas.shade(rect(butt, y, 1, width - 1), 1)
        for x in (butt + 2, butt - 5):
            nail(canvas, x, y + 2)
            nail(canvas, x, y + width - 5)
        y += width
    return canvas
