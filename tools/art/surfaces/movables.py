"""Things to push. Each has a frame of its own, which no wall has, so it reads as an object."""

from .canvas import square, tall
from .masonry import split, weather
from .metal import plate, rivet, stud
from .palette import BRASS, SAND, WOOD
from .relief import GROUND
from .shapes import diamond, line, moved, polygon, rect, shrunk, stencil
from .timber import board, nail


def crate(rng):
    canvas = square(WOOD, 1)
    for x, step in zip(range(7, 56, 10), (5, 4, 5, 5, 4)):
        board(canvas, x, 0, 64, 9, rng, step, upright=True)
    brace = polygon((2, 55), (55, 2), (62, 9), (9, 62))
    canvas.shade(moved(brace, 1, 2) - brace, -1)
    canvas.emboss(brace, WOOD, 6, rise=1.3, bevel=2)
    for _ in range(16):
        x, across, run = rng.randint(6, 48), rng.randint(60, 67), rng.randint(4, 10)
        grain = line((x, across - x), (x + run, across - x - run))
        canvas.fill(grain & shrunk(brace), WOOD, rng.choice((5, 5, 7)))
        canvas.relief.lift(grain & shrunk(brace), -0.12)
    canvas.shade(rect(8, 8, 48, 2) | rect(8, 8, 1, 48), -2)
    canvas.fill(canvas.area - rect(9, 9, 46, 46), WOOD, 1)
    canvas.relief.fill(canvas.area - rect(9, 9, 46, 46), GROUND + 1)
    for side in (0, 56):
        board(canvas, side, 0, 64, 8, rng, 6, upright=True, rise=1.4)
    for side in (0, 56):
        board(canvas, 0, side, 64, 8, rng, 6, rise=1.6)
    for x, y in ((14, 48), (48, 14), (31, 31), (31, 3), (31, 59), (3, 31), (59, 31)):
        nail(canvas, x, y)
    for flip_x in (False, True):
        for flip_y in (False, True):
            def placed(shape):
                return {(63 - x if flip_x else x, 63 - y if flip_y else y) for x, y in shape}

            plate(canvas, placed(rect(0, 0, 15, 7) | rect(0, 0, 7, 15)), rng, 5, rise=0.9)
            for spot in ((3, 3), (10, 3), (3, 10)):
                stud(canvas, *min(placed(rect(*spot, 2, 2))))
    return canvas


HAND = """
    ......##.........
    ...##.##.##......
    ...##.##.##......
    ...##.##.##......
    ##.##.##.##......
    ##.##.##.##......
    ##.##.##.##......
    ##.##.##.##....##
    ###########...###
    ###########..###.
    ###############..
    ##############...
    #############....
    .###########.....
    .##########......
    ..########.......
"""


def block(rng):
    """One pale stone with no joints, bound in brass, with a hand cut in it to say push."""
    canvas = tall(SAND, 6)
    for x, y in canvas.area:  # The chamfers, which are five texels wide.
        canvas.relief.put((x, y), GROUND + 0.5 * min(x, y, 63 - x, 127 - y, 5))
    weather(canvas, rect(4, 4, 56, 120), rng, 0.6)
    chamfers = (
        (((0, 0), (5, 5), (5, 123), (0, 128)), 2), (((64, 0), (59, 5), (59, 123), (64, 128)), -2),
        (((0, 0), (64, 0), (59, 5), (5, 5)), 3), (((0, 128), (64, 128), (59, 123), (5, 123)), -3),
    )
    for corners, change in chamfers:
        canvas.shade(polygon(*corners), change)
    split(canvas, rect(8, 22, 48, 20), rng, 12)
    canvas.engrave(diamond(32, 66, 25, 36) - diamond(32, 66, 22, 32), 3, 2, cut=1.3)
    canvas.emboss(diamond(32, 66, 20, 29), SAND, 7, shadow=0, rise=0.7, bevel=2)
    canvas.engrave(stencil(HAND, 25, 57), 4, 2, cut=1.2)
    for y in (13, 108):
        plate(canvas, rect(0, y, 64, 8), rng, 5, BRASS)
        for x in range(5):  # The band is bent round the chamfers.
            canvas.relief.lift(rect(x, y, 1, 8) | rect(63 - x, y, 1, 8), 0.5 * (x - 5))
        for x in (3, 21, 39, 57):
            rivet(canvas, x, y + 2, BRASS)
    canvas.fill(canvas.area - rect(1, 0, 62, 127), SAND, 2)
    return canvas
