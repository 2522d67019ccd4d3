"""Brushes for crystals, which are painted as stone and then given a shine."""

import math
from dataclasses import dataclass
from random import Random

from .canvas import Canvas
from .palette import AMETHYST, WATER, Ramp
from .relief import Colour, Point, Shape
from .shapes import grown, line, moved, polygon


@dataclass(frozen=True)
class Mineral:
    ramp: Ramp
    shines: tuple[Colour, ...]  # From the faint stain on the rock beside it, up to a glint.

    def paint(self, canvas: Canvas, shape: Shape, level: int, strength: float = 1) -> None:
        canvas.fill(shape, self.ramp, 1 + 2 * level)
        red, green, blue, alpha = self.shines[level]
        canvas.shine(shape, (red, green, blue, round(alpha * strength)))

    def halo(self, canvas: Canvas, shape: Shape) -> None:
        canvas.shine(canvas.wrapped(shape) - canvas.shining.keys(), self.shines[0])


BLUE = Mineral(WATER, ((50, 130, 200, 34), (30, 84, 150, 130), (48, 140, 200, 160),
                      (104, 204, 236, 190), (212, 248, 255, 235)))
VIOLET = Mineral(AMETHYST, ((110, 80, 200, 34), (70, 48, 148, 130), (116, 88, 204, 160),
                            (172, 146, 240, 190), (236, 224, 255, 235)))


def prism(canvas: Canvas, mineral: Mineral, root: Point, angle: float, length: float, rock: Shape) -> None:
    """A six-sided crystal that leans `angle` radians clockwise from upright, from behind `rock`."""
    ax, ay = math.sin(angle), -math.cos(angle)
    half = 1.6 + 0.11 * length
    shoulder = length - 1.5 * half

    def at(along: float, aside: float) -> tuple[float, float]:
        return root[0] + ax * along - ay * aside, root[1] + ay * along + ax * aside

    shape = polygon(at(0, -0.8 * half), at(shoulder, -half), at(length, 0), at(shoulder, half),
                    at(0, 0.8 * half))
    shape = {p for p in shape if canvas.wrap(p) not in rock}
    for point in canvas.wrapped(grown(shape) - shape) - rock:
        canvas.shade({point}, -2)
        if point in canvas.shining:  # A darker line parts it from the crystal behind.
            mineral.paint(canvas, {point}, 1, 0.4)
    for x, y in shape:
        dx, dy = x + 0.5 - root[0], y + 0.5 - root[1]
        along, aside = dx * ax + dy * ay, (dy * ax - dx * ay) * math.copysign(1, -ay)
        if along > shoulder - 0.5 * max(0, half - abs(aside) - 1):
            level = 4 if aside < -0.5 else 3 if aside < 0.25 * half else 2
        else:
            level = 1 if aside > 0.35 * half else 3 if aside < -0.35 * half else 2
        # The shine gathers toward the point in steps, so that the root stays part of the rock.
        mineral.paint(canvas, {(x, y)}, level, min(1, 0.4 + 0.2 * int(4 * along / length)))
        fall = 0.6 * max(0, abs(aside) - 0.35 * half) + 0.4 * max(0, along - shoulder)
        canvas.relief.put((x, y), 4.6 + 2.4 * along / length - fall)


def splinter(canvas: Canvas, rng: Random, mineral: Mineral, place: Point) -> None:
    """A fallen sliver, with a glint at its point."""
    angle, length = rng.uniform(0, math.tau), rng.uniform(2.5, 6)
    dx, dy = length * math.cos(angle), length * math.sin(angle)
    tip = round(place[0] + dx), round(place[1] + dy)
    ridge, butt = line(place, tip), line(place, (place[0] + dx / 2, place[1] + dy / 2))
    flank = moved(butt, 0, 1) if abs(dx) > abs(dy) else moved(butt, 1, 0)
    canvas.emboss(ridge | flank, mineral.ramp, 6, shadow=1, rise=0.8)
    mineral.paint(canvas, flank, 1)
    mineral.paint(canvas, ridge, 2)
    mineral.paint(canvas, {tip}, 4 if length > 4 else 3)
