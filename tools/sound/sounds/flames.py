"""Fire being lit, burning and put out."""

from .foley import IRON, burst, grit, strike, thud, whoosh
from .instruments import glass, strum
from .master import sound
from .signals import curve, noise, wander


@sound(0.5, -19)
def ignite(random):
    body = noise(random, 0.5).lowpass(curve((0, 200), (0.09, 1500), (0.45, 300)), 1.2)
    body = (body * wander(random, 0.5, 40, 0.5, 1)).normalised().faded(0.06, 0.4)
    return body + burst(random, 3500, 0.06) * 0.3 + grit(random, 16, 0.38, 1500, 6000, 1.2).at(0.06) * 0.35


@sound(0.35, -22)
def snuff(random):
    return (whoosh(random, 0.025, 0.16, 160, 750, 0.9) + thud(random, 90, 0.12).at(0.015) * 0.3
            + whoosh(random, 0.05, 0.28, 3000, 5200).at(0.03) * 0.22)


@sound(0.6, -25, wet=0.15)
def fuse(random):
    hiss = (noise(random, 0.6).bandpass(4300, 1.4) * wander(random, 0.6, 60, 0.35, 1)).normalised()
    return (hiss.faded(0.03, 0.05) * 0.7 + grit(random, 60, 0.58, 1500, 7000, 1) * 0.8
            + burst(random, 1500, 0.08) * 0.7)


@sound(0.7, -19, wet=0.3, room=1.0)
def take_fire(random):
    """Iron touches iron, the flame is drawn across, and the basket sings as it catches."""
    draw = whoosh(random, 0.2, 0.3, 250, 2200, 1.2) * wander(random, 0.5, 30, 0.6, 1)
    return (strike(random, IRON, 1250, 0.15) * 0.3 + draw.at(0.03) + thud(random, 110, 0.15).at(0.2) * 0.4
            + strum(glass, "A4 E5", 0.06, 0.45).at(0.2) * 0.3
            + grit(random, 14, 0.4, 1500, 6000, 1.2).at(0.22) * 0.3)
