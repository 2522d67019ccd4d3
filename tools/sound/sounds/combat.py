"""Weapons, and what they do."""

from .foley import IRON, bubbles, burst, grit, ring, strike, thud, whoosh
from .instruments import glass, strum
from .master import sound
from .signals import curve, decay, noise, sine, wander


@sound(0.25, -23, wet=0.18)
def swing(random):
    return whoosh(random, 0.07, 0.15, 450, 2100, 2.2) + whoosh(random, 0.08, 0.1, 2500, 4600, 9) * 0.2


@sound(0.28, -25, wet=0.18)
def throw(random):
    return whoosh(random, 0.09, 0.18, 220, 800, 1.8) + burst(random, 1500, 0.07, attack=0.01) * 0.3


@sound(0.3, -17, wet=0.22)
def hit(random):
    impact = thud(random, 105, 0.2) + burst(random, 900, 0.12) * 0.8 + burst(random, 3200, 0.06) * 0.6
    return impact.driven(2.2) + (grit(random, 14, 0.1, 900, 3000) + bubbles(random, 5, 0.1, 300, 800)) * 0.25


@sound(0.45, -20, wet=0.35)
def clink(random):
    return strike(random, IRON, 1480, 0.45) + ring(IRON, 1493, 0.35) * 0.3 + burst(random, 650, 0.05) * 0.6


@sound(0.45, -20, wet=0.45)
def cast(random):
    pitch = curve((0, 500), (0.03, 1500), (0.35, 420))
    hiss = noise(random, 0.4)
    beam = (hiss.bandpass(pitch, 14) + hiss.bandpass(pitch * 1.5, 14)).normalised() * decay(0.4, 0.015)
    return (beam * 1.6 + whoosh(random, 0.025, 0.3, 300, 2600) * 0.5 + thud(random, 130, 0.14) * 0.5
            + strum(glass, "A5 D6 A6", 0.025, 0.35) * 0.3)


@sound(0.35, -24)
def fizzle(random):
    steam = noise(random, 0.35).bandpass(curve((0, 5000), (0.3, 1400)), 2) * wander(random, 0.35, 110, 0.2, 1)
    return ((steam * decay(0.35)).normalised() + grit(random, 26, 0.25, 2000, 7000) * 0.6
            + thud(random, 190, 0.07) * 0.5)


@sound(1.1, -12, wet=0.4, room=1.4)
def blast(random):
    fireball = noise(random, 1.5).lowpass(curve((0, 5000), (0.12, 1100), (0.8, 260))) * decay(1.5, 0.002)
    rumble = noise(random, 1.8).lowpass(130).normalised() * decay(1.8, 0.01)
    boom = sine(curve((0, 130), (0.18, 44)), 0.9) * decay(0.9, 0.003)
    debris = grit(random, 60, 0.8, 500, 3500).at(0.18)
    return (fireball.normalised() + rumble + boom * 0.6).driven(3) + debris * 0.2
