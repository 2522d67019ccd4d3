/* The locks of light. Each has a stage: a bare room whose doorways lie on its two middle lines.
 * Nothing solid stands on those lines, and no beam runs along one, so the way through stays open
 * and every beam ends on the room's own walls. Lamps keep their distance from the sensors.
 */
#include "generator/draft.h"

#include <stdlib.h>

enum { MOST_MIRRORS = 3, ONE_PANE_GLAZINGS = 2, LANTERN_REACH = 4 };

/* Those of one pane come first. Red is left out, since a flare could stand in for it. */
static const Glazing GLAZINGS[] = {
    {"cyan", {"#00ffff"}},
    {"magenta", {"#ff00ff"}},
    {"green pure=true", {"#ffff00", "#00ffff"}},
    {"blue pure=true", {"#00ffff", "#ff00ff"}},
};

static const Flame FLAMES[] = {
    {"green", "green pure=true", "#20ff40"},
    {"blue", "blue pure=true", "#2048ff"},
    {"magenta", "magenta", "#ff28f0"},
};

bool is_near_sensor(const Draft *draft, Tile tile, int reach) {
    for (int i = 0; i < draft->sensor_count; i++) {
        const Tile off = {tile.x - draft->sensors[i].x, tile.y - draft->sensors[i].y};
        if (off.x * off.x + off.y * off.y < reach * reach)
            return true;
    }
    return false;
}

static int side_towards(Tile from, Tile to) {
    if (from.x == to.x)
        return to.y < from.y ? 0 : 2;
    return to.x > from.x ? 1 : 3;
}

/* Up to `most` either way, but never 0. */
static int roll_off_middle(Draft *draft, int most) {
    const int roll = draft_roll(draft, -most, most - 1);
    return roll + (roll >= 0);
}

/* Its row and column stay clear, for the beam and for the player who works it. */
static void put_piece(Draft *draft, const Room *room, Tile tile, Symbol symbol) {
    for (int x = room->floor.left; x <= room->floor.right; x++)
        *draft_kept(draft, (Tile){x, tile.y}) = true;
    for (int y = room->floor.top; y <= room->floor.bottom; y++)
        *draft_kept(draft, (Tile){tile.x, y}) = true;
    draft_put(draft, tile, symbol);
}

static void put_sensor(Draft *draft, const Room *room, Tile tile, Symbol symbol) {
    put_piece(draft, room, tile, symbol);
    draft->sensors[draft->sensor_count++] = tile;
}

/* Chooses the corners of a beam's way. It fails unless only neighbours on that way share a row or a
 * column, so that there is no short cut, and no two touch, so that each can be walked round. */
static bool try_beam_path(Draft *draft, const Room *room, Tile *stops, int count) {
    const int first_side = draft_roll(draft, 0, 1);
    for (int i = 0; i < count; i++) {
        stops[i].x = room->centre.x + roll_off_middle(draft, half_span(room, 1));
        stops[i].y = room->centre.y + roll_off_middle(draft, half_span(room, 0));
        if (i > 0 && (i + first_side) % 2)
            stops[i].x = stops[i - 1].x;
        else if (i > 0)
            stops[i].y = stops[i - 1].y;
        for (int j = 0; j < i; j++) {
            const Tile off = {abs(stops[i].x - stops[j].x), abs(stops[i].y - stops[j].y)};
            if (max_int(off.x, off.y) < 2 || (j < i - 1 && min_int(off.x, off.y) == 0))
                return false;
        }
    }
    return true;
}

static void set_mirrors(Draft *draft, const Room *room) {
    const bool is_large = min_int(half_span(room, 0), half_span(room, 1)) > 2;
    const int mirrors = draft_roll(draft, 2, is_large ? MOST_MIRRORS : 2);
    /* Of three, one may be right already, so that turning them all is not always the answer. */
    const int right_one = mirrors == MOST_MIRRORS ? draft_roll(draft, 0, mirrors) : 0;
    Tile stops[MOST_MIRRORS + 2] = {0};
    while (!try_beam_path(draft, room, stops, mirrors + 2))
        continue;
    draft->mirror_beam_side = side_towards(stops[0], stops[1]);
    put_piece(draft, room, stops[0], 'A');
    for (int i = 1; i <= mirrors; i++) {
        const int in = side_towards(stops[i - 1], stops[i]);
        /* A slash swaps north with east, and south with west. */
        const bool needs_slash = side_towards(stops[i], stops[i + 1]) == (in ^ 1);
        put_piece(draft, room, stops[i], needs_slash == (i == right_one) ? '/' : '\\');
    }
    put_sensor(draft, room, stops[mirrors + 1], '7');
}

/* Two panes make the solver slow, if the level has other optics to combine them with. */
static const Glazing *choose_glazing(Draft *draft) {
    for (int i = 0; i < draft->lock_count; i++)
        if (draft->locks[i] == LOCK_MIRRORS || draft->locks[i] == LOCK_FLAME)
            return &GLAZINGS[draft_roll(draft, 0, ONE_PANE_GLAZINGS - 1)];
    return &GLAZINGS[draft_roll(draft, 0, COUNT_OF(GLAZINGS) - 1)];
}

/* The beam runs along a wall, so that a pane cannot be pushed past it. */
static void set_glass(Draft *draft, const Room *room) {
    const int side = draft->glass_beam_side = draft_roll(draft, 0, 3);
    const int wall = (side + 1 + 2 * draft_roll(draft, 0, 1)) % 4;
    const int half = half_span(room, side), depth = half_span(room, wall);
    const Tile middle = tile_along(room->centre, wall, depth);
    draft->glazing = choose_glazing(draft);
    put_piece(draft, room, tile_along(middle, side, -half), 'F');
    put_sensor(draft, room, tile_along(middle, side, half), '8');
    int along = roll_off_middle(draft, half - 1);
    for (int i = 0; i < MOST_PANES && draft->glazing->panes[i]; i++) {
        const Tile level = tile_along(room->centre, side, along);
        put_piece(draft, room, tile_along(level, wall, roll_off_middle(draft, depth - 1)),
                  i ? 'Q' : 'P');
        along = draft_roll(draft, 1, half - 1) * (along > 0 ? -1 : 1);
    }
}

static void set_cold_brazier(Draft *draft, const Room *room) {
    const int side = draft_roll(draft, 0, 3);
    const Tile brazier = tile_along(room->centre, (side + 1) % 4, 1);
    draft->flame = &FLAMES[draft_roll(draft, 0, COUNT_OF(FLAMES) - 1)];
    put_piece(draft, room, tile_along(brazier, side, -1), 'U');
    put_piece(draft, room, brazier, 'N');
    put_sensor(draft, room, tile_along(brazier, side, 1), '9');
}

void set_optics_lock(Draft *draft, const Room *room, Lock lock) {
    if (lock == LOCK_MIRRORS)
        set_mirrors(draft, room);
    else if (lock == LOCK_GLASS)
        set_glass(draft, room);
    else
        set_cold_brazier(draft, room);
}

void light_stage(Draft *draft, const Room *room) {
    const Area floor = room->floor;
    for (int n = 0; n < 9; n++) {
        const Tile way = tile_around((Tile){0}, n);
        const Tile tile = {room->centre.x + way.x * (floor.right - room->centre.x),
                           room->centre.y + way.y * (floor.bottom - room->centre.y)};
        const Symbol symbol = *draft_at(draft, tile);
        if ((symbol == room->theme.floor || symbol == room->theme.paving) &&
            !is_near_sensor(draft, tile, LANTERN_REACH))
            draft_put(draft, tile, 'J');
    }
}

/* Corridors are paved from middle to middle, so the flame can be carried back dry. */
void set_coloured_fire(Draft *draft, const Room *lock_room) {
    Room *room = &draft->rooms[lock_room->parent];
    while (room->is_taken && room->parent != NO_ROOM)
        room = &draft->rooms[room->parent];
    room->is_taken = true;
    draft_put(draft, room->centre, 'Z');
}
