"""The fire moth: pale and furred, with an ember in each wing. It dies by burning up."""

from math import sin

from .canvas import Canvas
from .effects import core, embers, flame
from .palette import FIRE, IRON, ramp
from .shapes import Shape, ball, blob, dots, line, pose, rod, union
from .staging import Place, burst, sheet, turned

DOWN = ramp("16100e 30261f 463a30 5c5244 706656 827a68 928c7c")
OCHRE = ramp("1a0f0c 341e16 4c2c1a 663e20 7c5228 8e6834 9c8050")

# The thorax's height, the wings' lift in degrees and their spread, and the eye-spots' heat.
POSES = ((26, 10, 1, 0), (25, -10, 0.95, 0), (23, -36, 0.8, 0), (25, 2, 0.68, 0), (27, 17, 1.12, 2),
         (23, -20, 1, 1), (24, 14, 0.7, -1), (25, 4, 0.95, 1), (29, 10, 0.9, 0), (37, -8, 1, -1))
FORE = ((-1, -3), (-8, -10), (-18, -13), (-22, -11), (-21, -3), (-17, 3), (-8, 3), (-1, 2))
HIND = ((-1, 0), (-10, 1), (-17, 5), (-16, 11), (-12, 14), (-11, 20), (-11, 20), (-7, 14), (-2, 8))


def wings(c: Canvas, at: Place, heat: int) -> None:
    for outline, spot in ((HIND, (-10.5, 8, 2.1)), (FORE, (-14, -5, 3.1))):
        wing = c.paint(blob(*at(*outline)).puffed(0.35), DOWN, 1, ink=2)
        for tip in outline[2:6]:
            c.shade(line(*at((-2, 0), tip)) & wing, -1)
        (x, y, r), (root, v) = at(spot, (0, 0))
        c.stain((wing - wing.shrunk(2)) - ball(root, v, abs(x - root) + 3, 12), OCHRE)
        c.stain(ball(root, v + 1, 8, 10) & wing, OCHRE, -3)
        c.fill(ball(x, y, r + 1.2) & wing, OCHRE, 1)
        c.fill(ball(x, y, r), OCHRE, 5)
        core(c, x, y, r + heat * 0.4, ramp=FIRE, tones=(2 + heat // 2, 3 + heat, 3 + heat))
        if heat < 2:
            c.fill(dots((x, y), (x, y - 1)), OCHRE, 0)
        else:
            c.shine(wing.rim() - ball(root, v, 8), FIRE[3])


def antenna(c: Canvas, at: Place) -> None:
    plume = blob(*at((-2, -8), (-6.5, -12), (-9.5, -19), (-9.5, -19), (-3, -16), (-1, -11)))
    c.paint(plume, OCHRE, 2, ink=3)
    c.fill(plume.where(lambda _, y: y % 2), DOWN, 6)
    c.erase(plume.edge(-1, 0).where(lambda _, y: y % 2 == 0) | plume.edge(1, 0)
            .where(lambda _, y: y % 2 == 0))
    c.fill(line(*at((-1.5, -6), (-3.5, -12), (-8, -18))), OCHRE, 3)


def body(c: Canvas, y: int, heat: int, size: float = 1) -> None:
    at = pose(24, y, 0, size)
    belly = c.paint(rod(*at((0, 3, 3), (0, 8, 3.3), (0, 13, 1.4))), DOWN, ink=2)
    for v in (6, 9, 12):
        band = c.fill(line(*at((-4, v), (4, v))) & belly, OCHRE, 2)
        if heat >= 0:
            c.shine(band, FIRE[1 + heat])
    ruff = union(rod(*pose(24, y, a, size)((0, 0, 3), (0, 5.4, 0.6))) for a in range(0, 360, 40))
    c.paint(ruff.paired(24).puffed(), DOWN, 1, ink=2)
    for flip in (1, -1):
        antenna(c, pose(24, y, 0, size, flip))
    c.paint(ball(*at((0, -4, 3.4))[0]), DOWN, 1, ink=1)
    eyes = c.fill(ball(*at((-2.8, -3.8, 2))[0]).paired(24), IRON, 0)
    if heat >= 0:
        c.shine(eyes - eyes.edge(0, -1), FIRE[2 + heat])


def scorch(c: Canvas, y: float, reach: float, hot: bool) -> None:
    """Burn away all that is further than about `reach` from the thorax."""
    whole: Shape = dots(*c.lit)
    kept = whole.where(lambda u, v: abs(complex(u - 23.5, v - y))
                       < reach + 1.8 * sin(u * 0.9) + 1.8 * sin(v * 0.8))
    burnt = whole - kept
    c.erase(dots(*c.glow) - kept | burnt)
    c.stain(burnt.grown().grown() & kept, IRON, -2)
    if hot:
        c.shine(burnt.grown() & kept, FIRE[3])


def flying(c: Canvas, frame: int) -> None:
    y, lift, spread, heat = POSES[frame]
    for flip in (1, -1):
        def at(*points: tuple[float, ...], flip: int = flip) -> list[tuple[float, ...]]:
            return [(24 + flip * u * spread * 0.92, y + v, *r)
                    for u, v, *r in pose(0, 0, lift)(*points)]
        wings(c, at, heat)
    body(c, y, heat, 1.1 if frame == 5 else 1)


def remains(c: Canvas) -> None:
    """One wing has escaped the fire, and stands out of the ash."""
    with turned(c, (24, 24), (24, 47), 0, (-0.9, 0.9)) as wing:
        wings(wing, pose(24, 24, 4), 0)
        wing.glow.clear()
    with turned(c, (24, 24), (23, 48), 0, (0.9, 0.6)) as stump:
        wings(stump, pose(24, 24, 4), 0)
        scorch(stump, 24, 18, False)
        stump.glow.clear()
    c.mottle(c.paint(ball(23, 49, 17, 4), IRON, -3, ink=2), 1, 8)
    antenna(c, pose(21, 46, -12, 0.8))
    c.paint(rod((22, 45, 2.6), (32, 46, 2)), DOWN, -1, ink=3)
    c.paint(ball(20, 44, 3.2), DOWN, 1, ink=3)
    c.fill(ball(19, 44, 1.5), IRON, 0)


@sheet("moth", 48, 11)
def moth(c: Canvas, frame: int) -> None:
    if frame == 10:
        remains(c)
        return
    y = POSES[frame][0]
    with turned(c, (24, y), (24, y), {6: 24, 7: -12, 8: -38}.get(frame, 0)) as whole:
        flying(whole, frame)
        if frame > 6:
            scorch(whole, y, (20, 16, 14)[frame - 7], True)
    if frame in (7, 8):
        for x, phase in ((10, 0.2), (37, 0.7)):
            flame(c, x + (24 - x) * 0.25 * (frame - 7), y - 3, ((0, 3.5, 15, 0, phase),), 0, FIRE)
    if frame == 5:
        burst(c, (24, 29), 13, FIRE)
    if frame < 4:
        embers(c, 24, 34, 14, -11, 3, frame / 4, ramp=FIRE)
    elif frame > 5:
        embers(c, 24, y, 19, 20, 9, frame / 7, ramp=FIRE)
