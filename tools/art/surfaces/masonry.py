"""Brushes for stone: dressed blocks, rough boulders, crags and the marks of age."""

import math

from .palette import SAND, SLATE, STONE
from .patterns import offset
from .relief import GROUND
from .shapes import bounds, edge, line, moved, oval, rect, rounded, shrunk, somewhere


def quarry(rng, count, ramps=(STONE, STONE, STONE, SLATE, STONE, SAND), steps=(5, 6, 5, 4, 5, 6, 5)):
    """(ramp, step) for so many stones, dealt from a pack so that no run of luck darkens a wall."""
    tints, tones = ([pack[i % len(pack)] for i in range(count)] for pack in (ramps, steps))
    rng.shuffle(tints)
    rng.shuffle(tones)
    return list(zip(tints, tones))


def patch(rng, x, y, width, height):
    """A ragged cluster of short rows, as a brush dragged sideways leaves."""
    shape = set()
    for row in range(height):
        run = max(2, round(width * math.sin(math.pi * (row + 0.7) / (height + 0.4))))
        run += rng.randint(-1, 1)
        x += rng.randint(-1, 1)
        shape |= rect(x - run // 2, y + row - height // 2, run, 1)
    return shape


def chipped(shape, rng, worst=3, nicks=1):
    """Knock the corners off a stone and take a few nicks out of its edges."""
    left, top, right, bottom = bounds(shape)
    for cx in (left, right):
        for cy in (top, bottom):
            size = rng.choice((0, 1, 1, 1, 1, min(2, worst), worst))
            shape = {(x, y) for x, y in shape if abs(x - cx) + abs(y - cy) >= size}
    for _ in range(rng.randint(0, nicks)):
        x, y = somewhere(edge(shape, 0, rng.choice((-1, 1))), rng)
        shape = shape - rect(x - 1, y, rng.randint(2, 4), 1)
    return shape


def weather(canvas, face, rng, wear=1.0):
    """Pale and dark clusters, flaked hollows and pits."""
    inner = shrunk(face)
    if not inner:
        return

    def spots(pixels_each):
        count = int(len(face) * wear / pixels_each + rng.random())
        return [somewhere(inner, rng) for _ in range(count)]

    _, top, _, bottom = bounds(face)
    pale, dark = set(), set()
    for x, y in spots(55):
        # Pale gathers high and dark low, which rounds the face without a gradient.
        high = (y - top) / (bottom - top) + rng.uniform(-0.3, 0.3) < 0.5
        (pale if high else dark).update(patch(rng, x, y, rng.randint(3, 8), rng.randint(1, 3)))
    canvas.shade(pale & inner, 1)
    canvas.shade(dark & inner, -1)
    for x, y in spots(420):
        hollow = patch(rng, x, y, rng.randint(5, 9), rng.randint(2, 4)) & inner
        canvas.relief.lift(hollow, -0.3)
        canvas.shade(edge(hollow, 0, -1) - dark, -1)
        canvas.shade((moved(hollow, 0, 1) - hollow - pale) & inner, 1)
    for x, y in spots(260):
        canvas.engrave(rect(x, y, rng.randint(1, 2), 1) & inner, 1, cut=0.25)


def fissure(rng, x, y, length, dx=0.0):
    """A hairline crack that wanders downward."""
    points = [(x, y)]
    while points[-1][1] < y + length:
        px, py = points[-1]
        points.append((px + round(dx * 3 + rng.randint(-2, 2)), py + rng.randint(2, 4)))
    return line(*points)


def split(canvas, face, rng, length):
    x, y = somewhere(edge(face, 0, -1), rng)
    crack = fissure(rng, x, y, length, rng.uniform(-0.5, 0.5)) & face
    canvas.relief.lift(crack, -0.9)
    canvas.shade(crack, -3)
    canvas.shade((moved(crack, 1, 0) - crack) & face, 1)


def dressed(canvas, face, rng, ramp, step, wear=1.0, bevel=2, rise=0.0):
    """A flat-faced stone with a lit upper edge. It stands `rise` texels above its fellows."""
    canvas.relief.lay(face, GROUND + 0.95 + 0.35 * bevel + rise, 0.3 * bevel, 2)
    canvas.relief.lift(face, 0.6, 6)  # Wear has pillowed it a little.
    canvas.relief.settle(face, 0.6)
    canvas.fill(face, ramp, step)
    weather(canvas, face, rng, wear)
    top, left = edge(face, 0, -1), edge(face, -1, 0)
    bottom, right = edge(face, 0, 1), edge(face, 1, 0)
    canvas.fill(right, ramp, step - 1)
    canvas.fill(left, ramp, step + 1)
    canvas.fill(bottom, ramp, step - bevel)
    canvas.fill(top - right, ramp, step + bevel)
    # An unbroken highlight looks like plastic: brighten one stretch and dull another.
    for change in (1, -1):
        x, y = somewhere(top, rng)
        canvas.shade(top & rect(x - 3, y - 1, rng.randint(3, 8), 3), change)


def boulder(canvas, face, rng, ramp, step, wear=1.0, relief=1.0):
    """A rough stone: a flat crown, ringed by broken facets that fall away to the joint."""
    left, top, right, bottom = bounds(face)
    cx, cy = (left + right) / 2, (top + bottom) / 2
    drop = min(right - left, bottom - top) * 0.2 + 0.8
    turn, facets = rng.uniform(0, math.tau), []
    for i in range(7):
        angle = turn + math.tau * (i + rng.uniform(-0.3, 0.3)) / 7
        nx, ny = math.cos(angle), math.sin(angle)
        reach = max((x - cx) * nx + (y - cy) * ny for x, y in face)
        reach -= drop * (rng.uniform(0.8, 1.6) + 1.2 * abs(nx * ny))
        facets.append((nx, ny, reach))
    canvas.relief.lay(face, GROUND + relief * (1.3 + 0.55 * drop), 0.6 * relief, 2)
    canvas.relief.settle(face, 0.6)
    for x, y in face:
        beyond, nx, ny = max(((x - cx) * nx + (y - cy) * ny - reach, nx, ny)
                             for nx, ny, reach in facets)
        canvas.put((x, y), ramp, step + (round(relief * (-1.7 * ny - 0.7 * nx)) if beyond > 0 else 0))
        fallen = canvas.relief.at((x, y)) - 0.36 * relief * max(0, beyond)
        canvas.relief.put((x, y), max(GROUND + 0.3, fallen))
    weather(canvas, face, rng, wear * 0.6)
    canvas.shade(edge(face, 0, -1) - edge(face, 1, 0), 1)
    canvas.fill(edge(face, 0, 1), ramp, step - 2)


def crags(canvas, rng, sites, size, warp, squash=1.0):
    """Living rock: faceted lumps sunk into each other, shadowed where one overhangs the next."""
    lumps = []
    for site in sites:
        turn = rng.uniform(0, math.tau)
        planes = [(rng.uniform(-0.2, 0.2), rng.uniform(-0.25, 0.15), size * rng.uniform(0.45, 0.7))]
        for i in range(6):
            angle = turn + math.tau * (i + rng.uniform(-0.3, 0.3)) / 6
            planes.append((math.cos(angle), math.sin(angle), size * rng.uniform(0.9, 1.25)))
        lumps.append((site, planes, rng.choice((STONE, STONE, SLATE))))
    owner, rise = {}, {}
    for point in canvas.area:
        seen, tops = warp(*point), []
        for i, (site, planes, _) in enumerate(lumps):
            dx, dy = offset(canvas, seen, site)
            if abs(dx) + abs(dy) < size * 3:
                tops.append((min((h - nx * dx - ny * dy * squash, nx, ny) for nx, ny, h in planes), i))
        (rise[point], nx, ny), owner[point] = max(tops)
        canvas.put(point, lumps[owner[point]][2], round(5.3 - 2.0 * ny - 0.9 * nx))
        canvas.relief.put(point, GROUND + 0.8 + 0.42 * rise[point])
    for x, y in canvas.area:
        parted = any(owner[canvas.wrap(p)] != owner[x, y] for p in ((x + 1, y), (x, y + 1)))
        if parted:
            canvas.relief.lift({(x, y)}, -0.5)
            canvas.put((x, y), STONE, 1 if rise[x, y] < size * 0.25 else min(3, canvas.step((x, y))))
        elif rise[x, y] < size * 0.12:
            canvas.shade({(x, y)}, -1)
    canvas.tidy()


def pebble(canvas, x, y, rx, ry, ramp=STONE, step=5):
    shape = oval(x, y, rx, ry)
    canvas.emboss(rounded(shape) or shape, ramp, step, rise=0.4 + 0.5 * ry, bevel=2)
