"""Inscribed stones: the crypt's wall of sealed tombs, and its floor of grave slabs."""

from random import Random

from .arches import Arch
from .canvas import Canvas, long
from .masonry import chipped, dressed, patch, quarry, split
from .metal import stud
from .palette import LIMESTONES, RUST, SAND, SLATE, STONE
from .patterns import courses, jointed, noise
from .relief import GROUND, Shape
from .shapes import (
    bounds,
    diamond,
    edge,
    grown,
    moved,
    oval,
    polygon,
    rect,
    ring,
    shrunk,
    stencil,
)
from .temple import FLAME, moulding

# These are rune-like marks, which spell nothing.
LETTERS = ("#.. ##. #.# #..", ".#. #.# .#. #.#", "# # # #", "#.# .## ..# ..#", ".#. ### .#. .#.",
           "#. ## ## #.", "#.# .#. ### .#.", "..# .## #.# ..#", "# . # #", "##. #.# #.. #..")
HOURGLASS = """
    #########
    .#.....#.
    .#.....#.
    ..#####..
    ...###...
    ....#....
    ...#.#...
    ..#...#..
    .#..#..#.
    .#######.
    #########
"""
DEATHS_HEAD = """
    ..#######..
    .#########.
    ###########
    ###########
    #...###...#
    #...###...#
    #####.#####
    .###...###.
    ..#######..
    ..#.#.#.#..
"""


def _writing(rng: Random, middle: int, top: int, widths: tuple[int, ...]) -> Shape:
    """Centred lines, each about as wide as is asked."""
    writing: Shape = set()
    for row, width in enumerate(widths):
        words, x = set(), 0
        while x < width - 2:
            letter = rng.choice(LETTERS)
            words |= stencil(letter, x)
            x += len(letter.split()[0]) + rng.choice((1, 1, 1, 1, 3))
        writing |= moved(words, middle - (bounds(words)[2] + 1) // 2, top + 7 * row)
    return writing


def _letter(canvas: Canvas, marks: Shape, depth: int) -> None:
    """Cut strokes so thin that a shadow under their upper edge would only break them up."""
    canvas.shade(marks, -depth)
    canvas.shade(moved(marks, 0, 1) - marks, 1)
    canvas.relief.lift(marks, -0.15 * depth)


def _shield(middle: int, top: int) -> Shape:
    shape: Shape = polygon((-7, 0), (7, 0), (7, 8), (4, 14), (0, 17), (-4, 14), (-7, 8))
    return {(x + middle, y + top) for x, y in shape}


def _sword(middle: int, top: int, length: int) -> Shape:
    shape: Shape = oval(middle, top + 2, 2.4) | rect(middle - 1, top, 2, length)
    shape |= rect(middle - 7, top + 10, 14, 2) | rect(middle - 2, top + 12, 4, length - 16)
    return shape


def _wheel(x: int, y: int, radius: int) -> Shape:
    shape: Shape = ring(x, y, radius, radius - 1.4) | rect(x - radius, y - 1, 2 * radius, 2)
    shape |= rect(x - 1, y - radius, 2, 2 * radius)
    return shape


def _seal(canvas: Canvas, rng: Random, box: Shape, stone: int) -> Shape:
    """A slab set into the wall, with a sunk border. Returns its face."""
    canvas.fill(grown(box), STONE, 1)
    canvas.relief.fill(grown(box), GROUND - 0.5)
    face: Shape = chipped(box, rng)
    dressed(canvas, face, rng, (*LIMESTONES, STONE)[stone], 6, wear=0.45, rise=0.3)
    field = shrunk(shrunk(shrunk(box)))
    _letter(canvas, field - shrunk(field), 2)
    return face


def _cramp(canvas: Canvas, x: int, y: int) -> None:
    """An iron strap that holds a slab in place, and has wept rust."""
    canvas.stain(rect(x + 2, y, 2, 8) | rect(x + 2, y, 1, 12), RUST)
    canvas.emboss(rect(x, y, 8, 4), RUST, 4)
    stud(canvas, x + 3, y + 1)


def tombs(rng: Random) -> Canvas:
    canvas = long(STONE, 1)
    for top in range(0, canvas.height, 64):
        stones = courses(canvas, ((15, (8, 56)), (14, (32,)), (15, (8, 56)), (14, (0, 32))), top + 6)
        for shape, (ramp, step) in zip(stones, quarry(rng, len(stones), (STONE, SLATE), (4, 5))):
            dressed(canvas, chipped(jointed(shape), rng), rng, ramp, step)
        moulding(canvas, top, "866531", "566532", rng)

    for left, stone in ((3, 1), (35, 4)):
        _seal(canvas, rng, rect(left, 11, 26, 48), stone)
        _letter(canvas, _writing(rng, left + 13, 34, (15, 13, 9)), 3)
    canvas.emboss(stencil(FLAME, 11, 17), SAND, 6, bevel=2)
    _letter(canvas, _wheel(48, 24, 7), 3)

    face = _seal(canvas, rng, rect(5, 77, 54, 44), 2)
    shield = _shield(20, 90)
    canvas.emboss(shield, SAND, 6, rise=1.3, bevel=2)
    chevron = {(x, y) for x, y in shrunk(shield) if 0 <= y - 94 - abs(x - 19.5) < 4}
    canvas.engrave(chevron, 2)
    _letter(canvas, _writing(rng, 42, 86, (19, 17, 19, 11)), 3)
    split(canvas, face, rng, 18)

    head = Arch(32, 163, 188, 17, 3)
    canvas.fill(head.shape(7), STONE, 1)
    dressed(canvas, head.shape(), rng, LIMESTONES[1], 5, wear=0.45, rise=-0.9)
    canvas.shade(head.shape() - moved(head.shape(), 1, 2), -2)
    head.mould(canvas, "5897886", SAND, 6)
    canvas.emboss(stencil(DEATHS_HEAD, 26, 151), SAND, 7, shadow=3, rise=1.3, bevel=2)
    _letter(canvas, _writing(rng, 32, 166, (25, 27, 17)), 3)
    canvas.emboss(rect(6, 187, 52, 4), SAND, 6)

    face = _seal(canvas, rng, rect(5, 203, 54, 42), 0)
    canvas.emboss(stencil(HOURGLASS, 27, 209), SAND, 7)
    _letter(canvas, _writing(rng, 32, 224, (39, 29)), 3)
    for x in (17, 47):
        canvas.emboss(diamond(x, 215, 4), SAND, 6, bevel=2)
    for x in (1, 55):
        _cramp(canvas, x, 233)
    return canvas


def slabs(rng: Random) -> Canvas:
    """Two files of graves that break joint, with carving that feet have half rubbed out."""
    canvas = long(STONE, 2)
    files = ((0, 30, 0, (58, 20, 52, 62, 18, 46)), (30, 34, 31, (64, 17, 54, 22, 60, 39)))
    boxes = [rect(left, top + sum(lengths[:i]), width, length)
             for left, width, top, lengths in files for i, length in enumerate(lengths)]
    kept = noise(canvas, rng, 6, 20)
    graves = 0
    for box, (ramp, step) in zip(boxes, quarry(rng, len(boxes), (STONE, *LIMESTONES[:3]), (5,))):
        face = chipped(jointed(box), rng, worst=4, nicks=3)
        dressed(canvas, face, rng, ramp, step, wear=0.6)
        left, top, right, bottom = bounds(jointed(box))
        if bottom - top < 30:
            split(canvas, face, rng, rng.randint(4, 12))
            continue
        middle, length = (left + right + 1) // 2, bottom - top
        field = rect(left + 3, top + 3, right - left - 5, length - 5)
        shield = _shield(middle, top + 7)
        lines = (17, 15, 17, 13, 9)[:(length - 30) // 7]
        emblems = (_sword(middle, top + 7, length - 13), _wheel(middle, top + 15, 8),
                   shield - shrunk(shrunk(shield)), stencil(DEATHS_HEAD, middle - 5, top + 10),
                   stencil(HOURGLASS, middle - 4, top + 9))
        marks = emblems[graves % 5] | (field - shrunk(field))
        if graves % 5:
            marks |= _writing(rng, middle, top + 27, lines)
        graves += 1
        _letter(canvas, {p for p in marks if kept(*p) >= 0.34}, 2)
        canvas.shade({p for p in marks if 0.14 < kept(*p) < 0.34}, -1)
        x, y = rng.choice(sorted(edge(face, 1, 0)))
        canvas.engrave(patch(rng, x, y, 5, 4) & face, 1, cut=0.5)
    return canvas
