"""The list of sounds, and the finish that each gets: room, length, loudness and clean ends.

A recipe takes a generator seeded with its name and returns a dry signal at any level.
"""

from collections import namedtuple
from itertools import accumulate
from math import copysign, sqrt, tanh
from random import Random

from .room import reverberate
from .signals import Signal, ease, mix, samples

KNEE, CEILING = 0.6, 0.89

Sound = namedtuple("Sound", "recipe seconds level wet room loop")
SOUNDS = {}


def sound(seconds, level, wet=0.3, room=0.8, loop=False, name=None):
    """Register a recipe under `name`, or else under the function's own name.

    `level` is its loudness in dB of full scale, `wet` the share of reverberation and `room` how
    long that lasts. Whatever a loop plays past its end is heard over its start, so the loop has
    no seam provided that every part of it begins and ends in silence.
    """
    def register(recipe):
        SOUNDS[name or recipe.__name__] = Sound(recipe, seconds, level, wet, room, loop)
        return recipe
    return register


def loudness(signal):
    """The RMS of the loudest fifth of a second, counting bass for less, as ears do."""
    window = samples(0.2)
    heard = signal.highpass(120, 0.5) + signal.highpass(1800) * 0.5
    energy = [0.0] * window + list(accumulate(x * x for x in heard))
    return sqrt(max(b - a for a, b in zip(energy, energy[window:])) / window)


def limit(x):
    if abs(x) <= KNEE:
        return x
    return copysign(KNEE + (CEILING - KNEE) * tanh((abs(x) - KNEE) / (CEILING - KNEE)), x)


def render(name):
    recipe, seconds, level, wet, room, loop = SOUNDS[name]
    signal = reverberate(recipe(Random(name)), wet, room).highpass(30).lowpass(9000)
    count = samples(seconds)
    if loop:
        signal = mix((0, signal[i:i + count]) for i in range(0, len(signal), count))
        window = Signal([1.0] * count)
    else:
        signal = signal.lasting(seconds)
        window = ease(seconds, 0.001, seconds * 0.35)
    signal *= window
    signal = Signal(map(limit, signal * (10 ** (level / 20) / loudness(signal))))
    return signal + window * (-sum(signal) / sum(window))
