"""The rest of the Snuffer's frames: 6 pain, 7 to 10 his fall, 11 to 14 his other attacks."""

from .boss import arm, bell, belt, boss, fist, furnace, head, pauldron, skirts, staff
from .canvas import Canvas
from .effects import core, embers, flame
from .palette import BRASS, CRIMSON, IRON, LAMP, NIGHT, STEEL
from .shapes import ball, blob, box, line, poly, pose, ring, rod
from .staging import Point, burst, sheet, turned

Arm = tuple[Point, Point]  # The elbow and the hand.


def trunk(c: Canvas, x: int, y: int, lean: float, *arms: Arm, roar: bool = False) -> None:
    """All below the head. The chest is at (x, y), and leans clockwise from the belt."""
    skirts(c, min(x + 4, 60), min(y, 55), 0)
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
    for i, degrees in enumerate(range(15, 375, 45)):
        ray = poly(*pose(57, 60, degrees)((-2.4, 8), (2.4, 8), (0, 44 - 12 * (i % 2))))
        c.shine(ray, LAMP[3])
        c.shine(ray.shrunk(), LAMP[5])
    core(c, 57, 60, 10, tones=(4, 5))


def kneel(c: Canvas) -> None:
    robe(c, 88, 42)
    with turned(c, (60, 51), (62, 71), 7) as chest:
        chest.paint(ball(60, 58, 25, 24), NIGHT, 1)
        furnace(chest, 60, 51, 0.3, False)
        for flip in (1, -1):
            arm(chest, (60 + 25 * flip, 50), (60 + 32 * flip, 65), (60 + 30 * flip, 80))
            fist(chest, 60 + 30 * flip, 81)
        for flip in (1, -1):
            pauldron(chest, 60, 51, flip, 0.5)
    face(c, (66, 56), 16, False)
    bell(c, 19, 81, 4, 1)
    embers(c, 62, 50, 30, 40, 14, 0.2)


def robe(c: Canvas, top: float, width: float) -> None:
    """The skirts, spread over the floor."""
    cloth = blob((62, top - 2), (62 - width * 0.6, top + 2), (62 - width, 112), (62 - width, 112),
                 (62 + width, 112), (62 + width, 112), (62 + width * 0.6, top + 2))
    c.paint(cloth.puffed(0.6).pleated(62, top - 25, 5, 0.7), NIGHT, 1)
    tabard = poly((54, top), (70, top), (74, 112), (50, 112))
    c.paint(tabard.pleated(62, 60, 6, 0.35), CRIMSON, ink=2)


def wreck(c: Canvas, sunk: int) -> None:
    """Empty armour on the robe. It has `sunk` pixels yet to settle."""
    robe(c, 99 - sunk, 47)
    with turned(c, (60, 51), (76, 96 - sunk * 0.8), 14, (1, 0.85)) as chest:
        furnace(chest, 60, 51, 0.3, False)
        if not sunk:
            chest.glow.clear()
    for flip, x in ((1, 44), (-1, 96)):
        with turned(c, (60 - 23 * flip, 44), (x, 105 - sunk), -20 * flip) as plates:
            pauldron(plates, 60, 51, flip, 0)
            plates.glow.clear()
    with turned(c, (56, 56), (55, 97 - sunk * 1.2), -32, (0.9, 0.85)) as skull:
        head(skull, 56, 56, False)
        skull.glow = {p: LAMP[2] for p in skull.glow if sunk}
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
    for flip in (1, -1):
        arm(c, *pose(56, 0, flip=flip)((-30, 58), (-46, 73), (-33, 90)))
        pauldron(c, 56 - 10 * flip, 63, flip, 0)
    face(c, (56, 38), 0, False, (1.1, 0.8))
    belly = c.paint(ball(56, 70, 31, 27), IRON, gloss=True, ink=3)
    c.mottle(belly.shrunk(2), 2, 24)
    for degrees in range(0, 360, 45):
        at = pose(56, 70, degrees)
        c.shine(c.fill(line(*at((0, 17), (0, 30))) & belly, IRON, 0), LAMP[2])
        c.rivets(IRON, *at((8, 21)))
    c.paint(ring(56, 70, 16, 16, 2.2), BRASS, gloss=True, ink=2)
    door = c.fill(ball(56, 70, 14), IRON, 0)
    core(c, 56, 70, 14, tones=(3, 4, 5, 5))
    for dx in (-9, -1, 7):
        c.paint(box(56 + dx, 55, 2, 30).bevelled() & door, IRON, -1, shadow=0)
    c.shine(belly.rim(), LAMP[2])
    staff(c, (106, 96), (56, 99), (22, 92), (15, 86))
    bell(c, 14, 86, 0, 0.8)
    fist(c, 27, 92)
    fist(c, 87, 96)
    for degrees in (105, 125, 145, 215, 235, 255):
        at = pose(56, 70, degrees)
        c.shine(poly(*at((0, 54), (1.4, 39), (0, 34), (-1.4, 39))), LAMP[4])


def spit(c: Canvas) -> None:
    trunk(c, 60, 59, 0, ((24, 62), (25, 78)), ((97, 62), (99, 78)))
    staff(c, (27, 109), (25, 78), (24, 40), (22, 29), (17, 26), (14, 31))
    bell(c, 14, 32, 0, 0.9)
    for x in (25, 99):
        fist(c, x, 78)
    face(c, (60, 46), 0, True, (1.3, 1.25))
    burst(c, (60, 68), 28, LAMP)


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
    """Every candle that he has put out takes fire again."""
    for dx, tall, phase in ((-27, 30, 0.7), (27, 30, 0.9), (-15, 40, 0.8), (15, 40, 0.6)):
        flame(c, 58 + dx, 45, ((0, 8, tall, dx * 0.2, phase),), 0)
    trunk(c, 58, 59, 0, ((20, 66), (14, 54)), ((95, 66), (99, 52)), roar=True)
    staff(c, (40, 108), (14, 54), (13, 48))
    with turned(c, (56, 56), (13, 49), 180) as cone:
        bell(cone, 56, 56, 0, 0.8)
    flame(c, 13, 24, ((0, 6, 21, 0, 0.9),), 0)
    fist(c, 16, 58)
    open_hand(c, 99, 48, 8, 0.95)
    face(c, (58, 33), 0, True, (1.15, 1.1))
    maw = blob((58, 38), (51, 39), (52, 49), (58, 54), (64, 49), (65, 39))
    c.fill(maw.grown(), IRON, 0)
    c.shine(maw, LAMP[4])
    c.shine(maw.shrunk(2), LAMP[5])
    for x in (53.5, 58, 62.5):
        c.paint(poly((x - 2, 37), (x + 2, 37), (x, 44)), IRON, shadow=0)
    for x in (55, 61):
        c.paint(poly((x - 2, 55), (x + 2, 55), (x, 48)), IRON, shadow=0)
    embers(c, 58, 34, 46, 30, 12, 0.1)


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
