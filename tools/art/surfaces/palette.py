"""The colour ramps that every surface shares.

Light multiplies a texel by 3.4 or more and supplies the colour, so the ramps are dark and near
grey. They all climb the same ladder of values: a step up or down shades any material alike.
"""

Ramp = tuple[tuple[int, ...], ...]

# Step 5 is a plain face, 0 to 2 are joints, 8 and 9 lit edges, 10 and 11 rare glints.
VALUES = (13, 19, 26, 33, 40, 47, 54, 62, 70, 79, 89, 102)
SHADOW = (0.88, 0.96, 1.24)  # Every ramp leans to the same blue at its dark end.


def ramp(*tint):
    colours = []
    for step, value in enumerate(VALUES):
        shade = max(0.0, 1 - step / 5) * 0.7
        colours.append(tuple(round(value * (t + (s - t) * shade)) for t, s in zip(tint, SHADOW)))
    return tuple(colours)


STONE = ramp(0.97, 1.00, 1.07)
SLATE = ramp(0.92, 1.00, 1.13)
SAND = ramp(1.03, 1.00, 1.00)
EARTH = ramp(1.08, 0.99, 0.92)
MOSS = ramp(0.80, 1.10, 0.78)
WOOD = ramp(1.14, 0.98, 0.86)
IRON = ramp(0.89, 0.99, 1.17)
RUST = ramp(1.17, 0.95, 0.88)
BRASS = ramp(1.28, 1.08, 0.68)
WINE = ramp(1.24, 0.86, 0.92)
TEAL = ramp(0.72, 1.08, 1.20)
WATER = ramp(0.68, 1.04, 1.36)
GRASS = ramp(0.86, 1.10, 0.82)
IVY = ramp(0.79, 1.10, 0.86)
BONE = ramp(1.12, 1.06, 0.92)
AMETHYST = ramp(1.02, 0.90, 1.30)
# These differ by less than a step, so that no one block marks where a wall repeats.
LIMESTONES = (ramp(1.00, 0.99, 0.97), ramp(0.95, 0.95, 0.95), ramp(0.98, 1.00, 1.01),
              ramp(0.98, 0.96, 0.93))

# Lava is only ever seen by its own glow, so its ramp is chosen as seen and then divided back.
LAVA_GLOW = (3.4, 2.3, 1.5)
LAVA_AS_SEEN = (
    (48, 24, 26), (64, 32, 32), (84, 42, 38), (108, 54, 44), (140, 42, 26), (184, 52, 22),
    (226, 78, 20), (262, 114, 22), (290, 152, 32), (315, 190, 52), (335, 222, 92), (350, 246, 150),
)
LAVA = tuple(tuple(round(c / g) for c, g in zip(seen, LAVA_GLOW)) for seen in LAVA_AS_SEEN)
# What each molten step shines with, from the red rim of the crust to white heat.
LAVA_SHINE = {
    4: (132, 34, 18, 110), 5: (184, 48, 16, 210), 7: (240, 96, 16, 255), 8: (255, 144, 28, 255),
    9: (255, 190, 56, 255), 10: (255, 224, 120, 255), 11: (255, 248, 214, 255),
}
