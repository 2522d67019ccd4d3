"""What shines or moves on the models of the exit, the portal, the shrine and the shooter."""

from .canvas import Canvas
from .effects import core, embers, flame
from .landmarks import daylight
from .palette import FIRE, LAMP, STONE
from .portal import LOOP, SIDE, motes, whirlpool
from .shapes import ball, box, poly
from .sheet import SPRITES


def exit_light(c: Canvas, frame: int) -> None:
    """The stair and its rays, moved to stand on the bottom edge."""
    c.outlined = False
    whole = Canvas(96)
    daylight(whole, ball(48, 38, 22, 25) | box(26, 38, 44, 53), frame / 6)
    embers(whole, 48, 84, 17, 56, 8, frame / 6, seed=2, ramp=LAMP[4:5] * 3 + LAMP[5:] * 3)
    c.glow = {(x - 8, y - 11): colour for (x, y), colour in whole.glow.items()}


def portal_whirl(c: Canvas, frame: int) -> None:
    whirlpool(c, frame / LOOP)
    motes(c, frame / LOOP)


def checkpoint_flame(c: Canvas, frame: int) -> None:
    flame(c, 32, 33, ((0, 6.5, 24, 0, 0), (-4, 3.5, 14, -2, 0.4), (4, 3.5, 15, 2, 0.7)), frame / 4)
    embers(c, 32, 30, 22, 26, 5, frame / 4, seed=7)


def shooter_fire(c: Canvas, firing: int) -> None:
    """Its eyes and its throat."""
    c.outlined = False
    eyes = c.fill(poly((22, 11), (30.5, 14), (29.5, 17), (23, 16)).paired(32), STONE, 0)
    c.shine(eyes if firing else eyes.shrunk(), FIRE[3])
    c.fill(ball(32, 31, 7.5), STONE, 0)
    if firing:
        c.shine(eyes.shrunk(), FIRE[5])
        core(c, 32, 31, 7.5, ramp=FIRE)
    else:
        core(c, 32, 32, 4, 3, FIRE, (0, 1, 2))


SPRITES.update(exit_light=(80, 6, exit_light), portal_whirl=(SIDE, LOOP, portal_whirl),
               checkpoint_flame=(64, 4, checkpoint_flame), shooter_fire=(64, 2, shooter_fire))
