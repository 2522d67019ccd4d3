#!/usr/bin/env python3
"""Draw levels/tiled/cresset.png and write its tileset. Usage: draw_tileset.py PATH/TO/cresset

The program's `kinds` command says which kinds and keys there are.
"""

import random
import re
import subprocess
import sys
from pathlib import Path

from draw_surfaces import SURFACES
from png import write_png
from sprites import SPRITES, draw_sheet

OUTPUT = Path(__file__).resolve().parents[2] / "levels" / "tiled"
SIDE, COLUMNS = 32, 8
# Textures are drawn dark, to be lit; walls get more, to stand out. As in src/import/tmx_pictures.c.
LIGHT, FLOOR_LIGHT = 2.1, 1.2
FLAME = (1.0, 0.68, 0.3)
CLEAR, INK = (0, 0, 0, 0), (12, 10, 16, 255)

# A kind, and the key and value that this tile sets. Maps hold tiles by number: add only at the end.
TILES = [entry.replace("=", " ").split() for entry in """
    wall, floor, cracked, lava, water, player, exit, torch,
    door, bars, bridge, key, lever, plate, sensor, sign,
    glow, lamp, crate, block, pot, checkpoint, bomb, flare,
    apple, dagger, wand, bat, spitter, shade, boss, shooter,
    wall texture=stone, wall texture=mossy, wall texture=carved, wall texture=pillar,
    wall texture=rock, wall texture=iron, wall texture=shelves, floor texture=cobbles,
    floor texture=earth, floor texture=moss, floor texture=planks, floor texture=tiles,
    floor texture=grate, torch style=brazier, torch style=candles, lamp style=lantern,
    lamp style=mushrooms, lamp style=orb, plate needs=crate, sensor color=red,
    sensor color=green, sensor color=blue, scenery, scenery style=rubble,
    scenery style=fern, scenery style=statue, scenery style=chains, scenery style=roots,
    scenery style=banner, scenery style=stalagmite, scenery style=barrel
""".split(",")]
SPRITE_OF = {"lamp": "crystal", "sensor": "sensor_any", "scenery": "bones"}


def read_kinds(program):
    """Return {kind: {key: description}}, in which "light" has the keys of a light."""
    kinds, keys = {}, {}
    listing = subprocess.run([program, "kinds"], capture_output=True, text=True, check=True).stdout
    for line in listing.splitlines():
        if heading := re.match(r"(?:\[|  . )(\w+)", line):
            keys = kinds[heading[1]] = {}
        elif key := re.match(r" {6}(\w+) +(.*)", line):
            keys[key[1]] = key[2]
    return kinds


def texture(name, light=LIGHT):
    """The middle square of a texture, as {(x, y): pixel}."""
    canvas = SURFACES[name](random.Random(name))
    pixels, side = canvas.pixels(), canvas.width
    top = (canvas.height - side) // 2
    return {(x, y): (*(min(int(c * light), 255) for c in
                       pixels[(top + y * side // SIDE) * side + x * side // SIDE][:3]), 255)
            for y in range(SIDE) for x in range(SIDE)}


def sprite(name, lamp):
    """A sprite's first frame with its shining part, cropped and fitted to a tile."""
    width, height, pixels = draw_sheet(name)
    side = height // 2
    pixels[side * width:] = [(*(int(c * k) for c, k in zip((r, g, b), lamp)), a) if r == g == b
                             else (r, g, b, a) for r, g, b, a in pixels[side * width:]]
    frame = {(x, y): pixel for row in (0, side) for y in range(side) for x in range(side)
             if (pixel := pixels[(row + y) * width + x])[3]}
    xs, ys = [x for x, _ in frame], [y for _, y in frame]
    step = max(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, SIDE - 4) / (SIDE - 4)
    left = (min(xs) + max(xs) + 1 - SIDE * step) / 2
    top = (min(ys) + max(ys) + 1 - SIDE * step) / 2
    return {(x, y): frame[source] for y in range(SIDE) for x in range(SIDE)
            if (source := (int(left + (x + 0.5) * step), int(top + (y + 0.5) * step))) in frame}


def arrow(colour):
    """It points east, the way that a thing faces unless it says otherwise."""
    return {(x, y): colour for y in range(SIDE) for x in range(SIDE)
            if abs(y - 15.5) * 2.2 < 29 - x and x > 10 - abs(y - 15.5) * 0.6}


def glow():
    return {(x, y): (255, 240, 190, alpha) for y in range(SIDE) for x in range(SIDE)
            if (alpha := min(255, int(16 - ((x - 15.5) ** 2 + (y - 15.5) ** 2) ** 0.5) * 22)) > 0}


def outlined(picture):
    around = {(x + dx, y + dy): INK for x, y in picture
              for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return {**around, **picture}


def draw(keys, kind, key=None, value=None):
    if "texture" in keys:
        name = value or re.search(r"default (\w+)", keys["texture"])[1]
        return texture(name, FLOOR_LIGHT if kind == "floor" else LIGHT)
    if "facing" in keys:
        return outlined(arrow((120, 230, 130, 255) if kind == "player" else (235, 90, 70, 255)))
    if kind == "glow":
        return glow()
    if kind in SURFACES:  # A little of the terrain shows round a door or crate.
        return outlined({at: pixel for at, pixel in texture(kind).items()
                         if 2 < min(at) and max(at) < SIDE - 3})
    names = (value, f"{kind}_{value}", SPRITE_OF.get(kind), kind)
    name = next(name for name in names if name in SPRITES)
    return outlined(sprite(name, FLAME if kind == "torch" else (1, 1, 1)))


def describe(number, kinds, kind, key=None, value=None):
    """Every key is there to be filled in; an empty one counts as left out."""
    keys = {**kinds[kind], **(kinds["light"] if "light" in kinds[kind] else {})}
    opening = f' <tile id="{number}" type="{kind}"'
    if not keys:
        return [opening + "/>"]
    lines = [opening + ">", "  <properties>"]
    for name in sorted(keys):
        typed = ' type="color"' if keys[name].startswith("a colour") else ""
        lines.append(f'   <property name="{name}"{typed} value="{value if name == key else ""}"/>')
    return lines + ["  </properties>", " </tile>"]


def main(program):
    kinds = read_kinds(program)
    rows = -(-len(TILES) // COLUMNS)
    width, height = COLUMNS * SIDE, rows * SIDE
    pictures = [draw(kinds[tile[0]], *tile) for tile in TILES] + [{}] * COLUMNS
    write_png(OUTPUT / "cresset.png", width, height,
              [pictures[y // SIDE * COLUMNS + x // SIDE].get((x % SIDE, y % SIDE), CLEAR)
               for y in range(height) for x in range(width)])
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" name="Cresset" tilewidth="{SIDE}" tileheight="{SIDE}" '
             f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">',
             f' <image source="cresset.png" width="{width}" height="{height}"/>']
    for number, tile in enumerate(TILES):
        lines += describe(number, kinds, *tile)
    (OUTPUT / "cresset.tsx").write_text("\n".join(lines + ["</tileset>", ""]))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
