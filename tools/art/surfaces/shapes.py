"""Shapes, as sets of (x, y) pixels. Sort one before drawing random numbers for its pixels."""

import math

SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))


def rect(x, y, width, height):
    return {(x + i, y + j) for j in range(height) for i in range(width)}


def oval(cx, cy, rx, ry=None):
    """Centres lie between pixels: (32, 32) is the exact middle of a tile."""
    ry = ry or rx
    box = rect(int(cx - rx) - 1, int(cy - ry) - 1, int(2 * rx) + 4, int(2 * ry) + 4)
    return {(x, y) for x, y in box if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1}


def ring(cx, cy, outer, inner):
    return oval(cx, cy, outer) - oval(cx, cy, inner)


def diamond(cx, cy, rx, ry=None):
    ry = ry or rx
    box = rect(cx - rx, cy - ry, 2 * rx, 2 * ry)
    return {(x, y) for x, y in box if abs(x + 0.5 - cx) / rx + abs(y + 0.5 - cy) / ry <= 1.001}


def line(*points):
    shape = set()
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        count = max(1, round(abs(x1 - x0)), round(abs(y1 - y0)))
        for i in range(count + 1):
            t = i / count
            shape.add((math.floor(x0 + (x1 - x0) * t + 0.5), math.floor(y0 + (y1 - y0) * t + 0.5)))
    return shape


def polygon(*corners):
    shape = set()
    rows = [y for _, y in corners]
    for y in range(math.floor(min(rows)), math.ceil(max(rows))):
        cuts = sorted(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                      for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1])
                      if (y0 <= y + 0.5) != (y1 <= y + 0.5))
        for start, end in zip(cuts[::2], cuts[1::2]):
            shape |= {(x, y) for x in range(math.ceil(start - 0.5), math.ceil(end - 0.5))}
    return shape


def stencil(text, x=0, y=0, ink="#"):
    """The inked cells of a picture whose rows are parted by white space."""
    return {(x + i, y + j) for j, row in enumerate(text.split())
            for i, mark in enumerate(row) if mark in ink}


def moved(shape, dx, dy):
    return {(x + dx, y + dy) for x, y in shape}


def edge(shape, dx, dy):
    """The part of a shape that faces one way."""
    return {(x, y) for x, y in shape if (x + dx, y + dy) not in shape}


def grown(shape):
    return shape.union(*(moved(shape, *side) for side in SIDES))


def shrunk(shape):
    return shape.intersection(*(moved(shape, *side) for side in SIDES))


def rounded(shape):
    """Lose sharp corners and one-pixel whiskers."""
    return grown(shrunk(shape))


def bounds(shape):
    """(left, top, right, bottom), all inclusive."""
    xs, ys = zip(*shape)
    return min(xs), min(ys), max(xs), max(ys)


def somewhere(shape, rng):
    return rng.choice(sorted(shape))
