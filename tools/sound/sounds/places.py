"""The air of each kind of place. That of a plain dungeon is in ambience.py."""

from random import Random

from .ambience import bed
from .foley import IRON, bubble, bubbles, grit, ring, spread, whoosh
from .instruments import glass, hertz
from .ogg import loop
from .signals import Signal, curve, mix, sine

SECONDS = 19


def moments(random: Random, count: int) -> list[float]:
    """Times that are uneven, yet leave no long gap."""
    return [(i + random.random() * 0.8) * SECONDS / count for i in range(count)]


def water(random: Random) -> Signal:
    """Water laps at stone, a runnel trickles, and the vault drips."""
    laps = mix((start, whoosh(random, 0.7, 1.2, 180, spread(random, 400, 700)) * 0.3)
               for start in moments(random, 8))
    runnel = mix((start, bubble(spread(random, 500, 2400), 0.04) * random.uniform(0.01, 0.09))
                 for start in moments(random, 420))
    drips = mix((start, bubble(spread(random, 700, 1900), 0.08, 1.9) * random.uniform(0.15, 0.6))
                for start in moments(random, 17))
    whole: Signal = bed(random, SECONDS, 110, 1, 0.5, 0.6) * 0.3 + laps + runnel + drips
    return whole


def lava(random: Random) -> Signal:
    """A furnace draws, vents sigh, and iron knocks far away."""
    vents = mix((start, whoosh(random, 0.5, 2, 1200, 3000) * 0.09
                 + grit(random, 25, 2, 700, 3000, 1) * 0.12) for start in moments(random, 4))
    knocks = mix((start + beat, ring(IRON, pitch, 1.6).lowpass(900) * 0.2)
                 for start, pitch in ((2, 147), (8.5, 110), (14, 131)) for beat in (0, 0.9))
    blisters = mix((start, bubbles(random, 4, 0.8, 70, 200) * 0.25) for start in moments(random, 7))
    whole: Signal = (bed(random, SECONDS, 70, 1, 1.5, 0.6) + bed(random, SECONDS, 240, 1, 5) * 0.3
                     + vents + knocks + blisters)
    return whole


def night(random: Random) -> Signal:
    """Wind in leaves, three crickets and an owl."""
    def cricket(pitch: float, count: int, strength: float) -> Signal:
        chirp = mix((n * 0.035, sine(pitch, 0.026).faded(0.008, 0.015)) for n in range(3))
        song: Signal = mix(((n + random.uniform(0, 0.12)) * SECONDS / count,
                            chirp * (strength * random.uniform(0.6, 1)))
                           for n in range(count) if n % 13 < 9)
        return song

    owl = mix((11 + start, sine(curve((0, 370), (0.08, 400), (length, 355)), length)
               .faded(0.06, length * 0.6) * 0.08)
              for start, length in ((0, 0.4), (0.9, 0.16), (1.15, 0.7)))
    whole: Signal = (bed(random, SECONDS, 330, 0.8, 0.4, 0.3) * 0.5
                     + bed(random, SECONDS, 2200, 0.6, 0.5, 0.1) * 0.07 + owl
                     + cricket(4300, 39, 0.05) + cricket(3750, 30, 0.035) + cricket(4900, 47, 0.02))
    return whole


def crystal(random: Random) -> Signal:
    """Crystals sing like wet glasses, on the notes that all the music shares."""
    notes = ("D5", "A5", "E6", "A4", "D6", "E5")
    singing = mix((start, (sine(hertz(note), 7) + sine(hertz(note) + 1.3, 7) * 0.6)
                   .faded(3.5, 3.5) * 0.035)
                  for start, note in zip(moments(random, len(notes)), notes, strict=True))
    tinkles = mix((start, glass(random.choice(("A6", "D7", "E7", "A7")), 0.9)
                   * random.uniform(0.03, 0.12)) for start in moments(random, 11))
    whole: Signal = bed(random, SECONDS, 120, 1.5, 0.4, 0.6) * 0.45 + singing + tinkles
    return whole


loop("ambience_water", water, SECONDS, -31, wet=0.9)
loop("ambience_lava", lava, SECONDS, -33, wet=0.5)
loop("ambience_night", night, SECONDS, -33, wet=0.1)
loop("ambience_crystal", crystal, SECONDS, -33, wet=0.8)
