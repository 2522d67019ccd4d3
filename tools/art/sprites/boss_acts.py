"""The rest of the Snuffer's frames: 6 pain, 7 to 10 his fall, 11 to 14 his other attacks."""

from .boss import arm, bell, belt, boss, fist, furnace, head, pauldron, skirts, staff
from .canvas import Canvas
from .effects import core, embers, flame, glint
from .palette import BRASS, CRIMSON, IRON, LAMP, NIGHT, STEEL
from .shapes import ball, blob, box, line, poly, pose, ring, rod, tube
from .staging import Point, sheet, turned

Arm = tuple[Point, Point]  # The elbow and the hand.


def trunk(c: Canvas, x: int, y: int, lean: float, *arms: Arm, roar: bool = False) -> None:
    """All below the head. The chest is at (x, y), and leans clockwise from the belt."""
    skirts(c, x, y + (6 if lean else 0), 0)
    for side, (elbow, hand) in zip((-1, 1), arms):
        arm(c, pose(x, y + 22, lean)((25 * side, -27))[0], elbow, hand)
    with turned(c, (60, 73), (x, y + 22), lean) as chest:
        chest.paint(ball(60, 55, 25, 21), NIGHT, 1)
        furnace(chest, 60, 51, 0.3, roar)
        for flip in (1, -1):
            pauldron(chest, 60, 51, flip, 0)
    belt(c, x, y + 22, 0)


def face(c: Canvas, at: Point, degrees: float, roar: bool, stretch: Point = (1, 1)) -> None:
    with turned(c, (56, 56), at, degrees, stretch) as part:
        head(part, 56, 56, roar)


def rays(c: Canvas, centre: Point, near: float, far: float, angles: range) -> None:
    """Spikes of light, broad at `near` and sharp at `far`."""
    for i, degrees in enumerate(angles):
        tip = far + (near - far) * 0.3 * (i % 2)
        spike = poly(*pose(*centre, degrees)((-1.8, near), (1.8, near), (0, tip)))
        c.shine(spike, LAMP[3])
        c.shine(spike.shrunk(), LAMP[5])


def open_hand(c: Canvas, x: float, y: float, degrees: float, size: float) -> None:
    at = pose(x, y, degrees, size)
    c.paint(ball(x, y, 6 * size, 6.5 * size), IRON, gloss=True, ink=3)
    for knuckle, tip in (((-8, 0), (-11, -5)), ((-5, -10), (-6, -15)), ((-0.5, -11), (-0.5, -17)),
                         ((4, -10), (5, -15.5)), ((7, -6), (9.5, -10.5))):
        root = knuckle[0] * 0.55, knuckle[1] * 0.45
        c.paint(rod(*at((*root, 1.8), (*knuckle, 1.7), (*tip, 0.9))), STEEL, ink=2, shadow=0)
        c.paint(ball(*at((*knuckle, 1.8))[0]), STEEL, gloss=True, ink=1, shadow=0)


def swipe_cue(c: Canvas) -> None:
    """Heat the raised staff and bell, so that the dark does not hide them."""
    c.shine(line((41, 15), (79, 10)), LAMP[4])
    c.shine(line((93, 8), (105, 6)), LAMP[4])
    cone = box(1, 8, 31, 33).where(lambda *p: p in c.lit and c.lit[p][0] == BRASS)
    c.shine(cone.rim(), LAMP[4])


def pain(c: Canvas) -> None:
    trunk(c, 60, 53, 12, ((29, 55), (30, 66)), ((96, 68), (100, 54)))
    face(c, (72, 31), 24, False)
    staff(c, (43, 108), (30, 66), (22, 36), (18, 24), (13, 22), (11, 27))
    bell(c, 14, 28, -8, 0.9)
    fist(c, 30, 66)
    open_hand(c, 100, 50, 10, 0.85)


def stagger(c: Canvas) -> None:
    trunk(c, 58, 55, -9, ((22, 60), (15, 46)), ((92, 56), (98, 40)), roar=True)
    face(c, (50, 32), -22, True)
    open_hand(c, 15, 43, -15, 0.9)
    open_hand(c, 98, 37, 15, 0.9)
    staff(c, (70, 108), (40, 86), (24, 74), (19, 75))
    bell(c, 19, 75, 0, 1)
    rays(c, (57, 60), 8, 40, range(15, 375, 45))
    core(c, 57, 60, 11)


def kneel(c: Canvas) -> None:
    robe(c, 88, 42)
    with turned(c, (60, 51), (62, 71), 7) as chest:
        chest.paint(ball(60, 58, 25, 24), NIGHT, 1)
        furnace(chest, 60, 51, 0.3, False)
        for flip in (1, -1):
            arm(chest, (60 + 25 * flip, 46), (60 + 32 * flip, 62), (60 + 30 * flip, 78))
            fist(chest, 60 + 30 * flip, 81)
            pauldron(chest, 60, 51, flip, 0.5)
    face(c, (66, 56), 16, False)
    bell(c, 19, 81, 12, 1)
    embers(c, 62, 50, 30, 40, 14, 0.2)


def robe(c: Canvas, top: float, width: float) -> None:
    """The skirts, spread over the floor."""
    cloth = blob((62, top - 2), (62 - width * 0.6, top + 2), (62 - width, 112), (62 - width, 112),
                 (62 + width, 112), (62 + width, 112), (62 + width * 0.6, top + 2))
    c.paint(cloth.puffed(0.6).pleated(62, top - 25, 5, 0.7), NIGHT, 1)
    c.paint(poly((54, top), (70, top), (74, 112), (50, 112)).pleated(62, 60, 6, 0.35), CRIMSON, ink=2)


def wreck(c: Canvas, sunk: int) -> None:
    """Empty armour on the robe. It has `sunk` pixels yet to settle."""
    robe(c, 99 - sunk, 47)
    with turned(c, (60, 51), (72, 99 - sunk), 14, (1, 0.85)) as chest:
        furnace(chest, 60, 51, 0.3, False)
        if not sunk:
            chest.glow.clear()
    for flip, x in ((1, 44), (-1, 92)):
        with turned(c, (60 - 23 * flip, 44), (x, 105 - sunk), -20 * flip) as plates:
            pauldron(plates, 60, 51, flip, 0)
            plates.glow.clear()
    with turned(c, (56, 56), (56, 100 - sunk * 1.3), -32, (0.9, 0.85)) as skull:
        head(skull, 56, 56, False)
        skull.glow = {p: LAMP[1] for p in skull.glow if sunk}
    staff(c, (106, 108), (70, 110), (30, 107))
    with turned(c, (56, 56), (32, 103), 100) as cone:
        bell(cone, 56, 56, 0, 0.9)
        cone.glow.clear()
    fist(c, 84, 108)
    if sunk:
        embers(c, 62, 76, 34, 44, 12, 0.6, seed=5)


def inhale(c: Canvas) -> None:
    """He squats and swells into a ball, and the air streams into the furnace."""
    skirts(c, 57, 66, 0)
    face(c, (56, 36), 0, False, (1, 0.75))
    for flip in (1, -1):
        at = pose(56, 0, flip=flip)
        arm(c, *at((-30, 54), (-47, 70), (-33, 86)))
        pauldron(c, 56 - 9 * flip, 59, flip, 0)
    with turned(c, (56, 56), (56, 67), 0, (1.6, 1.5)) as chest:
        furnace(chest, 56, 52, 0.5, True)
    belt(c, 56, 91, 0)
    staff(c, (108, 88), (56, 92), (20, 88), (14, 86))
    bell(c, 14, 86, 0, 0.8)
    for x in (27, 87):
        fist(c, x, 88)
    core(c, 56, 68, 14, tones=(4, 5))
    c.shine(ring(56, 68, 22, 21, 0.8), LAMP[3])
    for degrees in range(75, 300, 30):
        c.shine(poly(*pose(56, 68, degrees)((0, 25), (1.5, 44), (-1.5, 44))) if degrees != 165
                and degrees != 195 else {}, LAMP[3])


def spit(c: Canvas) -> None:
    trunk(c, 60, 59, 0, ((24, 62), (25, 78)), ((97, 62), (99, 78)))
    staff(c, (27, 109), (25, 78), (24, 40), (22, 29), (17, 26), (14, 31))
    bell(c, 14, 32, 0, 0.9)
    for x in (25, 99):
        fist(c, x, 78)
    face(c, (60, 46), 0, True, (1.3, 1.25))
    rays(c, (60, 65), 8, 31, range(-120, 121, 30))
    core(c, 60, 65, 13)


def reach(c: Canvas) -> None:
    """He leans away behind one huge, open hand."""
    trunk(c, 48, 58, -12, ((14, 72), (21, 86)))
    face(c, (38, 37), -10, False)
    staff(c, (62, 108), (21, 86), (14, 81))
    bell(c, 14, 82, 0, 0.9)
    fist(c, 26, 88)
    c.paint(rod((68, 52, 7), (84, 64, 8)), NIGHT, 1, ink=2)
    c.paint(rod((84, 64, 8), (87, 46, 9)), IRON, gloss=True, ink=2)
    with turned(c, (0, 0), (0, 0)) as hand:
        open_hand(hand, 87, 38, 4, 2)
        hand.shine((box(0, 0, 112, 112) & hand.lit).rim(), LAMP[4])
        hand.fill(ball(87, 40, 6), NIGHT, 0)
        hand.shine(ring(87, 40, 6, 6, 1), LAMP[5])


def roar(c: Canvas) -> None:
    flame(c, 58, 44, ((0, 13, 40, 0, 0.9), (-17, 8, 33, -7, 0.7), (17, 8, 33, 7, 0.6)), 0)
    trunk(c, 58, 53, 0, ((18, 48), (14, 28)), ((97, 48), (100, 28)), roar=True)
    staff(c, (98, 109), (101, 60), (100, 28), (100, 6))
    fist(c, 100, 28)
    open_hand(c, 14, 24, -8, 1)
    face(c, (58, 31), 0, True, (1.1, 1))
    c.shine(c.fill(blob((58, 36), (52, 37), (53, 46), (58, 50), (63, 46), (64, 37)), IRON, 0), LAMP[5])
    for x in (53, 57, 61):
        c.paint(poly((x - 1, 35), (x + 3, 35), (x + 1, 42)), IRON, shadow=0)
    rays(c, (58, 60), 12, 30, range(-100, 101, 40))
    bell(c, 19, 81, 0, 1)
    c.paint(tube((19, 81, 0.8), (30, 79, 0.8), (39, 74, 0.8)), IRON, 1)
    glint(c, 58, 59, 6)


@sheet("boss", 112, 15)
def acting_boss(c: Canvas, frame: int) -> None:
    if frame < 6:
        boss(c, frame)
        if frame == 4:
            swipe_cue(c)
    elif frame in (9, 10):
        wreck(c, 12 * (10 - frame))
    else:
        {6: pain, 7: stagger, 8: kneel, 11: inhale, 12: spit, 13: reach, 14: roar}[frame](c)
