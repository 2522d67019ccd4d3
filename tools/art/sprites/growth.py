"""What grows in the caves."""

from math import atan2, degrees
from random import Random

from .palette import MOSS, STONE, WOOD
from .parts import rock
from .shapes import ball, line, poly, pose, rod, spline, tube
from .sheet import sprite


def frond(c, spine, width, bias):
    points = spline(spine, steps=4)
    for i, ((x, y), (u, v)) in enumerate(zip(points, points[1:])):
        if i < 2:
            continue
        at, length = pose(x, y, degrees(atan2(v - y, u - x))), width * (1.1 - (i / len(points)) ** 2)
        for side in (-1, 1):
            leaf = line(*at((0, 0), (length * 0.55, side * length)))
            upper = at((0, side))[0][1] < y
            c.fill(leaf.moved(0, 1), MOSS, 2)
            c.fill(leaf, MOSS, 3 + upper + bias + i % 2)
    c.fill(line(*points), MOSS, 2)


@sprite(48)
def fern(c, _):
    for spine, width, bias in (
            (((23, 47), (20, 31), (14, 19), (6, 16)), 4, -1),
            (((25, 47), (29, 32), (35, 22), (43, 21)), 4, -1),
            (((24, 47), (24, 32), (25, 20), (30, 10)), 4.5, 0),
            (((23, 47), (17, 36), (9, 32), (3, 38)), 4, 0),
            (((25, 47), (31, 38), (39, 35), (45, 42)), 4, 0)):
        frond(c, spine, width, bias)
    c.paint(ball(24, 48, 6, 3), MOSS, -1)


def root(c, random, x, y, length, radius, lean, bias):
    """A root that wanders downwards and puts out thinner ones."""
    joints = []
    for i in range(7):
        joints.append((x, y + length * i / 6, radius * (1 - i / 6) ** 0.9 + 0.45))
        x += lean + (random.random() - 0.5) * length * 0.16
    if radius > 1.3:
        for i, side in ((1, -1), (2, 1), (4, -1)):
            root(c, random, *joints[i][:2], length * 0.36, radius * 0.3, side * 1.1, bias)
    shape = c.paint(tube(*joints) | line(*[joint[:2] for joint in spline(joints)]) - tube(*joints),
                    WOOD, bias, ink=int(radius > 1.3))
    c.mottle(shape, length, int(radius * 3), size=(1, 3))


@sprite(64)
def roots(c, _):
    random = Random(8)
    for x, length, radius, lean, bias in ((22, 40, 2, 0.4, -1), (41, 46, 2.2, -0.3, -1),
                                          (14, 28, 2.4, -0.3, 0), (49, 32, 2.6, 0.3, 0), (31, 60, 4, 0, 0)):
        root(c, random, x, 0, length, radius, lean, bias)
    for x, radius in ((12, 5), (21, 7), (42, 6), (51, 5)):
        clump = c.paint(ball(x, 0, radius, radius * 0.6), MOSS)
        c.mottle(clump, x, 4)
        c.fill(line((x - 2, 2), (x - 2, 2 + radius)) | line((x + 1, 2), (x + 1, radius)), MOSS, 3)


@sprite(64)
def stalagmite(c, _):
    random = Random(5)
    for x, height, radius, lean, bias in ((43, 38, 8, 2, -1), (30, 61, 12, 1, 0), (17, 26, 7, -2, 0),
                                          (47, 16, 6, 1, 0)):
        # Each tier overhangs the one below, like wax.
        tiers = max(2, height // 11)
        for i in range(tiers):
            low, high = i / tiers, (i + 1) / tiers
            foot, head = (radius * (1 - t) ** 1.15 + 1 for t in (low, high))
            u, v = x + lean * low + random.random() - 0.5, 64 - height * low
            top = 64 - height * high
            outline = poly((u - foot, v), (u - head - 0.5, top + 1), (u + lean / tiers, top - 1),
                           (u + head + 0.5, top + 1), (u + foot, v), (u + foot * 0.5, v + 3), (u, v + 1),
                           (u - foot * 0.4, v + 4))
            tier = c.paint(rod((u, v + 30, foot + 5), (u, top - 30, head)) & outline, STONE, bias,
                           ink=int(i == 0))
            c.mottle(tier, i + x, int(foot), size=(1, 4))
    rock(c, 36, 64, 8, 4)
    rock(c, 9, 64, 6, 3)
