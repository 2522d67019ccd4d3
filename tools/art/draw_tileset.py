#!/usr/bin/python3
"""Draw levels/tiled/cresset.png and write its tileset. Usage: draw_tileset.py PATH/TO/cresset

The program's `kinds` command says which kinds and keys there are, and assets/ has their pictures.
Maps hold tiles by number, so the tiles of the present cresset.tsx keep theirs, and a kind that has
none gets the next. So does each of VARIANTS and each style of scenery, once it has a picture. It
needs PIL (python3-pil).
"""

import re
import subprocess
import sys
from math import floor
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from png import write_png

ROOT = Path(__file__).resolve().parents[2]
ASSETS, OUTPUT = ROOT / "assets", ROOT / "levels" / "tiled"
SIDE, COLUMNS = 32, 8
# Textures are drawn dark, to be lit; walls get more, to stand out. As in src/import/tmx_pictures.c.
LIGHT, FLOOR_LIGHT = 2.1, 1.2
CHASM_LIGHT, LABEL_HEIGHT = (0.6, 0.22, 0.9), 11
FLAME = (1.0, 0.68, 0.3)
CLEAR, INK = (0, 0, 0, 0), (12, 10, 16, 255)

SPRITE_OF = {"lamp": "crystal", "sensor": "sensor_any", "scenery": "bones"}
TYPES = {"a colour": "color", "a PNG": "file"}
ARROWS = {"player": (120, 230, 130, 255), "shooter": (235, 90, 70, 255)}
# Terrain on a tile layer has only the keys of its tile, so the common values have tiles ready.
VARIANTS = [
    ("floor", "rise", "0.25 0.5 0.75 1 -0.25 -0.5 -0.75 -1"),
    ("floor", "sky", "true"),
    ("door", "secret", "true"),
    ("wall", "texture", "ashlar ivy arcade niches tombs geode strata"),
    ("floor", "texture", "grass paving slabs shards marble"),
]

Picture = dict[tuple[int, int], tuple[int, ...]]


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


def list_tiles(kinds: dict[str, dict[str, str]]) -> list[list[str]]:
    """Return each tile's kind, followed by any key and value that it sets, in order of number."""
    path, tiles = OUTPUT / "cresset.tsx", []
    for number, tile in enumerate(ElementTree.parse(path).iter("tile")):
        if tile.get("id") != str(number) or tile.get("type") not in kinds:
            sys.exit(f"{path}: error: tile {tile.get('id')} should be number {number}, "
                     "and of a kind that 'cresset kinds' lists")
        tiles.append([tile.attrib["type"]])
        for key in tile.iter("property"):
            tiles[-1] += [key.attrib["name"], key.attrib["value"]] if key.get("value") else []
    known = {"level", "light", "legend", *(tile[0] for tile in tiles)}
    tiles += [[kind] for kind in kinds if kind not in known]
    return tiles + [tile for tile in list_variants(kinds) if tile not in tiles]


def list_variants(kinds: dict[str, dict[str, str]]) -> list[list[str]]:
    """Return the tiles that set a key, but for those whose picture is missing."""
    # The first style is the default, which the kind's own tile shows.
    styles = " ".join(kinds["scenery"]["style"].split(" (")[0].split(", ")[1:])
    folders = {"texture": "textures", "style": "sprites"}
    return [[kind, key, value] for kind, key, values in [*VARIANTS, ("scenery", "style", styles)]
            for value in values.split()
            if key not in folders or (ASSETS / folders[key] / f"{value}.png").exists()]


def read_png(path: Path) -> Image.Image:
    try:
        image = Image.open(path)
        if image.mode.startswith("I"):  # PIL would clip 16-bit grey instead of scaling it.
            image = image.point(lambda grey: grey / 257)
        return image.convert("RGBA")
    except OSError as error:
        sys.exit(f"{path}: error: {error}")


def painted(image: Image.Image, left: int, top: int, width: int, height: int) -> Picture:
    """Return the pixels of a rectangle that are not transparent, measured from its corner."""
    return {(x, y): pixel for y in range(height) for x in range(width)
            if (pixel := image.getpixel((left + x, top + y)))[3]}


def texture(path, light=LIGHT):
    """The middle square of a texture, as {(x, y): pixel}."""
    image = read_png(path)
    side = min(image.size)
    top = (image.height - side) // 2
    return {(x, y): (*(min(int(c * light), 255) for c in
                       image.getpixel((x * side // SIDE, top + y * side // SIDE))[:3]), 255)
            for y in range(SIDE) for x in range(SIDE)}


def first_frame(path: Path, lamp: tuple[float, float, float]) -> Picture:
    """Return a sheet's first frame with its shining part, or all of a picture that is no sheet."""
    image = read_png(path)
    side = image.height // 2
    if image.height % 2 or image.width % side:
        return painted(image, 0, 0, *image.size)
    lit, shining = (painted(image, 0, top, side, side) for top in (0, side))
    if any((x, side - 1) in lit and (x, 0) in shining for x in range(side)):
        # Paint runs from one half into the other, so these are not the two rows of a sheet.
        return painted(image, 0, 0, min(image.size), image.height)
    return lit | {at: (*(int(c * k) for c, k in zip((r, g, b), lamp)), a) if r == g == b
                  else (r, g, b, a) for at, (r, g, b, a) in shining.items()}


def fitted(frame):
    """A picture cropped and fitted to a tile."""
    xs, ys = [x for x, _ in frame], [y for _, y in frame]
    step = max(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, SIDE - 4) / (SIDE - 4)
    left = (min(xs) + max(xs) + 1 - SIDE * step) / 2
    top = (min(ys) + max(ys) + 1 - SIDE * step) / 2
    return {(x, y): frame[source] for y in range(SIDE) for x in range(SIDE)
            if (source := (floor(left + (x + 0.5) * step), floor(top + (y + 0.5) * step))) in frame}


def arrow(colour):
    """It points east, the way that a thing faces unless it says otherwise."""
    return {(x, y): colour for y in range(SIDE) for x in range(SIDE)
            if abs(y - 15.5) * 2.2 < 29 - x and x > 10 - abs(y - 15.5) * 0.6}


def glow():
    return {(x, y): (255, 240, 190, alpha) for y in range(SIDE) for x in range(SIDE)
            if (alpha := min(255, int(16 - ((x - 15.5) ** 2 + (y - 15.5) ** 2) ** 0.5) * 22)) > 0}


def lettered(kind: str) -> Picture:
    """Return a plaque with the start of a kind's name, in the game's font."""
    font, text = read_png(ASSETS / "font.png"), kind[:3].capitalize()
    width, height = font.width // 16, font.height // 16
    left, top = (SIDE - width * len(text)) // 2, (SIDE - height) // 2
    plaque: Picture = {(x, y): (86, 70, 128, 255) for y in range(3, SIDE - 3)
                       for x in range(3, SIDE - 3)}
    for i, code in enumerate(text.encode()):
        letter = painted(font, code % 16 * width, code // 16 * height, width, height)
        plaque |= {(left + i * width + x, top + y): pixel for (x, y), pixel in letter.items()}
    return plaque


def label(text: str, top: int, colour: tuple[int, int, int, int]) -> Picture:
    """Return a plate with a short text on it, centred between the sides of a tile."""
    font = read_png(ASSETS / "font.png")
    width, height = font.width // 16, font.height // 16
    ink: list[tuple[int, int]] = []
    for code in text.encode():
        left = max((x for x, _ in ink), default=-2) + 2
        letter = painted(font, code % 16 * width, code // 16 * height, width, height)
        ink += [(left + x, y) for x, y in letter]
    xs, ys = [x for x, _ in ink], [y for _, y in ink]
    left, down = (SIDE - max(xs)) // 2, top + (LABEL_HEIGHT - max(ys) - min(ys)) // 2
    plate: Picture = {(left + x, top + y): colour for y in range(LABEL_HEIGHT)
                      for x in range(-2, max(xs) + 3)}
    return plate | {(left + x, down + y): (255, 255, 255, 255) for x, y in ink}


def outlined(picture):
    around = {(x + dx, y + dy): INK for x, y in picture
              for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return {**around, **picture}


def draw(keys, kind, key=None, value=None):
    if kind == "chasm":
        return {at: (*(int(c * k) for c, k in zip(pixel, CHASM_LIGHT)), 255)
                for at, pixel in texture(ASSETS / "textures" / "rock.png", 1).items()}
    if key == "rise":
        rise = float(value)
        return (texture(ASSETS / "textures" / "flagstones.png", FLOOR_LIGHT * (1 + rise / 2))
                | label(f"{rise:+g}", 0, (112, 84, 40, 255) if rise > 0 else (24, 26, 52, 255)))
    if key == "sky":
        return draw(keys, kind) | label("SKY", SIDE - LABEL_HEIGHT, (58, 104, 176, 255))
    if key == "secret":
        return (texture(ASSETS / "textures" / "brick.png")
                | label("S", (SIDE - LABEL_HEIGHT) // 2, (130, 50, 140, 255)))
    if default := re.search(r"default (\w+)", keys.get("texture", "")):
        return texture(ASSETS / "textures" / f"{value or default[1]}.png",
                       FLOOR_LIGHT if kind == "floor" else LIGHT)
    if kind in ARROWS:
        return outlined(arrow(ARROWS[kind]))
    if kind == "glow":
        return glow()
    for name in filter(None, (value, f"{kind}_{value}", SPRITE_OF.get(kind), kind)):
        path = ASSETS / "sprites" / f"{name}.png"
        if path.exists() and (frame := first_frame(path, FLAME if kind == "torch" else (1, 1, 1))):
            return outlined(fitted(frame))
    if (path := ASSETS / "textures" / f"{kind}.png").exists():
        # A little of the terrain shows round a door or crate.
        return outlined({at: pixel for at, pixel in texture(path).items()
                         if 2 < min(at) and max(at) < SIDE - 3})
    return outlined(lettered(kind))


def describe(number, kinds, kind, key=None, value=None):
    """Every key is there to be filled in; an empty one counts as left out."""
    keys = {**kinds[kind], **(kinds["light"] if "light" in kinds[kind] else {})}
    opening = f' <tile id="{number}" type="{kind}"'
    if not keys:
        return [opening + "/>"]
    lines = [opening + ">", "  <properties>"]
    for name in sorted(keys):
        typed = next((f' type="{tiled}"' for form, tiled in TYPES.items()
                      if keys[name].startswith(form)), "")
        lines.append(f'   <property name="{name}"{typed} value="{value if name == key else ""}"/>')
    return lines + ["  </properties>", " </tile>"]


def main(program):
    kinds = read_kinds(program)
    tiles = list_tiles(kinds)
    rows = -(-len(tiles) // COLUMNS)
    width, height = COLUMNS * SIDE, rows * SIDE
    pictures = [draw(kinds[tile[0]], *tile) for tile in tiles] + [{}] * COLUMNS
    write_png(OUTPUT / "cresset.png", width, height,
              [pictures[y // SIDE * COLUMNS + x // SIDE].get((x % SIDE, y % SIDE), CLEAR)
               for y in range(height) for x in range(width)])
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" name="Cresset" tilewidth="{SIDE}" tileheight="{SIDE}" '
             f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">',
             f' <image source="cresset.png" width="{width}" height="{height}"/>']
    for number, tile in enumerate(tiles):
        lines += describe(number, kinds, *tile)
    (OUTPUT / "cresset.tsx").write_text("\n".join(lines + ["</tileset>", ""]))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
