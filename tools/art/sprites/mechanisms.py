"""Levers, plates, bars and the shooter. Frame 0 is at rest and frame 1 is working."""

from .effects import core
from .palette import BONE, BRASS, CRIMSON, FIRE, GOLD, IRON, LAMP, MOSS, RUST, STEEL, STONE, WOOD
from .parts import block, plinth
from .shapes import ball, blob, box, glyph, lathe, line, poly, pose, ring, rod, tube, union
from .sheet import sprite


@sprite(48, 2)
def lever(c, on):
    cog = union(poly(*pose(24, 39, i * 30 + on * 15)((-1.4, -13), (1.4, -13), (2.2, -9), (-2.2, -9)))
                for i in range(12)) | ball(24, 39, 10.5)
    c.paint(cog.bevelled() & box(0, 0, 48, 44), BRASS)
    at = pose(24, 39, 32 if on else -32)
    c.paint(rod(*at((0, 0, 2), (0, -20, 1.6))), STEEL, gloss=True, ink=2)
    grip = c.paint(rod(*at((0, -20, 2.3), (0, -28, 2.3))), CRIMSON)
    for v in (-21, -24, -27):
        c.shade(line(*at((-3, v), (3, v - 1))) & grip, -1)
    knob = c.paint(ball(*at((0, -31, 3.7))[0]), BRASS, 1, gloss=True, ink=1)
    c.shine(knob.edge(0, -1), GOLD[2 + on])
    c.paint(ball(24, 41, 8).bevelled() & box(0, 0, 48, 43), IRON, ink=2)
    eye = c.paint(ball(24, 38, 3), BRASS, gloss=True, ink=1)
    if on:
        c.shine_form(eye, GOLD, 1)
    plinth(c, 24, 48, (16, 4))
    block(c, 11, 41, 26, 3, IRON, 1)
    c.rivets(BRASS, (13, 42), (34, 42))


def slab(c, down, ramp):
    """A slab in an iron kerb, seen from above. It sinks into its own shadow."""
    c.paint(box(5, 5, 54, 54).bevelled(), IRON)
    c.mottle(box(5, 5, 54, 54), 9, 50, 0, ramp=RUST)
    c.rivets(BRASS, *[(x, y) for x in (7, 31, 56) for y in (7, 31, 56) if (x, y) != (31, 31)])
    gap = c.fill(box(10, 10, 44, 44), IRON, 0)
    top = box(11, 11, 42, 42)
    if down:
        c.shine(gap - top, GOLD[2])
        c.fill(top, ramp, 3)
        c.shade(top.edge(-3, -3), -2)
    else:
        c.fill(top, ramp, 4)
        c.shade(top.edge(2, 2), -2)
        c.shade(top.edge(-2, -2) - top.edge(1, 1), 1)
    for seed, change in ((21, -1), (34, 1), (57, -1)):
        c.mottle(top.shrunk(3), seed, 14, change, (3, 1))
    c.groove(line((44, 13), (45, 16), (49, 18)) | line((13, 45), (16, 46), (18, 50)))


def plate_mark(c, mark, down):
    c.paint(mark.bevelled(), BRASS, 1, ink=2, shadow=0)
    c.shine(mark if down else mark.shrunk(), GOLD[3 if down else 2])
    if down:
        c.shine(mark.shrunk(), GOLD[4])


@sprite(64, 2)
def plate(c, down):
    slab(c, down, STONE)
    plate_mark(c, ring(32, 32, 13.5, 13.5, 1.8) | ball(32, 32, 5.5), down)


@sprite(64, 2)
def plate_crate(c, down):
    """Marked with a crate's frame and braces."""
    slab(c, down, WOOD)
    braces = rod((20, 20, 1.5), (44, 44, 1.5)).paired(32)
    plate_mark(c, (box(17, 17, 30, 30) - box(20, 20, 24, 24)) | braces, down)


@sprite(64)
def bars(c, _):
    """Everything runs past the frame's edges, so that it tiles."""
    for x in range(-8, 80, 16):
        bar = c.paint(lathe(x, (-4, 2), (68, 2)), IRON, -1, gloss=True)
        c.mottle(bar & box(0, 3, 64, 55) or bar, x, 4, 0, (2, 3), RUST)
    y = 52  # One rail, set low, so that none hides what stands behind at the height of the eye.
    rail = block(c, -4, y, 72, 5, IRON)
    c.mottle(rail & box(2, 0, 58, 64), y, 6, 0, (3, 1), RUST)
    for x in range(8, 64, 16):
        c.paint(box(x - 3, y - 1, 6, 7).bevelled(), IRON, 1, ink=1)
        c.stamp(x - 1, y + 1, "65 42 11", IRON)


@sprite(48, 2)
def shooter(c, firing):
    """A horned stone mask with a fire in its throat."""
    plinth(c, 24, 48, (17, 3))
    back = c.paint(poly((14, 4), (34, 4), (39, 10), (39, 45), (9, 45), (9, 10)).bevelled(), STONE, -1)
    c.mottle(back, 3, 14)
    c.paint(tube((16, 13, 3.4), (8, 12, 2.8), (4.5, 7, 1.9), (7, 1.5, 0.6)).paired(24), STONE, 1, ink=2)
    face = blob((24, 7), (14, 9), (11, 19), (11, 29), (15, 40), (24, 44), (24, 44)).paired(24)
    c.paint((face | box(20, 8, 8, 34)).puffed(0.8), STONE, ink=2)
    c.mottle(face.shrunk(2), 6, 8)
    c.paint(ball(15, 26, 3.6, 3).paired(24), STONE)
    c.paint(ring(24, 33, 7, 7, 1.6), STONE, 1, ink=2)
    mouth = c.fill(ball(24, 33, 5.8), STONE, 0)
    eyes = poly((13.5, 16), (22, 19), (21, 22), (15, 21)).paired(24)
    c.fill(eyes, STONE, 0)
    c.shine(eyes if firing else eyes.shrunk(), FIRE[3 if firing else 2])
    if firing:
        c.shine(eyes.shrunk(), FIRE[5])
        c.shine(mouth.grown(), FIRE[1])
        core(c, 24, 33, 6, ramp=FIRE)
    else:
        core(c, 24, 35, 3.5, 2.5, FIRE, (0, 1))
    c.paint(poly((19, 28), (22, 27), (21, 33)).paired(24), BONE, 1, shadow=0)
    c.paint(lathe(24, (16, 1.5), (22, 2.2), (24, 4), (26, 3)), STONE, 1, ink=1)
    c.paint(rod((12, 13.5, 1.8), (17, 14.5, 2), (22.5, 17.5, 1.5)).paired(24), STONE, 1, shadow=0)
    crack = line((27, 7), (25, 10), (27, 12), (26, 14)) | line((33, 30), (35, 33), (34, 36))
    c.groove(crack)
    c.mottle(box(7, 39, 9, 8), 2, 6, 0, (3, 2), MOSS)
    if firing:
        c.shine(crack, FIRE[2])


@sprite(16, 17)
def inlay(c, frame):
    """A strip of brass, which the game draws long and thin. A bead of light climbs it in the first
    eight frames of sixteen, and the last is the stud at a bend."""
    c.outlined = False
    if frame == 16:
        c.fill(ball(8, 8, 8), BRASS, 1)
        c.shine(c.paint(ball(8, 8, 6), BRASS, -1, gloss=True), LAMP[3])
        c.shine(ball(8, 8, 3), LAMP[4])
        return
    c.shine(c.fill(box(0, 0, 16, 16), BRASS, 1), LAMP[2])
    core = c.shine(c.fill(box(4, 0, 8, 16), BRASS, 3), LAMP[3])
    for reach, tone in ((3, 4), (1, 5)):
        for head in (2 * frame, 2 * frame - 32):
            c.shine(box(0, 16 - head - reach, 16, 2 * reach) & core, LAMP[tone])


# Each can be named in a word, and none is like a sensor's shape.
EMBLEMS = (
    "..####... .###..... ###...... ###...... ###...... ###.....# ####...## .#######. ..#####..",  # Moon
    "......... #...#...# #...#...# ##.###.## ######### ######### ......... ######### .........",  # Crown
    "...###... ...#.#... ...###... ....#.... ..#####.. #...#...# ##..#..## .##.#.##. ..#####..",  # Anchor
    ".##...##. #..#.#..# ....#.... .##...##. #..#.#..# ....#.... .##...##. #..#.#..# ....#....",  # Waves
    "......... ...###... .##...##. #..###..# #..###..# #..###..# .##...##. ...###... .........",  # Eye
    "....#.... ...###... ..#####.. ..#####.. ..#####.. .#######. ######### ......... ...###...",  # Bell
    "......... ....###.. #..#####. ######.## ######### ######### #..#####. ....###.. .........",  # Fish
    "#.#.#.#.# ######### .#######. ..#####.. ..##.##.. ..#####.. ..##.##.. .###.###. .###.###.",  # Tower
    "######### ######### .#######. ..#####.. ...###... ....#.... ....#.... ...###... .#######.",  # Cup
    "..#####.. .##...##. ##.....## #..###..# #.##.#..# #.#....## #.##..##. #..####.. ##.......",  # Shell
    ".#######. ######### #..###..# #..###..# ####.#### .#######. ..#####.. ..#.#.#.. ..#.#.#..",  # Skull
    ".##...##. .##...##. .#######. .##...##. .#######. .##...##. .#######. .##...##. .##...##.",  # Ladder
)


@sprite(22, len(EMBLEMS) + 1)
def emblems(c, frame):
    """The medallions that mark channels. The last frame is the bar that says "not"."""
    if frame == len(EMBLEMS):
        c.shine(c.paint(box(2, 17, 17, 3).bevelled(), BRASS).shrunk(), LAMP[4])
        return
    disc = c.paint(ball(10.5, 10.5, 9.4), BRASS, gloss=True)
    c.fill(ball(10.5, 10.5, 7.6), IRON, 1)
    c.shine(disc.rim(), LAMP[2])
    c.shine(c.fill(glyph(6, 6, EMBLEMS[frame]), BRASS, 5), LAMP[4])
