/* The pieces that places are built of: floors at other heights, and what stands on them. A draft
 * holds one `Symbol` a tile. Those below FIRST_PIECE are written as they are. There are more pieces
 * than ASCII has room for, so each level gives its spare characters to the pieces that it uses.
 */
#pragma once

#include "base/maths.h"
#include "base/text.h"

typedef unsigned char Symbol;

/* A room's shape. From FIRST_PLACE on they are places, which only levels with optics have. */
typedef enum Shape {
    SHAPE_CHAMBER,
    SHAPE_HALL,
    SHAPE_POOL,
    SHAPE_ROTUNDA,
    SHAPE_CAVE,
    SHAPE_STAGE,
    SHAPE_TALL_HALL,
    SHAPE_GALLERY,
    SHAPE_PIT,
    SHAPE_CHASM,
    SHAPE_COURTYARD,
    SHAPE_CRYPT,
    SHAPE_CAVERN,
    SHAPE_COUNT
} Shape;

enum { FIRST_PLACE = SHAPE_TALL_HALL, PLACE_STYLES = 3, FIRST_PIECE = 128 };

/* clang-format off */
enum {
    ASHLAR = FIRST_PIECE, CORRIDOR, SECRET_DOOR, HOARD,
    HALL_FLOOR, HALL_AISLE, HALL_ARCADE, HALL_COLUMN, DAIS_STEP, DAIS, DAIS_LAMP, MOONLIT_DAIS,
    GALLERY_FLOOR, STAIR_LOW, STAIR_HIGH, GALLERY, GALLERY_LAMP, GALLERY_FIND,
    PIT_RIM, PIT_STEP_HIGH, PIT_STEP_LOW, PIT, PIT_WATER, PIT_LAMP,
    CHASM_WALL, LEDGE, CHASM, BRIDGE,
    IVY, LAWN, PATH, POND, FOUNTAIN, TREE, TUFT, GRAVESTONE, ORB,
    CLOISTER, CLOISTER_COLUMN,
    NICHES, TOMB_WALL, CRYPT_FLOOR, ROOF_HOLE, TOMB, URN, COBWEB,
    GEODE, CAVERN_LOW, CAVERN_HIGH, CAVERN_WATER, CRYSTALS, STALACTITE,
    MOTH, GARGOYLE, /* These come last, since add_danger_entries writes them. */
    SYMBOL_COUNT
};
/* clang-format on */

/* Where there is none, a walker is stopped by something other than a wall. */
typedef enum Footing { FOOTING_CLEAR, FOOTING_NONE, FOOTING_WALL } Footing;

Footing symbol_footing(Symbol symbol);
/* Whether a walker can go from the one to the other, if they lie side by side. */
bool can_step(Symbol from, Symbol to);
/* The plain symbol whose [light] a piece shares, or 0. */
Symbol symbol_light(Symbol symbol);

/* Chooses the character that stands for each symbol that is used. */
void spell_symbols(const bool *used, int32_t *spelling);
/* `styles` says, by shape, which of a place's looks this level has. */
void add_piece_terrain(Buffer *text, Symbol symbol, const int *styles);
void add_piece_entries(Buffer *text, const bool *used, const int32_t *spelling, const int *styles);
