"""The burning cresset of the logo, painted into a dict of (x, y): colour."""

from surfaces.shapes import diamond, edge, oval, polygon, rect, shrunk

from .capitals import stroke

FIRE = ((150, 34, 30), (216, 68, 26), (248, 126, 30), (255, 188, 58), (255, 232, 134), (255, 252, 222))
IRON = ((24, 20, 34), (46, 42, 60), (76, 74, 98), (122, 122, 148))
FIRELIT = (226, 138, 70)

# Tongues of flame as (x, y, half width), from root to tip.
TONGUES = (
    ((19, 40, 9), (19, 30, 8.5), (21.5, 21, 5.6), (19.5, 13, 3.2), (19.5, 7, 1.6), (23, 1.5, 0.6)),
    ((13, 39, 6), (9.5, 30, 4.2), (10.5, 23, 2.4), (9.5, 18, 1.2), (7.5, 15, 0.6)),
    ((25, 39, 6), (28.5, 31, 4), (30.5, 25, 2.3), (29.5, 20, 1.2), (31, 15.5, 0.6)),
)
LICKS = (((13.5, 13, 0.7), (12.5, 10, 1.4), (13.5, 5.5, 0.6)), ((27, 12, 0.7), (27.5, 10, 1.2), (27, 7, 0.6)))
SPARKS = ((5, 10), (33, 8), (16, 1), (35, 19), (3, 22))


def _flame(picture):
    # Each hotter layer is the same tongues, thinner and shorter.
    for colour, (girth, reach) in zip(FIRE, ((1, 1), (0.9, 0.96), (0.76, 0.85), (0.6, 0.7),
                                             (0.45, 0.52), (0.3, 0.34))):
        for tongue in TONGUES:
            layer = stroke(*((19 + (x - 19) * (0.5 + girth / 2), 38 + (y - 38) * reach, max(0.6, r * girth))
                             for x, y, r in tongue))
            picture.update(dict.fromkeys(layer & rect(0, 0, 40, 41), colour))
    for lick in LICKS:
        shape = stroke(*lick)
        picture.update(dict.fromkeys(shape, FIRE[1]) | dict.fromkeys(shrunk(shape), FIRE[3]))
    picture.update(dict.fromkeys(SPARKS, FIRE[3]))


def _coals(picture):
    bed = oval(19, 39, 14, 18) & rect(0, 39, 40, 18)
    picture.update({(x, y): FIRE[max(0, 4 - (y - 38) // 4)] for x, y in bed})
    for x, y in ((10, 46), (16, 44), (23, 45), (28, 44), (13, 52), (19, 50), (25, 52)):
        coal = oval(x, y, 2.4, 1.7) & bed
        picture.update(dict.fromkeys(coal, FIRE[0]) | dict.fromkeys(edge(coal, 0, -1), FIRE[1]))


def _forge(picture, shape, lit_by_fire):
    picture.update(dict.fromkeys(shape, IRON[1]))
    picture.update(dict.fromkeys(edge(shape, 1, 0) | edge(shape, 0, 1), IRON[0]))
    picture.update(dict.fromkeys(edge(shape, -1, 0), IRON[2]))
    picture.update(dict.fromkeys(edge(shape, 0, -1), FIRELIT if lit_by_fire else IRON[3]))


def _mirrored(shape):
    return shape | {(37 - x, y) for x, y in shape}


def draw():
    """(picture, ironwork): 38 pixels wide, with the ironwork's shape for outlining."""
    picture = {}
    _flame(picture)
    _coals(picture)
    outer = stroke((17, 58, 1.6), (9, 53, 1.6), (5.5, 45, 1.6), (5, 38, 1.6), (3.5, 33.5, 1.3), (1, 31, 0.7))
    inner = stroke((18, 58, 1.2), (14.6, 52, 1.2), (13.2, 45, 1.2), (13, 37, 1.2), (12.5, 33.5, 0.6))
    post = rect(17, 58, 4, 14) | polygon((17, 71), (21, 71), (19, 79))
    scroll = stroke((17, 69, 1), (13, 66, 1), (9.5, 62, 1), (7, 62.5, 1), (7.5, 65.5, 0.9))
    parts = (
        (_mirrored(outer | inner), False), (_mirrored(scroll), False), (post, False),
        (rect(3, 39, 32, 4), True), (rect(6, 49, 26, 2), True), (rect(13, 57, 12, 4), False),
        (diamond(19, 69, 5, 4), False),
    )
    for shape, lit_by_fire in parts:
        _forge(picture, shape, lit_by_fire)
    picture.update(dict.fromkeys(_mirrored({(6, 40), (13, 40)}), IRON[3]))
    return picture, set().union(*(shape for shape, _ in parts))
