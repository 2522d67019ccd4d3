#!/usr/bin/env python3
"""Synthesise levels/salt-mine/assets/sounds/. It needs oggenc, from vorbis-tools."""

import struct
import subprocess
from math import cos, pi, sin
from pathlib import Path
from random import Random

from make_sounds import write_wav
from sounds.master import loudness, render, sound
from sounds.room import reverberate
from sounds.salt_mine import DRIPS_SECONDS, MINE_SECONDS, Placed, drips, mine, salt_step
from sounds.signals import RATE, Signal, mix, samples

OUTPUT = Path(__file__).resolve().parents[2] / "levels" / "salt-mine" / "assets" / "sounds"


def channel(parts: list[Placed], ear: int, seconds: float, room: float) -> Signal:
    """One ear's loop, in which whatever rings on past the end is heard over the start."""
    share = sin if ear > 0 else cos
    dry = mix((start, signal * share((side + 1) * pi / 4)) for start, signal, side in parts)
    # The echoes reach the right ear a little later, which makes the cave sound wide.
    echoes = reverberate(dry, 0.8, room) + dry * -1
    whole = (dry + echoes.at(0.023 if ear > 0 else 0.011)).highpass(30).lowpass(9000)
    count = samples(seconds)
    loop: Signal = mix((0, whole[i:i + count]) for i in range(0, len(whole), count))
    return loop


def write_loop(name: str, parts: list[Placed], seconds: float, level: float, room: float) -> None:
    """`level` and `room` are as in master.py."""
    left, right = (channel(parts, ear, seconds, room) for ear in (-1, 1))
    # OpenAL gives each ear less of a mono sound, and this matches it.
    gain = 32767 * 10 ** (level / 20) / loudness(left + right) * 2 ** 0.5
    numbers = [round(x * gain) for pair in zip(left, right, strict=True) for x in pair]
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=2", "--serial=1",
                    f"--output={OUTPUT / name}.ogg", "-"],
                   input=struct.pack(f"<{len(numbers)}h", *numbers), check=True)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    write_loop("mine", mine(Random("mine")), MINE_SECONDS, -27, 4)
    write_loop("drips", drips(Random("drips")), DRIPS_SECONDS, -33, 2.8)
    sound(0.3, -29, wet=0.25, room=0.6)(salt_step)
    write_wav(OUTPUT / "step.wav", render("salt_step"))


if __name__ == "__main__":
    main()
