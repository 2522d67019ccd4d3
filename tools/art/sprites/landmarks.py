"""What the player steers by: the way out, shrines and signs."""

from math import atan2, cos, hypot, radians, sin, tau

from .effects import embers, firelight, flame, glint
from .palette import BONE, BRASS, IRON, LAMP, MOSS, NIGHT, STONE, WOOD
from .parts import band, block, plinth, rock, tuft
from .shapes import ball, box, glyph, lathe, poly, ring, rod
from .sheet import sprite

RUNES = ("#.# #.# .#. .#. .#.", "##. #.# ##. #.. #..", ".#. #.# .#. #.# #.#", "#.. ##. #.# .## ..#",
         ".#. ### .#. .#. #.#", "#.# .#. #.# .#. .#.")
STEPS = ((84, 7, 22), (78, 6, 19), (73, 5, 16), (69, 4, 13), (65, 4, 11), (62, 3, 9), (59, 3, 7))


def daylight(c, opening, time):
    """A stair that climbs into a wheel of rays."""
    c.fill(opening, NIGHT, 1)
    for x, y in opening:
        distance = hypot(x + 0.5 - 48, (y - 47) * 0.72)
        rays = sin(14 * atan2(y - 47, x + 0.5 - 48) - tau * time)
        heat = 6.5 - distance * 0.2 + rays * min(0.55, max(0, distance - 8) * 0.05) + 0.16 * ((x + y) % 2)
        c.glow[x, y] = LAMP[min(5, max(1, int(heat)))]
    for i, (y, height, half) in reversed(list(enumerate(STEPS))):
        step = c.fill(box(48 - half, y, half * 2, height) & opening, STONE, 2)
        c.shade(step.edge(0, -1), 2)
        c.shine(step, LAMP[(i + 1) // 3])
        c.shine(step.edge(0, -1), LAMP[3 + i // 3])
        c.shine(step.edge(0, -1).where(lambda x, _: abs(x - 47.5) < half * 0.55), LAMP[4 + (i > 1)])


@sprite(96, 6, "exit")
def archway(c, frame):
    def on_arch(degrees, radius):
        return 48 - radius * cos(radians(degrees)), 38 - radius * sin(radians(degrees))

    opening = ball(48, 38, 21.5) | box(27, 38, 42, 53)
    daylight(c, opening, frame / 6)
    rune_places = []
    for left in (16, 69):
        for i, y in enumerate((74, 63, 52, 42)):
            stone = block(c, left + (left < 48), y, 10, 11, STONE, -1)
            c.mottle(stone.shrunk(), left + i, 5)
            rune_places.append((left + 4, y + 3))
        block(c, left - 1, 38, 13, 4, STONE)
        block(c, left - 1, 85, 13, 6, STONE)
    for i in (0, 1, 2, 3, 8, 7, 6, 5):
        a, b = i * 20, i * 20 + 20
        stone = poly(on_arch(a, 21), on_arch(a, 31 + i % 2), on_arch(b, 31 + i % 2), on_arch(b, 21))
        c.paint(stone.bevelled(), STONE, -1, ink=2, shadow=0)
        c.mottle(stone.shrunk(), i, 4)
        x, y = on_arch(a + 10, 26.5)
        rune_places.append((x - 1, y - 2))
    c.paint(poly((41, 3), (55, 3), (52, 20), (44, 20)).bevelled(), STONE, ink=2)
    emblem = glyph(45, 6, "...#.. ..##.. ..###. .####. ###### ##..## ##..## .####.")
    c.shine(c.fill(emblem, BRASS, 3), LAMP[4])
    for i, (x, y) in enumerate(rune_places):
        rune = glyph(x, y, RUNES[i * 5 % 6])
        c.groove(rune)
        c.shine(rune, LAMP[(4, 3, 2, 2, 2, 3)[(frame + int(y / 12)) % 6]])
    plinth(c, 48, 96, (35, 5))
    c.shine(box(27, 91, 42, 1), LAMP[2])
    for seed, patch in enumerate((box(14, 76, 10, 18), box(70, 82, 12, 12), box(18, 20, 8, 18))):
        c.mottle(patch, seed, 11, 0, (3, 2), MOSS)
    tuft(c, 14, 95)
    embers(c, 48, 84, 19, 56, 8, frame / 6, seed=2, ramp=LAMP[4:5] * 3 + LAMP[5:] * 3)


@sprite(64, 4)
def checkpoint(c, frame):
    """A winged shrine whose bowl takes fire."""
    time = frame / 4
    halo = c.paint(ring(32, 20, 13, 13, 1.5), BRASS, gloss=True)
    points = poly((32, 0), (34.6, 7), (29.4, 7)) | poly((17.5, 5.5), (24.5, 10), (22, 12.5)).paired(32)
    c.paint(points.bevelled(), BRASS, 1)
    for tip, bend in (((9, 17), (14, 31)), ((9, 27), (16, 36)), ((13, 37), (20, 40))):
        feather = rod((28, 43, 2.5), (*bend, 3), (*tip, 0.7)).paired(32)
        c.paint(feather, STONE, ink=2)
    shaft = c.paint(lathe(32, (36, 5), (41, 7), (56, 8)), STONE, ink=2)
    c.mottle(shaft, 2, 7)
    plinth(c, 32, 64, (16, 4), (12, 4))
    c.mottle(box(16, 57, 11, 6), 1, 6, 0, (3, 1), MOSS)
    rune = glyph(29, 44, "..##.. .#..#. #.##.# #.##.# .#..#. ..##.. ...... ..##.. ..##..")
    c.groove(rune)
    c.shine(rune, LAMP[3 + frame % 2])
    c.shine(ring(32, 20, 12.5, 12.5, 0.6) & halo, LAMP[3])
    flame(c, 32, 33, ((0, 6.5, 24, 0, 0), (-4, 3.5, 14, -2, 0.4), (4, 3.5, 15, 2, 0.7)), time)
    c.paint(lathe(32, (32, 10), (35, 8.5), (38, 4), (40, 5)), BRASS, gloss=True, ink=1)
    firelight(c, [band(c, 32, 30, 11, ramp=BRASS, bias=1)], tone=3)
    embers(c, 32, 30, 22, 26, 5, time, seed=7)
    glint(c, *((32, 5), (43, 11), (32, 5), (20, 11))[frame], 3 - frame % 2)


@sprite(48)
def sign(c, _):
    post = c.paint(box(22, 9, 5, 39).bevelled(), WOOD)
    c.mottle(post, 1, 9, size=(1, 4))
    planks = (((7, 13), (41, 12), (41, 19), (6, 20)), ((7, 20), (42, 19), (40, 23), (42, 26), (7, 27)),
              ((8, 27), (41, 26), (40, 33), (6, 34), (9, 31)))
    for i, corners in enumerate(planks):
        plank = c.paint(poly(*corners).bevelled(), WOOD, -1, shadow=2, ink=1)
        c.mottle(plank.shrunk(), i, 6, size=(5, 1))
    words = glyph(12, 15, "#..#.##..#.#...##..#.#.## ##.#.#.#..#....#.#.###.#. #..#.##..#.#...##..#.#.##")
    words |= glyph(12, 22, "##..#.#...#..##.#.#..#.#. #.#.###..###.#..##...#.## #.#.#.#...#..##.#.#..#.#.")
    words |= glyph(17, 29, "#.#.##..#..#.## .#..#.#.##.#.#.")
    c.shine(c.fill(words, BONE, 6), (196, 184, 146))
    c.rivets(IRON, (9, 16), (38, 15), (10, 29), (38, 29))
    rock(c, 19, 48, 8, 5)
    rock(c, 29, 48, 7, 4)
    tuft(c, 34, 47)
