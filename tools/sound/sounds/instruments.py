"""The instruments of the theme and the chimes. Everything tuned is in D, so that it all agrees."""

from .foley import OH, ring
from .signals import curve, mix, noise, saw, sine, wander

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
HARP = tuple((n * (1 + 0.0002 * n * n), strength, n ** -0.7)
             for n, strength in enumerate((1, 0.5, 0.3, 0.13, 0.04, 0.05, 0.035, 0.015), 1))
GLASS = ((1, 1, 1), (1.003, 0.35, 0.9), (2.005, 0.3, 0.6), (3.01, 0.12, 0.4), (4.2, 0.1, 0.22),
         (5.43, 0.05, 0.12))
BELL = ((0.5, 0.6, 1), (1, 1, 0.9), (1.004, 0.4, 0.9), (1.19, 0.5, 0.7), (1.5, 0.3, 0.6), (2, 0.6, 0.5),
        (2.51, 0.2, 0.35), (3.01, 0.25, 0.3), (4.1, 0.12, 0.2))


def hertz(note):
    """The frequency of a note written like A4, Bb2 or C#5."""
    semitone = SEMITONES[note[0]] + ("#" in note) - ("b" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def harp(note, seconds):
    return ring(HARP, hertz(note), seconds, 0.004)


def glass(note, seconds):
    return ring(GLASS, hertz(note), seconds, 0.003)


def bell(note, seconds):
    return ring(BELL, hertz(note), seconds, 0.002)


def strum(instrument, notes, gap, seconds):
    return mix((i * gap, instrument(note, seconds)) for i, note in enumerate(notes.split())).normalised()


def flute(random, note, seconds):
    vibrato = sine(4.8, seconds) * curve((0, 0), (0.3, 0), (1.1, 0.005))
    pitch = (vibrato + wander(random, seconds, 7, 0.999, 1.001)) * hertz(note)
    tone = mix((0, sine(pitch * n, seconds) * strength)
               for n, strength in enumerate((1, 0.2, 0.1, 0.02), 1))
    tone += noise(random, seconds).bandpass(hertz(note) * 2, 5) * 0.14
    return (tone * curve((0, 0.8), (seconds * 0.4, 1), (seconds, 0.6))).faded(0.13, 0.3)


def choir(random, notes, seconds, rise, fall):
    """Three singers to a note, none of them quite in tune."""
    throats = mix((0, saw(wander(random, seconds, 4, 0.997, 1.003) * (hertz(note) * detune), seconds))
                  for note in notes.split() for detune in (0.997, 1, 1.003))
    sung = throats.lowpass(400) * 0.6 + throats.bandpass(OH[0], 3) + throats.bandpass(OH[1], 5) * 0.5
    return sung.lowpass(1800).normalised().faded(rise, fall)
