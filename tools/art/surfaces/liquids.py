"""Lava and water."""

from .canvas import square
from .masonry import patch
from .palette import LAVA, LAVA_SHINE, WATER
from .patterns import cells, jointed, noise, scatter, wobble
from .relief import GROUND
from .shapes import edge, grown, moved, rounded, shrunk, somewhere


def lava(rng):
    canvas = square(LAVA, 10)
    heat = noise(canvas, rng, 4, 4)
    rafts = []
    for cell in cells(canvas, scatter(canvas, rng, 13, tries=5), wobble(canvas, rng, 10, 2.5)):
        raft = jointed(cell)
        for melts in (0.3, 0.55, 0.72):  # Hot spots eat into the crust and widen the veins.
            raft = shrunk(raft) | {p for p in raft if heat(*p) < melts}
        rafts.append(rounded(raft))
    reach = [set().union(*rafts)]
    for _ in range(3):
        reach.append(grown(reach[-1]))
    for shape, step in ((reach[3], 9), (reach[2], 8), (reach[1], 7)):
        canvas.fill(shape, LAVA, step)
    for point in canvas.area:
        canvas.relief.put(point, GROUND + 1.5 * heat(*point))  # The melt wells up where it is hot.
    for raft in rafts:
        crust = shrunk(raft)
        core = rounded(shrunk(crust))
        canvas.fill(raft, LAVA, 5)
        canvas.fill(crust, LAVA, 4)
        canvas.fill(core, LAVA, 1)
        canvas.relief.lift(raft, 1.3, 4)
        for _ in range(len(core) // 30):
            clinker = patch(rng, *somewhere(core, rng), rng.randint(3, 6), 2)
            canvas.fill(moved(clinker, 0, 1) & core, LAVA, 0)
            canvas.fill(clinker & core, LAVA, 2)
            canvas.relief.lift(clinker & core, 0.5)
        canvas.fill(edge(core, 0, -1), LAVA, 3)
    canvas.relief.soften(canvas.area, 1)
    for point in canvas.area:
        step = canvas.step(point)
        if step >= 8 and heat(*point) > 0.68:
            step += 1
        if step in LAVA_SHINE:
            canvas.shine({point}, LAVA_SHINE[step])
    return canvas


def water(rng):
    canvas = square(WATER, 6)
    shine = noise(canvas, rng, 4, 4)
    pools = cells(canvas, scatter(canvas, rng, 18, tries=6), wobble(canvas, rng, 8, 2.6), squash=1.5)
    for cell in pools:
        trough = rounded(jointed(cell))
        canvas.fill(trough, WATER, 5)
        canvas.relief.lift(trough, -1.2, 6)
        canvas.fill(rounded(shrunk(trough) & moved(trough, 0, 3)), WATER, 4)
    for point in canvas.area:
        canvas.relief.lift({point}, 1 + 1.5 * shine(*point))
    canvas.relief.soften(canvas.area, 4)
    crests = {p for p in canvas.area if canvas.step(p) == 6}
    for bright in (0.42, 0.6, 0.76):
        canvas.shade({p for p in crests if shine(*p) > bright}, 1)
    return canvas
