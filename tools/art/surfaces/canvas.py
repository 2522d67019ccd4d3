"""A picture of ramp steps that wraps at its edges, so that whatever is drawn on it tiles."""

from .palette import Ramp
from .relief import Relief
from .shapes import edge, moved, rect

TILE = 64


class Canvas:
    def __init__(self, width, height, ramp, step):
        self.width, self.height = width, height
        self.area = rect(0, 0, width, height)
        self.texels = dict.fromkeys(self.area, (ramp, step))
        self.relief = Relief(width, height)
        self.shining = {}

    def wrap(self, point):
        return point[0] % self.width, point[1] % self.height

    def wrapped(self, shape):
        return {self.wrap(point) for point in shape}

    def step(self, point):
        return self.texels[self.wrap(point)][1]

    def put(self, point, ramp, step):
        self.texels[self.wrap(point)] = (ramp, step)

    def fill(self, shape, ramp, step):
        for point in shape:
            self.put(point, ramp, step)

    def shade(self, shape, steps):
        """Lighten or darken, keeping the material."""
        for point in self.wrapped(shape):
            ramp, step = self.texels[point]
            self.texels[point] = (ramp, step + steps)

    def stain(self, shape, ramp):
        """Change the material, keeping the shading."""
        for point in shape:
            self.put(point, ramp, self.step(point))

    def shine(self, shape, colour):
        """Make a shape shine by itself, in an (r, g, b, a) as it is to be seen."""
        self.shining.update(dict.fromkeys(self.wrapped(shape), colour))

    def emboss(self, shape, ramp, step, shadow=2, rise=1.0, bevel=1):
        """Stand a shape proud of the surface. Relief is always lit from above and a little left."""
        self.relief.mount(shape, rise, bevel)
        self.shade((moved(shape, 0, 1) | moved(shape, 1, 1)) - shape, -shadow)
        self.fill(shape, ramp, step)
        top, left = edge(shape, 0, -1), edge(shape, -1, 0)
        self.shade(top, 2)
        self.shade(left - top, 1)
        self.shade((edge(shape, 0, 1) | edge(shape, 1, 0)) - top - left, -1)

    def engrave(self, shape, depth=3, lip=1, cut=0.8):
        """Cut a shape in: dark under its upper edge, with a lit lip below."""
        self.relief.lift(shape, -cut)
        self.shade(shape, -depth)
        self.shade(edge(shape, 0, -1), -1)
        self.shade(moved(shape, 0, 1) - shape, lip)

    def tidy(self):
        """Merge lone pixels into their surroundings: clusters read as drawn, specks as noise."""
        before = dict(self.texels)
        for (x, y), texel in before.items():
            around = [before[self.wrap(p)] for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
            common = max(around, key=around.count)
            if texel not in around and around.count(common) >= 2 and abs(common[1] - texel[1]) < 2:
                self.texels[x, y] = common

    def pixels(self):
        texels = (self.texels[x, y] for y in range(self.height) for x in range(self.width))
        return [(*ramp[max(0, min(len(ramp) - 1, step))], 255) for ramp, step in texels]

    def shine_pixels(self):
        return [self.shining.get((x, y), (0, 0, 0, 0)) for y in range(self.height) for x in range(self.width)]


def square(ramp, step):
    return Canvas(TILE, TILE, ramp, step)


def tall(ramp, step):
    return Canvas(TILE, 2 * TILE, ramp, step)


def long(ramp: Ramp, step: int) -> Canvas:
    """Four tiles from top to bottom, so that a high wall or a wide floor repeats less often."""
    return Canvas(TILE, 4 * TILE, ramp, step)
