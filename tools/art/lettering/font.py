"""The font sheet: 16x16 cells, cell N for code point N, each glyph against its cell's left edge."""

import unicodedata
from pathlib import Path

from surfaces.shapes import bounds, moved, stencil

CELL_WIDTH, CELL_HEIGHT, COLUMNS = 8, 14, 16
MISSING = "□"
EXTRAS = "‘’“”–—…←↑→↓•€Œœ"  # From cell 0x80, where Latin-1 has only control codes.

CEDILLA = "\u0327"
# Each accent for a letter of odd width, then of even width, so that it can sit dead centre.
ACCENTS = {
    "\u0300": ("#.. .#.", "#. .#"),
    "\u0301": ("..# .#.", ".# #."),
    "\u0302": (".#. #.#", ".##. #..#"),
    "\u0303": (".##.# #..#.", ".##..# #..##."),
    "\u0308": ("#.#", "#..#"),
    "\u030a": (".#. #.# .#.", ".##. #..# .##."),
    CEDILLA: (".#. ..# ##.", "..#. ...# .##."),
}


def read_glyphs(name="glyphs.txt"):
    glyphs = {}
    _comment, *blocks = Path(__file__).with_name(name).read_text("utf-8").split("\n\n")
    for block in blocks:
        heading, *rows = block.strip().split("\n")
        top, characters = heading.split(":", 1)
        pictures = zip(*(row.split() for row in rows), strict=True)
        for character, picture in zip(characters.split(), pictures, strict=True):
            glyphs[character] = stencil(" ".join(picture), 0, int(top))
    return glyphs


def accented(glyphs, character):
    letter, accent = unicodedata.normalize("NFD", character)
    base = glyphs["ı" if letter == "i" else letter]
    _, top, right, bottom = bounds(base)
    width = max(3, right + 1)  # The dotless i is centred on its stem.
    rows = ACCENTS[accent][width % 2 == 0].split()
    y = bottom + 1 if accent == CEDILLA else max(0, top - 1 - len(rows))
    return base | stencil(" ".join(rows), (width - len(rows[0])) // 2, y)


def sheet(cells, columns, rows):
    """(width, height, pixels) of a sheet, from (cell, character, glyph) triples."""
    ink = set()
    for cell, character, glyph in cells:
        left, top, right, bottom = bounds(glyph)
        if left != 0 or top < 0 or right >= CELL_WIDTH or bottom >= CELL_HEIGHT:
            raise ValueError(f"'{character}' must start at its cell's left edge and fit inside it")
        ink |= moved(glyph, cell % columns * CELL_WIDTH, cell // columns * CELL_HEIGHT)
    width, height = columns * CELL_WIDTH, rows * CELL_HEIGHT
    # Clear pixels are white too, so that filtering cannot pull a dark fringe into a letter.
    return width, height, [(255, 255, 255, 255 if (x, y) in ink else 0)
                           for y in range(height) for x in range(width)]


def draw():
    """(width, height, pixels) of the sheet."""
    glyphs = read_glyphs()
    glyphs["\u00ad"] = glyphs["-"]  # The soft hyphen.
    cells = {code: chr(code) for code in (*range(0x21, 0x7F), *range(0xA1, 0x100))}
    cells |= {0: MISSING} | dict(enumerate(EXTRAS, 0x80))
    return sheet([(code, character, glyphs.get(character) or accented(glyphs, character))
                  for code, character in cells.items()], COLUMNS, COLUMNS)
