/* The generator's third stage: locks and what opens them, then light, monsters and things to find.
 */
#include "generator/draft.h"

#include <string.h>

enum { TRIES = 40, ROOMS_IN_FULL = 30, ROOMS_WITH_FIRE = 4, LAMP_REACH = 6 };

/* Each lock's gate, and the five tiles through the middle of the room where it is opened. */
static const struct {
    Symbol gate;
    const char *row;
} PUZZLES[LOCK_COUNT] = {
    [LOCK_KEY] = {'K', "  k  "},   [LOCK_LEVER] = {'G', "  l  "}, [LOCK_BOMB] = {'%', "  q  "},
    [LOCK_CRATE] = {'W', " c p "}, [LOCK_TORCH] = {'D', " 2te "}, [LOCK_MIRRORS] = {'X', "  3  "},
    [LOCK_GLASS] = {'Y', "  4  "}, [LOCK_FLAME] = {'0', "  5  "},
};

static bool is_bare(const Draft *draft, const Room *room, Tile tile) {
    return *draft_at(draft, tile) == room->theme.floor && !*draft_kept(draft, tile);
}

bool room_is_lit_by(const Room *room, Symbol symbol) {
    return symbol == room->theme.flame || symbol == room->theme.lamp || symbol == 'j' ||
           symbol_light(symbol);
}

bool would_reach_sensor(const Draft *draft, const Room *room, Tile tile, Symbol symbol) {
    return room_is_lit_by(room, symbol) && is_near_sensor(draft, tile, LAMP_REACH);
}

static void hang_lantern(Draft *draft, const Room *room) {
    draft_put(draft, room->centre, would_reach_sensor(draft, room, room->centre, 'j') ? 'J' : 'j');
}

int walls_beside(const Draft *draft, Tile tile) {
    int count = 0;
    for (int side = 0; side < 4; side++)
        count += symbol_footing(*draft_at(draft, tile_step(tile, side))) == FOOTING_WALL;
    return count;
}

void scatter(Draft *draft, const Room *room, Symbol symbol, int walls) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Tile tile;
        tile.x = draft_roll(draft, room->floor.left, room->floor.right);
        tile.y = draft_roll(draft, room->floor.top, room->floor.bottom);
        if (is_bare(draft, room, tile) && !would_reach_sensor(draft, room, tile, symbol) &&
            walls_beside(draft, tile) >= walls - 2 * attempt / TRIES) {
            draft_put(draft, tile, symbol);
            return;
        }
    }
}

static void set_lock(Draft *draft, int zone) {
    const Lock lock = draft->locks[zone];
    Room *room = puzzle_room(draft, zone);
    room->is_taken = true;
    if (room->is_stage)
        set_optics_lock(draft, room, lock);
    draft_put(draft, draft->rooms[draft->locked_rooms[zone]].doorway, PUZZLES[lock].gate);
    /* Bars would otherwise be as tall as the hall beside them. */
    if (draft->has_optics && strchr("GWXY", PUZZLES[lock].gate))
        draft->grounds[PUZZLES[lock].gate] = CORRIDOR;
    /* A crate needs floor all round, or it would stop up the way through the room. */
    for (int n = 0; n < 15 && lock == LOCK_CRATE; n++)
        draft_put(draft, (Tile){room->centre.x + n % 5 - 2, room->centre.y + n / 5 - 1},
                  room->theme.paving);
    for (int i = 0; PUZZLES[lock].row[i]; i++)
        if (PUZZLES[lock].row[i] != ' ')
            draft_put(draft, (Tile){room->centre.x + i - 2, room->centre.y},
                      (Symbol)PUZZLES[lock].row[i]);
}

/* Mirrored about the middle, which is what makes a room look built. */
static int put_pair(Draft *draft, const Room *room, Tile out, Symbol symbol) {
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        const Tile tile = {room->centre.x + sign * out.x, room->centre.y + out.y};
        if (would_reach_sensor(draft, room, tile, symbol))
            continue;
        if (is_bare(draft, room, tile) ||
            (*draft_at(draft, tile) == room->theme.liquid && room->shape == SHAPE_POOL)) {
            draft_put(draft, tile, symbol);
            count++;
        }
    }
    return count;
}

/* With a cresset about, the solver must weigh every fire, so most rooms then get lamps instead. */
static Symbol choose_flame(Draft *draft, const Room *room) {
    if (!draft->flame || draft_roll(draft, 1, draft->room_count) <= ROOMS_WITH_FIRE)
        return room->theme.flame;
    return 'j';
}

static void light_room(Draft *draft, const Room *room) {
    const Theme *theme = &room->theme;
    const Tile half = {room->floor.right - room->centre.x, room->floor.bottom - room->centre.y};
    const Symbol flame = choose_flame(draft, room);
    int lights = 0;
    if (room->shape != SHAPE_CAVE) {
        /* Flames at one end and coloured lamps at the other, so that each room has two colours. */
        const int end = draft_roll(draft, 0, 1) ? half.y : -half.y;
        const int inset = room->shape == SHAPE_ROTUNDA ? 1 : 0;
        lights += put_pair(draft, room, (Tile){max_int(half.x - 1 - inset, 1), end}, flame);
        if (half.y > 2)
            lights += put_pair(draft, room, (Tile){half.x - 2 * inset, -end}, theme->lamp);
    }
    if (!room->is_taken && (room->shape == SHAPE_HALL || room->shape == SHAPE_ROTUNDA))
        hang_lantern(draft, room);
    for (; lights < (room->shape == SHAPE_CAVE ? 4 : 3); lights++)
        scatter(draft, room, lights % 2 ? flame : theme->lamp, 1);
}

static void light_place(Draft *draft, Room *room) {
    const bool is_open = room->shape == SHAPE_COURTYARD;
    Symbol flame = choose_flame(draft, room);
    /* A lantern needs a roof to hang from, and a cavern has crystals for flames. */
    if (flame == 'j' && (is_open || room_is_cave(room)))
        flame = is_open ? ORB : room->theme.flame;
    const int wanted = room_is_cave(room) ? 5 : is_open ? 2 : 3;
    for (int lights = build_place(draft, room, flame); lights < wanted && !room->is_dark; lights++)
        scatter(draft, room, lights % 2 ? flame : room->theme.lamp, 1);
}

/* A closet is cut only where there is wall all round it, so that it leads nowhere else. */
static void hide_closet(Draft *draft, const Room *room) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
        const int side = draft_roll(draft, 0, 3), reach = half_span(room, (side + 1) % 4);
        const Tile middle = tile_along(room->centre, side, half_span(room, side));
        const Tile before = tile_along(middle, (side + 1) % 4, draft_roll(draft, -reach, reach));
        const Tile closet = tile_along(before, side, 2);
        bool fits = area_contains(room->cell, closet) && is_bare(draft, room, before);
        for (int n = 0; n < 9 && fits; n++)
            fits = symbol_footing(*draft_at(draft, tile_around(closet, n))) == FOOTING_WALL;
        if (fits && !would_reach_sensor(draft, room, closet, HOARD)) {
            draft_put(draft, before, room->theme.floor);
            draft_put(draft, tile_step(before, side), SECRET_DOOR);
            draft_put(draft, closet, HOARD);
            return;
        }
    }
}

static void stock_room(Draft *draft, const Room *room) {
    const Symbol *scenery = room->theme.scenery;
    const int kinds = (int)strlen((const char *)scenery);
    for (int count = draft_roll(draft, 3, 5); count > 0; count--)
        scatter(draft, room, scenery[draft_roll(draft, 0, kinds - 1)], 1);
    /* A vast level gets no more doors and pots than a large one, so that it stays quick to solve.
     */
    const bool in_full = draft_roll(draft, 1, draft->room_count) <= ROOMS_IN_FULL;
    if (in_full && room_is_place(room) && !room_is_cave(room) && draft_roll(draft, 0, 3) == 0)
        hide_closet(draft, room);
    if (in_full && draft_roll(draft, 0, 1) == 0)
        scatter(draft, room, 'u', 2);
    if (room->parent == NO_ROOM)
        return;
    if (in_full && !room_is_cave(room) && draft_roll(draft, 0, 2) > 0 &&
        draft->rooms[room->parent].zone == room->zone)
        draft_put(draft, room->doorway, '+');
    if (room->is_dead_end && !room->is_taken && in_full)
        draft_put(draft, room->centre, (Symbol) "wdf"[draft_roll(draft, 0, 2)]);
    if (draft->descent)
        return;
    for (int count = draft_roll(draft, room->zone > 0, min_int(room->zone + 1, 2)); count > 0;
         count--)
        scatter(draft, room, room->zone > 0 && draft_roll(draft, 0, 2) == 0 ? 's' : 'b', 0);
}

void draft_furnish(Draft *draft) {
    Room *start = &draft->rooms[draft->start], *finish = &draft->rooms[draft->finish];
    start->is_taken = finish->is_taken = true;
    const int back = draft->start_side ^ 2;
    const Tile ahead = tile_step(start->centre, draft->start_side);
    draft_put(draft, tile_step(tile_step(start->centre, back), back), '@');
    /* A place must leave the first step clear. */
    *draft_kept(draft, tile_step(start->centre, back)) |= room_is_place(start);
    draft_put(draft, ahead, 'd');
    draft_put(draft, tile_step(ahead, (back + 1) % 4), '1');
    draft_put(draft, finish->centre, '>');
    for (int zone = 0; zone < draft->lock_count; zone++)
        set_lock(draft, zone);
    if (start->shape != SHAPE_COURTYARD && start->shape != SHAPE_CRYPT)
        hang_lantern(draft, start);
    for (int zone = 0; zone < draft->lock_count; zone++) {
        Room *first = &draft->rooms[draft->locked_rooms[zone]];
        if (!first->is_taken)
            draft_put(draft, first->centre, '!');
        first->is_taken = true;
    }
    for (int zone = 0; zone < draft->lock_count; zone++)
        if (draft->locks[zone] == LOCK_FLAME)
            set_coloured_fire(draft, puzzle_room(draft, zone));
    for (int i = 0; i < draft->room_count; i++) {
        if (draft->rooms[i].is_stage)
            light_stage(draft, &draft->rooms[i]);
        else if (room_is_place(&draft->rooms[i]))
            light_place(draft, &draft->rooms[i]);
        else if (!draft->rooms[i].is_dark)
            light_room(draft, &draft->rooms[i]);
        stock_room(draft, &draft->rooms[i]);
    }
    if (draft->descent)
        add_dangers(draft);
}
