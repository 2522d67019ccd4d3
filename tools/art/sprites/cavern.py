"""The signs on plans of what grows in a crystal cavern."""

from .canvas import Canvas
from .growth import stalagmite
from .palette import ICE
from .parts import rock, shard
from .sheet import SPRITES


def crystals(c: Canvas, _: int) -> None:
    for x, degrees, radius, length in ((26, -28, 5, 40), (38, 24, 6, 48), (31, -3, 7, 60),
                                       (24, -55, 4, 24), (40, 52, 4, 26)):
        shard(c, x, 61, degrees, radius, length, glow=ICE)
    for x, width in ((20, 14), (44, 14), (32, 16)):
        rock(c, x, 64, width, 6)


def stalactite(c: Canvas, frame: int) -> None:
    stalagmite(c, frame)
    c.lit = {(x, c.side - 1 - y): paint for (x, y), paint in c.lit.items()}


SPRITES.update(crystals=(64, 1, crystals), stalactite=(64, 1, stalactite))
