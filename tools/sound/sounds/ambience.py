"""Loops that sit under everything else."""

from math import sqrt

from .foley import bubble, burst, grit, scatter, spread
from .instruments import hertz
from .master import sound
from .room import reverberate
from .signals import Signal, ease, mix, noise, sine, wander

OVERLAP = 1.0


def bed(random, seconds, centre, q, gusts, lull=0.4):
    """Gusting noise, whose ends cross-fade at equal power when looped after `seconds`."""
    seconds += OVERLAP
    gust = wander(random, seconds, gusts, lull, 1)
    air = noise(random, seconds).bandpass((gust * 0.7 + 0.5) * centre, q).lowpass(centre * 3) * gust
    return air.normalised() * Signal(map(sqrt, ease(seconds, OVERLAP, OVERLAP)))


@sound(3, -30, wet=0.15, loop=True)
def fire(random):
    pops = scatter(random, 13, 3, lambda: burst(random, spread(random, 700, 2600), 0.035, 2.5), 1)
    return (bed(random, 3, 170, 0.7, 9) * 0.26 + bed(random, 3, 2600, 0.6, 17, 0.2) * 0.04
            + grit(random, 130, 3, 1500, 7000, 1) * 0.45 + pops)


@sound(4, -27, wet=0.3, loop=True)
def lava(random):
    def blister():
        swell = bubble(spread(random, 100, 320), random.uniform(0.18, 0.36), 2.6)
        return swell + burst(random, spread(random, 400, 900), 0.06, 2).at(0.06) * 0.2
    blisters = mix(((i + random.random()) / 4, blister() * random.uniform(0.25, 0.8)) for i in range(16))
    return (bed(random, 4, 90, 0.8, 3, 0.55) * 0.6 + blisters + bed(random, 4, 3000, 0.8, 2, 0.2) * 0.035
            + grit(random, 40, 4, 900, 4000, 1) * 0.1)


@sound(12, -33, wet=0.4, room=2.5, loop=True)
def ambience(random):
    drone = mix((start, sine(hertz(note), 11).faded(5.5, 5.5) * strength) for start, note, strength in (
        (0, "D2", 0.2), (6, "D2", 0.2), (2, "A2", 0.1), (7, "D3", 0.07), (4, "F3", 0.025), (9, "E3", 0.025)))
    wind = (bed(random, 12, 85, 1, 0.7, 0.6) * 0.6 + bed(random, 12, 420, 1.5, 0.5, 0.25) * 0.26
            + bed(random, 12, 760, 16, 0.35, 0.15) * 0.11)
    drips = mix((start, bubble(pitch, 0.07, 1.9) * strength) for start, pitch, strength in (
        (0.9, 1150, 0.5), (3.4, 1620, 0.2), (3.75, 1380, 0.12), (6.2, 880, 0.4), (8.7, 1900, 0.14),
        (10.3, 1240, 0.28)))
    return drone + wind + reverberate(drips * 1.5, 1, 2.5)
