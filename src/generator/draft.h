/* What the stages of the generator share. The map is cut into cells with a line of wall between
 * them. Each cell holds one room, and a passage pierces that line in one tile, so whatever stands
 * there is the only way through. Tiles that the route needs are kept, and nothing solid goes on
 * them.
 */
#pragma once

#include "base/random.h"
#include "game/game.h"
#include "level/tiles.h"

enum { NO_ROOM = -1, MOST_LOCKS = 4, MOST_PANES = 2, THEME_COUNT = 4 };

typedef enum Shape {
    SHAPE_CHAMBER,
    SHAPE_HALL,
    SHAPE_POOL,
    SHAPE_ROTUNDA,
    SHAPE_CAVE,
    SHAPE_STAGE
} Shape;
typedef enum Lock {
    LOCK_KEY,
    LOCK_LEVER,
    LOCK_BOMB,
    LOCK_CRATE,
    LOCK_TORCH,
    LOCK_MIRRORS,
    LOCK_GLASS,
    LOCK_FLAME,
    LOCK_COUNT
} Lock;

enum { PLAIN_LOCKS = LOCK_MIRRORS, OPTICS_LOCKS = LOCK_COUNT - PLAIN_LOCKS };

/* The symbols of a look; the legend in draft_text.c defines them. */
typedef struct Theme {
    const char *name;
    char wall, floor, paving, pillar, liquid, flame, lamp;
    const char *scenery;
} Theme;

extern const Theme THEMES[THEME_COUNT], CAVE_THEMES[THEME_COUNT], FOUNDRY_WITH_MIRRORS;
extern const char WALL_SYMBOLS[];

/* The panes that make a white beam the colour that a sensor wants, in the legend's words. */
typedef struct Glazing {
    const char *sensor, *panes[MOST_PANES];
} Glazing;

/* A colour of fire to fetch, and the sensor that wants it. */
typedef struct Flame {
    const char *name, *sensor, *color;
} Flame;

typedef struct Room {
    Area cell, floor; /* Both without their walls. */
    Tile centre;
    Tile doorway; /* To its parent, which is a room nearer the start. */
    int parent, depth, zone;
    int detour; /* Rooms between it and the way from start to exit. */
    bool is_dead_end, is_taken, is_dark;
    bool is_stage; /* It holds a lock of optics. */
    Shape shape;
    const Theme *theme;
} Room;

typedef struct Draft {
    Random random;
    int width, height, columns, rows;
    char *symbols; /* By tile. */
    bool *kept;
    Room *rooms; /* In reading order. */
    int *order;  /* Of the rooms: each comes after its parent. */
    int room_count, start, finish;
    int lock_count, locked_rooms[MOST_LOCKS]; /* The first room of each zone but the first. */
    Lock locks[MOST_LOCKS];
    int first_theme, start_side;
    bool has_optics;
    int sensor_count;
    Tile sensors[OPTICS_LOCKS]; /* Those of the locks of optics. */
    int mirror_beam_side, glass_beam_side;
    const Glazing *glazing; /* These two are NULL if the level has no such lock. */
    const Flame *flame;
} Draft;

static inline char *draft_at(const Draft *draft, Tile tile) {
    return &draft->symbols[tile.y * draft->width + tile.x];
}

static inline bool *draft_kept(const Draft *draft, Tile tile) {
    return &draft->kept[tile.y * draft->width + tile.x];
}

static inline void draft_put(Draft *draft, Tile tile, char symbol) {
    *draft_at(draft, tile) = symbol;
    *draft_kept(draft, tile) = true;
}

static inline bool lock_is_optics(Lock lock) {
    return lock >= LOCK_MIRRORS;
}

/* From `low` to `high`, both included. */
static inline int draft_roll(Draft *draft, int low, int high) {
    return low + random_below(&draft->random, high - low + 1);
}

static inline bool area_contains(Area area, Tile tile) {
    return tile.x >= area.left && tile.x <= area.right && tile.y >= area.top &&
           tile.y <= area.bottom;
}

void draft_carve(Draft *draft);
void draft_furnish(Draft *draft);
char *draft_text(Draft *draft, uint32_t seed);
/* The room on a side of another, or NO_ROOM. */
int room_beside(const Draft *draft, int room, int side);
/* Where the lock at the end of a zone is opened. */
Room *puzzle_room(const Draft *draft, int zone);

void set_optics_lock(Draft *draft, const Room *room, Lock lock);
/* Puts the fire that a lock of flame needs in the nearest free room on the way to it. */
void set_coloured_fire(Draft *draft, const Room *lock_room);
/* Hangs the lanterns that no sensor would feel. */
void light_stage(Draft *draft, const Room *room);
bool is_near_sensor(const Draft *draft, Tile tile, int reach);
