"""The bat's warning, its pain and its fall: frame 6 recoils, 7 to 9 die and 10 remains."""

from .bat import bat, head, wing
from .canvas import Canvas
from .palette import BONE, PLUM, RED
from .shapes import ball, box, dots, glyph, pose, rod
from .staging import Point, sheet, turned

# The body's place and turn, the head's place and turn, and each wing's bones as in bat.py.
POSES = {
    6: ((25, 26), 14, (27, 19), 24,
        ((-10, 1), (-17, -5), (-21, 10), (-15, 14), (-9, 13)),
        ((-9, -3), (-13, -12), (-21, -6), (-20, 3), (-14, 8))),
    7: ((24, 29), -28, (21, 27), -40,
        ((-9, -5), (-7, -15), (-3, -26), (-12, -22), (-15, -11)),
        ((-10, -3), (-13, -12), (-21, -8), (-18, -1), (-13, 4))),
    8: ((24, 31), 0, (20, 37), -125,
        ((-9, -5), (-6, -13), (-13, -22), (-17, -14), (-13, -4)),
        ((-7, -6), (-10, -12), (-2, -23), (-12, -21), (-15, -8))),
    9: ((25, 40), 75, (19, 41), -70,
        ((-9, -3), (-15, -8), (-22, -14), (-22, -3), (-16, 4)),
        ((-7, -5), (-10, -13), (-17, -18), (-20, -7), (-15, 3))),
    10: ((27, 44), 90, (20, 43), -20,
         ((-10, -1), (-17, -4), (-25, 3), (-20, 4), (-12, 4)),
         ((-6, -4), (-11, -9), (-19, 2), (-14, 4), (-8, 4))),
}


def body(c: Canvas, centre: Point, degrees: float) -> None:
    for flip in (1, -1):
        at = pose(*centre, degrees * flip, flip=flip)
        c.paint(rod(*at((-2, 6, 1.6), (-5, 9, 1), (-3, 12, 0.9))), PLUM)
        c.fill(dots(*at((-3, 13), (-2, 12))), BONE, 5)
    c.paint(rod(*pose(*centre, degrees)((0, 0, 4.6), (0, 5, 4))), PLUM, ink=1)


@sheet("bat", 48, 11)
def hurt_bat(c: Canvas, frame: int) -> None:
    if frame < 6:
        bat(c, frame)
        if frame == 4:
            # Eyes alone are too small a cue in the dark, so the raised wings flush.
            wings = (box(1, 1, 46, 34) & c.lit) - ball(24, 24, 9, 15)
            c.shine(wings.where(lambda *p: c.lit[p] == (PLUM, 4)), RED[2])
            c.shine((wings.edge(0, -1) - ball(24, 24, 11, 17)), RED[3])
        return
    centre, degrees, neck, nod, *wings = POSES[frame]
    for flip, bones in zip((1, -1), wings):
        wing(c, pose(*centre, flip=flip), *bones)
    body(c, centre, 180 + 35 if frame == 8 else degrees * (-1 if frame > 8 else 1))
    with turned(c, (24, 24), neck, nod) as face:
        head(face, 24, 1, 3 if frame < 8 else 0)
        face.glow.clear()
        if frame < 8:
            face.shine(glyph(19, 21, "##.. ..## ##..").paired(24), RED[4 if frame == 6 else 2])
