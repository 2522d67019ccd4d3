"""The crypt's wall of burial niches."""

from random import Random

from . import bones
from .arches import Arch
from .canvas import Canvas, long
from .masonry import chipped, dressed, quarry
from .palette import BONE, EARTH, RUST, SAND, STONE
from .patterns import courses, jointed
from .relief import Shape
from .shapes import edge, line, moved, oval, rect

BOND = ((13, (0, 22, 43)), (13, (11, 32, 54)), (12, (2, 20, 44)), (13, (9, 33, 53)), (13, (20, 42, 62)))


def _hollow(canvas: Canvas, opening: Shape) -> None:
    """Joints show at the back, which keeps a niche from being a black hole."""
    for x, y in opening:
        canvas.put((x, y), STONE, 1 if y % 8 == 0 or (x + y // 8 * 7) % 15 == 0 else 2)
    canvas.shade(opening - moved(opening, 2, 5), -1)
    canvas.shade(opening - moved(opening, 1, 2), -1)
    canvas.relief.lay(opening, 0.2, -1.6, 3)
    canvas.fill((opening - moved(opening, -2, 0)) & moved(opening, 0, 4), STONE, 3)


def _ledge(canvas: Canvas, rng: Random, left: int, top: int, width: int) -> None:
    canvas.shade(rect(left, top + 5, width, 2), -2)
    dressed(canvas, chipped(rect(left, top, width, 5), rng, 2), rng, SAND, 6, rise=1.0)


def _arched(canvas: Canvas, rng: Random, arch: Arch, joints: tuple[int, ...]) -> None:
    canvas.fill(arch.shape(6), STONE, 2)
    _hollow(canvas, arch.shape())
    arch.mould(canvas, "689997", SAND, 6)
    canvas.engrave(arch.joints(5, joints), 2, 0, cut=0.5)
    _ledge(canvas, rng, round(arch.middle - arch.half) - 5, arch.foot, round(2 * arch.half) + 10)


def _shelf(canvas: Canvas, rng: Random, top: int, foot: int) -> None:
    _hollow(canvas, rect(6, top, 52, foot - top))
    canvas.fill(rect(2, top - 7, 60, 7), STONE, 1)
    dressed(canvas, chipped(rect(3, top - 6, 58, 6), rng), rng, STONE, 6, rise=0.5)
    _ledge(canvas, rng, 3, foot, 58)


def _urn(canvas: Canvas, middle: int, foot: int) -> None:
    belly = oval(middle, foot - 8, 6, 6.5)
    shape = belly | rect(middle - 3, foot - 17, 6, 17) | rect(middle - 4, foot - 18, 8, 2)
    canvas.fill(shape, RUST, 5)
    canvas.shade(shape - moved(shape, -3, -1), -2)
    canvas.shade(oval(middle - 2, foot - 10, 2, 3) | edge(shape, 0, -1), 2)
    canvas.fill(rect(middle - 6, foot - 7, 12, 1) & belly | rect(middle - 3, foot - 16, 6, 1), EARTH, 2)
    canvas.relief.lay(shape, 3.4, 2, 5)


def _cobweb(canvas: Canvas, x: int, y: int) -> None:
    web = line((x, y), (x - 8, y + 7)) | line((x - 11, y), (x - 6, y + 5), (x, y + 10))
    canvas.fill(web | line((x - 6, y), (x - 3, y + 3), (x, y + 5)), STONE, 4)


def niches(rng: Random) -> Canvas:
    """Each tile of its height holds other remains, and plain stone parts them."""
    canvas = long(STONE, 1)
    stones = courses(canvas, BOND * 4)
    for shape, (ramp, step) in zip(stones, quarry(rng, len(stones), steps=(5, 6, 5))):
        dressed(canvas, chipped(jointed(shape), rng), rng, ramp, step)

    for middle in (16, 48):
        _arched(canvas, rng, Arch(middle, 28, 48, 9), (0, 35, 70))
    _urn(canvas, 16, 48)
    bones.skull(canvas, bones.TURNED_SKULL, 42, 48, 1)

    _shelf(canvas, rng, 80, 115)
    canvas.fill(rect(7, 91, 49, 24), BONE, 1)
    for row, y in enumerate((111, 106, 89)):
        for x in range(8 + row % 2 * 4, 50, 8):
            bones.knuckle(canvas, x, y + rng.randint(-1, 0) * (row == 2), rng.randint(0, 2))
    for left in (8, 20, 32, 44):
        picture = bones.TURNED_SKULL if left == 32 else bones.SKULL
        bones.skull(canvas, picture, left, 105, rng.randint(0, 1))

    _arched(canvas, rng, Arch(32, 162, 184, 21), (0, 20, 40, 60, 80))
    bones.long_bone(canvas, (14, 160), (20, 176), 5)
    bones.long_bone(canvas, (49, 163), (42, 176), 4)
    bones.skull(canvas, bones.TURNED_SKULL, 27, 164, 2)
    bones.skull(canvas, bones.SKULL, 20, 174, 1)
    bones.skull(canvas, bones.SKULL, 33, 174, 2)
    bones.skull(canvas, bones.TURNED_SKULL, 12, 184, 1)
    bones.skull(canvas, bones.SKULL, 39, 184, 1)
    bones.skull(canvas, bones.SKULL, 26, 184)

    _shelf(canvas, rng, 206, 232)
    _cobweb(canvas, 57, 206)
    bones.ribcage(canvas, 23, 232)
    bones.skull(canvas, bones.TURNED_SKULL, 8, 232)
    bones.long_bone(canvas, (44, 229), (53, 222))
    bones.long_bone(canvas, (41, 225), (55, 229), 6)
    return canvas
