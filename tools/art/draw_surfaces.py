#!/usr/bin/env python3
"""Draw assets/textures/*.png: all of them, or those named on the command line.

Beside each NAME.png go its height map, NAME.relief.png, and NAME.shine.png if any part of it shines.
"""

import random
import sys
from pathlib import Path

from png import write_png
from surfaces import (arcade, cavern, cliffs, courtyard, doors, floors, foundry, garden, graves, library,
                      liquids, movables, ossuary, roofs, solids, temple, vaulting, walls)

TEXTURES = Path(__file__).resolve().parents[2] / "assets" / "textures"

# Each function is named for its texture, takes a random generator and returns a canvas.
SURFACES = {draw.__name__: draw for draw in (
    walls.brick, walls.stone, walls.mossy, walls.cracked, walls.rock,
    temple.carved, temple.pillar, foundry.iron, library.shelves,
    floors.flagstones, floors.cobbles, floors.earth, floors.moss, floors.planks,
    temple.tiles, foundry.grate,
    roofs.vault, roofs.beams, roofs.cave,
    liquids.lava, liquids.water,
    doors.door, doors.door_locked, doors.door_sealed,
    movables.crate, movables.block, foundry.bridge,
    solids.marble, solids.bark,
    courtyard.ashlar, courtyard.ivy, arcade.arcade, garden.grass, garden.paving,
    ossuary.niches, graves.tombs, graves.slabs, vaulting.ribs,
    cavern.geode, cavern.shards, cavern.glitter, cliffs.strata,
)}


def main(names):
    for name in names:
        if name not in SURFACES:
            sys.exit(f"unknown surface '{name}'; choose from {', '.join(SURFACES)}")
    for name in names or SURFACES:
        canvas = SURFACES[name](random.Random(name))  # Seeded by name: redrawing one moves no other.
        write_png(TEXTURES / f"{name}.png", canvas.width, canvas.height, canvas.pixels())
        write_png(TEXTURES / f"{name}.relief.png", canvas.width, canvas.height, canvas.relief.pixels())
        if canvas.shining:
            write_png(TEXTURES / f"{name}.shine.png", canvas.width, canvas.height, canvas.shine_pixels())


if __name__ == "__main__":
    main(sys.argv[1:])
