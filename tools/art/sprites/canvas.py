"""One frame being painted, back to front: shaded ramps in one layer, self-lit colours in another."""

from bisect import bisect
from random import Random

from .shapes import SIDES, Shape, box, dots, glyph, unit

LIGHT = unit(-0.58, -0.6, 0.55)
TONE_STEPS = (0.02, 0.36, 0.66, 0.88)
GLINT = 0.97


def _tones(shape, gloss):
    tones = {}
    for p, normal in shape.items():
        facing = sum(n * l for n, l in zip(normal, LIGHT))
        tones[p] = 1 + bisect(TONE_STEPS, facing)
        if gloss and facing > GLINT:
            tones[p] = 6
        elif gloss and facing < -0.35:
            tones[p] = 2  # Bounced light on the far rim is what reads as polish.
    # A lone pixel inside a band is noise, so it joins its neighbours.
    for (x, y), tone in tones.items():
        near = [tones.get((x + i, y + j)) for i, j in SIDES]
        if None not in near and tone not in near and tone != 6:
            tones[x, y] = sorted(near)[1]
    return tones


class Canvas:
    def __init__(self, side):
        self.side = side
        self.lit = {}  # (x, y): (ramp, tone)
        self.glow = {}  # (x, y): colour
        self.outlined = True

    def paint(self, shape, ramp, bias=0, gloss=False, shadow=1, ink=0):
        """Shade `shape` over all that is there.

        It casts a shadow `shadow` pixels long, and darkens a line round itself by `ink` tones.
        """
        if ink:
            self.shade(shape.grown() - shape, -ink, floor=0)
        cast = Shape()
        for step in range(1, shadow + 1):
            cast |= shape.moved((step + 1) // 2, step) | shape.moved(0, step)
        self.shade(cast - shape, -1)
        for p, tone in _tones(shape, gloss).items():
            self.lit[p] = ramp, min(6, max(1, tone + bias))
            self.glow.pop(p, None)
        return shape

    def fill(self, shape, ramp, tone):
        for p in shape:
            self.lit[p] = ramp, tone
            self.glow.pop(p, None)
        return shape

    def shade(self, shape, change, floor=1):
        for p in shape:
            if p in self.lit:
                ramp, tone = self.lit[p]
                self.lit[p] = ramp, min(6, max(min(floor, tone), tone + change))

    def stain(self, shape, ramp, change=0):
        """Change the material and keep the modelling."""
        for p in shape:
            if p in self.lit:
                self.lit[p] = ramp, self.lit[p][1]
        self.shade(shape, change)

    def groove(self, shape, depth=2):
        """Cut a line whose lower right lip catches the light."""
        self.shade(shape.moved(1, 1) - shape, 1)
        self.shade(shape, -depth)

    def mottle(self, shape, seed, count, change=-1, size=(2, 1), ramp=None):
        """Scatter small clusters of wear, which read better than single pixels."""
        random, cells = Random(seed), sorted(shape)
        for _ in range(count):
            x, y = cells[int(random.random() * len(cells))]
            patch = box(x, y, *size)
            if random.random() < 0.5:
                patch |= patch.moved(1, 1)
            if ramp:
                self.stain(patch & shape, ramp, change)
            else:
                self.shade(patch & shape, change)

    def rivets(self, ramp, *points):
        for x, y in points:
            self.shade(dots((x + 1, y + 1), (x, y + 1)), -2)
            self.fill(dots((x, y)), ramp, 6)

    def shine(self, shape, colour):
        self.glow.update(dict.fromkeys(shape, colour))
        return shape

    def shine_form(self, shape, ramp, bias=0):
        """Self-lit, but modelled as `paint` would model it."""
        for p, tone in _tones(shape, True).items():
            self.glow[p] = ramp[min(5, max(0, tone - 1 + bias))]

    def stamp(self, x, y, rows, ramp):
        """Place pixels one by one: a digit is a tone of `ramp`."""
        for tone in range(len(ramp)):
            self.fill(glyph(x, y, rows, str(tone)), ramp, tone)

    def stamp_glow(self, x, y, rows, ramp):
        for tone, colour in enumerate(ramp):
            self.shine(glyph(x, y, rows, str(tone)), colour)

    def erase(self, shape):
        for p in shape:
            self.lit.pop(p, None)
            self.glow.pop(p, None)

    def lit_colours(self):
        colours = {}
        if self.outlined:
            for (x, y), (ramp, tone) in self.lit.items():
                if tone:
                    colours.update({(x + i, y + j): ramp[0] for i, j in SIDES})
        colours.update({p: ramp[tone] for p, (ramp, tone) in self.lit.items()})
        return colours
