"""The bat. Like every monster: frames 0 to 3 move, 4 winds up and 5 attacks."""

from .palette import BONE, CRIMSON, FLESH, PLUM, RED, WHITE
from .shapes import ball, blob, dots, glyph, line, poly, pose, rod, spline
from .sheet import sprite

# The body's height, then one wing from the body's centre: elbow, wrist and three fingertips.
POSES = (
    (26, (-9, -5), (-10, -16), (-20, -22), (-22, -11), (-17, -2)),
    (24, (-8, -2), (-13, -10), (-23, -6), (-21, 4), (-13, 7)),
    (21, (-8, -2), (-15, 1), (-19, 18), (-13, 17), (-8, 13)),
    (23, (-8, 0), (-12, -8), (-21, 4), (-16, 10), (-10, 10)),
    (27, (-10, -6), (-12, -21), (-23, -25), (-23, -11), (-20, 3)),
    (25, (-10, -4), (-15, -14), (-20, -23), (-23, -13), (-21, 1)),
)


def wing(c, at, elbow, wrist, *tips):
    hip = (-3, 7)
    hem = []
    for a, b in zip(tips, (*tips[1:], hip)):
        sag = tuple((p + q) * 0.39 + w * 0.22 for p, q, w in zip(a, b, wrist))
        hem += spline((a, sag, b))
    skin = c.fill(poly(*at((-3, -3), elbow, wrist, *hem)), FLESH, 3)
    c.shade(poly(*at(wrist, tips[2], hip, elbow)) & skin, -1)
    c.shade(skin.edge(0, 1), 1)
    for tip in tips:
        finger = line(*at(wrist, tip))
        c.shade((finger.moved(1, 0) | finger.moved(0, 1)) & skin, -1)
        c.fill(finger, PLUM, 4)
    c.paint(rod(*at((-3, -2, 1.8), (*elbow, 1.3), (*wrist, 1.1))), PLUM, 1)
    c.fill(line(*at(wrist, (wrist[0] + 1, wrist[1] - 2))), BONE, 5)


def head(c, y, scale, gape):
    for flip in (1, -1):
        at = pose(24, y, 0, scale, flip)
        c.paint(blob(*at((-1, -3), (-3, -8), (-7, -12), (-7, -12), (-7.5, -6), (-5, 0))).puffed(),
                PLUM, ink=2)
        c.fill(poly(*at((-3, -4), (-6, -9), (-5.6, -3))), FLESH, 2)
    at = pose(24, y, 0, scale)
    half = ((0, -5), (-4, -4.5), (-6, -1), (-7.5, 2), (-5.5, 2.5), (-6, 4.5), (-3, 5 + gape / 2),
            (0, 6 + gape))
    c.paint(poly(*at(*half)).paired(24).puffed(), PLUM, -1, shadow=2, ink=1)
    lip = round(y + 3 * scale)
    mouth = c.fill(ball(24, lip, 3.6 * scale, 1.4 + gape * scale).where(lambda _, v: v >= lip),
                   CRIMSON, 0)
    if gape:
        c.shine(mouth.shrunk(), RED[1])
        c.shine(mouth.shrunk(2), RED[2])
        c.shine(dots((22, lip + gape * scale - 1)).paired(24), WHITE[3])
    fang = line((24 - 2.6 * scale, lip), (24 - 2.6 * scale, lip + 1 + gape // 2)).paired(24)
    c.shine(c.fill(fang, BONE, 6), WHITE[4 if gape else 2])
    c.stamp(22, lip - 3, ".55. 4114", FLESH)
    left, top = round(24 - 4.8 * scale), round(y - 2 * scale)
    eye = "35... 4553. .4554 ..33." if gape else "3... 354. .343"
    for tone in (3, 4, 5):
        pixels = glyph(left, top - bool(gape), eye, str(tone)).paired(24)
        c.shade(pixels.moved(0, -1), -3)
        c.shine(c.fill(pixels, CRIMSON, 1), RED[tone - (not gape and tone > 3)])


@sprite(48, 6)
def bat(c, frame):
    y, *bones = POSES[frame]
    for flip in (1, -1):
        at = pose(24, y, flip=flip)
        wing(c, at, *bones)
        foot = (-7, 14) if frame >= 4 else (-3, 13)
        c.paint(rod(*at((-2, 7, 1.6), (*foot, 0.9))), PLUM)
        c.fill(glyph(int(at(foot)[0][0]) - 1, y + foot[1], "### #.#"), BONE, 4)
    c.paint(ball(24, y + 3, 5, 7.5), PLUM, ink=1)
    c.shade(glyph(21, y + 3, "#.##.# ###### .####. .#..#."), 1)
    scale, gape = {4: (1.1, 3), 5: (1.45, 6)}.get(frame, (1, 0))
    head(c, y - 4, scale, gape)
