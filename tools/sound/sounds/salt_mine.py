"""The sounds of the example pack, The Salt Mine. make_salt_mine.py finishes and writes them."""

from random import Random

from .ambience import bed
from .foley import bubble, burst, grit, spread, thud
from .instruments import choir, glass, harp
from .signals import Signal, mix

# When a sound starts, the sound, and where it is from left (-1) to right (1).
Placed = tuple[float, Signal, float]

BEAT = 1.0
BAR = 6 * BEAT

# For each bar: the harp's three notes, the far voices, and the beats and notes of the glass.
BARS: tuple[tuple[str, str, tuple[tuple[float, str], ...]], ...] = (
    ("D2 A2 F3", "D3 A3", ((3, "A4"), (4.5, "D5"))),
    ("Bb1 F2 D3", "Bb2 F3", ((0, "F5"), (3, "E5"), (4, "D5"))),
    ("F2 C3 A3", "C3 A3", ((0, "C5"), (3, "A4"))),
    ("C2 G2 E3", "C3 G3", ((1.5, "G4"), (4.5, "E5"))),
    ("D2 A2 F3", "D3 A3", ((0, "F5"), (3, "A5"), (4.5, "G5"))),
    ("G2 D3 Bb3", "D3 Bb3", ((0, "D5"), (4, "F5"))),
    ("Bb1 F2 D3", "Bb2 F3", ((0, "D5"), (3, "C5"), (4.5, "Bb4"))),
    ("A1 E2 C3", "A2 E3", ((0, "A4"),)),
)
MINE_SECONDS = len(BARS) * BAR
DRIPS_SECONDS = 16

# For each place that drips: how often in the loop, its pitch, its strength and its side.
LEAKS = ((7, 1250, 1.0, -0.6), (5, 820, 0.7, 0.5), (11, 1900, 0.3, 0.85), (3, 560, 0.6, -0.15))


def mine(random: Random) -> list[Placed]:
    """Eight slow bars in D minor: a low harp, and a tune that rings like crystals of salt."""
    parts: list[Placed] = []
    for bar, (arpeggio, chord, tune) in enumerate(BARS):
        start = bar * BAR
        for beat, note in enumerate(arpeggio.split()):
            string = harp(note, 6.5 - beat) * (0.6 * random.uniform(0.85, 1.1))
            parts.append((start + beat * BEAT, string, -0.4 + 0.2 * beat))
        parts.append((start, choir(random, chord, BAR + 2, 2.5, 2.5) * 0.13, 0))
        parts += [(start + at * BEAT, glass(note, 4.5) * 0.3, random.uniform(0.1, 0.6))
                  for at, note in tune]
    return parts


def drips(random: Random) -> list[Placed]:
    """Four leaks that never fall into step, over a slow draught."""
    parts: list[Placed] = [(0, bed(random, DRIPS_SECONDS, centre, 1, 0.4, 0.6) * strength, side)
                           for side in (-0.8, 0.8) for centre, strength in ((95, 0.3), (380, 0.07))]
    for count, pitch, strength, side in LEAKS:
        for n in range(count):
            drop = bubble(pitch * random.uniform(0.93, 1.07), random.uniform(0.05, 0.09), 1.9)
            drop += burst(random, spread(random, 2500, 4500), 0.012, 2) * 0.15
            start = (n + random.uniform(0.2, 0.7)) * DRIPS_SECONDS / count
            parts.append((start, drop * (strength * random.uniform(0.6, 1)), side))
    return parts


def salt_step(random: Random) -> Signal:
    """A heel that crushes coarse grains, and a sole that grinds the finer ones."""
    whole: Signal = mix(((0, thud(random, 90, 0.07) * 0.55),
                         (0.004, grit(random, 45, 0.09, 1100, 4200, 1.4)),
                         (0.06, grit(random, 60, 0.12, 2200, 7000, 1.6) * 0.6),
                         (0.02, burst(random, 2600, 0.16, attack=0.02) * 0.2)))
    return whole
