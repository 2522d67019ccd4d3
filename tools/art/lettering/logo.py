"""The title: a burning cresset, and gilt letters that cool as they stand further from it."""

import random

from surfaces.shapes import edge, grown, line, moved, rect, shrunk, somewhere

from . import brazier, capitals

WIDTH, HEIGHT = 264, 82
WORD_AT = (42, 24)
OUTLINE = (14, 10, 22)
GOLD = ((58, 26, 38), (104, 44, 38), (156, 72, 38), (200, 108, 42), (230, 148, 52),
        (248, 188, 78), (255, 220, 126), (255, 246, 200))
MOONLIT = (112, 150, 224)  # A cold rim opposite the fire: the game's two lights.
DEPTH = ((48, 34, 66), (34, 26, 54), (26, 20, 44))


def _gild(word, rng):
    """The step of GOLD for each pixel of the letters."""
    steps = {}
    for x, y in word:
        # Bands from pale to ember, with one checked row between them.
        steps[x, y] = 6 - sum(y + (x + y) % 2 > band for band in (7, 17, 28))
    top, left = edge(word, 0, -1), edge(word, -1, 0)
    under = (edge(word, 0, 1) | edge(word, 1, 0)) - top
    for shape, change in ((left - top - under, 1), (top, 2), (under, -2)):
        for point in shape:
            steps[point] += change
    face = shrunk(word)
    for _ in range(16):  # Nicks, so that the metal looks old.
        x, y = somewhere(shrunk(face), rng)
        nick = line((x, y), (x + rng.randint(1, 3), y - rng.randint(0, 2))) & face
        for point in nick:
            steps[point] -= 1
        for point in (moved(nick, 0, 1) - nick) & face:
            steps[point] += 1
    return {point: GOLD[max(0, min(len(GOLD) - 1, step))] for point, step in steps.items()}


def _title():
    word = capitals.word()
    body = word.union(*(moved(word, dx, dy) for dx, dy in ((0, 1), (1, 1), (1, 2), (1, 3))))
    picture = dict.fromkeys(grown(body), OUTLINE)
    for dy in (3, 2, 1):
        picture.update(dict.fromkeys(moved(word, 1, dy), DEPTH[dy - 1]))
    picture.update(_gild(word, random.Random("logo")))
    # An iron rule carries the line of the initial's tail under the rest of the word.
    rule = rect(42, 45, 176, 2)
    picture.update(dict.fromkeys(grown(rule), OUTLINE))
    picture.update(dict.fromkeys(rule, brazier.IRON[2]) | dict.fromkeys(edge(rule, 0, -1), brazier.IRON[3]))
    return {(x + WORD_AT[0], y + WORD_AT[1]): colour for (x, y), colour in picture.items()}


def draw():
    """(width, height, pixels) of the logo."""
    picture = _title()
    cresset, ironwork = brazier.draw()
    cresset = dict.fromkeys(grown(ironwork), OUTLINE) | cresset
    picture.update({(x + 1, y + 1): colour for (x, y), colour in cresset.items()})
    return WIDTH, HEIGHT, [(*picture[x, y], 255) if (x, y) in picture else (*OUTLINE, 0)
                           for y in range(HEIGHT) for x in range(WIDTH)]
