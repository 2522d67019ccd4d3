"""Mirrors and beams. A beam sings a D, so that it agrees with the sensor that it wakes."""

from random import Random

from .foley import IRON, burst, creak, strike, thud, whoosh
from .instruments import glass, hertz
from .master import sound
from .signals import Signal, curve, mix, sine

VOICE = ((1, 1), (2, 0.5), (3, 0.22), (4, 0.12), (6, 0.04))


def sung(pitch: Signal | float, seconds: float) -> Signal:
    tone: Signal = mix((0, sine(pitch * n, seconds) * strength) for n, strength in VOICE)
    return tone


def turn(random: Random) -> Signal:
    """A ratchet runs for as long as the mirror swings, and the glass rings as it drops home."""
    clicks = mix((start, strike(random, IRON, 1500 + 2000 * start, 0.04) * 0.5)
                 for start in (0, 0.03, 0.062, 0.098, 0.14))
    pivot = creak(random, curve((0, 170), (0.17, 90)), 0.17, (900, 1500, 2400)) * 0.25
    home = thud(random, 140, 0.1) * 0.6 + strike(random, IRON, 740, 0.12) * 0.5
    whole: Signal = clicks + pivot + (home + glass("A6", 0.5) * 0.25).at(0.19)
    return whole


def beam_on(random: Random) -> Signal:
    pitch = curve((0, hertz("D2")), (0.18, hertz("D3")), (0.7, hertz("D3")))
    whole: Signal = (burst(random, 1800, 0.03) * 0.5 + sung(pitch, 0.7).faded(0.06, 0.45) * 0.4
                     + whoosh(random, 0.14, 0.3, 600, 5000, 3) * 0.2
                     + glass("D6", 0.6).at(0.16) * 0.2)
    return whole


def beam_off(random: Random) -> Signal:
    pitch = curve((0, hertz("D3")), (0.45, hertz("D2") * 0.7))
    whole: Signal = (strike(random, IRON, 520, 0.08) * 0.4 + sung(pitch, 0.45).faded(0.01, 0.38) * 0.4
                     + whoosh(random, 0.02, 0.3, 400, 2500, 3) * 0.15)
    return whole


def hum(_random: Random) -> Signal:
    """Two voices beat slowly. Each makes whole cycles in the loop, and fades into its own start."""
    voices = sung(147, 3) + sung(147.5, 3) * 0.4 + sine(880.5, 3) * 0.04
    whole: Signal = voices.faded(1, 1)
    return whole


sound(0.6, -22, wet=0.3)(turn)
sound(0.75, -21, wet=0.4, room=1.1)(beam_on)
sound(0.55, -23, wet=0.4, room=1.0)(beam_off)
sound(2, -35, wet=0.1, loop=True)(hum)
