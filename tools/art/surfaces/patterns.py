"""Ways to divide a canvas into patches and stones, all of which wrap as the canvas does."""

import math

from .shapes import edge, rect


def noise(canvas, rng, across, down):
    """A smooth function of (x, y) in 0..1, with so many cells across and down the canvas."""
    grid = [[rng.random() for _ in range(across)] for _ in range(down)]

    def sample(x, y):
        i, u = divmod(x * across / canvas.width, 1)
        j, v = divmod(y * down / canvas.height, 1)
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        upper, lower = (row[int(i) % across] * (1 - u) + row[int(i + 1) % across] * u
                        for row in (grid[int(j) % down], grid[int(j + 1) % down]))
        return upper * (1 - v) + lower * v

    return sample


def wobble(canvas, rng, size, reach):
    """A function that pushes points about by up to `reach`, in waves `size` pixels long."""
    dx, dy = (noise(canvas, rng, canvas.width // size, canvas.height // size) for _ in range(2))
    return lambda x, y: (x + (dx(x, y) * 2 - 1) * reach, y + (dy(x, y) * 2 - 1) * reach)


def scatter(canvas, rng, count, tries=12):
    """Points spread evenly but not on a grid: each is the loneliest of a few candidates."""
    points = []

    def room(p):
        return min((math.hypot(*offset(canvas, p, q)) for q in points), default=0)

    for _ in range(count):
        points.append(max(((rng.randrange(canvas.width), rng.randrange(canvas.height))
                           for _ in range(tries)), key=room))
    return points


def offset(canvas, point, origin):
    """The shortest way from origin to point, which may cross the canvas's edge."""
    w, h = canvas.width, canvas.height
    return (point[0] - origin[0] + w / 2) % w - w / 2, (point[1] - origin[1] + h / 2) % h - h / 2


def cells(canvas, sites, warp=None, squash=1.0):
    """For each site, the pixels nearest to it, in one piece even across the canvas's edge."""
    shapes = [set() for _ in sites]
    for point in canvas.area:
        seen = warp(*point) if warp else point
        ways = (offset(canvas, seen, site) for site in sites)
        _, nearest = min((dx * dx + (dy * squash) ** 2, i) for i, (dx, dy) in enumerate(ways))
        site = sites[nearest]
        dx, dy = offset(canvas, point, site)
        shapes[nearest].add((round(site[0] + dx), round(site[1] + dy)))
    return shapes


def plan(canvas, text, warp=None):
    """The stones of a plan in which each letter is one stone, scaled up to fill the canvas."""
    rows = text.split()
    stones = {}
    for point in sorted(canvas.area):
        x, y = warp(*point) if warp else point
        row = rows[math.floor(y * len(rows) / canvas.height) % len(rows)]
        stones.setdefault(row[math.floor(x * len(row) / canvas.width) % len(row)], []).append(point)
    return [_in_one_piece(canvas, stones[letter]) for letter in sorted(stones)]


def _in_one_piece(canvas, points):
    x, y = points[0]
    ways = (offset(canvas, point, (x, y)) for point in points)
    return {(x + round(dx), y + round(dy)) for dx, dy in ways}


def courses(canvas, rows, top=0):
    """The stones of level courses, each given as (height, x of every upright joint)."""
    stones = []
    for height, joints in rows:
        ends = joints[1:] + (joints[0] + canvas.width,)
        stones += [rect(x, top, end - x, height) for x, end in zip(joints, ends)]
        top += height
    return stones


def jointed(shape):
    """A stone less the one-pixel joint that parts it from its neighbours."""
    return shape - edge(shape, 1, 0) - edge(shape, 0, 1)
