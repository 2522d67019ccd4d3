"""Moss, drawn as small lit tufts heaped on a dark bed."""

from .palette import MOSS
from .shapes import edge, moved, rect, stencil

TUFTS = (".##. ####", ".#. ###", "##. ###", ".## ###", "##")


def moss(canvas, bed, rng):
    bed = canvas.wrapped(bed)
    canvas.shade(canvas.wrapped(moved(bed, 0, 1)) - bed, -1)
    canvas.fill(bed, MOSS, 4)
    canvas.relief.soften(bed, 4)  # The cushion fills the joints that it grows over.
    canvas.relief.lift(bed, 1.1, 3)
    taken = set()
    spots = sorted(bed)
    rng.shuffle(spots)
    for x, y in spots:
        tuft = stencil(rng.choice(TUFTS), x - 1, y - 1)
        if canvas.wrapped(tuft) & taken:
            continue
        taken |= canvas.wrapped(tuft | moved(tuft, 0, 1))
        # The cushion is lit on top and falls into shade toward its lower edge.
        step = 4 + sum(canvas.wrap((x, y + below)) in bed for below in (2, 4))
        step -= canvas.wrap((x, y - 4)) in bed
        canvas.fill(tuft, MOSS, step)
        canvas.relief.lift(tuft, 0.4)
        canvas.shade(edge(tuft, 0, -1) - edge(tuft, 1, 0), 1)
    canvas.relief.soften(bed, 1)


def strands(canvas, bed, rng, count):
    """Threads of moss hanging from the underside of a bed."""
    bed = canvas.wrapped(bed)
    hem = sorted(p for p in bed if canvas.wrap((p[0], p[1] + 1)) not in bed)
    for x, y in rng.sample(hem, count):
        length = rng.randint(2, 7)
        canvas.shade(rect(x + 1, y + 1, 1, length), -1)
        canvas.fill(rect(x, y, 1, length), MOSS, 4)
        canvas.relief.lift(rect(x, y + 1, 1, length - 1), 0.4)
        canvas.fill(rect(x, y, 1, length // 2), MOSS, 5)
