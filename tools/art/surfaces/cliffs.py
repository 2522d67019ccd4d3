"""Layered rock for the sides of chasms."""

from random import Random

from .canvas import TILE, Canvas, long
from .masonry import crags, patch, weather
from .palette import EARTH, SAND, SLATE, STONE, Ramp
from .patterns import noise, scatter, wobble
from .relief import Shape
from .shapes import edge, moved, somewhere

# Hard beds alternate with soft ones. Each has a thickness and a material.
BEDS = (
    (27, STONE), (11, SLATE), (12, SAND), (7, EARTH), (36, STONE), (16, SLATE), (9, SAND), (12, EARTH),
    (30, SAND), (6, SLATE), (17, SLATE), (10, STONE), (33, STONE), (11, EARTH), (11, SAND), (8, SLATE),
)


def _beds(canvas: Canvas, rng: Random) -> list[Shape]:
    """They lie nearly level, since any great fold would come back at every tile."""
    fold, ragged = noise(canvas, rng, 3, 16), noise(canvas, rng, 11, 64)
    beds, top = [], 0
    for thickness, _ in BEDS:
        bed: Shape = set()
        for x in range(TILE):
            upper, lower = (round(y + 4 * fold(x, y) + 3 * ragged(x, y)) for y in (top, top + thickness))
            bed |= {(x, y) for y in range(upper, lower)}
        beds.append(bed)
        top += thickness
    return beds


def _shale(canvas: Canvas, rng: Random, bed: Shape, ramp: Ramp) -> None:
    """A soft bed, which has weathered back into thin leaves."""
    canvas.fill(bed, ramp, 4)
    canvas.relief.fill(bed, 1.6)
    inside = canvas.wrapped(bed)
    for _ in range(len(bed) // 22):
        x, y = somewhere(bed, rng)
        leaf = canvas.wrapped(patch(rng, x, y, rng.randint(6, 16), rng.randint(1, 2)))
        canvas.fill(canvas.wrapped(moved(leaf, 0, 1)) & inside, ramp, 3)
        canvas.fill(leaf & inside, ramp, rng.choice((5, 5, 6)))
        canvas.relief.fill(leaf & inside, rng.uniform(1.9, 2.4))


def _ledge(canvas: Canvas, bed: Shape, ramp: Ramp) -> None:
    """A hard bed, which stands out and shades the one below."""
    canvas.stain(bed, ramp)
    canvas.fill(edge(bed, 0, -1), ramp, 8)
    canvas.shade(edge(bed, 0, 1), -1)
    for reach in (1, 2, 4):
        canvas.shade(moved(bed, 0, reach) - bed, -1)
    for point in bed:
        canvas.relief.put(point, 0.8 + 0.65 * canvas.relief.at(point))
    canvas.relief.lift(bed, 1.2, 3)


def strata(rng: Random) -> Canvas:
    canvas = long(STONE, 5)
    crags(canvas, rng, scatter(canvas, rng, 70), 17, wobble(canvas, rng, 6, 1.0), squash=2.6)
    weather(canvas, {p for p in canvas.area if canvas.step(p) > 3}, rng, 0.4)
    for x, y in scatter(canvas, rng, 110, tries=2):  # Fine bedding shows even in the hard rock.
        streak = patch(rng, x, y, rng.randint(8, 22), 1)
        canvas.shade(streak, -1)
        canvas.relief.lift(streak, -0.25)
    beds = list(zip(_beds(canvas, rng), (ramp for _, ramp in BEDS), strict=True))
    for bed, ramp in beds[1::2]:
        _shale(canvas, rng, bed, ramp)
    for bed, ramp in beds[::2]:
        _ledge(canvas, bed, ramp)
    return canvas
