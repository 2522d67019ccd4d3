"""The dagger's charged strike: frames 4 and 5 draw back, and 6 to 8 slash across the view."""

from .canvas import Canvas
from .effects import glint
from .hands import blade, glove, hand_dagger
from .palette import ICE
from .shapes import line, poly, pose, spline
from .staging import Point, sheet

# The fist's place and turn, the blade's turn, the forearm's turn, and how near they are.
POSES = ((62, 67, 8, 10, -12, 1.03), (62, 76, 28, 25, 4, 1.12), (52, 64, -18, -30, -22, 1.05),
         (56, 66, -48, -70, -8, 0.98), (55, 82, -68, -96, -20, 0.9))

# A streak's outer and inner edges, each from its tail to the blade.
STREAKS = {
    6: (((94, 34), (78, 12), (50, 4), (21, 10)), ((94, 34), (76, 26), (56, 27), (39, 38))),
    7: (((94, 24), (66, 11), (26, 18), (2, 46)), ((94, 24), (70, 25), (46, 36), (32, 56))),
    8: (((62, 30), (30, 36), (8, 56), (3, 85)), ((62, 30), (33, 41), (16, 59), (13, 85))),
}


def streak(c: Canvas, outer: tuple[Point, ...], inner: tuple[Point, ...], heat: int) -> None:
    def edge(share: float) -> list[Point]:
        return [(x + (u - x) * share, y + (v - y) * share)
                for (x, y), (u, v) in zip(spline(outer), spline(inner))]

    # Gaps between the inner bands read as speed, and let the monster show through.
    for near, far, start, tone in ((0.86, 0.96, 9, 1), (0.64, 0.77, 5, 2), (0, 0.54, 0, 2),
                                   (0, 0.38, 0, 3), (0, 0.2, 0, 4)):
        band = poly(*edge(near)[start:], *reversed(edge(far)[start + 2:]))
        c.shine(band, ICE[tone + heat])


@sheet("hand_dagger", 96, 9)
def slashing_dagger(c: Canvas, frame: int) -> None:
    if frame < 4:
        hand_dagger(c, frame)
        return
    x, y, turn, point, elbow, near = POSES[frame - 4]
    at = pose(x, y, point, near)
    if frame in STREAKS:
        streak(c, *STREAKS[frame], -1 if frame == 8 else 1)
    glove(c, pose(x, y, turn, near), elbow, lambda: blade(c, at))
    if frame < 8:
        c.shine(line(*at((0, -21), (0, -36))), ICE[3 if frame == 4 else 5])
    if 4 < frame < 8:
        c.shine(line(*at((-4.4, -22), (-5, -39), (-3, -50), (0, -58))), ICE[4])
    if frame == 5:
        (u, v), = at((-2, -47))
        c.shine(line((u - 3, v - 3), (u + 3, v + 3)) | line((u - 3, v + 3), (u + 3, v - 3)), ICE[3])
        c.shine(poly(*[pose(int(u) + 0.5, int(v) + 0.5, a)((0, 2.6 if a % 90 else 11))[0]
                       for a in range(0, 360, 45)]), ICE[5])
        glint(c, u, v, 12, ICE)
