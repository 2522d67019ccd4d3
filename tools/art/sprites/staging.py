"""Typed names for drawing sheets, and the effects that several of them share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import floor

from .canvas import Canvas
from .effects import core
from .shapes import box, poly, pose
from .sheet import sprite

Point = tuple[float, float]
Ramp = tuple[tuple[int, ...], ...]
Place = Callable[..., list[tuple[float, ...]]]  # What `pose` returns.
Draw = Callable[[Canvas, int], None]


def sheet(name: str, side: int, frames: int) -> Callable[[Draw], Draw]:
    """Register a sheet, in the place of any shorter one that its module has imported."""
    register: Callable[[Draw], Draw] = sprite(side, frames, name)
    return register


@contextmanager
def turned(c: Canvas, pivot: Point, to: Point, degrees: float = 0,
           stretch: Point = (1, 1)) -> Iterator[Canvas]:
    """Yield a fresh canvas, then lay it on `c`: stretched, turned clockwise and moved."""
    part = Canvas(c.side)
    yield part
    back = pose(0, 0, -degrees)
    source = {}
    for x, y in box(0, 0, c.side, c.side):
        (u, v), = back((x + 0.5 - to[0], y + 0.5 - to[1]))
        source[x, y] = floor(pivot[0] + u / stretch[0]), floor(pivot[1] + v / stretch[1])
    solid = box(0, 0, c.side, c.side).where(lambda *p: source[p] in part.lit)
    c.shade(solid.grown() - solid, -2, floor=0)
    c.erase(solid)
    c.lit.update({p: part.lit[source[p]] for p in solid})
    c.glow.update({p: part.glow[q] for p, q in source.items() if q in part.glow})


def burst(c: Canvas, centre: Point, radius: float, ramp: Ramp) -> None:
    """A ragged ball of light that flies at the viewer."""
    reaches = {a: 0.62 + a * 7 % 9 / 21 if a % 40 else 0.42 for a in range(0, 360, 20)}
    for share, tone in ((1, 2), (0.78, 3), (0.55, 4)):
        spikes = [pose(*centre, a)((0, radius * share * far))[0] for a, far in reaches.items()]
        c.shine(poly(*spikes), ramp[tone])
    core(c, *centre, radius * 0.28, ramp=ramp, tones=(5,))
