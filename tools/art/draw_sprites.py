#!/usr/bin/env python3
"""Draw assets/sprites/*.png: all of them, or only those named on the command line."""

import sys
from pathlib import Path

from png import write_png
from sprites import SPRITES, draw_sheet

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sprites"


def main(names):
    unknown = [name for name in names if name not in SPRITES]
    if unknown:
        sys.exit(f"unknown sprite '{unknown[0]}'; choose from: {', '.join(sorted(SPRITES))}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names or SPRITES:
        write_png(OUTPUT / f"{name}.png", *draw_sheet(name))


if __name__ == "__main__":
    main(sys.argv[1:])
