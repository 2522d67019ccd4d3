"""Each monster's voice. One throat makes all its cries, so that the ear knows the monster by its
colour, and what it is doing by the shape: only a wind-up climbs and swells right to its end."""

from collections.abc import Callable
from random import Random

from .foley import (
    AH,
    CLAY,
    EE,
    OH,
    OO,
    bubbles,
    burst,
    creak,
    grind,
    grit,
    scatter,
    spread,
    strike,
    thud,
    voice,
)
from .ogg import effect
from .signals import Signal, curve, mix, noise, sine

# A throat follows a curve of pitch, on which 1 is its usual note.
Throat = Callable[[Random, Signal], Signal]

WIND_UP_SECONDS = 0.48


def pulses(rate: Signal, depth: float = 1) -> Signal:
    wave = sine(rate, rate.seconds()) * 0.5 + 0.5
    beats: Signal = wave * wave * depth + (1 - depth)
    return beats


def bat(random: Random, pitch: Signal) -> Signal:
    """Shrill squeaks over leather wings."""
    seconds = pitch.seconds()
    note = pitch * 2100 * (sine(pitch * 17, seconds) * 0.12 + 1)
    squeak = (sine(note, seconds) + sine(note * 2, seconds) * 0.3) * pulses(pitch * 17)
    rasp = voice(random, pitch * 700, (EE, EE), 0.6, rough=0.14) * 0.7
    wings = noise(random, seconds).bandpass(420, 1).normalised() * pulses(pitch * 9)
    whole: Signal = squeak * 0.5 + rasp + wings * 0.6
    return whole


def spitter(random: Random, pitch: Signal) -> Signal:
    """A wet croak."""
    croak = voice(random, pitch * 105, (OO, AH), 1.05, rough=0.1) * pulses(pitch * 24, 0.85)
    whole: Signal = croak + bubbles(random, 22, pitch.seconds(), 250, 1100) * 0.5
    return whole


def shade(random: Random, pitch: Signal) -> Signal:
    """A whisper, round two hollow notes a tritone apart."""
    seconds = pitch.seconds()
    air = noise(random, seconds)
    moan = (air.bandpass(pitch * 415, 30) + air.bandpass(pitch * 587, 30)).normalised()
    whisper = (air.bandpass(pitch * 1900, 6) + air.bandpass(pitch * 3100, 8)).normalised()
    whole: Signal = moan + whisper * 0.5 + sine(pitch * 207, seconds) * 0.15
    return whole


def boss(random: Random, pitch: Signal) -> Signal:
    """Two vast throats and a furnace, as in its roar."""
    throats = (voice(random, pitch * 76, (OH, AH), 1.4, rough=0.18, breath=0.8)
               + voice(random, pitch * 109, (OO, AH), 1.05, rough=0.22, breath=1) * 0.7)
    furnace = noise(random, pitch.seconds()).lowpass(pitch * 750).normalised()
    whole: Signal = ((throats + furnace * 0.6) * pulses(pitch * 25, 0.4)).driven(3).lowpass(3800)
    return whole


def moth(random: Random, pitch: Signal) -> Signal:
    """Papery wings, a dry chitter and sparks."""
    seconds = pitch.seconds()
    wings = noise(random, seconds).bandpass(pitch * 520, 1.4).normalised() * pulses(pitch * 30)
    chitter = creak(random, pitch * 75, seconds, (2700, 3900, 5300)) * pulses(pitch * 11, 0.8)
    sparks = grit(random, 14, seconds, 2000, 6500, 1)
    whole: Signal = (wings * 1.2 + chitter + sparks * 0.25).driven(2.5)
    return whole


def gargoyle(random: Random, pitch: Signal) -> Signal:
    """Stone that sticks and slips on stone."""
    seconds = pitch.seconds()
    judder = creak(random, pitch * 42, seconds, (210, 390, 660, 1150))
    rub = noise(random, seconds).bandpass(pitch * 900, 3).normalised() * pulses(pitch * 42, 0.8)
    whole: Signal = (grind(random, seconds, 170) * 0.7 + judder + rub * 0.6).driven(1.8)
    return whole


def blow(random: Random, pitch: float = 85, seconds: float = 0.26) -> Signal:
    """A crack for small speakers, over a body that is driven to give its bass some overtones."""
    body = thud(random, pitch, seconds) * 1.2 + burst(random, 420, 0.14) * 0.8
    whole: Signal = (body + burst(random, 2400, 0.05) * 0.8).driven(3)
    return whole


def rubble(random: Random, seconds: float) -> Signal:
    stones: Signal = scatter(random, round(seconds * 40), seconds,
                             lambda: strike(random, CLAY, spread(random, 220, 1500), 0.08), 1.4)
    return stones


def warning(throat: Throat, random: Random) -> Signal:
    """It starts with a click, so that it is heard at once."""
    pitch = curve((0, 0.75), (WIND_UP_SECONDS, 1.7))
    swell = curve((0, 0.4), (WIND_UP_SECONDS * 0.8, 1), (WIND_UP_SECONDS, 1))
    cry = throat(random, pitch).normalised() * swell
    whole: Signal = cry + burst(random, 2800, 0.03, 3) * 0.5
    return whole


def give_voice(throat: Throat, weight: float) -> None:
    """At a `weight` of 1 it is as heavy as a man. The heavier are slower, deeper and louder."""
    def cry(random: Random, seconds: float, start: float, top: float, end: float) -> Signal:
        pitch = curve((0, start), (seconds * 0.2, top), (seconds, end))
        whole: Signal = throat(random, pitch).normalised().faded(0.02, seconds * 0.6)
        return whole

    def notice(random: Random) -> Signal:
        whole: Signal = cry(random, 0.2, 0.9, 1.1, 1) * 0.7 + cry(random, 0.4, 1, 1.2, 0.9).at(0.2)
        return whole

    def hit(random: Random) -> Signal:
        pain = cry(random, 0.28, 1.3, 1.5, 1).at(0.05) * 0.8
        chips = rubble(random, 0.15) * (0.8 if throat is gargoyle else 0.15)
        whole: Signal = blow(random, 90 / weight ** 0.4) + pain + chips
        return whole

    def kill(random: Random) -> Signal:
        fall = thud(random, 75 / weight ** 0.4, 0.35) * 0.7
        remains = rubble(random, 0.45) * (1 if throat is gargoyle else 0.15)
        whole: Signal = mix(((0, blow(random, 80 / weight ** 0.4, 0.35)),
                             (0.04, cry(random, 0.75 * weight, 1.3, 1.5, 0.45) * 0.9),
                             (0.5 * weight, fall + remains)))
        return whole

    name = throat.__name__
    # The boss roars when it notices, and the spitter only ever inhales; see fights.py.
    if throat is not boss:
        effect(f"{name}_notice", notice, 0.75, -21 + weight)
    if throat is not spitter:
        effect(f"{name}_wind_up", lambda random: warning(throat, random), WIND_UP_SECONDS,
               -17 + weight)
    effect(f"{name}_hit", hit, 0.42, -17 + weight)
    effect(f"{name}_kill", kill, 0.5 + 0.75 * weight, -17 + weight)


for monster, heaviness in ((bat, 0.6), (moth, 0.8), (spitter, 1), (shade, 1.2), (gargoyle, 1.4),
                           (boss, 2.6)):
    give_voice(monster, heaviness)
