#include "generator/pieces.h"

#include "base/memory.h"
#include "level/kinds.h"
#include "level/lines.h"

#include <stdlib.h>
#include <string.h>

enum { CHOICES = 3, FIRST_ACCENTED = 0xe0 };

static const char ANY_CHARACTER[] =
    "1234567890eijlrtvxyzgkmnpqIJLYVCFPSUZXKGDBAQWNREHM'`_-:\"|^<(){}]&$?";

#define STEP_RISE 0.3

/* All the floors of a place lie under one roof. */
typedef struct Style {
    const char *floor, *roof;
} Style;

static const struct {
    const char *comment;
    Style styles[PLACE_STYLES];
} PLACES[SHAPE_COUNT] = {
    [SHAPE_CHAMBER] = {"Between the rooms. height is that of the roof, and rise that of the floor.",
                       {{"slabs", "height=1.6 roof=ribs"},
                        {"cobbles", "height=1.6 roof=beams"},
                        {"flagstones", "height=1.6 roof=vault"}}},
    [SHAPE_TALL_HALL] = {"A hall, with a dais.",
                         {{"paving", "height=5 roof=ribs"},
                          {"slabs", "height=6 roof=ribs"},
                          {"flagstones", "height=5.5 roof=vault"}}},
    [SHAPE_GALLERY] = {"A gallery and its stairs. A step of over 0.5 stops a walker.",
                       {{"planks", "height=4 roof=beams"},
                        {"tiles", "height=4 roof=ribs"},
                        {"paving", "height=4.5 roof=beams"}}},
    [SHAPE_PIT] = {"A pit, with a causeway over it.",
                   {{"cobbles", "height=3 roof=vault"},
                    {"slabs", "height=3.5 roof=ribs"},
                    {"paving", "height=2.5 roof=beams"}}},
    [SHAPE_CHASM] = {"A chasm, which only bats cross without a bridge.",
                     {{"cobbles", "height=5 roof=cave"},
                      {"slabs", "height=6 roof=glitter"},
                      {"paving", "height=4 roof=cave"}}},
    [SHAPE_COURTYARD] = {"A courtyard. Under open sky, height is that of the walls.",
                         {{"paving", "height=2.5 sky=true"},
                          {"cobbles", "height=3 sky=true"},
                          {"flagstones", "height=2.5 sky=true"}}},
    [SHAPE_CRYPT] = {"A crypt. Sky on a tile or two makes a hole in the roof.",
                     {{"slabs", "height=2 roof=ribs"},
                      {"earth", "height=1.8 roof=vault"},
                      {"slabs", "height=1.8 roof=vault"}}},
    [SHAPE_CAVERN] = {"A cavern, which is highest in the middle.",
                      {{"shards", "height=2.5 roof=glitter"},
                       {"shards", "height=3 roof=glitter"},
                       {"earth", "height=2.5 roof=glitter"}}},
};

typedef struct Piece {
    Shape place;
    char wish; /* The character that suits it best. */
    Symbol light;
    Footing footing;
    int steps;           /* Its rise. */
    const char *terrain; /* With none, it borrows the floor beside it. */
    const char *things;
    const char *texture, *roof; /* With none, they are those of its place. */
} Piece;

/* clang-format off */
#define WALL(name)     .footing = FOOTING_WALL, .terrain = "wall", .texture = (name)
#define FLOOR(rise)    .terrain = "floor", .steps = (rise)
#define WATER          .terrain = "water", .texture = ""
#define DROP           .terrain = "chasm", .texture = "strata"
#define SCENERY(style) .things = "scenery style=" style
#define SOLID(style)   .footing = FOOTING_NONE, .things = "scenery solid=true style=" style
#define CLOISTERED     .roof = "height=2 roof=ribs"

static const Piece PIECES[SYMBOL_COUNT] = {
    [ASHLAR]          = {SHAPE_CHAMBER, 'H', WALL("ashlar")},
    [CORRIDOR]        = {SHAPE_CHAMBER, '-', FLOOR(0)},
    [SECRET_DOOR]     = {SHAPE_CHAMBER, '?', .things = "door secret=true"},
    [HOARD]           = {SHAPE_CHAMBER, 'e', FLOOR(0), .light = 'k',
                         .things = "dagger + apple count=2 + lamp light=gold style=none"},

    [HALL_FLOOR]      = {SHAPE_TALL_HALL, '_', FLOOR(0)},
    [HALL_AISLE]      = {SHAPE_TALL_HALL, '|', FLOOR(0), .texture = "tiles"},
    [HALL_ARCADE]     = {SHAPE_TALL_HALL, 'A', WALL("arcade")},
    [HALL_COLUMN]     = {SHAPE_TALL_HALL, 'I', SOLID("column")},
    [DAIS_STEP]       = {SHAPE_TALL_HALL, '(', FLOOR(1), .texture = "ashlar"},
    [DAIS]            = {SHAPE_TALL_HALL, ')', FLOOR(2), .texture = "ashlar"},
    [DAIS_LAMP]       = {SHAPE_TALL_HALL, 'j', FLOOR(2), .texture = "ashlar",
                         .things = "lamp light=candle style=orb", .light = 'j'},
    [MOONLIT_DAIS]    = {SHAPE_TALL_HALL, 0, FLOOR(2), .texture = "ashlar",
                         .roof = "height=6 sky=true"},

    [GALLERY_FLOOR]   = {SHAPE_GALLERY, '\'', FLOOR(0)},
    [STAIR_LOW]       = {SHAPE_GALLERY, '{', FLOOR(1)},
    [STAIR_HIGH]      = {SHAPE_GALLERY, '}', FLOOR(2)},
    [GALLERY]         = {SHAPE_GALLERY, ']', FLOOR(3)},
    [GALLERY_LAMP]    = {SHAPE_GALLERY, 'L', FLOOR(3),
                         .things = "lamp light=ice style=crystal", .light = 'L'},
    [GALLERY_FIND]    = {SHAPE_GALLERY, 'g', FLOOR(3), .things = "apple count=2"},

    [PIT_RIM]         = {SHAPE_PIT, '`', FLOOR(0)},
    [PIT_STEP_HIGH]   = {SHAPE_PIT, '<', FLOOR(-1)},
    [PIT_STEP_LOW]    = {SHAPE_PIT, '6', FLOOR(-2)},
    [PIT]             = {SHAPE_PIT, '^', FLOOR(-3), .texture = "earth"},
    [PIT_WATER]       = {SHAPE_PIT, '$', WATER, .steps = -3},
    [PIT_LAMP]        = {SHAPE_PIT, 'm', FLOOR(-3), .texture = "earth",
                         .things = "lamp light=spore style=mushrooms", .light = 'm'},

    [CHASM_WALL]      = {SHAPE_CHASM, 'S', WALL("strata")},
    [LEDGE]           = {SHAPE_CHASM, '`', FLOOR(0)},
    [CHASM]           = {SHAPE_CHASM, 'v', DROP, .footing = FOOTING_NONE},
    [BRIDGE]          = {SHAPE_CHASM, 'x', DROP, .things = "bridge"},

    [IVY]             = {SHAPE_COURTYARD, 'V', WALL("ivy")},
    [LAWN]            = {SHAPE_COURTYARD, '"', FLOOR(0), .texture = "grass"},
    [PATH]            = {SHAPE_COURTYARD, '\'', FLOOR(0)},
    [POND]            = {SHAPE_COURTYARD, '&', WATER},
    [FOUNTAIN]        = {SHAPE_COURTYARD, 'F', SOLID("fountain"), WATER},
    [TREE]            = {SHAPE_COURTYARD, 'Y', SOLID("tree")},
    [TUFT]            = {SHAPE_COURTYARD, 'y', SCENERY("grass")},
    [GRAVESTONE]      = {SHAPE_COURTYARD, 'n', SCENERY("gravestone")},
    [ORB]             = {SHAPE_COURTYARD, 'p', .light = 'j',
                         .things = "lamp light=candle style=orb"},
    [CLOISTER]        = {SHAPE_COURTYARD, '_', FLOOR(0), CLOISTERED},
    [CLOISTER_COLUMN] = {SHAPE_COURTYARD, 'i', SOLID("column"), FLOOR(0), CLOISTERED},

    [NICHES]          = {SHAPE_CRYPT, 'N', WALL("niches")},
    [TOMB_WALL]       = {SHAPE_CRYPT, 'W', WALL("tombs")},
    [CRYPT_FLOOR]     = {SHAPE_CRYPT, '_', FLOOR(0)},
    [ROOF_HOLE]       = {SHAPE_CRYPT, '0', FLOOR(0), .roof = "height=2 sky=true"},
    [TOMB]            = {SHAPE_CRYPT, 't', SOLID("tomb"), FLOOR(0)},
    [URN]             = {SHAPE_CRYPT, 'U', SCENERY("urn")},
    [COBWEB]          = {SHAPE_CRYPT, 'z', SCENERY("cobweb")},

    [GEODE]           = {SHAPE_CAVERN, 'Q', WALL("geode")},
    [CAVERN_LOW]      = {SHAPE_CAVERN, '`', FLOOR(0)},
    [CAVERN_HIGH]     = {SHAPE_CAVERN, '\'', FLOOR(0), .roof = "height=4.5 roof=glitter"},
    [CAVERN_WATER]    = {SHAPE_CAVERN, '&', WATER},
    [CRYSTALS]        = {SHAPE_CAVERN, 'C', SOLID("crystals + lamp light=ice style=none"),
                         .light = 'L'},
    [STALACTITE]      = {SHAPE_CAVERN, 'r', SCENERY("stalactite")},

    [MOTH]            = {SHAPE_CHAMBER, 'm', .things = "moth"},
    [GARGOYLE]        = {SHAPE_CHAMBER, 'G', .things = "gargoyle"},
};
/* clang-format on */

Footing symbol_footing(Symbol symbol) {
    if (symbol >= FIRST_PIECE)
        return PIECES[symbol].footing;
    if (strchr("#MHER", symbol))
        return FOOTING_WALL;
    return strchr("IC~$", symbol) ? FOOTING_NONE : FOOTING_CLEAR;
}

bool can_step(Symbol from, Symbol to) {
    return symbol_footing(to) == FOOTING_CLEAR && abs(PIECES[from].steps - PIECES[to].steps) <= 1;
}

Symbol symbol_light(Symbol symbol) {
    return PIECES[symbol].light;
}

/* So that the map reads as a plan, walls are capitals and floors are punctuation while they last.
 */
static const char *spare_characters(const Piece *piece) {
    if (piece->footing == FOOTING_WALL)
        return "MHERNWBDGKXZQSVAFPUYCL";
    return piece->things ? "eghijklmnpqrtvxyz" : "'`_-:\"|^<(){}]&$";
}

/* Returns the first of the choices that is free, or 0. */
static int32_t take_character(bool *is_taken, const char *choices) {
    while (*choices && is_taken[(int)*choices])
        choices++;
    is_taken[(int)*choices] = true;
    return (Symbol)*choices;
}

void spell_symbols(const bool *used, int32_t *spelling) {
    bool is_taken[FIRST_PIECE];
    for (int i = 0; i < FIRST_PIECE; i++) {
        is_taken[i] = used[i];
        spelling[i] = i;
    }
    /* The built-in symbols keep their meanings, for whoever edits the level. */
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (const char *symbol = KINDS[kind].symbols; *symbol; symbol++)
            is_taken[(int)*symbol] = true;
    /* Walls and floors are typed most, so they choose before things do. */
    int32_t accented = FIRST_ACCENTED;
    for (int round = 0; round < 2 * CHOICES; round++) {
        for (int i = FIRST_PIECE; i < SYMBOL_COUNT; i++) {
            const Piece *piece = &PIECES[i];
            if (!used[i] || spelling[i] || (piece->things != NULL) != (round >= CHOICES))
                continue;
            const char wish[] = {piece->wish, 0};
            const char *const choices[CHOICES] = {wish, spare_characters(piece), ANY_CHARACTER};
            spelling[i] = take_character(is_taken, choices[round % CHOICES]);
            if (!spelling[i] && round % CHOICES == CHOICES - 1)
                spelling[i] = accented++;
        }
    }
}

void add_piece_terrain(Buffer *text, Symbol symbol, const int *styles) {
    const Piece *piece = &PIECES[symbol];
    const Style *style = &PLACES[piece->place].styles[styles[piece->place]];
    const char *texture = piece->texture ? piece->texture : style->floor;
    buffer_format(text, "%s%s%s", piece->terrain, *texture ? " texture=" : "", texture);
    if (piece->steps != 0)
        buffer_format(text, " rise=%g", piece->steps * STEP_RISE);
    if (piece->footing != FOOTING_WALL)
        buffer_format(text, " %s", piece->roof ? piece->roof : style->roof);
}

void add_piece_entries(Buffer *text, const bool *used, const int32_t *spelling, const int *styles) {
    Shape place = SHAPE_COUNT;
    for (int i = FIRST_PIECE; i < MOTH; i++) {
        const Piece *piece = &PIECES[i];
        if (!used[i])
            continue;
        if (piece->place != place)
            buffer_format(text, "\n; %s\n", PLACES[piece->place].comment);
        place = piece->place;
        buffer_format(text, "%s = ", utf8_encode(spelling[i]).text);
        if (piece->terrain)
            add_piece_terrain(text, (Symbol)i, styles);
        buffer_format(text, "%s%s\n", piece->terrain && piece->things ? " + " : "",
                      piece->things ? piece->things : "");
    }
}
