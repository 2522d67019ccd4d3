"""Throats: the player's and the monsters'."""

from .foley import AH, EE, OH, OO, bubble, bubbles, burst, grit, thud, voice, whoosh
from .instruments import bell
from .master import sound
from .signals import curve, noise, sine, wander


@sound(0.4, -15, wet=0.22)
def hurt(random):
    grunt = voice(random, curve((0, 150), (0.04, 175), (0.24, 105)), (AH, OO), rough=0.06, breath=0.7)
    blow = (thud(random, 75, 0.25) + burst(random, 1300, 0.07) * 0.7).driven(2)
    return blow * 0.8 + grunt.faded(0.015, 0.17).at(0.025)


@sound(1.1, -15, wet=0.45, room=1.5)
def die(random):
    groan = voice(random, curve((0, 150), (0.08, 165), (0.6, 68)), (AH, OO), rough=0.07, breath=0.8)
    fall = thud(random, 60, 0.4) + grit(random, 14, 0.15, 600, 3000) * 0.3
    return (thud(random, 70, 0.3) * 0.7 + groan.faded(0.03, 0.45) * 0.9 + fall.at(0.42) * 0.8
            + bell("D3", 2.2).at(0.42) * 0.7)


@sound(0.5, -17, wet=0.35)
def kill(random):
    shriek = voice(random, curve((0, 420), (0.05, 520), (0.34, 130)), (EE, OH), 0.85, rough=0.16)
    return (shriek.faded(0.01, 0.28).driven(1.6) * 0.7 + thud(random, 85, 0.22) * 0.8
            + whoosh(random, 0.1, 0.35, 400, 2400) * 0.3 + grit(random, 26, 0.35, 600, 3000) * 0.4)


@sound(0.5, -20, wet=0.45)
def notice(random):
    snarl = voice(random, curve((0, 70), (0.22, 135), (0.38, 115)), (OO, AH), 0.9, rough=0.2, breath=0.8)
    rattle = sine(31, 0.38) * 0.4 + 0.6
    return (snarl * rattle).faded(0.07, 0.15) + whoosh(random, 0.2, 0.22, 1800, 3600, 3) * 0.22


@sound(0.35, -21)
def spit(random):
    spray = whoosh(random, 0.025, 0.22, 900, 3200) * wander(random, 0.25, 120, 0.2, 1)
    return bubble(150, 0.11, 3) * 0.8 + spray.at(0.035) + bubbles(random, 10, 0.2, 400, 1500).at(0.03) * 0.5


@sound(1.2, -13, wet=0.45, room=1.5)
def roar(random):
    pitch = curve((0, 52), (0.2, 92), (0.55, 84), (1.05, 48))
    throats = (voice(random, pitch, (AH, OH), 1.5, rough=0.18, breath=0.8)
               + voice(random, pitch * 1.43, (AH, OO), 1.1, rough=0.22, breath=1) * 0.7)
    furnace = noise(random, 1.05).lowpass(pitch * 9).normalised()
    throats = (throats + furnace * 0.6) * (sine(pitch * 0.3, 1.05) * 0.3 + 0.7)
    return throats.driven(3).lowpass(3800).faded(0.12, 0.5)


@sound(0.45, -23, wet=0.12)
def eat(random):
    def bite(high):
        return grit(random, 45, 0.09, high / 5, high, 1.4) + burst(random, 320, 0.07, attack=0.005) * 0.5
    return bite(6000) + bite(3000).at(0.17) * 0.55 + bite(2000).at(0.3) * 0.4
