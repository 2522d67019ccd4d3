"""Arches, and the mouldings that follow them."""

import math
from dataclasses import dataclass

from .canvas import Canvas
from .palette import Ramp
from .relief import Point, Shape
from .shapes import rect


@dataclass(frozen=True)
class Arch:
    """An opening `half` wide either side of `middle`, which curves in above the row `spring`."""

    middle: float
    spring: int
    foot: int
    half: float
    point: float = 0  # How far each side's centre lies past the middle. At 0 the arch is round.

    def beyond(self, point: Point) -> tuple[float, float, float]:
        """How far a texel lies outside the opening, and the way outward there."""
        dx, dy = point[0] + 0.5 - self.middle, min(0.0, point[1] + 0.5 - self.spring)
        across = abs(dx) + self.point
        far = math.hypot(across, dy) or 1.0
        return far - self.half - self.point, math.copysign(across / far, dx), dy / far

    def shape(self, margin: float = 0) -> Shape:
        reach = math.ceil(self.half + self.point + margin)
        box = rect(int(self.middle) - reach, self.spring - reach, 2 * reach + 1,
                   self.foot - self.spring + reach)
        return {point for point in box if self.beyond(point)[0] < margin}

    def mould(self, canvas: Canvas, form: str, ramp: Ramp, step: int) -> Shape:
        """Frame the opening. The digits of the form are heights in half texels, from the inside out."""
        def height(far: float) -> float:
            index, part = divmod(max(0.0, min(len(form) - 1.001, far)), 1)
            return (int(form[int(index)]) * (1 - part) + int(form[int(index) + 1]) * part) / 2

        frame = self.shape(len(form) - 1) - self.shape()
        for point in frame:
            far, nx, ny = self.beyond(point)
            fall = height(far - 0.5) - height(far + 0.5)
            hollow = min(0.0, height(far) - int(max(form)) / 2 + 0.6)
            canvas.put(point, ramp, round(step + fall * (-2.2 * ny - 1.4 * nx) + 1.6 * hollow))
            canvas.relief.put(point, height(far))
        return frame

    def joints(self, width: float, angles: tuple[int, ...]) -> Shape:
        """The joints between the stones of the arch, at so many degrees above the level."""
        found = set()
        for point in self.shape(width) - self.shape():
            across, up = abs(point[0] + 0.5 - self.middle) + self.point, self.spring - point[1] - 0.5
            for angle in map(math.radians, angles):
                if -0.5 <= up * math.cos(angle) - across * math.sin(angle) < 0.5:
                    found.add(point)
        return found
