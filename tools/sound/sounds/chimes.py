"""Tuned sounds: rewards, sensors and menus."""

from .foley import IRON, WOOD, burst, ring, strike, whoosh
from .instruments import bell, choir, glass, harp, hertz, strum
from .master import sound
from .signals import curve, sine


@sound(0.65, -19, wet=0.5, room=1.2)
def sensor_on(random):
    return (strum(glass, "D5 A5 E6", 0.07, 1.1) + choir(random, "D4 A4", 0.6, 0.12, 0.4) * 0.4
            + whoosh(random, 0.06, 0.3, 2500, 6000, 4) * 0.05)


@sound(0.5, -22, wet=0.45, room=1.0)
def sensor_off(random):
    return strum(glass, "A4 Eb4 D4", 0.08, 0.55) + whoosh(random, 0.02, 0.35, 250, 1400, 3) * 0.15


@sound(0.5, -20, wet=0.4, room=1.0)
def pickup(random):
    return (strike(random, IRON, 2350, 0.12) * 0.3 + burst(random, 1200, 0.07, attack=0.01) * 0.25
            + strum(harp, "A4 D5 A5", 0.045, 0.7).at(0.02) + glass("D6", 0.6).at(0.14) * 0.25)


@sound(1.0, -18, wet=0.55, room=1.6)
def checkpoint(random):
    return (strum(glass, "D4 A4 D5 F#5 A5", 0.08, 1.8) + choir(random, "D3 A3 F#4", 1.0, 0.25, 0.5) * 0.55
            + whoosh(random, 0.1, 0.4, 200, 900) * 0.25)


@sound(1.25, -17, wet=0.6, room=1.8, name="exit")
def way_out(random):
    return (strum(harp, "D3 A3 D4 E4 F#4 A4 D5 E5 F#5 A5", 0.055, 1.6) + glass("D6", 1.2).at(0.58) * 0.3
            + choir(random, "D3 A3 F#4 E5", 1.25, 0.45, 0.6) * 0.6
            + whoosh(random, 0.5, 0.7, 500, 4000, 2) * 0.08)


@sound(0.9, -19, wet=0.55, room=1.4)
def portal(random):
    """Two tones a fifth apart glide up two octaves, trembling ever faster, under a run of glass."""
    pitch = curve((0, hertz("D4")), (0.5, hertz("D6")), (0.7, hertz("D6")))
    tremble = sine(curve((0, 12), (0.7, 30)), 0.7) * 0.35 + 0.65
    glide = (sine(pitch, 0.7) + sine(pitch * 1.503, 0.7) * 0.5) * tremble
    return (glide.faded(0.08, 0.35) * 0.3 + strum(glass, "A4 D5 E5 A5 D6 E6 A6 D7", 0.055, 0.7).at(0.03)
            + whoosh(random, 0.4, 0.3, 700, 6000, 3) * 0.14)


@sound(0.14, -29, wet=0.2, room=0.3)
def menu_move(random):
    return ring(WOOD, 587, 0.07) + harp("D4", 0.16) * 0.5 + burst(random, 2200, 0.015) * 0.2


@sound(0.45, -22, wet=0.4, room=0.9)
def menu_choose(random):
    return (strum(harp, "D3 A3 D4", 0.03, 0.7) + bell("D5", 0.6).at(0.06) * 0.3
            + burst(random, 900, 0.04) * 0.3)
