"""Warnings, the charged strike, the wand's charge, and the edges of lava and chasms."""

from random import Random

from .foley import (
    AH,
    CLAY,
    IRON,
    OO,
    bubbles,
    burst,
    grit,
    ring,
    strike,
    thud,
    voice,
    whoosh,
)
from .instruments import glass, harp, strum
from .monsters import (
    WIND_UP_SECONDS,
    blow,
    boss,
    gargoyle,
    pulses,
    rubble,
    spitter,
    warning,
)
from .ogg import effect
from .signals import Signal, curve, decay, mix, noise, sine, wander


def sizzle(random: Random, seconds: float) -> Signal:
    steam = noise(random, seconds).bandpass(4200, 1.1) * wander(random, seconds, 80, 0.3, 1)
    whole: Signal = (steam.normalised().faded(0.02, seconds * 0.8)
                     + grit(random, round(seconds * 70), seconds, 1500, 7000, 1.3) * 0.7)
    return whole


def snarl(random: Random, pitch: Signal) -> Signal:
    whole: Signal = voice(random, pitch * 150, (OO, AH), 0.9, rough=0.16, breath=0.6)
    return whole


def gasp(random: Random, pitch: Signal) -> Signal:
    """Air that is sucked through a wet throat."""
    seconds = pitch.seconds()
    air = noise(random, seconds)
    draw = (air.bandpass(pitch * 800, 7) + air.bandpass(pitch * 1900, 7) * 0.7).normalised()
    whole: Signal = draw * pulses(pitch * 24, 0.6) + bubbles(random, 14, seconds, 350, 1300) * 0.3
    return whole


def wet_gasp(random: Random, pitch: Signal) -> Signal:
    whole: Signal = gasp(random, pitch) + spitter(random, pitch) * 0.7
    return whole


def great_gasp(random: Random, pitch: Signal) -> Signal:
    whole: Signal = gasp(random, pitch * 0.6) + boss(random, pitch) * 0.2
    return whole


def smother(random: Random) -> Signal:
    """A long breath is drawn in, over a note that sinks as the flame will."""
    air = noise(random, 1).bandpass(curve((0, 280), (1, 2600)), 4).normalised()
    low = curve((0, 147), (1, 98))
    dread = mix((0, sine(low * n, 1) * (1 / n)) for n in (1, 1.41, 2, 2.83))
    swell = curve((0, 0.35), (0.8, 1), (0.95, 1), (1, 0))
    whole: Signal = (air + dread * 0.2 * pulses(curve((0, 5), (1, 15)), 0.7)) * swell
    return whole


def lunge(random: Random) -> Signal:
    jaws = strike(random, CLAY, 620, 0.06).at(0.09) * 0.5
    whole: Signal = whoosh(random, 0.04, 0.2, 180, 1200, 1.3) + jaws
    return whole


def petrify(random: Random) -> Signal:
    """The grinding slows, and locks."""
    slowing = gargoyle(random, curve((0, 1.5), (0.25, 0.6))).faded(0.01, 0.08) * 0.6
    lock = strike(random, CLAY, 290, 0.25) + thud(random, 75, 0.25) + glass("A5", 0.4) * 0.2
    whole: Signal = slowing + lock.at(0.2) * 0.7
    return whole


def quicken(random: Random) -> Signal:
    """A crust cracks and falls away, and the grinding starts."""
    stirring = gargoyle(random, curve((0, 0.5), (0.5, 1.2))).faded(0.15, 0.2) * 0.6
    crust = burst(random, 2200, 0.04) + rubble(random, 0.3) * 0.7
    whole: Signal = crust + stirring.at(0.06)
    return whole


def drawn(random: Random) -> Signal:
    edge = ring(IRON, 2349, 0.45, 0.004) + ring(IRON, 2361, 0.4, 0.004) * 0.5
    whole: Signal = whoosh(random, 0.05, 0.05, 3000, 6500, 5) * 0.6 + edge.at(0.04) * 0.6
    return whole


def let_go(random: Random) -> Signal:
    whole: Signal = (whoosh(random, 0.05, 0.27, 200, 1500, 1.6)
                     + whoosh(random, 0.06, 0.2, 2200, 5200, 10) * 0.4
                     + whoosh(random, 0.05, 0.2, 80, 220) * 0.6)
    return whole


def heavy_hit(random: Random) -> Signal:
    """It lies under a hit, so it has only what that lacks: depth, a crunch and a ring."""
    boom = (sine(curve((0, 120), (0.14, 48)), 0.6) * decay(0.6, 0.012)).driven(2.5)
    whole: Signal = (boom + blow(random, 62, 0.3).at(0.035) * 0.6 + ring(IRON, 587, 0.5) * 0.3
                     + grit(random, 40, 0.14, 700, 4500).at(0.03) * 0.7)
    return whole


def sputter(random: Random) -> Signal:
    coughs: Signal = mix((start, (burst(random, pitch, 0.07, 5) + thud(random, 170, 0.04) * 0.4)
                          * force)
                         for start, pitch, force in ((0, 1500, 1), (0.08, 1050, 0.6),
                                                     (0.19, 700, 0.35)))
    return coughs


def charged(random: Random) -> Signal:
    whole: Signal = strum(glass, "A5 D6", 0.05, 0.4) + whoosh(random, 0.05, 0.1, 3000, 6000) * 0.08
    return whole


def burn(random: Random) -> Signal:
    flare = noise(random, 0.8).lowpass(curve((0, 250), (0.12, 1800), (0.8, 300)), 1.2)
    whole: Signal = (thud(random, 70, 0.3) * 0.8 + flare.normalised().faded(0.05, 0.65)
                     + bubbles(random, 12, 0.7, 110, 380) * 0.5 + sizzle(random, 1) * 0.4)
    return whole


def scorch(random: Random) -> Signal:
    whole: Signal = sizzle(random, 0.45) + whoosh(random, 0.05, 0.2, 200, 700) * 0.4
    return whole


def teeter(random: Random) -> Signal:
    """A sole skids, and pebbles bounce away below."""
    pebbles = mix((start, strike(random, CLAY, 1900 - 900 * start, 0.05) * (0.6 - 0.7 * start))
                  for start in (0.1, 0.17, 0.29, 0.46, 0.68))
    whole: Signal = (burst(random, 1100, 0.16, attack=0.02) * 0.7 + pebbles
                     + grit(random, 20, 0.2, 1200, 4500) * 0.4)
    return whole


def undo(random: Random) -> Signal:
    """Three notes, played backwards."""
    notes = Signal(reversed(strum(harp, "D4 A4 D5", 0.06, 0.4)[:7000])).faded(0.05, 0.015)
    whole: Signal = notes + whoosh(random, 0.26, 0.06, 500, 2500, 3) * 0.2
    return whole


effect("wind_up", lambda random: warning(snarl, random), WIND_UP_SECONDS, -16)
effect("inhale", lambda random: warning(gasp, random), WIND_UP_SECONDS, -19)
effect("spitter_inhale", lambda random: warning(wet_gasp, random), WIND_UP_SECONDS, -16)
effect("boss_inhale", lambda random: warning(great_gasp, random), WIND_UP_SECONDS, -15)
effect("smother", smother, 1.1, -15)
effect("lunge", lunge, 0.3, -20)
effect("petrify", petrify, 0.6, -20)
effect("quicken", quicken, 0.65, -19)
effect("drawn", drawn, 0.45, -24)
effect("strike", let_go, 0.36, -20)
effect("heavy_hit", heavy_hit, 0.65, -17, wet=0.3)
effect("sputter", sputter, 0.35, -25)
effect("charged", charged, 0.4, -29)
effect("burn", burn, 1.1, -17)
effect("scorch", scorch, 0.5, -25)
effect("teeter", teeter, 0.85, -27, wet=0.45)
effect("undo", undo, 0.45, -24)
