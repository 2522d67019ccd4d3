"""Pieces that several sprites share."""

from .palette import GLASS, IRON, LAMP
from .shapes import box, lathe, poly, pose


def chain(canvas, x, top, bottom):
    """Links face on and edge on in turn, centred on column `x`."""
    for y in range(top - 2, bottom - 3, 7):
        canvas.stamp(x - 2, y, ".554. 5...3 5...2 4...2 4...2 .322.", IRON)
    for y in range(top + 2, bottom - 1, 7):
        canvas.stamp(x, y, "5 6 5 4 3", IRON)


def band(canvas, x, y, radius, height=2, ramp=IRON, bias=0):
    return canvas.paint(lathe(x, (y, radius), (y + height, radius)).tilted(0, -0.3), ramp,
                        bias, gloss=True)


def block(canvas, x, y, width, height, ramp, bias=0):
    return canvas.paint(box(x, y, width, height).bevelled(), ramp, bias)


def shard(canvas, x, y, degrees, radius, length, heat=0, glow=LAMP):
    """A six-sided crystal growing from (x, y); `heat` brightens its facets."""
    at, r, neck = pose(x, y, degrees), radius, -length + radius * 1.5
    tip, a, b = (0, -length), (-r * 0.4, neck + 1), (r * 0.45, neck + 1)
    facets = (
        (((-r * 0.7, 0), (-r, neck), a, (-r * 0.3, 0)), 4, 3),
        (((-r * 0.3, 0), a, b, (r * 0.3, 0)), 3, 2),
        (((r * 0.3, 0), b, (r, neck), (r * 0.7, 0)), 2, 1),
        (((-r, neck), tip, a), 6, 5),
        ((a, tip, b), 5, 4),
        ((b, tip, (r, neck)), 3, 2),
    )
    whole = poly(*at((-r * 0.7, 0), (-r, neck), tip, (r, neck), (r * 0.7, 0)))
    canvas.shine((whole.grown() - whole) & canvas.glow, glow[0])
    canvas.paint(whole, GLASS, ink=2)
    for points, tone, shine in facets:
        facet = canvas.fill(poly(*at(*points)), GLASS, tone)
        canvas.shine(facet, glow[min(5, shine + heat)])
    return whole
