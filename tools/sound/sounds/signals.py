"""Signals, and the oscillators, envelopes and filters that make them.

Times are in seconds and frequencies in hertz. Wherever a frequency is wanted, a signal will do
in place of a number; its last value holds once it has run out.
"""

from itertools import accumulate, chain, repeat, zip_longest
from math import cos, exp, pi, sin, sqrt, tan, tanh, tau

RATE = 22050


def samples(seconds):
    return round(seconds * RATE)


def held(value):
    return chain(value, repeat(value[-1])) if isinstance(value, list) else repeat(value)


class Signal(list):
    """Samples. `+` mixes or offsets, and `*` scales or applies an envelope."""

    def __add__(self, other):
        if isinstance(other, list):
            return Signal(a + b for a, b in zip_longest(self, other, fillvalue=0.0))
        return Signal(a + other for a in self)

    def __mul__(self, other):
        return Signal(a * b for a, b in zip(self, held(other)))

    __iadd__, __imul__ = __add__, __mul__

    def seconds(self):
        return len(self) / RATE

    def at(self, seconds):
        return Signal(chain(repeat(0.0, samples(seconds)), self))

    def lasting(self, seconds):
        """Cut, or pad with silence."""
        count = samples(seconds)
        return Signal(chain(self[:count], repeat(0.0, count - len(self))))

    def faded(self, rise, fall):
        return self * ease(self.seconds(), rise, fall)

    def magnitude(self):
        return sqrt(sum(x * x for x in self))

    def normalised(self):
        return self * (1 / max(map(abs, self)))

    def driven(self, drive):
        return Signal(tanh(x * drive) for x in self.normalised())

    def _filtered(self, cutoff, q, low, band, high):
        """A state-variable filter, which stays stable while its cutoff moves."""
        out, s1, s2, last, k = Signal(), 0.0, 0.0, None, 1 / q
        for x, frequency in zip(self, held(cutoff)):
            if frequency != last:
                last, g = frequency, tan(pi * min(frequency / RATE, 0.48))
            hp = (x - (k + g) * s1 - s2) / (1 + g * (k + g))
            bp = g * hp + s1
            lp = g * bp + s2
            s1, s2 = g * hp + bp, g * bp + lp
            out.append(low * lp + band * k * bp + high * hp)
        return out

    def lowpass(self, cutoff, q=0.707):
        return self._filtered(cutoff, q, 1, 0, 0)

    def bandpass(self, centre, q=1.0):
        return self._filtered(centre, q, 0, 1, 0)

    def highpass(self, cutoff, q=0.707):
        return self._filtered(cutoff, q, 0, 0, 1)


def mix(events):
    """Add up (start, signal) pairs."""
    out = Signal()
    for start, signal in events:
        first = samples(start)
        last = first + len(signal)
        out.extend(repeat(0.0, last - len(out)))
        out[first:last] = [a + b for a, b in zip(out[first:last], signal)]
    return out


def curve(*points):
    """Glide smoothly through (time, value) points, the first at time 0."""
    out = Signal()
    for (start, a), (end, b) in zip(points, points[1:]):
        count = samples(end) - samples(start)
        out.extend(a + (b - a) * (1 - cos(pi * i / count)) / 2 for i in range(count))
    return out


def ease(seconds, rise, fall):
    """From 0 up to 1, and back down at the end."""
    return curve((0, 0), (rise, 1), (max(rise, seconds - fall), 1), (seconds, 0))


def decay(seconds, attack=0.001):
    """A strike that has fallen by 50 dB when it ends."""
    count = samples(seconds)
    return Signal(exp(-5.75 * i / count) for i in range(count)).faded(attack, seconds * 0.1)


def wander(random, seconds, rate, low, high):
    """Drift between `low` and `high`, with `rate` new targets a second."""
    times = [i / rate for i in range(int(seconds * rate) + 2)]
    return curve(*[(time, random.uniform(low, high)) for time in times]).lasting(seconds)


def noise(random, seconds):
    return Signal(random.gauss(0, 0.5) for _ in range(samples(seconds)))


def phases(frequency, seconds):
    return accumulate(f / RATE for f, _ in zip(held(frequency), range(samples(seconds))))


def sine(frequency, seconds):
    return Signal(sin(tau * phase) for phase in phases(frequency, seconds))


def saw(frequency, seconds):
    """A sawtooth whose jump is rounded over two samples, against aliasing."""
    out = Signal()
    for phase, f in zip(phases(frequency, seconds), held(frequency)):
        t, step = phase % 1, f / RATE
        out.append(2 * t - 1 + max(0, 1 - t / step) ** 2 - max(0, 1 - (1 - t) / step) ** 2)
    return out
