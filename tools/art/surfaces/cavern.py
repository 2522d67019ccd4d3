"""The crystal cavern's wall, floor and roof."""

import math
import statistics
from random import Random

from .canvas import TILE, Canvas, long
from .crystals import BLUE, VIOLET, Mineral, prism, splinter
from .masonry import crags, pebble, weather
from .palette import SLATE, STONE
from .patterns import noise, scatter, wobble
from .relief import GROUND, Point, Shape
from .shapes import grown


def _rock(rng: Random, lumps: int, size: int, squash: float = 1.0) -> Canvas:
    canvas = long(STONE, 5)
    crags(canvas, rng, scatter(canvas, rng, lumps), size, wobble(canvas, rng, 6, 1.3), squash)
    weather(canvas, {p for p in canvas.area if canvas.step(p) > 3}, rng, 0.5)
    return canvas


def _outcrop(canvas: Canvas, rng: Random, mineral: Mineral, foot: int, size: int) -> None:
    """Crystals up to `size` long, which thrust out of a hollow behind the rock all across the wall."""
    rock: Shape = set()
    for lump in _lumps(canvas):
        below = math.remainder(statistics.fmean(y for _, y in lump) - foot, canvas.height)
        if 0 <= below < 26:
            rock |= canvas.wrapped(lump)
        elif -0.6 * size < below < 0:
            canvas.shade(lump, -2)
            canvas.relief.lift(lump, -1)
    for count, share, spread in ((3, 1.0, 0.55), (4, 0.66, 0.8), (5, 0.4, 0.9)):
        start = rng.random()
        for i in range(count):
            x = int((i + start + rng.uniform(-0.3, 0.3)) * TILE / count)
            y = next((y for y in range(foot - 12, foot + 14) if canvas.wrap((x, y)) in rock), foot + 14)
            prism(canvas, mineral, (x, y + 4), rng.uniform(-spread, spread),
                  4 + size * share * rng.uniform(0.7, 1.1), rock)


def _lumps(canvas: Canvas) -> list[Shape]:
    """The faces of the rock, as its dark cracks part them."""
    unseen = {p for p in canvas.area if canvas.step(p) > 3}
    lumps = []
    while unseen:
        lump: Shape = set()
        front = {min(unseen)}
        while front:
            lump |= front
            unseen -= canvas.wrapped(front)
            front = {p for p in grown(front) if canvas.wrap(p) in unseen}
        lumps.append(lump)
    return lumps


def _is_groove(canvas: Canvas, point: Point) -> bool:
    x, y = point
    depth = canvas.relief.at(point) + 0.15
    return any(canvas.relief.at((x - dx, y - dy)) > depth < canvas.relief.at((x + dx, y + dy))
               for dx, dy in ((1, 0), (0, 1)))


def geode(rng: Random) -> Canvas:
    """Its crystals crowd in belts that run on from tile to tile. Lone ones would line up in rows."""
    canvas = _rock(rng, 56, 13, squash=0.9)
    cracks = sorted(p for p in canvas.area if canvas.step(p) <= 3 and _is_groove(canvas, p))
    rich = noise(canvas, rng, 6, 20)
    belts = ((VIOLET, 72, 30), (BLUE, 164, 17), (BLUE, 232, 36))
    for belt in belts:
        _outcrop(canvas, rng, *belt)
    crystals = set(canvas.shining)
    canvas.shade({p for p in canvas.area - crystals if canvas.step(p) > 5}, -1)
    for mineral, foot, size in belts:  # The cracks are veins, which fade away from each belt.
        for point in cracks:
            ore = rich(*point) + 0.5 - abs(math.remainder(point[1] - foot - 4, canvas.height)) / (1.7 * size)
            if ore > 0.4 and point not in crystals:
                mineral.paint(canvas, {point}, 1 + (ore > 0.62) + (ore > 0.95))
                mineral.halo(canvas, grown({point}))
    return canvas


def shards(rng: Random) -> Canvas:
    canvas = _rock(rng, 60, 12)
    for point in canvas.area:  # Feet and water have worn the lumps nearly level.
        canvas.put(point, canvas.texels[point][0], round(5 + 0.5 * (canvas.step(point) - 5.2)))
        canvas.relief.put(point, GROUND + 0.45 * canvas.relief.at(point))
    for x, y in scatter(canvas, rng, 36, tries=3):
        size = rng.uniform(1.3, 2.6)
        pebble(canvas, x, y, size, 0.8 * size, rng.choice((STONE, SLATE)))
    for place in scatter(canvas, rng, 18, tries=4):
        splinter(canvas, rng, rng.choice((BLUE, BLUE, VIOLET)), place)
    return canvas


def glitter(rng: Random) -> Canvas:
    canvas = _rock(rng, 56, 12)
    canvas.shade({p for p in canvas.area if canvas.step(p) > 4}, -1)
    for i, point in enumerate(scatter(canvas, rng, 34, tries=3)):
        mineral = VIOLET if i % 4 == 1 else BLUE
        star = grown({point})
        if i < 12:
            mineral.paint(canvas, star, 3 if i < 5 else 2)
            canvas.relief.lift(star, 0.6)
        mineral.halo(canvas, grown(star) if i < 12 else star)
        mineral.paint(canvas, {point}, 4 if i < 20 else 3)
    return canvas
