"""Flames, sparks and glints. `time` runs from 0 to 1 over a loop and wraps without a seam."""

from math import pi, sin, tau
from random import Random

from .palette import LAMP
from .shapes import Shape, ball, dots, line, poly, union

# Each shell of a flame: its tone, and its share of the width and of the height.
SHELLS = ((2, 1.0, 1.0), (3, 0.82, 0.84), (4, 0.58, 0.6), (5, 0.36, 0.38))


def tongue(x, base, radius, height, time, lean=0.0, sway=0.5):
    """A teardrop with a wave climbing through it."""
    left, right = [], []
    for t in (i / 24 for i in range(25)):
        width = radius * sin(pi * (0.06 + 0.94 * t) ** 0.55) ** 1.25 if t < 1 else 0
        width *= 1 + 0.2 * t * sin(tau * (1.6 * t - time))
        centre = x + lean * t + sway * radius * t * sin(tau * (0.9 * t - time))
        left.append((centre - width, base - height * t))
        right.append((centre + width, base - height * t))
    return poly(*left, *reversed(right))


def flame(canvas, x, base, tongues, time, ramp=LAMP):
    """Burn tongues given as (offset, radius, height, lean, phase).

    Each stretches, snaps back and lets its tip fly on as a wisp.
    """
    shells = [Shape() for _ in SHELLS]
    for offset, radius, height, lean, phase in tongues:
        beat = (time + phase) % 1
        tall = height * (0.8 + 0.24 * beat)
        for shell, (_, wide, high) in zip(shells, SHELLS):
            shell.update(tongue(x + offset * (0.4 + 0.6 * wide), base, radius * wide, tall * high,
                                beat, lean * high))
        if beat < 0.5 and height > 10:
            size = 1 - beat * 1.3
            wisp = tongue(x + offset + lean, base - height * (0.82 + 0.5 * beat),
                          (0.9 + radius * 0.16) * size, height * 0.24 * size, beat, sway=0.9)
            shells[0].update(wisp)
            shells[1].update(wisp.shrunk())
    for shell, (tone, _, _) in zip(shells, SHELLS):
        canvas.shine(shell, ramp[tone])
    body = shells[0]
    canvas.shine((body - shells[1]).edge(0, -1).where(lambda u, v: (u, v - 1) not in body
                 and v < base - 0.5 * max(t[2] for t in tongues)), ramp[1])
    return body


def embers(canvas, x, base, spread, rise, count, time, seed=1, ramp=LAMP):
    random = Random(seed)
    for i in range(count):
        age = (time + i / count) % 1
        drift = (random.random() * 2 - 1) * spread
        at = x + drift * (0.6 + 0.4 * age) + 1.5 * sin(tau * age + i), base - rise * age
        canvas.shine(dots(at), ramp[4 - int(age * 3.5)])


def glint(canvas, x, y, size, ramp=LAMP):
    """A four-pointed star that reaches `size` pixels from its centre."""
    for reach, tone in ((size, 2 if size > 1 else 3), (size - 1, 4)):
        if reach > 0:
            canvas.shine(line((x - reach, y), (x + reach, y)) | line((x, y - reach), (x, y + reach)),
                         ramp[tone])
    canvas.shine(dots((x, y)), ramp[5])


def core(canvas, x, y, rx, ry=None, ramp=LAMP, tones=(2, 3, 4, 5)):
    """A ball of light, hottest in the middle."""
    for i, tone in enumerate(tones):
        share = 1 - i / (len(tones) + 0.4)
        canvas.shine(ball(x, y, rx * share, (ry or rx) * share), ramp[tone])


def firelight(canvas, shapes, ramp=LAMP, tone=1):
    """Let a flame catch the upper edges of what holds it."""
    canvas.shine(union(shapes).edge(0, -1), ramp[tone])
