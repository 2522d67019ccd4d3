"""Pieces that several sprites share."""

from .palette import GLASS, IRON, LAMP, MOSS, STONE
from .shapes import box, lathe, line, poly, pose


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


def rock(canvas, x, y, width, height, lean=0.0, ramp=STONE, bias=0):
    """A broken stone with three faces, resting on (x, y); `lean` shifts its ridge sideways."""
    def at(*points):
        return poly(*[(x + (u - lean * v) * width / 2, y + v * height) for u, v in points])

    whole = at((-0.85, 0), (-1, -0.45), (-0.5, -0.95), (0.3, -1), (0.9, -0.6), (1, -0.15), (0.7, 0))
    canvas.paint(whole, ramp, ink=2)
    canvas.fill(whole, ramp, 2 + bias)
    canvas.fill(at((-1, 0), (-1, -0.6), (0.2, -0.6), (0.05, 0)) & whole, ramp, 3 + bias)
    top = canvas.fill(at((-1, -0.55), (-0.5, -1), (0.3, -1), (0.8, -0.7), (0.15, -0.48)) & whole,
                      ramp, 4 + bias)
    canvas.shade(top.edge(0, 1), 1)
    canvas.shade(whole.edge(0, 1), -1)
    return whole


def tuft(canvas, x, y):
    """A few blades of grass growing from (x, y)."""
    for dx, height, tone in ((-3, 3, 3), (3, 4, 3), (-1, 6, 5), (1, 4, 4)):
        canvas.fill(line((x + dx / 2, y), (x + dx, y - height)), MOSS, tone)


def plinth(canvas, x, bottom, *courses):
    """Stack stone slabs given as (half width, height), from the ground up."""
    for i, (half, height) in enumerate(courses):
        bottom -= height
        slab = block(canvas, x - half, bottom, half * 2, height, STONE)
        canvas.mottle(slab, x + i, half * height // 14)
