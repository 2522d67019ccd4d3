"""The logo's letters: Roman capitals with wedge serifs, as sets of pixels."""

from surfaces.shapes import moved, oval, polygon, rect

HEIGHT = 38


def stroke(*points):
    """A pen stroke along a smooth curve through (x, y, half width) points."""
    padded = (points[0], *points, points[-1])
    shape = set()
    for knots in zip(padded, padded[1:], padded[2:], padded[3:]):
        for i in range(25):
            t = i / 24  # Catmull-Rom.
            x, y, radius = (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                            for a, b, c, d in zip(*knots))
            shape |= oval(x, y, radius)
    return shape


def _foot(x, width):
    """The bracketed serif under a stem."""
    return polygon((x, 30), (x + width, 30), (x + width + 1, 34), (x + width + 4, 36), (x + width + 4, 38),
                   (x - 4, 38), (x - 4, 36), (x - 1, 34))


def _flipped(shape):
    return {(x, HEIGHT - 1 - y) for x, y in shape}


def _stem(x, width):
    return rect(x, 0, width, HEIGHT) | _foot(x, width) | _flipped(_foot(x, width))


def letter_e():
    arm = rect(4, 0, 21, 4) | polygon((17, 3), (25, 0), (26, 11), (24, 11), (21, 6))
    leg = rect(4, 34, 22, 4) | polygon((17, 35), (22, 32), (25, 26), (27, 26), (26, 38))
    bar = rect(4, 16, 17, 4) | polygon((17, 16), (20, 12), (22, 12), (22, 24), (20, 24), (17, 20))
    return _stem(4, 7) | arm | leg | bar


def letter_r():
    bowl = (oval(16, 10.5, 11.5, 10.5) - oval(13, 10.5, 7.4, 7)) & rect(11, 0, 20, 21)
    leg = polygon((13, 20), (21, 19), (28, 32), (31, 35), (34, 36), (34, 38), (25, 38), (22, 36))
    return _stem(4, 7) | bowl | leg | rect(8, 0, 8, 3) | rect(8, 18, 8, 3)


def letter_s():
    spine = stroke((20, 4.5, 1.8), (12, 1.6, 1.8), (5.5, 4, 2.3), (3.6, 9.5, 3.1), (6.8, 15, 3.7),
                   (12.5, 18.6, 3.8), (18.5, 22.4, 3.7), (21.6, 28, 3.1), (19.4, 33.8, 2.3),
                   (12, 36.4, 1.8), (4, 33.4, 1.8))
    beak = polygon((16, 3), (20, 2), (21, 0), (23, 0), (23, 12), (21, 12), (19, 7))
    return spine | beak | {(23 - x, y) for x, y in _flipped(beak)}


def letter_t():
    half = rect(0, 0, 16, 4) | polygon((0, 0), (9, 3), (5, 6), (2, 12), (0, 12))
    return half | {(30 - x, y) for x, y in half} | rect(12, 0, 7, HEIGHT) | _foot(12, 7)


def letter_c():
    """The initial, which overshoots the other letters above and below."""
    bow = (oval(23, 19, 23, 26) - oval(25.5, 19, 16.5, 22)) & rect(0, -8, 35, 60)
    beak = polygon((28, -4), (35, -4), (36, -7), (38, -7), (38, 9), (36, 9), (34, 3), (31, -1))
    tail = stroke((29, 42, 1.9), (34.5, 39.6, 1.9), (38.5, 35, 1.1))
    return bow | beak | tail


def word():
    """CRESSET, with the top left of the small capitals' line at (0, 0)."""
    letters = ((letter_c, 0), (letter_r, 41), (letter_e, 76), (letter_s, 106), (letter_s, 134),
               (letter_e, 161), (letter_t, 189))
    return set().union(*(moved(letter(), x, 0) for letter, x in letters))
