#!/usr/bin/env python3
"""Draw assets/font.png, assets/alphabets.png and assets/logo.png."""

from pathlib import Path

from lettering import alphabets, font, logo
from png import write_png

ASSETS = Path(__file__).resolve().parents[2] / "assets"

if __name__ == "__main__":
    write_png(ASSETS / "font.png", *font.draw())
    write_png(ASSETS / "alphabets.png", *alphabets.draw())
    write_png(ASSETS / "logo.png", *logo.draw())
