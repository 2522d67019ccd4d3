"""Secrets and chasms."""

from random import Random

from .foley import thud, whoosh
from .instruments import glass
from .master import sound
from .signals import Signal, curve, mix, sine


def secret(random: Random) -> Signal:
    """A stone gives, and four notes climb like a question that has found its answer."""
    notes = mix((0.12 + 0.11 * n, glass(note, 0.9) * 0.35)
                for n, note in enumerate(("D5", "F5", "G#5", "A5")))
    whole: Signal = thud(random, 70, 0.25) * 0.7 + notes
    return whole


def fall(random: Random) -> Signal:
    """A hiss that sinks away, and never lands."""
    whistle = sine(curve((0, 1500), (1.4, 520)), 1.4).faded(0.1, 1.25) * 0.12
    whole: Signal = whoosh(random, 0.08, 1.4, 500, 3200, 3) * 0.6 + whistle
    return whole


sound(1.5, -20, wet=0.45, room=1.4)(secret)
sound(1.7, -25, wet=0.6, room=1.8)(fall)
