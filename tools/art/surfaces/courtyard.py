"""The courtyard's walls of pale dressed stone, bare and under ivy."""

from random import Random

from .canvas import TILE, Canvas, long
from .masonry import chipped, dressed, quarry
from .palette import IVY, LIMESTONES, WOOD
from .patterns import courses, jointed, noise, scatter
from .relief import GROUND, Point, Shape
from .shapes import edge, line, moved, rect, shrunk, somewhere, stencil

# A course ends at each whole tile, where a wall may stop.
BOND = (
    (22, (6, 40)), (20, (22, 52)), (22, (1, 35)), (24, (17, 47)), (16, (4, 31)), (24, (20, 56)),
    (21, (8, 38)), (22, (25, 58)), (21, (11, 43)), (15, (0, 28)), (24, (15, 50)), (25, (1, 33)),
)

VIGOUR = (0.3, 0.6, 0.85, 0.7, 0.5, 0.8, 0.95, 0.6)  # How well the ivy grows, from the top down.

# The pale side of each leaf is "o", its dark side "#", and its rib "+".
LEAVES = (
    ".oo.##. ooo+### ooo+### .oo+##. ..oo#.. ...#...",
    "o..o..# ooo+### .oo+##. ooo+### ..oo#.. ...#...",
    "..ooo. ooo+## .o+### oo+##. oo##.. o#....",
    ".oo#.. oo+### ooo+#. .oo+## ..oo## ....##",
    "oo.## oo+## .o+#. ..#..",
    ".oo#. oo+## oo##. .#...",
)


def limestone(canvas: Canvas, stones: list[Shape], rng: Random) -> list[Shape]:
    """Lay fine-jointed blocks that still bear the marks of the chisel. Returns their faces."""
    faces = []
    for shape, (ramp, step) in zip(stones, quarry(rng, len(stones), LIMESTONES, (6,))):
        face = chipped(jointed(shape), rng, worst=2)
        dressed(canvas, face, rng, ramp, step, wear=0.55, bevel=1)
        inner, slant = shrunk(shrunk(face)), rng.choice((-1, 1))
        for _ in range(len(inner) // 260):
            x, y = somewhere(inner, rng)
            for stroke in range(rng.randint(2, 4)):
                left, top, run = x + 3 * stroke, y + rng.randint(-1, 1), rng.randint(2, 3)
                mark = line((left, top), (left + slant * run, top + run)) & inner
                canvas.fill(mark, ramp, step - 1)
                canvas.relief.lift(mark, -0.15)
        faces.append(face)
    return faces


def _wall() -> Canvas:
    rng = Random("ashlar")  # The bare wall and the overgrown one share their stones, so they can meet.
    canvas = long(LIMESTONES[0], 3)
    canvas.relief.fill(canvas.area, GROUND + 0.4)
    limestone(canvas, courses(canvas, BOND), rng)
    return canvas


def ashlar(_rng: Random) -> Canvas:
    return _wall()


def _stem(canvas: Canvas, rng: Random, middle: int, turns: int) -> list[Point]:
    """A climbing line that passes so many tiles sideways before it meets its own foot."""
    sway, kink = noise(canvas, rng, 1, 7), noise(canvas, rng, 1, 30)
    return [(round(middle + turns * TILE * y / canvas.height + 30 * (sway(0, y) - 0.5) + 4 * kink(0, y)), y)
            for y in range(canvas.height + 1)]


def _leaf(canvas: Canvas, rng: Random, place: Point, step: int, height: float) -> None:
    picture, x, y = rng.choice(LEAVES), place[0] - 3, place[1] - 3
    leaf = stencil(picture, x, y, "o+#")
    shadow = (moved(leaf, 0, 1) | moved(leaf, 1, 1)) - leaf
    canvas.shade({p for p in shadow if canvas.step(p) > 2}, -2)
    canvas.fill(leaf, IVY, step)
    canvas.shade(stencil(picture, x, y, "#"), -1)
    canvas.shade(edge(stencil(picture, x, y, "o+"), 0, -1), 1)
    lean = rng.uniform(-0.2, 0.2)
    for px, py in leaf:  # Its tip stands away from the wall.
        canvas.relief.put((px, py), height + 0.16 * (py - y) + lean * (px - place[0]))


def ivy(rng: Random) -> Canvas:
    """It thins only in level bands and small gaps, since any larger shape would come back at every tile."""
    canvas = _wall()
    for middle, turns, width in ((6, 1, 2), (20, -1, 1), (34, 0, 2), (46, 2, 1), (58, -2, 1), (12, 0, 1)):
        wood = set().union(*(rect(x, y, width, 1) for x, y in line(*_stem(canvas, rng, middle, turns))))
        canvas.fill(moved(wood, 1, 0) - wood, WOOD, 2)
        canvas.fill(wood, WOOD, 4)
        canvas.shade(wood - edge(wood, 1, 0), 2)
        canvas.relief.fill(wood, GROUND + 2.3)
    gaps = noise(canvas, rng, 6, 17)

    def cover(point: Point) -> float:
        band, part = divmod(point[1] * len(VIGOUR) / canvas.height, 1)
        vigour = VIGOUR[int(band)] * (1 - part) + VIGOUR[(int(band) + 1) % len(VIGOUR)] * part
        return float(vigour + gaps(*point))

    for count, least, steps, height in ((600, 1.0, (3, 4, 4), 4.1), (330, 0.88, (5, 6, 6, 7), 4.6)):
        # Those above overlap those below, as shingles do.
        for place in sorted(scatter(canvas, rng, count, tries=6), key=lambda p: -p[1]):
            if cover(place) > least:
                _leaf(canvas, rng, place, rng.choice(steps), height)
    return canvas
