"""Sounds that are kept as Ogg Vorbis, to be small. Writing needs oggenc, from vorbis-tools."""

import struct
import subprocess
from collections.abc import Callable
from pathlib import Path
from random import Random

from .master import sound
from .signals import RATE, Signal

Recipe = Callable[[Random], Signal]

OGGS = {"theme", "ambience"}

# Vorbis smears a sharp attack a little early, which would click if the file began with it.
LEAD_IN = 0.006

# Pure tones leave the encoder's errors bare, where the loop joins.
FINE = {"ambience_crystal"}


def effect(name: str, recipe: Recipe, seconds: float, level: float, wet: float = 0.2) -> None:
    """Register it as master.py does. It is rather dry, since the game adds the room."""
    OGGS.add(name)
    sound(seconds, level, wet=wet, name=name)(lambda random: recipe(random).at(LEAD_IN))


def loop(name: str, recipe: Recipe, seconds: float, level: float, wet: float) -> None:
    OGGS.add(name)
    sound(seconds, level, wet=wet, room=2.5, loop=True, name=name)(recipe)


def write_ogg(path: Path, samples: Signal) -> None:
    numbers = struct.pack(f"<{len(samples)}h", *(round(x * 32767) for x in samples))
    quality = 6 if path.stem in FINE else 3
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                    f"--quality={quality}", "--serial=1", f"--output={path}", "-"],
                   input=numbers, check=True)
