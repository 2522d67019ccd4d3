"""The courtyard's arcade: a lit lancet under a blind arch, and two low storeys above it."""

from random import Random

from .arches import Arch
from .canvas import TILE, Canvas, long
from .courtyard import limestone
from .masonry import weather
from .palette import BRASS, IRON, LIMESTONES, SLATE
from .patterns import courses, noise
from .relief import GROUND, Shape
from .shapes import edge, grown, moved, oval, rect, ring
from .temple import moulding

PALE = LIMESTONES[0]
FACING = ((14, (16, 48)), (15, (0, 32)), (15, (16, 48)), (14, (0, 32)))
LAMPLIGHT = ((150, 78, 34, 120), (196, 116, 48, 150), (228, 156, 70, 175), (246, 192, 108, 195))


def _recess(canvas: Canvas, opening: Shape, depth: float) -> None:
    canvas.relief.lift(opening, -depth)
    canvas.shade(opening, -1)
    canvas.shade(opening - moved(opening, 2, 3), -1)


def _column(canvas: Canvas, middle: int, top: int, foot: int, radius: int) -> None:
    canvas.shade(rect(middle + radius, top, 2, foot - top), -2)
    for dx in range(-radius, radius):
        turn = (dx + 0.5) / radius
        strip = rect(middle + dx, top, 1, foot - top)
        canvas.fill(strip, PALE, round(7.6 - 1.5 * turn - 2.6 * turn * turn))
        canvas.relief.fill(strip, GROUND + 3.6 - 1.9 * turn * turn)
    for y, flare, height in ((top + 5, 1, 2), (top + 2, 1, 3), (top, 3, 3),
                             (foot - 6, 1, 2), (foot - 4, 2, 4)):
        block = rect(middle - radius - flare, y, 2 * (radius + flare), height)
        canvas.emboss(block, PALE, 6)
        canvas.relief.lay(block, GROUND + 3.4 + 0.2 * flare, 0.6)


def _lancet(canvas: Canvas, rng: Random) -> None:
    window = Arch(32, 176, 218, 8, 10)
    window.mould(canvas, "13675", PALE, 7)
    glass = window.shape()
    leads = {(x, y) for x, y in glass if (x + y) % 7 == 0 or (x - y) % 7 == 0}
    canvas.fill(glass, BRASS, 3)
    canvas.relief.fill(glass, 0.5)
    canvas.fill(leads, IRON, 1)
    canvas.relief.lift(leads, 0.5)
    panes: dict[tuple[int, int], float] = {}
    for x, y in sorted(glass - leads):
        # The lamp stands low in the room behind, and no two panes are equally clear.
        clear = panes.setdefault(((x + y) // 7, (x - y) // 7), (y - 160) / 19 + rng.uniform(-0.4, 0.8))
        rim = not grown({(x, y)}) <= glass
        canvas.shine({(x, y)}, LAMPLIGHT[max(0, min(3, int(clear)) - rim)])
    canvas.emboss(rect(18, 218, 28, 4), PALE, 7, rise=1.8)


def _quatrefoil(canvas: Canvas, y: int) -> None:
    canvas.fill(oval(32, y, 15), PALE, 6)
    canvas.relief.fill(oval(32, y, 15), GROUND + 1)
    canvas.emboss(ring(32, y, 17, 13.5), PALE, 6, rise=1.6, bevel=2)
    foils = set().union(*(oval(32 + dx, y + dy, 5) for dx, dy in ((-6, 0), (6, 0), (0, -6), (0, 6))))
    foils |= oval(32, y, 4)
    canvas.fill(foils, SLATE, 4)
    canvas.engrave(foils, 1, 2, cut=1.8)
    canvas.shade(foils - moved(foils, 1, 3), -1)


def arcade(rng: Random) -> Canvas:
    """A string course closes the second, third and fourth tile up, so a wall may end at any."""
    canvas = long(PALE, 3)
    canvas.relief.fill(canvas.area, GROUND + 0.4)
    for top in (6, 70, 134, 192):
        limestone(canvas, courses(canvas, FACING, top), rng)
    _quatrefoil(canvas, 35)
    for middle in (16, 48):
        blind = Arch(middle, 96, 128, 11, 6)
        canvas.fill(blind.shape(), LIMESTONES[1], 5)
        canvas.relief.fill(blind.shape(), GROUND + 1.2)
        weather(canvas, blind.shape(), rng, 0.6)
        _recess(canvas, blind.shape(), 1.8)
        blind.mould(canvas, "479986", PALE, 7)
    for middle in (0, 32):
        _column(canvas, middle, 96, 128, 2)
    bay = Arch(32, 176, 246, 24, 8)
    _recess(canvas, bay.shape(), 1.6)
    bay.mould(canvas, "478658996", PALE, 7)
    canvas.engrave(bay.joints(8, (16, 32, 48, 64)), 1, 0, cut=0.3)
    _lancet(canvas, rng)
    _column(canvas, 0, 175, 246, 4)
    for y in (0, 64, 128):
        moulding(canvas, y, "877532", "566532", rng, PALE)
    moulding(canvas, 246, "9764266665", "4665355555", rng, PALE)
    damp = noise(canvas, rng, 16, 4)
    for y in (6, 70):  # Rain has run down from the ledges.
        for x in range(TILE):
            streak = rect(x, y, 1, max(0, round(16 * damp(x, y) - 8)))
            canvas.shade(streak - edge(streak, 0, -1), -1)
    return canvas
