"""Small physical noises that recipes are built from. Each peaks at about 1."""

from math import exp, log

from .signals import Signal, curve, decay, ease, mix, noise, phases, saw, sine, wander

# The modes of a struck thing: frequency ratio, strength, and share of the ringing time.
IRON = ((1, 1, 1), (1.47, 0.6, 0.8), (2.09, 0.7, 0.7), (2.76, 0.6, 0.55), (3.93, 0.4, 0.4),
        (5.4, 0.3, 0.3), (6.81, 0.2, 0.2))
WOOD = ((1, 1, 1), (1.72, 0.7, 0.7), (2.61, 0.6, 0.5), (4.1, 0.35, 0.3), (6.3, 0.2, 0.2))
CLAY = ((1, 1, 1), (1.59, 0.8, 0.8), (2.33, 0.6, 0.6), (3.2, 0.4, 0.4))

# The first three formants of each vowel.
AH, OH, OO, EE = (730, 1150, 2500), (500, 850, 2450), (320, 750, 2300), (330, 2100, 2900)


def spread(random, low, high):
    """A random frequency, each octave as likely as the next."""
    return exp(random.uniform(log(low), log(high)))


def ring(modes, frequency, seconds, attack=0.001):
    return mix((0, sine(frequency * ratio, seconds * share) * decay(seconds * share, attack) * strength)
               for ratio, strength, share in modes if frequency * ratio < 9500).normalised()


def burst(random, frequency, seconds, q=0.8, attack=0.001):
    return (noise(random, seconds).bandpass(frequency, q) * decay(seconds, attack)).normalised()


def strike(random, modes, frequency, seconds):
    contact = burst(random, min(5000, frequency * 4), 0.025)
    return ring(modes, frequency, seconds, 0.0005) * 0.7 + contact * 0.5


def thud(random, frequency, seconds):
    """Something heavy landing."""
    body = sine(curve((0, frequency * 1.8), (seconds * 0.2, frequency)), seconds) * decay(seconds, 0.002)
    return (body + burst(random, frequency * 3.5, seconds * 0.7) * 0.8).normalised()


def whoosh(random, rise, fall, low, high, q=1.5):
    """Air that climbs from `low` to `high` as it swells, and sinks again."""
    seconds = rise + fall
    pitch, swell = curve((0, low), (rise, high), (seconds, low)), ease(seconds, rise, fall)
    return (noise(random, seconds).bandpass(pitch, q).lowpass(pitch * 2.5) * swell * swell).normalised()


def bubble(frequency, seconds, rise=1.7):
    return sine(curve((0, frequency), (seconds, frequency * rise)), seconds) * decay(seconds, 0.002)


def scatter(random, count, seconds, make, thinning=2.0):
    """`count` results of `make()`, growing rarer and fainter unless `thinning` is 1."""
    times = [random.random() ** thinning for _ in range(count)]
    return mix((t * seconds, make() * (random.uniform(0.2, 1) ** 2 * exp((1 - thinning) * 1.6 * t)))
               for t in times).normalised()


def grit(random, count, seconds, low, high, thinning=2.0):
    return scatter(random, count, seconds,
                   lambda: burst(random, spread(random, low, high), random.uniform(0.008, 0.03), 2), thinning)


def bubbles(random, count, seconds, low, high):
    return scatter(random, count, seconds,
                   lambda: bubble(spread(random, low, high), random.uniform(0.03, 0.09)), 1.4)


def grind(random, seconds, frequency):
    """Stone dragged over stone."""
    rub = noise(random, seconds) * wander(random, seconds, 70, 0.15, 1)
    body = rub.bandpass(frequency, 2.5) + rub.bandpass(frequency * 2.7, 3) * 0.5
    body = body.lowpass(2000).normalised() + grit(random, int(seconds * 130), seconds, 700, 3000, 1) * 0.25
    return body.faded(0.03, seconds * 0.3)


def creak(random, rate, seconds, resonances):
    """A hinge that sticks and slips `rate` times a second."""
    turns = [int(p) for p in phases(wander(random, seconds, 45, 0.88, 1.12) * rate, seconds)]
    slips = Signal(float(b - a) for a, b in zip(turns, turns[1:]))
    body = mix((0, slips.bandpass(frequency, 14)) for frequency in resonances)
    return body.normalised().faded(seconds * 0.2, seconds * 0.4)


def voice(random, pitch, vowels, size=1.0, rough=0.1, breath=0.3):
    """A throat, `size` times a man's, that follows the curve `pitch` from one vowel to another."""
    seconds = pitch.seconds()
    pitch = pitch * wander(random, seconds, 90, 1 - rough, 1 + rough)
    rasp = sine(pitch * 0.5, seconds) * min(0.9, rough * 5) + 1
    source = saw(pitch, seconds) * rasp + noise(random, seconds) * breath
    formants = [source.bandpass(curve((0, a / size), (seconds, b / size)), 6) * strength
                for a, b, strength in zip(*vowels, (1, 0.8, 0.5))]
    return (mix((0, formant) for formant in formants) + source.lowpass(300 / size) * 0.15).normalised()
