"""The fire moth: pale and furred, with an ember in each wing. It dies by burning up."""

from math import sin

from .canvas import Canvas
from .effects import core, embers, flame
from .palette import FIRE, IRON, ramp
from .shapes import Shape, ball, blob, dots, line, pose, rod, spline, union
from .staging import Place, sheet, turned

DOWN = ramp("1a1210 3a2e28 54463a 6c6050 827864 948c78 a29c8c")
OCHRE = ramp("1a0f0c 341e16 4c2c1a 663e20 7c5228 8e6834 9c8050")

# The thorax's height, the wings' lift in degrees and their spread, and the eye-spots' heat.
POSES = ((24, 8, 1, 0), (23, -8, 0.92, 0), (21, -26, 0.74, 0), (23, -6, 0.86, 0), (27, 30, 1, 2),
         (22, -14, 1, 1), (24, 22, 0.62, -1), (25, 12, 0.95, 1), (31, 26, 0.8, 0), (41, 8, 0.9, -1))
FORE = ((-1, -3), (-8, -10), (-18, -13), (-22, -11), (-21, -3), (-17, 3), (-8, 3), (-1, 2))
HIND = ((-1, 0), (-10, 1), (-17, 5), (-16, 11), (-12, 14), (-11, 20), (-11, 20), (-7, 14), (-2, 8))


def wings(c: Canvas, at: Place, heat: int) -> None:
    for outline, spot in ((HIND, (-10.5, 8, 2.1)), (FORE, (-14, -5, 3.1))):
        wing = c.paint(blob(*at(*outline)).puffed(0.35), DOWN, 1, ink=2)
        for tip in outline[2:6]:
            c.shade(line(*at((-2, 0), tip)) & wing, -1)
        (x, y, r), (root, v) = at(spot, (0, 0))
        c.stain((wing - wing.shrunk(2)) - ball(root, v, abs(x - root) + 3, 12), OCHRE)
        c.stain(ball(root, v, 7.5) & wing, OCHRE, -1)
        c.fill(ball(x, y, r + 1.2) & wing, OCHRE, 1)
        c.fill(ball(x, y, r), OCHRE, 5)
        core(c, x, y, r + heat * 0.4, ramp=FIRE, tones=(2 + heat // 2, 3 + heat, 3 + heat))
        if heat < 2:
            c.fill(dots((x, y), (x, y - 1)), OCHRE, 0)
        else:
            c.shine(wing.rim() - ball(root, v, 8), FIRE[3])


def antenna(c: Canvas, at: Place) -> None:
    stem = spline(((-1, -7), (-2.5, -12), (-5, -16), (-9, -18)), steps=2)
    for x, y in stem[2:]:
        c.fill(line(*at((x - 2, y + 1), (x, y), (x + 1.5, y - 2))), DOWN, 6)
    c.fill(line(*at(*stem)), OCHRE, 4)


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
    eyes = c.fill(ball(*at((-2.4, -3.6, 1.7))[0]).paired(24), IRON, 1)
    if heat >= 0:
        c.shine(eyes if heat else eyes.edge(0, -1), FIRE[3 + heat])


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
            return [(24 + flip * u * spread * 0.96, y + v, *r)
                    for u, v, *r in pose(0, 0, lift)(*points)]
        wings(c, at, heat)
    body(c, y, heat, 1.2 if frame == 5 else 1)


def remains(c: Canvas) -> None:
    c.paint(ball(24, 48, 20, 3), IRON)
    for flip, lift in ((1, -12), (-1, 12)):
        with turned(c, (24, 24), (24, 45), 0, (flip, 0.6)) as wing:
            wings(wing, pose(24, 24, lift), 0)
            scorch(wing, 24, 20, False)
            wing.glow.clear()
    with turned(c, (24, 24), (22, 44), -80, (0.9, 0.8)) as husk:
        body(husk, 24, -1)


@sheet("moth", 48, 11)
def moth(c: Canvas, frame: int) -> None:
    if frame == 10:
        remains(c)
        return
    y = POSES[frame][0]
    with turned(c, (24, y), (24, y), {6: 24, 7: -12, 8: -38}.get(frame, 0)) as whole:
        flying(whole, frame)
        if frame > 6:
            scorch(whole, y, (19, 15, 16)[frame - 7], True)
    if frame in (7, 8):
        for x, phase in ((10, 0.2), (37, 0.7)):
            flame(c, x + (24 - x) * 0.25 * (frame - 7), y - 3, ((0, 3.5, 15, 0, phase),), 0, FIRE)
    if frame == 5:
        flame(c, 24, 44, ((0, 5, 17, 0, 0.8), (-5, 3, 11, -4, 0.6), (5, 3, 11, 4, 0.7)), 0, FIRE)
    if frame < 4:
        embers(c, 24, 34, 14, -11, 3, frame / 4, ramp=FIRE)
    elif frame > 5:
        embers(c, 24, y, 19, 20, 9, frame / 7, ramp=FIRE)
