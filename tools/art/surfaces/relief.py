"""The true form of a surface, kept beside its colours so that a lamp can light it from any side.

Heights are in texels. A slope of one already doubles or blacks out a texel, so steps stay small.
"""

import math
import random
import statistics

from .shapes import bounds, grown

Point = tuple[int, int]
Shape = set[Point]
Colour = tuple[int, int, int, int]

RANGE = 8.0  # From black to white, which the renderer takes as an eighth of a tile.
GROUND = 2.0  # The height of a bare canvas, and so of the joints between things laid on it.
STEEPEST_TILT = 0.13
TILT_STEP = RANGE / 255 / 2  # One grey in two texels. Any tilt between these would show as stripes.


class Relief:
    """A height for each texel, wrapping at the edges as the canvas does."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.heights = {(x, y): GROUND for y in range(height) for x in range(width)}

    def wrap(self, point: Point) -> Point:
        return point[0] % self.width, point[1] % self.height

    def at(self, point: Point) -> float:
        return self.heights[self.wrap(point)]

    def put(self, point: Point, height: float) -> None:
        self.heights[self.wrap(point)] = height

    def fill(self, shape: Shape, height: float) -> None:
        for point in shape:
            self.put(point, height)

    def _rim(self, shape: Shape, bevel: int) -> dict[Point, float]:
        """For each texel, 1 on the shape's edge, easing to 0 at `bevel` texels further in."""
        inside = {self.wrap(point) for point in shape}
        span = range(-bevel, bevel + 1)
        ways = sorted((math.hypot(dx, dy), dx, dy) for dx in span for dy in span)
        rim = {}
        for x, y in inside:
            outside = (far for far, dx, dy in ways if self.wrap((x + dx, y + dy)) not in inside)
            rim[x, y] = max(0.0, 1 - (next(outside, math.inf) - 1) / bevel) ** 2
        return rim

    def lay(self, shape: Shape, top: float, drop: float, bevel: int = 1) -> None:
        """A level face at `top`, whose edge is rounded down by `drop` over `bevel` texels."""
        for point, rim in self._rim(shape, bevel).items():
            self.heights[point] = top - drop * rim

    def mount(self, shape: Shape, rise: float, bevel: int = 1) -> None:
        """Fix a rigid thing on whatever is there, so that it bridges the joints beneath it."""
        bed = statistics.median(self.at(point) for point in shape)
        self.lay(shape, bed + rise, rise * (0.25 if bevel == 1 else 0.5), bevel)

    def lift(self, shape: Shape, rise: float, bevel: int = 0) -> None:
        """Raise a shape, or sink it if `rise` is negative, keeping the form that it has."""
        rims = self._rim(shape, bevel) if bevel else dict.fromkeys(map(self.wrap, shape), 0.0)
        for point, rim in rims.items():
            self.heights[point] += rise * (1 - 0.6 * rim)

    def settle(self, shape: Shape, play: float) -> None:
        """Give a face a height and tilt of its own, each of up to `play` texels."""
        left, top, right, bottom = bounds(shape)
        # Seeded by the place, because a number taken from the painter's generator would repaint.
        rng = random.Random(f"{left} {top} {right} {bottom}")

        def tilt(length: int, period: int) -> float:
            if length >= period:  # It runs on into the next tile, where a tilt would leave a step.
                return 0.0
            slope = rng.uniform(0.3, 1) * min(STEEPEST_TILT, 2 * play / length)
            return rng.choice((-1, 1)) * round(slope / TILT_STEP) * TILT_STEP

        across, down = tilt(right - left + 1, self.width), tilt(bottom - top + 1, self.height)
        rise = rng.uniform(-0.5, 0.5) * play
        for x, y in shape:
            lean = across * (x - (left + right) / 2) + down * (y - (top + bottom) / 2)
            self.heights[self.wrap((x, y))] += rise + lean

    def soften(self, shape: Shape, passes: int) -> None:
        """Blur the form within a shape."""
        around = {point: sorted(grown({point})) for point in map(self.wrap, shape)}
        for _ in range(passes):
            self.heights |= {point: statistics.fmean(self.at(p) for p in near)
                             for point, near in around.items()}

    def pixels(self) -> list[Colour]:
        heights = (self.heights[x, y] for y in range(self.height) for x in range(self.width))
        greys = (max(0, min(255, round(255 * height / RANGE))) for height in heights)
        return [(grey, grey, grey, 255) for grey in greys]
