"""Brushes for skulls and bones."""

from .canvas import Canvas
from .palette import BONE
from .relief import Point, Shape
from .shapes import edge, line, moved, stencil

DIGITS = "0123456789a"  # In these pictures, each is a texel's step on the ramp.
SKULL = """
    ...89998...
    .899aa9987.
    .9aaa99887.
    89999998876
    89889888776
    81008710016
    71008710016
    78117061176
    .898101876.
    ..5888775..
    ..9494847..
    ...66655...
"""
TURNED_SKULL = """
    ...89998....
    .899aaa998..
    .9aaa999988.
    899999999887
    888998898887
    788810081007
    678810081006
    .67781170716
    ..566888018.
    ....4588877.
    .....594948.
"""
KNUCKLE = ".88.77. 8997887 7876765 .65.54."


def _settle(canvas: Canvas, shape: Shape, top: float, bevel: int) -> None:
    """Part a bone from those behind it by a shadow, and round it."""
    shadow = (moved(shape, 0, 1) | moved(shape, 1, 0) | moved(shape, -1, 0)) - shape
    canvas.shade({p for p in shadow if canvas.texels[canvas.wrap(p)][0] is BONE}, -4)
    canvas.relief.lay(shape, top, 0.4 * bevel, bevel)


def _stamp(canvas: Canvas, picture: str, left: int, top: int, dimmed: int) -> None:
    bevel = len(picture.split()) // 3
    _settle(canvas, stencil(picture, left, top, DIGITS), 1.8 + 0.4 * (bevel - dimmed), bevel)
    for step, digit in enumerate(DIGITS):
        canvas.fill(stencil(picture, left, top, digit), BONE, step - dimmed)
    canvas.relief.lift(stencil(picture, left, top, "01"), -0.9)


def skull(canvas: Canvas, picture: str, left: int, foot: int, dimmed: int = 0) -> None:
    _stamp(canvas, picture, left, foot - len(picture.split()), dimmed)


def knuckle(canvas: Canvas, left: int, top: int, dimmed: int) -> None:
    """A thigh bone seen end on, as it lies in a stack."""
    _stamp(canvas, KNUCKLE, left, top, dimmed)


def long_bone(canvas: Canvas, start: Point, end: Point, step: int = 7) -> None:
    shaft = line(start, end)
    shape = shaft | moved(shaft, 0, 1)
    for x, y in (start, end):
        shape |= stencil(".## ### ### ##.", x - 1, y - 1)
    _settle(canvas, shape, 0.35 * step, 1)
    canvas.fill(shape, BONE, step)
    canvas.shade(edge(shape, 0, -1), 1)
    canvas.shade(edge(shape, 0, 1), -1)


def ribcage(canvas: Canvas, left: int, foot: int) -> None:
    """The chest of one who lies on his back, with his head to the left."""
    long_bone(canvas, (left - 2, foot - 2), (left + 22, foot - 2), 5)
    for i, height in enumerate((7, 10, 11, 10, 8, 5)):
        x = left + 3 * i
        rib = line((x, foot - 2), (x - 1, foot - height // 2 - 1), (x, foot - height + 1),
                   (x + 2, foot - height))
        canvas.fill(moved(rib, 1, 0), BONE, 4)
        canvas.fill(rib, BONE, 8)
        canvas.relief.fill(rib | moved(rib, 1, 0), 2.2)
