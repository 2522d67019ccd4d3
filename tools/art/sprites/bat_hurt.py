"""The bat's warning, its pain and its fall: frame 6 recoils, 7 to 9 die and 10 remains."""

from .bat import bat, head, wing
from .canvas import Canvas
from .palette import BONE, PLUM, RED
from .shapes import ball, box, dots, glyph, pose, rod
from .staging import Point, sheet, turned

# The body's place and turn, the head's place and turn, and each wing's bones as in bat.py.
POSES = {
    6: ((24, 26), 14, (26, 19), 18,
        ((-10, 1), (-17, -5), (-21, 10), (-15, 14), (-9, 13)),
        ((-9, -3), (-13, -12), (-21, -6), (-20, 3), (-14, 8))),
    7: ((24, 29), -28, (21, 27), -40,
        ((-9, -5), (-7, -15), (-3, -26), (-12, -22), (-15, -11)),
        ((-10, -3), (-13, -12), (-21, -8), (-18, -1), (-13, 4))),
    8: ((26, 28), 215, (21, 32), -90,
        ((-9, -5), (-8, -13), (-15, -22), (-19, -14), (-14, -4)),
        ((-7, -6), (-10, -12), (-2, -23), (-12, -21), (-15, -8))),
    9: ((26, 42), 215, (19, 39), -20,
        ((-10, -3), (-16, -9), (-22, -17), (-23, -5), (-17, 3)),
        ((-8, -4), (-13, -11), (-18, -18), (-19, -6), (-15, 3))),
    10: ((25, 46), 200, (19, 42), 0,
         ((-11, -1), (-16, -6), (-23, 1), (-19, 2), (-13, 2)),
         ((-9, -2), (-14, -7), (-20, 1), (-16, 2), (-11, 2))),
}


def body(c: Canvas, centre: Point, degrees: float) -> None:
    for flip in (1, -1):
        at = pose(*centre, degrees * flip, flip=flip)
        c.paint(rod(*at((-2, 6, 1.6), (-5, 9, 1), (-3, 12, 0.9))), PLUM)
        c.fill(dots(*at((-3, 13), (-2, 12))), BONE, 5)
    c.paint(rod(*pose(*centre, degrees)((0, 0, 4.6), (0, 3, 4))), PLUM, ink=1)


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
    body(c, centre, degrees)
    with turned(c, (24, 24), neck, nod) as face:
        head(face, 24, 1, 3 if frame < 8 else 0)
        face.glow.clear()
        if frame < 8:
            face.shine(glyph(19, 21, "##.. ..## ##..").paired(24), RED[4 if frame == 6 else 2])
        else:
            face.fill(box(19, 21, 4, 4).paired(24) & face.lit, PLUM, 4)
            face.fill(glyph(19, 21, "#.# .#. #.#").paired(24), PLUM, 0)
