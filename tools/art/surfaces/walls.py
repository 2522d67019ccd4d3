"""Walls of brick, rough stone and living rock."""

import random

from . import growth
from .canvas import tall
from .masonry import boulder, chipped, crags, dressed, pebble, quarry, split, weather
from .palette import SAND, STONE
from .patterns import courses, jointed, noise, plan, scatter, wobble
from .relief import GROUND
from .shapes import edge, grown, line, moved, polygon, rounded

BOND = (
    (11, (0, 22, 43)), (10, (11, 32, 54)), (11, (2, 20, 44)), (11, (9, 33, 53)),
    (10, (0, 23, 41)), (11, (12, 31, 55)), (11, (1, 21, 45)), (10, (10, 34, 52)),
    (11, (3, 24, 43)), (11, (13, 32, 56)), (10, (0, 21, 42)), (11, (10, 31, 53)),
)

RUBBLE = """
    AAAAAABBBBCCCCCC
    AAAAAABBBBCCCCCC
    AAAAAABBBBCCCCCC
    AAAAAABBBBDDDEEE
    FFGGGGGGGGDDDEEE
    FFGGGGGGGGDDDFFF
    FFGGGGGGGGHHHFFF
    FFGGGGGGGGHHHFFF
    IIIIJJJJKKKKKKII
    IIIIJJJJKKKKKKII
    IIIIJJJJKKKKKKII
    LMMMMMMMKKKKKKLL
    LMMMMMMMNNNNNLLL
    LMMMMMMMNNNNNLLL
    LMMMMMMMNNNNNLLL
    OOOPPPQQQQQQOOOO
    OOOPPPQQQQQQOOOO
    OOOPPPQQQQQQOOOO
    OOOPPPQQQQQQOOOO
    RRRRRQQQQQQQSSSR
    RRRRRTTTTTUUSSSR
    RRRRRTTTTTUUUUUR
    RRRRRTTTTTUUUUUR
    VVWWWWWWWXUUUUUV
    VVWWWWWWWXXXXVVV
    VVWWWWWWWXXXXVVV
    VVWWWWWWWXXXXVVV
    YYYYZZZZZZZaaaYY
    YYYYZZZZZZZaaaYY
    YYYYZZZZZZZaaaYY
    YYYYZZZZZZZaaaYY
    YYYYZZZZZZZaaaYY
"""


def brick(_rng=None):
    rng = random.Random("brick")  # Its own seed: the cracked wall must be these very bricks.
    canvas = tall(STONE, 1)
    bricks = courses(canvas, BOND)
    for shape, (ramp, step) in zip(bricks, quarry(rng, len(bricks))):
        face = chipped(jointed(shape), rng)
        canvas.fill(jointed(shape), STONE, 2)
        dressed(canvas, face, rng, ramp, step)
        if rng.random() < 0.12:
            split(canvas, face, rng, 6)
    return canvas


def cracked(rng):
    canvas = brick()
    breach = polygon((27, 48), (33, 53), (43, 53), (44, 63), (50, 66), (45, 74), (44, 85), (35, 86),
                     (31, 92), (26, 85), (20, 84), (19, 75), (13, 71), (20, 64), (21, 54))
    branches = (
        ((29, 52), (34, 41), (27, 32), (33, 21), (29, 13), (33, 4)),
        ((32, 86), (37, 96), (30, 105), (35, 114), (31, 124)),
        ((42, 56), (49, 48), (48, 41), (56, 33), (58, 25)),
        ((22, 57), (14, 51), (14, 43), (6, 35)),
        ((22, 82), (14, 89), (15, 97), (6, 106)),
        ((43, 81), (51, 88), (50, 95), (58, 103)),
    )
    gap = set(breach)
    for number, points in enumerate(branches):
        for i, ends in enumerate(zip(points, points[1:])):
            width = max(1, (5 if number < 2 else 3) - i)
            gap = gap.union(*(moved(line(*ends), dx - width // 2, 0) for dx in range(width)))
    # Fresh breaks are paler than the weathered face, and that halo is what shows from afar.
    rim = grown(gap) - gap
    halo = {p for p in grown(grown(grown(gap))) - gap if canvas.step(p) > 2}
    canvas.stain(halo, SAND)
    canvas.shade(halo, 1)
    canvas.fill(rim - moved(gap, 0, -1), SAND, 9)
    canvas.fill(rim & moved(gap, 0, -1), SAND, 6)
    canvas.fill(gap, STONE, 0)
    canvas.relief.lift(grown(rim) | gap, -0.9, 2)  # The broken edges slope in.
    canvas.relief.lay(gap, 0, -GROUND * 0.7, 3)
    loose = (
        ((22, 55), (36, 60), (34, 67), (20, 62)),
        ((30, 76), (43, 69), (46, 75), (33, 83)),
        ((19, 76), (27, 78), (27, 85), (20, 83)),
        ((9, 121), (23, 117), (25, 126), (10, 128)),
        ((39, 118), (53, 122), (52, 128), (37, 127)),
    )
    for corners in loose:
        face = polygon(*corners)
        canvas.fill(grown(face) & canvas.area, STONE, 0)
        canvas.relief.fill(grown(face) & canvas.area, GROUND * 0.7)
        dressed(canvas, face, rng, SAND, 7, rise=-0.6)
    for x, y, size in ((29, 125, 3), (34, 126, 2), (57, 126, 2), (5, 126, 2)):
        pebble(canvas, x, y, size, 2, SAND, 7)
    return canvas


def _rubble_wall(rng):
    canvas = tall(STONE, 1)
    stones = plan(canvas, RUBBLE, wobble(canvas, rng, 12, 2.0))
    faces = [rounded(chipped(jointed(shape), rng, worst=4, nicks=0)) for shape in stones]
    for face, (ramp, step) in zip(faces, quarry(rng, len(faces))):
        boulder(canvas, face, rng, ramp, step)
    for face in rng.sample(faces, 3):
        split(canvas, face, rng, 8)
    canvas.tidy()
    return canvas, faces


def stone(_rng=None):
    return _rubble_wall(random.Random("stone"))[0]


def mossy(rng):
    canvas, faces = _rubble_wall(random.Random("stone"))  # The same stones, so the walls can meet.
    damp = noise(canvas, rng, 4, 7)
    bed = set()
    for face in faces:
        for x, y in edge(face, 0, -1):  # Moss takes hold on ledges.
            depth = round((damp(x, y) - 0.42) * 20)
            bed |= {(x, y + dy) for dy in range(-1, depth - 1)}
    canvas.stain({(x, y) for x, y in canvas.area if canvas.step((x, y)) < 3}, growth.MOSS)
    growth.moss(canvas, bed, rng)
    growth.strands(canvas, bed, rng, 36)
    return canvas


def rock(rng):
    canvas = tall(STONE, 5)
    crags(canvas, rng, scatter(canvas, rng, 26), 13, wobble(canvas, rng, 6, 1.3), squash=0.8)
    lit = {p for p in canvas.area if canvas.step(p) > 3}
    weather(canvas, lit, rng, 0.5)
    return canvas
