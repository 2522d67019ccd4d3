/* What the stages of the generator share. The map is cut into cells with a line of wall between
 * them. Each cell holds one room, and a passage pierces that line in one tile, so whatever stands
 * there is the only way through. Tiles that the route needs are kept, and nothing solid goes on
 * them.
 */
#pragma once

#include "base/random.h"
#include "game/game.h"
#include "generator/pieces.h"
#include "level/tiles.h"

enum { NO_ROOM = -1, MOST_LOCKS = 4, MOST_PANES = 2, THEME_COUNT = 4, MOST_SCENERY = 6 };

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
    Symbol wall, floor, paving, pillar, liquid, flame, lamp;
    Symbol scenery[MOST_SCENERY]; /* It ends at a 0. */
} Theme;

extern const Theme THEMES[THEME_COUNT], CAVE_THEMES[THEME_COUNT];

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
    bool is_dead_end, is_taken, is_dark, has_crate;
    bool is_stage;  /* It holds a lock of optics. */
    bool has_prize; /* The exit, or what opens a lock, stands alone in its middle. */
    bool has_doorway[4];
    bool has_head;   /* A place faces a wall with no doorway, if it has one. */
    bool is_variant; /* It has the second of its place's two layouts. */
    Shape shape;
    Theme theme;
} Room;

typedef struct Draft {
    Random random;
    int width, height, columns, rows;
    Symbol *symbols; /* By tile. */
    bool *kept;
    Room *rooms; /* In reading order. */
    int *order;  /* Of the rooms: each comes after its parent. */
    int room_count, start, finish;
    int lock_count, locked_rooms[MOST_LOCKS]; /* The first room of each zone but the first. */
    Lock locks[MOST_LOCKS];
    int first_theme, start_side;
    bool has_optics;
    int descent;                  /* It is the level's depth in a descent, or 0. */
    int styles[SHAPE_COUNT];      /* Which look each place has. */
    unsigned left_out, dealt;     /* Each has a bit for a place that is not to come, ever or now. */
    Symbol grounds[SYMBOL_COUNT]; /* The piece under a symbol that must not borrow its floor. */
    int sensor_count;
    Tile sensors[OPTICS_LOCKS]; /* Those of the locks of optics. */
    int mirror_beam_side, glass_beam_side;
    const Glazing *glazing; /* These two are NULL if the level has no such lock. */
    const Flame *flame;
} Draft;

static inline Symbol *draft_at(const Draft *draft, Tile tile) {
    return &draft->symbols[tile.y * draft->width + tile.x];
}

static inline bool *draft_kept(const Draft *draft, Tile tile) {
    return &draft->kept[tile.y * draft->width + tile.x];
}

static inline void draft_put(Draft *draft, Tile tile, Symbol symbol) {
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

/* From the middle to the last tile on that side. */
static inline int half_span(const Room *room, int side) {
    return side % 2 ? room->floor.right - room->centre.x : room->floor.bottom - room->centre.y;
}

static inline Tile tile_along(Tile from, int side, int steps) {
    const Tile step = COMPASS[side];
    return (Tile){from.x + step.x * steps, from.y + step.y * steps};
}

static inline bool room_is_cave(const Room *room) {
    return room->shape == SHAPE_CAVE || room->shape == SHAPE_CAVERN;
}

static inline bool room_is_place(const Room *room) {
    return (int)room->shape >= FIRST_PLACE;
}

void draft_carve(Draft *draft);
void draft_furnish(Draft *draft);
char *draft_text(Draft *draft, uint32_t seed);
/* The room on a side of another, or NO_ROOM. */
int room_beside(const Draft *draft, int room, int side);
/* Where the lock at the end of a zone is opened. */
Room *puzzle_room(const Draft *draft, int zone);

/* Puts a thing on bare floor with at least that many walls beside it, or with fewer if it must. */
void scatter(Draft *draft, const Room *room, Symbol symbol, int walls);
int walls_beside(const Draft *draft, Tile tile);
bool room_is_lit_by(const Room *room, Symbol symbol);
/* A room's own light must neither open a lock of optics nor spoil its colour. */
bool would_reach_sensor(const Draft *draft, const Room *room, Tile tile, Symbol symbol);

/* Gives a room of a level with optics the walls, floors and scenery of its shape. */
void dress_room(Room *room);
int longest_side(Shape place);
/* Lays a place out round what its room holds, and returns how many lights it has. */
int build_place(Draft *draft, Room *room, Symbol flame);

void add_dangers(Draft *draft);
void add_danger_entries(Buffer *text, const Draft *draft, const bool *used,
                        const int32_t *spelling);

void set_optics_lock(Draft *draft, const Room *room, Lock lock);
/* Puts the fire that a lock of flame needs in the nearest free room on the way to it. */
void set_coloured_fire(Draft *draft, const Room *lock_room);
/* Hangs the lanterns that no sensor would feel. */
void light_stage(Draft *draft, const Room *room);
bool is_near_sensor(const Draft *draft, Tile tile, int reach);
