"""Shapes: sets of pixels that know which way their surface faces.

Coordinates are continuous, with y down and z towards the viewer. Pixel (x, y) is inside a
shape when its centre, (x + 0.5, y + 0.5), is.
"""

from math import atan2, ceil, cos, floor, hypot, radians, sin, sqrt, tau

FRONT = (0.0, 0.0, 1.0)
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def unit(x, y, z):
    length = sqrt(x * x + y * y + z * z) or 1.0
    return x / length, y / length, z / length


def dome(x, y):
    """The normal of a unit sphere above (x, y)."""
    return unit(x, y, sqrt(max(0.0, 1 - x * x - y * y)))


class Shape(dict):
    """Maps (x, y) to a normal. `|` is union, `&` intersection and `-` difference."""

    def __or__(self, other):
        return Shape({**self, **other})

    def __and__(self, other):
        return Shape({p: n for p, n in self.items() if p in other})

    def __sub__(self, other):
        return Shape({p: n for p, n in self.items() if p not in other})

    def where(self, test):
        return Shape({p: n for p, n in self.items() if test(*p)})

    def moved(self, dx, dy):
        return Shape({(x + dx, y + dy): n for (x, y), n in self.items()})

    def mirrored(self, axis):
        return Shape({(2 * axis - 1 - x, y): (-n[0], n[1], n[2]) for (x, y), n in self.items()})

    def paired(self, axis):
        return self | self.mirrored(axis)

    def shrunk(self, steps=1):
        inner = self.where(lambda x, y: all((x + i, y + j) in self for i, j in SIDES))
        return inner.shrunk(steps - 1) if steps > 1 else inner

    def grown(self):
        return Shape({(x + i, y + j): FRONT for x, y in self for i, j in SIDES}) | self

    def rim(self):
        return self - self.shrunk()

    def edge(self, dx, dy):
        """The pixels that a step of (dx, dy) takes out of the shape."""
        return self - self.moved(-dx, -dy)

    def tilted(self, x, y):
        return Shape({p: unit(n[0] + x, n[1] + y, n[2]) for p, n in self.items()})

    def pleated(self, x, y, count, depth=0.7, phase=0.0):
        """Hang cloth in folds that fan out from (x, y), `count` of them to a radian."""
        out = Shape()
        for (u, v), n in self.items():
            angle = atan2(u + 0.5 - x, v + 0.5 - y) * count * tau
            angle += 1.1 * sin(angle * 0.43 + 1) + 0.5 * sin(v * 0.13 + phase)
            out[u, v] = unit(n[0] + depth * (sin(angle) - 0.4 * sin(2 * angle)), n[1], n[2])
        return out

    def bevelled(self, width=1):
        """A flat plate with chamfered edges."""
        out = Shape()
        for x, y in self:
            open_ = [any((x + i * k, y + j * k) not in self for k in range(1, width + 1))
                     for i, j in SIDES]
            out[x, y] = unit(open_[0] - open_[1], open_[2] - open_[3], 1.2)
        return out

    def puffed(self, depth=1.0):
        """Inflate the silhouette. The root of Poisson's solution turns a disc into a sphere."""
        u = dict.fromkeys(self, 0.0)
        at = u.get
        for _ in range(40):
            for x, y in u:
                near = at((x - 1, y), 0) + at((x + 1, y), 0) + at((x, y - 1), 0) + at((x, y + 1), 0)
                u[x, y] += 1.75 * (near / 4 + 1 - u[x, y])

        def height(x, y):
            return depth * sqrt(max(0.0, at((x, y), 0)))

        return Shape({(x, y): unit(height(x - 1, y) - height(x + 1, y),
                                   height(x, y - 1) - height(x, y + 1), 2) for x, y in u})


def union(shapes):
    out = Shape()
    for shape in shapes:
        out.update(shape)
    return out


def area(left, top, right, bottom):
    return [(x, y) for y in range(floor(top), ceil(bottom)) for x in range(floor(left), ceil(right))]


def box(x, y, width, height):
    return Shape.fromkeys(area(x, y, x + width, y + height), FRONT)


def dots(*points):
    return Shape.fromkeys(((floor(x), floor(y)) for x, y in points), FRONT)


def ball(cx, cy, rx, ry=None):
    ry = ry or rx
    out = Shape()
    for x, y in area(cx - rx, cy - ry, cx + rx, cy + ry):
        u, v = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
        if u * u + v * v <= 1:
            out[x, y] = dome(u, v)
    return out


def poly(*points):
    out = Shape()
    ys = [p[1] for p in points]
    edges = list(zip(points, points[1:] + points[:1]))
    for y in range(floor(min(ys)), ceil(max(ys))):
        mid = y + 0.5
        xs = sorted(ax + (mid - ay) * (bx - ax) / (by - ay)
                    for (ax, ay), (bx, by) in edges if (ay <= mid) != (by <= mid))
        for left, right in zip(xs[::2], xs[1::2]):
            for x in range(ceil(left - 0.5), floor(right - 0.5) + 1):
                out[x, y] = FRONT
    return out


def spline(points, closed=False, steps=6):
    """A Catmull-Rom curve through tuples of any length. Repeat a point to make a corner."""
    p = list(points)
    p = [p[-1], *p, *p[:2]] if closed else [p[0], *p, p[-1]]
    out = []
    for span in zip(p, p[1:], p[2:], p[3:]):
        if span[1] == span[2]:
            continue
        for t in (i / steps for i in range(steps)):
            out.append(tuple(b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d
                                                       + t * (3 * (b - c) + d - a)))
                             for a, b, c, d in zip(*span)))
    return out if closed else out + [p[-1]]


def blob(*points):
    """The inside of a smooth closed curve."""
    return poly(*spline(points, closed=True))


def rod(*joints):
    """Straight round limbs between (x, y, radius) joints."""
    out, nearest = Shape(), {}
    for (ax, ay, ar), (bx, by, br) in zip(joints, joints[1:]):
        reach, dx, dy = max(ar, br), bx - ax, by - ay
        for x, y in area(min(ax, bx) - reach, min(ay, by) - reach,
                         max(ax, bx) + reach, max(ay, by) + reach):
            u, v = x + 0.5 - ax, y + 0.5 - ay
            t = min(1, max(0, (u * dx + v * dy) / (dx * dx + dy * dy or 1)))
            radius = max(0.01, ar + (br - ar) * t)
            u, v = (u - dx * t) / radius, (v - dy * t) / radius
            if hypot(u, v) <= nearest.get((x, y), 1):
                nearest[x, y] = hypot(u, v)
                out[x, y] = dome(u, v)
    return out


def tube(*joints):
    """A round limb that curves through (x, y, radius) joints."""
    return rod(*spline(joints))


def ring(cx, cy, rx, ry, thickness):
    return rod(*[(cx + rx * cos(radians(a)), cy + ry * sin(radians(a)), thickness)
                 for a in range(0, 361, 15)])


def line(*points):
    """A line one pixel wide."""
    out = Shape()
    cells = [(floor(x), floor(y)) for x, y in points]
    for (ax, ay), (bx, by) in zip(cells, cells[1:]):
        steps = max(abs(bx - ax), abs(by - ay), 1)
        for i in range(steps + 1):
            out[ax + round((bx - ax) * i / steps), ay + round((by - ay) * i / steps)] = FRONT
    return out


def lathe(cx, *profile):
    """An upright turned form, from (y, radius) pairs listed top to bottom."""
    out = Shape()
    for (top, r0), (bottom, r1) in zip(profile, profile[1:]):
        for y in range(ceil(top - 0.5), ceil(bottom - 0.5)):
            slope = (r1 - r0) / (bottom - top)
            radius = r0 + slope * (y + 0.5 - top)
            for x in range(ceil(cx - radius - 0.5), floor(cx + radius - 0.5) + 1):
                nx, _, nz = dome((x + 0.5 - cx) / max(radius, 0.5), 0)
                out[x, y] = unit(nx, -0.15 - slope * 0.8, nz)
    return out


def glyph(x, y, rows, mark="#"):
    """The `mark` pixels of a picture whose rows are separated by white space."""
    return dots(*[(x + i, y + j) for j, row in enumerate(rows.split())
                  for i, char in enumerate(row) if char == mark])


def pose(x, y, degrees=0, scale=1.0, flip=1):
    """Return a function that puts local points or joints at (x, y), turned clockwise."""
    c, s = cos(radians(degrees)) * scale, sin(radians(degrees)) * scale

    def place(*points):
        return [(x + flip * (u * c - v * s), y + u * s + v * c, *(r * scale for r in radius))
                for u, v, *radius in points]
    return place
