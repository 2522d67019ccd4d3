"""The reverberation of a stone room."""

from collections import deque

from .signals import RATE, Signal

DELAYS = (337, 461, 593, 727, 881, 1049, 1237, 1453)  # In samples; primes, so that echoes never pile up.
DAMPING = 0.3


def reverberate(dry, wet, seconds):
    """Add a tail that falls by 60 dB in `seconds`, from a network of delays that feed each other."""
    source = dry.lasting(dry.seconds() + seconds).highpass(140).lowpass(4500)
    for delay in (53, 131, 199):
        source = diffuse(source, delay)
    lines = [deque([0.0] * delay, delay) for delay in DELAYS]
    gains = [0.001 ** (delay / RATE / seconds) for delay in DELAYS]
    taps, tail = [0.0] * len(lines), Signal()
    for x in source:
        taps = [tap * DAMPING + line[0] * gain * (1 - DAMPING)
                for tap, line, gain in zip(taps, lines, gains)]
        shared = x - sum(taps) * 2 / len(taps)
        for line, tap in zip(lines, taps[1:] + taps[:1]):
            line.append(tap + shared)
        tail.append(sum(taps[::2]) - sum(taps[1::2]))
    return dry + (tail * (wet * dry.magnitude() / tail.magnitude())).faded(0, seconds / 4)


def diffuse(signal, delay):
    """An all-pass filter, which smears a sharp sound without colouring it."""
    line, out = deque([0.0] * delay, delay), Signal()
    for x in signal:
        fed = x + 0.6 * line[0]
        out.append(line[0] - 0.6 * fed)
        line.append(fed)
    return out
