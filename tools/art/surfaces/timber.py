"""Brushes for wood."""

from .palette import IRON, WOOD
from .relief import GROUND
from .shapes import edge, line, oval, rect


def board(canvas, x, y, length, width, rng, step=5, upright=False, ramp=WOOD, knots=0.5, rise=0.0):
    """A board whose grain runs along it and parts round a knot. Returns its shape."""
    def placed(shape):
        return {(x + v, y + u) if upright else (x + u, y + v) for u, v in shape}

    whole = rect(0, 0, length, width)
    inner = rect(0, 1, length, width - 2)
    canvas.fill(placed(whole), ramp, step)
    canvas.relief.lay(placed(whole), GROUND + 1.4 + rise, 0.6, 2)
    canvas.relief.settle(placed(whole), 0.35)
    for change, area_each in ((1, 75), (-1, 42)):
        grain = set()
        for _ in range(length * width // area_each):
            u, v, run = rng.randrange(-8, length), rng.randrange(width), rng.randint(6, 22)
            grain |= line((u, v), (u + run, v + rng.choice((-1, 0, 0, 1))))
        canvas.fill(placed(grain & inner), ramp, step + change)
        canvas.relief.lift(placed(grain & inner), 0.1 * change)
    if width >= 9 and rng.random() < knots:
        u, v = rng.randint(6, length - 6), rng.randint(4, width - 4)
        canvas.fill(placed(oval(u, v, 7, 3) & inner), ramp, step - 1)
        canvas.fill(placed(oval(u, v, 4.5, 2) & inner), ramp, step + 1)
        canvas.fill(placed(oval(u, v, 2.2, 1.2)), ramp, step - 2)
        canvas.relief.lift(placed(oval(u, v, 4.5, 2) & inner), 0.3)
        canvas.relief.lift(placed(oval(u, v, 2.2, 1.2)), -0.5)
    for start in (0, length - 6):  # Boards split from their ends.
        if width >= 6 and rng.random() < 0.5:
            crack = placed(rect(start, rng.randint(2, width - 3), 6, 1))
            canvas.fill(crack, ramp, step - 2)
            canvas.relief.lift(crack, -0.4)
    near = edge(whole, 0, -1)
    canvas.fill(placed(near), ramp, step + 1)
    for _ in range(length // 12):
        canvas.fill(placed(near & rect(rng.randrange(length), 0, rng.randint(3, 9), 1)), ramp, step + 2)
    canvas.fill(placed(edge(whole, 0, 1)), ramp, step - 1)
    return placed(whole)


def nail(canvas, x, y):
    canvas.put((x, y), IRON, 8)
    canvas.relief.lift({(x, y)}, 0.6)
    canvas.shade({(x, y + 1), (x + 1, y)}, -2)
