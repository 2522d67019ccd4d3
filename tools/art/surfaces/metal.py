"""Brushes for ironwork."""

from .masonry import patch
from .palette import IRON, RUST
from .shapes import line, moved, rect, shrunk, somewhere, stencil

RIVET = ".##. #### #### .##."


def rivet(canvas, x, y, ramp=IRON):
    """A domed head, four pixels across."""
    head = stencil(RIVET, x, y)
    canvas.relief.mount(head, 1.5, 2)
    canvas.shade((moved(head, 0, 1) | moved(head, 1, 1)) - head, -2)
    canvas.fill(head, ramp, 4)
    canvas.fill(stencil(".## ### ##.", x, y), ramp, 7)
    canvas.put((x + 1, y + 1), ramp, 10)


def stud(canvas, x, y, ramp=IRON):
    """A head two pixels across."""
    canvas.emboss(rect(x, y, 2, 2), ramp, 6)
    canvas.put((x, y), ramp, 10)


def plate(canvas, shape, rng, step=5, ramp=IRON, rise=1.2):
    """Beaten sheet, with hammer marks and bright scratches."""
    canvas.emboss(shape, ramp, step, rise=rise)
    inner = shrunk(shape)
    for _ in range(len(inner) // 70):
        mark = patch(rng, *somewhere(inner, rng), rng.randint(2, 5), rng.randint(1, 2))
        canvas.relief.lift(mark & inner, -0.1)
        canvas.fill(mark & inner, ramp, step + rng.choice((-1, -1, 1)))
    for _ in range(len(inner) // 450):
        x, y = somewhere(inner, rng)
        run = rng.randint(3, 6)
        canvas.fill(line((x, y), (x + run, y - run)) & inner, ramp, step + 1)


def rust_run(canvas, x, y, rng):
    """The stain that water draws down from a rivet."""
    for dx, longest in enumerate((6, 15, 9)):
        canvas.stain(rect(x + dx, y, 1, rng.randint(longest // 3, longest)), RUST)
