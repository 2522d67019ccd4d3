"""Materials for modelled solids. They have no joints, so that a face may be cut from any part."""

import math
from random import Random

from .canvas import TILE, Canvas, square
from .masonry import patch
from .palette import STONE, ramp
from .patterns import cells, jointed, noise, scatter, wobble
from .relief import GROUND
from .shapes import edge, rect, shrunk, somewhere

# The common ladder's steps are too coarse for soft veins, so marble has a finer one.
MARBLE = tuple((grey, grey, grey + 2) for grey in range(35, 59, 2))
BARK = ramp(1.08, 0.99, 0.90)


def marble(rng: Random) -> Canvas:
    canvas: Canvas = square(MARBLE, 8)
    cloud, mottle = noise(canvas, rng, 3, 3), noise(canvas, rng, 9, 9)
    # Each vein crosses the tile a whole number of times each way, and so meets itself again.
    veins = [(across, down, depth, rng.random(), noise(canvas, rng, 4, 4))
             for across, down, depth in ((1, 1, 6.0), (2, 1, 4.0), (1, -2, 2.5))]
    drift, fray = wobble(canvas, rng, 21, 7), wobble(canvas, rng, 6, 1.6)
    for point in canvas.area:
        x, y = fray(*drift(*point))
        vein = 0.0
        for across, down, depth, phase, strength in veins:
            turns = (across * x + down * y) / TILE + phase
            far = abs(turns % 1 - 0.5) * TILE / math.hypot(across, down)
            blot = 0.7 * math.exp(-(far / 0.9) ** 2) + 0.4 * math.exp(-far / 3)
            vein = max(vein, depth * blot * min(1, 1.7 * strength(*point) ** 1.5))
        canvas.put(point, MARBLE, round(6.2 + 1.8 * cloud(x, y) + 1.6 * mottle(x, y) - vein))
        canvas.relief.put(point, GROUND + 1 - 0.03 * vein)
    canvas.tidy()
    return canvas


def bark(rng: Random) -> Canvas:
    """Long plates between furrows that run up the trunk."""
    canvas: Canvas = square(BARK, 2)
    sites = [(round((column + row / 2) * TILE / 8) + rng.randint(-2, 2), row * 32 + rng.randint(-11, 11))
             for row in range(2) for column in range(8)]
    for cell in cells(canvas, sites, wobble(canvas, rng, 8, 1.5), squash=0.2):
        plate = jointed(cell)
        plate -= edge(plate, 1, 0) & {(x, y) for x, y in plate if (x - 5, y) in plate}
        step = rng.choice((5, 6, 6))
        canvas.fill(plate, BARK, step)
        canvas.relief.lay(plate, GROUND + 2.2, 1.5, 3)
        canvas.relief.settle(plate, 0.5)
        for change in (1, -1, -1) * (len(plate) // 50):
            x, y = somewhere(plate, rng)
            fibre = rect(x, y, 1, rng.randint(3, 9)) & shrunk(plate)
            canvas.fill(fibre, BARK, step + change)
            canvas.relief.lift(fibre, 0.15 * change)
        canvas.shade(edge(plate, -1, 0), 1)
        canvas.shade(edge(plate, 1, 0), -1)
        for _ in range(len(plate) // 110):
            x, y = somewhere(plate, rng)
            canvas.engrave(rect(x - 2, y, 4, 1) & plate, 1, cut=0.4)
    for x, y in scatter(canvas, rng, 9):
        canvas.stain({p for p in patch(rng, x, y, 4, 5) if canvas.step(p) > 4}, STONE)
    return canvas
