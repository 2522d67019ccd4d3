#!/usr/bin/env python3
"""Synthesise assets/sounds/: all of them, or only those named on the command line."""

import struct
import sys
import wave
from pathlib import Path

from sounds import RATE, SOUNDS, render
from sounds.ogg import OGGS, write_ogg

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(x * 32767) for x in samples)))


def main(names):
    unknown = [name for name in names if name not in SOUNDS]
    if unknown:
        sys.exit(f"unknown sound '{unknown[0]}'; choose from: {', '.join(sorted(SOUNDS))}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names or SOUNDS:
        if name in OGGS:
            write_ogg(OUTPUT / f"{name}.ogg", render(name))
        else:
            write_wav(OUTPUT / f"{name}.wav", render(name))


if __name__ == "__main__":
    main(sys.argv[1:])
