"""Things in flight, and the blast. They are wholly self-lit, and centred in their frames."""

from math import cos, sin, tau
from random import Random

from .effects import core
from .palette import FIRE, GREEN, LAMP, SMOKE
from .shapes import ball, dots, line, poly, pose, ring, tube, union
from .sheet import sprite

# For each frame of the blast: how far the puffs have flown, their size, and their heat.
BLAST = ((4, 8, 7), (14, 12, 6), (22, 14, 4.9), (27, 14, 3.8), (30, 12.5, 2.6), (31, 12, 1.6),
         (32, 10, 0.8), (34, 7, 0.3))


@sprite(32, 4)
def bolt(c, frame):
    """A star in a whirl of three arms, which looks right from any side."""
    for arm in range(3):
        at = pose(16, 16, arm * 120 + frame * 30)
        curl = tube(*at((2, -3, 3.6), (-2, -8.5, 2.4), (-8, -9, 1.3), (-12.5, -5, 0.5)))
        c.shine(curl, LAMP[2])
        c.shine(curl.shrunk(), LAMP[3])
        c.shine(dots(*at((-14, 0), (3, -13))), LAMP[4])
    core(c, 16, 16, 7 + frame % 2 * 0.7, tones=(3, 4, 5))
    rays = [pose(16, 16, i * 45 + frame % 2 * 45)((0, (-11, -3)[i % 2]))[0] for i in range(8)]
    c.shine(poly(*rays), LAMP[5])


@sprite(32, 4)
def spit(c, frame):
    time = frame / 4
    lobes = [ball(16 + 4 * cos(tau * (i + time) / 3), 16 + 3.5 * sin(tau * (i + time) / 3), 5)
             for i in range(3)]
    glob = union(lobes)
    c.shine(glob.grown(), GREEN[1])
    c.shine_form(glob.puffed(), GREEN)
    c.shine(ball(17, 17, 2.6 + frame % 2) | dots((21, 14), (13, 20)), GREEN[4])
    for i in range(5):
        age = (time + i * 0.4) % 1
        (x, y), = pose(16, 16, i * 72 + 20)((0, 10 + 4 * age))
        c.shine_form(ball(x, y, 2.2 - 1.3 * age), GREEN)


def billow(x, y, radius, turn):
    lumps = [ball(*pose(x, y, turn + i * 67, radius)((0, 0.6, 0.34 + 0.1 * (i % 3)))[0]) for i in range(5)]
    return union([*lumps, ball(x, y, radius * 0.7)]).puffed()


@sprite(96, 8)
def blast(c, frame):
    """A flash, then billows that cool from the outside in and break up into smoke."""
    reach, size, heat = BLAST[frame]
    random, ramp = Random(11), SMOKE + FIRE[1:]
    middle = 52 - frame
    if frame in (1, 2):
        c.shine(ring(48, middle, 10 + 16 * frame, 10 + 15 * frame, 2.2 - 0.8 * frame), FIRE[6 - frame])
    if frame < 2:
        lengths = [7 + 12 * frame if i % 2 else 14 + 12 * frame + i * 11 % 17 for i in range(30)]
        rays = [pose(48, middle, i * 12)((0, length))[0] for i, length in enumerate(lengths)]
        c.shine(poly(*rays), FIRE[4 - frame])
    for count, share in ((11, 1), (7, 0.58), (2, 0.15)):
        for i in range(count):
            angle, far = tau * (i + random.random() * 0.7) / count, share * (0.8 + 0.25 * random.random())
            radius = size * (0.7 + 0.4 * random.random()) * (share if frame > 5 else 1)
            x, y = 48 + reach * far * cos(angle), middle + reach * far * sin(angle)
            puff = billow(x, y, radius, i * 47 + frame * 12)
            if frame > 4:
                puff -= ball(x - 4 * cos(angle), y - 4 * sin(angle), radius * (frame - 3) * 0.2)
            for p, (nx, ny, nz) in puff.items():
                warmth = heat + 2.2 * (1 - share) + 2.1 * nz - 0.7 * nx - 1.1 * ny - 1.3
                c.glow[p] = ramp[min(7, max(0, int(warmth + 0.6)))]
    for i in range(16 if frame > 1 else 0):
        at, far = pose(48, 50 + frame * frame * 0.1, i * 22.5 + i * 7 % 13), 22 + frame * 2 + i * 5 % 9
        c.shine(line(*at((0, far), (0, far + max(0, 5 - frame)))), FIRE[max(2, 5 - (frame + i % 3) // 3)])
