"""The sheet of letters beyond Latin-1: 32x12 cells, in the order of src/level/glyphs.c."""

import unicodedata

from surfaces.shapes import bounds, stencil

from .font import read_glyphs, sheet

Glyph = set[tuple[int, int]]
Pixel = tuple[int, int, int, int]

COLUMNS, ROWS = 32, 12
BLOCKS = (range(0x100, 0x180), range(0x370, 0x3D0), range(0x400, 0x460))
EXTRAS = "ȘșȚțẞҐґƏəẀẁẂẃẄẅỲỳ‚„‛‟‹›′″†‡‰№™−≠≤≥≈₴₽↔★♥✓"
# These cells of the Greek block stay empty: they are archaic, unassigned, or another's twin.
LEFT_OUT = {*range(0x370, 0x375), *range(0x376, 0x384), 0x387, 0x38B, 0x38D, 0x3A2, 0x3CF}

# Each of these has the shape of the letter below it. It has a cell of its own all the same, so
# that a repainted font.png does not change half the letters of a Greek or Russian word.
TWINS = {
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧμνο",
               "ABEZHIKMNOPTYXµvo", strict=True)),
    **dict(zip("АВГЕКМНОПРСТФХЅІЈаекосхѕіјћ",
               "ABΓEKMHOΠPCTΦXSIJaeκocxsijħ", strict=True)),
    **dict(zip("Đĸ",
               "Ðκ", strict=True)),
}

ACUTE, CEDILLA, COMMA, OGONEK = "\u0301", "\u0327", "\u0326", "\u0328"
# Each accent for a letter that has a middle column, then for one that has two.
ABOVE = {
    "\u0300": ("#.. .#.", "#. .#"),
    ACUTE: ("..# .#.", "...# ..#."),
    "\u0302": (".#. #.#", ".##. #..#"),
    "\u0303": (".##.# #..#.", ".##..# #..##."),
    "\u0304": ("###", "####"),
    "\u0306": ("#...# .###.", "#..# .##."),
    "\u0307": ("#", "##"),
    "\u0308": ("#.#", "#..#"),
    "\u030a": (".#. #.# .#.", ".##. #..# .##."),
    "\u030b": (".#..# #..#.", "..#..# .#..#."),
    "\u030c": ("#.# .#.", "#..# .##."),
}
BELOW = {
    CEDILLA: (".#. ..# ##.", "..#. ...# .##."),
    COMMA: ("... .#. #..", ".. .# #."),
}
# An accent stands over this column of a letter that is not evenly built.
AXES = {"ı": 1, "ȷ": 2, "ι": 0, "l": 0, "c": 2, "r": 2, "t": 2, "k": 2, "J": 3, "α": 2, "г": 1}
# These accents keep to the stem instead.
STEMS = {"Ĺ": 1, "ŗ": 1, "ļ": 1}
DOTLESS = {"i": "ı", "і": "ı", "j": "ȷ"}
# Unicode calls their mark a cedilla, but Latvian writes a comma.
LATVIAN = "ĢĶķĻļŅņŖŗ"


def with_tonos_before(capital: Glyph) -> Glyph:
    """Greek sets a capital's accent to its left."""
    return {(0, 2), (0, 3), (0, 4)} | {(x + 2, y) for x, y in capital}


def with_accent(glyph: Glyph, accent: str, twice_axis: int) -> Glyph:
    _, top, right, bottom = bounds(glyph)
    if accent == OGONEK:
        return glyph | set(stencil(".#. #.. .##", max(right - 2, 0), bottom + 1))
    picture = (ABOVE | BELOW)[accent][twice_axis % 2]
    rows = picture.split()
    y = bottom + 1 if accent in BELOW else max(0, top - 1 - len(rows))
    return glyph | set(stencil(picture, (twice_axis + 1 - len(rows[0])) // 2, y))


def composed(glyphs: dict[str, Glyph], character: str) -> Glyph:
    letter, *accents = list(unicodedata.normalize("NFD", character))
    if accents[0] in ABOVE:
        letter = DOTLESS.get(letter, letter)
    glyph = glyphs[letter]
    if accents == [ACUTE] and unicodedata.name(letter).startswith("GREEK CAPITAL"):
        return with_tonos_before(glyph)
    axis = STEMS.get(character, AXES.get(letter))
    twice_axis = bounds(glyph)[2] if axis is None else 2 * axis
    for accent in [COMMA] if character in LATVIAN else accents:
        glyph = with_accent(glyph, accent, twice_axis)
    left = bounds(glyph)[0]
    return {(x - left, y) for x, y in glyph}


def draw() -> tuple[int, int, list[Pixel]]:
    """(width, height, pixels) of the sheet."""
    glyphs: dict[str, Glyph] = read_glyphs() | read_glyphs("alphabets.txt")
    glyphs |= {twin: glyphs[original] for twin, original in TWINS.items()}
    characters = [chr(code) for block in BLOCKS for code in block] + list(EXTRAS)
    cells = [(cell, character, glyphs.get(character) or composed(glyphs, character))
             for cell, character in enumerate(characters) if ord(character) not in LEFT_OUT]
    drawn: tuple[int, int, list[Pixel]] = sheet(cells, COLUMNS, ROWS)
    return drawn
