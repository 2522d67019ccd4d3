/* A level as its file describes it: plain data that never changes once read. Each tile is the
 * number of a legend entry, and an entry is one terrain and any things. */
#pragma once

#include "base/diag.h"
#include "level/comments.h"
#include "level/constants.h"
#include "level/data.h"
#include "level/kinds.h"
#include "level/names.h"
#include "level/shown_texts.h"

enum {
    LEVEL_FORMAT = 1,
    LEVEL_MAX_SIDE = 4096,
    LEVEL_MAX_THINGS = 1000000,
    LEVEL_MAX_MIB = 64,
    LEVEL_MAX_TEXTURE_SIDE = 1024,
    LEVEL_MAX_TEXTURE_FILES = 256,
    LEVEL_MAX_TEXTURES = LEVEL_MAX_TEXTURE_FILES + MOST_BUILT_IN_TEXTURES,
    LEVEL_MAX_SPRITE_SIDE = 2048,
    LEVEL_MAX_SPRITES = 64,
    LEVEL_MAX_SPRITE_MEGAPIXELS = 70, /* In all, which keeps reading them to a few seconds. */
    LEVEL_MAX_ENTRIES = 65000,        /* Built-in ones do not count. Lights have the same limit. */
    LEVEL_MAX_ENTRY_THINGS = 16,
    LEVEL_MAX_LINE = 16384, /* Bytes, outside the map and comments. */
};

/* Every level has these entries first. */
enum { ENTRY_OUTSIDE, ENTRY_BROKEN_WALL };

typedef struct Entry {
    int32_t symbol;
    int line; /* This is 0 for a built-in entry. */
    Part terrain;
    bool borrows_look; /* It names no terrain, so it looks like the floor beside it. */
    bool is_doorway;
    int first_thing, thing_count; /* These index the level's `things`. */
    Rgb glow;                     /* The glow's strength times its colour. */
    float roof;                   /* Its `height`, or the level's. */
} Entry;

/* A line of [look]. */
typedef struct LookSetting {
    char *name;
    ConstantValue value;
    int line;
} LookSetting;

typedef ARRAY(LookSetting) LookSettings;

/* Where the first thing of a tile stands in a Tiled map. */
typedef struct ThingPlace {
    int tile; /* Its index in `tiles`. */
    int line, column;
} ThingPlace;

typedef struct Level {
    char *path;
    Names sources; /* The other files that it was read from: Tiled's tilesets and templates. */
    bool from_tiled;
    Header header;
    Place header_places[32]; /* Where each of HEADER_KEYS is written, but for the file. */
    int width, height;
    uint16_t *tiles;
    int *row_lines;                 /* The line of the file that each row stands on. */
    ARRAY(ThingPlace) thing_places; /* In reading order. */
    Tile start;
    float start_facing;
    int thing_count;                    /* How many things the whole map holds. */
    bool has_steps, has_roofs, has_sky; /* Its legend uses `rise`; `height` or `sky`; and `sky`. */
    float tallest;                      /* No roof is higher. */

    ARRAY(Entry) entries;
    ARRAY(Part) things;
    ARRAY(Light) lights; /* Numbered as `light_names`. */
    LookSettings look;
    Comments comments;
    ShownTexts shown;
    Names light_names, channels, keys, pairs, texts;
    Names textures;    /* The built-in ones, then paths from the level's folder. */
    Names sprites;     /* Paths from the level's folder. */
    int sprite_pixels; /* How many those files hold. */
} Level;

void level_free(Level *level);

static inline bool level_contains(const Level *level, Tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < level->width && tile.y < level->height;
}

static inline const Entry *level_entry_at(const Level *level, Tile tile) {
    const bool inside = level_contains(level, tile);
    return &level->entries.items[inside ? level->tiles[tile.y * level->width + tile.x] : 0];
}

static inline const Part *level_thing(const Level *level, const Entry *entry, int index) {
    return &level->things.items[entry->first_thing + index];
}

/* Returns the entry's first thing of a kind, or NULL. */
const Part *level_find_thing(const Level *level, const Entry *entry, Kind kind);
/* Returns the number of a symbol's entry, or -1. */
int level_find_entry(const Level *level, int32_t symbol);
/* Returns where a key of [level] is written. */
Place level_key_place(const Level *level, const char *key);
/* Returns where a tile is written in the file. */
Place level_place(const Level *level, Tile tile);
/* Returns the level's name, or else that of its file. */
const char *level_title(const Level *level);
/* The caller frees both paths. The first is NULL if no level follows this one. */
char *level_next_path(const Level *level);
char *level_texture_path(const Level *level, int texture, const Data *data);
/* Gives the level a new path, and rewrites the paths in it to lead to the same files. */
void level_move(Level *level, const char *path);
/* Returns the number that a built-in texture has in every level, or NO_NAME. */
int built_in_texture(Span name);
