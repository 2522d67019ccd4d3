"""The courtyard's floors: a lawn, and paving that the lawn has crept into."""

from random import Random

from .canvas import Canvas, long, square
from .masonry import chipped, dressed, patch, quarry, split
from .palette import GRASS, LIMESTONES
from .patterns import cells, jointed, noise, scatter, wobble
from .relief import GROUND, Point
from .shapes import grown, line, moved, rounded, shrunk, stencil

# The digits rise from the shade between the blades to their tips.
TUSSOCKS = (
    "....3.... .3..2...3 .23.2..32 ..2020.2. ..120212. ...11111.",
    "..3...... ..2..3... 3.22.2... 22020203. .2121212. ..11111..",
    "......3.. ...3.32.. ...2.2... 33.202.33 .2212122. ...111...",
    ".3...3... .2..32... .2202..3. ..212022. ..11111..",
)


def _tuft(canvas: Canvas, rng: Random, root: Point, length: int, step: int) -> None:
    """A fan of blades, dark at the root and pale at the tips."""
    x, y = root
    lean = rng.randint(-1, 1)
    for side in rng.sample((-1, 0, 1), rng.randint(2, 3)):
        tip = (x + side * rng.randint(2, 3) + lean, y - length + abs(side) + rng.randint(-1, 0))
        blade = line((x + side, y), tip)
        canvas.fill(moved(blade, 1, 0) - blade, GRASS, step - 2)
        for px, py in blade:
            grown_up = (y - py) / max(1, y - tip[1])
            canvas.put((px, py), GRASS, round(step - 0.9 + 2 * grown_up))
            canvas.relief.put((px, py), GROUND + 0.7 + 0.8 * grown_up)


def _tussock(canvas: Canvas, rng: Random, x: int, y: int) -> None:
    canvas.fill(patch(rng, x, y + 1, 6, 2), GRASS, 4)
    picture, step = rng.choice(TUSSOCKS), rng.choice((5, 5, 5, 6))
    top = y + 1 - len(picture.split())
    for digit in range(4):
        blades = stencil(picture, x - 4, top, str(digit))
        canvas.fill(blades, GRASS, step + digit - 1)
        canvas.relief.fill(blades, GROUND + 0.3 + 0.35 * digit)


def grass(rng: Random) -> Canvas:
    """It has no flower or bare patch, since any landmark would come back at every tile."""
    canvas: Canvas = square(GRASS, 5)
    for x, y in scatter(canvas, rng, 30):
        canvas.fill(patch(rng, x, y, 8, 4), GRASS, 4)
    for x, y in scatter(canvas, rng, 90):
        canvas.fill(line((x, y), (x + rng.randint(-1, 1), y - 2)), GRASS, 6)
    for x, y in sorted(scatter(canvas, rng, 72, tries=20), key=lambda p: p[1]):
        _tussock(canvas, rng, x, y)
    canvas.relief.soften(canvas.area, 1)
    return canvas


def paving(rng: Random) -> Canvas:
    canvas = long(GRASS, 3)
    lush = noise(canvas, rng, 5, 20)
    faces = []
    for cell in cells(canvas, scatter(canvas, rng, 34, tries=7), wobble(canvas, rng, 10, 0.9)):
        face = jointed(cell)
        face = shrunk(face) | {p for p in face if lush(*p) < 0.4}
        faces.append(rounded(chipped(face, rng, nicks=2)))
    for face, (ramp, step) in zip(faces, quarry(rng, len(faces), LIMESTONES, (6,))):
        dressed(canvas, face, rng, ramp, step, wear=0.8, bevel=1, rise=-0.4)
    for face in rng.sample(faces, 3):
        split(canvas, face, rng, 8)
    joints = canvas.area - canvas.wrapped(set().union(*faces))
    canvas.fill(shrunk(joints), GRASS, 5)
    roots, taken = sorted(joints), set[Point]()
    rng.shuffle(roots)
    for root in roots:
        if root not in taken and lush(*root) > 0.42:
            taken |= canvas.wrapped(grown(grown(grown({root}))))
            _tuft(canvas, rng, (root[0], root[1] + 1), 2 + (lush(*root) > 0.7), rng.choice((5, 6)))
    return canvas
