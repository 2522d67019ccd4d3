/* The generator's first stage, the plan: which room leads to which, and where the locks go. */
#include "generator/generate.h"

#include "generator/draft.h"

#include <stdlib.h>

/* Places have oblong cells, so that a hall can be long. */
enum { CELL_SIDE = 10, PLACE_CELL_WIDTH = 13, ROOMS_PER_LOCK = 3, ROOMS_WITH_FLAME = 16 };
enum { DEPTHS_PER_LOCK = 3, FIRST_ALL_OPTICS = 12 };

/* Where the line of wall before each cell runs, and the one after the last. */
static int *cut_lines(Draft *draft, int length, int cells) {
    int *lines = memory_zeroed(cells + 1, sizeof *lines);
    const int play = clamp_int(((length - 1) / cells - 7) / 2, 0, 2);
    for (int i = 1; i <= cells; i++)
        lines[i] = (length - 1) * i / cells + (i < cells ? draft_roll(draft, -play, play) : 0);
    return lines;
}

static void cut_cells(Draft *draft) {
    int *across = cut_lines(draft, draft->width, draft->columns);
    int *down = cut_lines(draft, draft->height, draft->rows);
    for (int i = 0; i < draft->room_count; i++) {
        const int x = i % draft->columns, y = i / draft->columns;
        draft->rooms[i] = (Room){{across[x] + 1, down[y] + 1, across[x + 1] - 1, down[y + 1] - 1},
                                 .parent = NO_ROOM,
                                 .is_dead_end = true};
    }
    free(across);
    free(down);
}

int room_beside(const Draft *draft, int room, int side) {
    const Tile cell = tile_step((Tile){room % draft->columns, room / draft->columns}, side);
    const Area all = {0, 0, draft->columns - 1, draft->rows - 1};
    return area_contains(all, cell) ? cell.y * draft->columns + cell.x : NO_ROOM;
}

/* Growing mostly from the newest room makes a long way through, and otherwise side branches. */
static void grow_tree(Draft *draft) {
    int *growing = memory_zeroed(draft->room_count, sizeof *growing), count = 1, joined = 1;
    growing[0] = draft->order[0] = draft->finish = draft->start;
    while (count > 0) {
        const bool branches = draft->room_count > 4 && draft_roll(draft, 0, 3) == 0;
        const int pick = branches ? draft_roll(draft, 0, count - 1) : count - 1;
        const int from = growing[pick], turn = draft_roll(draft, 0, 3);
        int next = NO_ROOM;
        for (int side = 0; side < 4; side++) {
            const int room = room_beside(draft, from, (side + turn) % 4);
            if (room != NO_ROOM && room != draft->start && draft->rooms[room].parent == NO_ROOM)
                next = room;
        }
        if (next == NO_ROOM) {
            growing[pick] = growing[--count];
            continue;
        }
        draft->rooms[from].is_dead_end = false;
        draft->rooms[next].parent = from;
        draft->rooms[next].depth = draft->rooms[from].depth + 1;
        growing[count++] = draft->order[joined++] = next;
        if (draft->rooms[next].depth > draft->rooms[draft->finish].depth)
            draft->finish = next;
    }
    free(growing);
}

/* One lock always takes a key, and no kind comes twice. */
static void choose_locks(Draft *draft) {
    Lock kinds[PLAIN_LOCKS] = {LOCK_KEY, LOCK_LEVER, LOCK_BOMB, LOCK_CRATE, LOCK_TORCH};
    const int length = draft->rooms[draft->finish].depth;
    draft->lock_count =
        clamp_int(min_int(draft->room_count / ROOMS_PER_LOCK + 1, length - 1), 1, MOST_LOCKS);
    if (draft->descent)
        draft->lock_count = min_int(draft->lock_count, 1 + (draft->descent + 1) / DEPTHS_PER_LOCK);
    for (int i = 1; i < draft->lock_count; i++) {
        const int other = draft_roll(draft, i, PLAIN_LOCKS - 1);
        draft->locks[i] = kinds[other];
        kinds[other] = kinds[i];
    }
    const int key_turn = draft_roll(draft, 0, draft->lock_count - 1);
    draft->locks[0] = draft->locks[key_turn];
    draft->locks[key_turn] = LOCK_KEY;
}

/* Optics take the place of one lock, and of each other as often as not, or deep in a descent
 * always. The key stays, unless it is the only lock. */
static void choose_optics(Draft *draft) {
    Lock kinds[OPTICS_LOCKS] = {LOCK_MIRRORS, LOCK_GLASS, LOCK_FLAME};
    const int first = draft_roll(draft, 0, draft->lock_count - 1);
    /* In a large level, a carried flame makes the solver slow. */
    const int kind_count = OPTICS_LOCKS - (draft->room_count > ROOMS_WITH_FLAME);
    int left = kind_count;
    for (int i = 0; i < draft->lock_count; i++) {
        Lock *lock = &draft->locks[(first + i) % draft->lock_count];
        if ((*lock == LOCK_KEY && draft->lock_count > 1) || left == 0 ||
            (left < kind_count && draft->descent < FIRST_ALL_OPTICS &&
             draft_roll(draft, 0, 1) == 0))
            continue;
        const int pick = draft_roll(draft, 0, --left);
        *lock = kinds[pick];
        kinds[pick] = kinds[left];
    }
}

/* A pane that could be pushed on to the other locks would keep the solver, and so a hint, waiting.
 */
static void put_glass_last(Draft *draft) {
    Lock *last = &draft->locks[draft->lock_count - 1];
    for (Lock *lock = draft->locks; lock < last; lock++) {
        if (*lock == LOCK_GLASS) {
            *lock = *last;
            *last = LOCK_GLASS;
        }
    }
}

/* The locks are spread along the way, the last at the last room. The first zone has two rooms at
 * least, since the start is no place for a puzzle. */
static void divide_into_zones(Draft *draft) {
    const int length = draft->rooms[draft->finish].depth;
    for (int i = 0; i < draft->room_count; i++)
        draft->rooms[i].detour = 1;
    for (int room = draft->finish; room != NO_ROOM; room = draft->rooms[room].parent) {
        draft->rooms[room].detour = 0;
        for (int lock = 0; lock < draft->lock_count; lock++)
            if (draft->rooms[room].depth == 1 + (length - 1) * (lock + 1) / draft->lock_count)
                draft->locked_rooms[lock] = room;
    }
    for (int n = 1; n < draft->room_count; n++) {
        Room *room = &draft->rooms[draft->order[n]];
        const Room *parent = &draft->rooms[room->parent];
        room->zone = parent->zone + (parent->zone < draft->lock_count &&
                                     draft->locked_rooms[parent->zone] == draft->order[n]);
        room->detour += room->detour ? parent->detour : 0;
    }
}

/* It is the room that lies farthest off the way, so that side rooms are worth the walk. */
Room *puzzle_room(const Draft *draft, int zone) {
    Room *best = NULL;
    for (int n = 1; n < draft->room_count; n++) {
        Room *room = &draft->rooms[draft->order[n]];
        if (room->zone == zone && (!best || room->detour >= best->detour))
            best = room;
    }
    return best;
}

static void lay_out(Draft *draft) {
    draft->start = (draft->rows - 1) * draft->columns + draft_roll(draft, 0, draft->columns - 1);
    draft->first_theme = draft_roll(draft, 0, THEME_COUNT - 1);
    cut_cells(draft);
    grow_tree(draft);
    choose_locks(draft);
    if (draft->has_optics)
        choose_optics(draft);
    if (draft->descent)
        put_glass_last(draft);
    divide_into_zones(draft);
    draft->rooms[draft->finish].has_prize = true;
    for (int zone = 0; zone < draft->lock_count; zone++) {
        Room *room = puzzle_room(draft, zone);
        const Lock lock = draft->locks[zone];
        room->is_stage = lock_is_optics(lock);
        room->is_dark = lock == LOCK_TORCH;
        room->has_crate = lock == LOCK_CRATE;
        room->has_prize = !room->is_stage && !room->is_dark && !room->has_crate;
    }
}

char *generate_level(uint32_t seed, Tile size, Locks locks) {
    return generate_at_depth(seed, size, locks, 0);
}

char *generate_at_depth(uint32_t seed, Tile size, Locks locks, int depth) {
    const int cell_width = locks == LOCKS_OPTICS ? PLACE_CELL_WIDTH : CELL_SIDE;
    Draft draft = {.random = {seed | (uint64_t)depth << 32},
                   .descent = depth,
                   .has_optics = locks == LOCKS_OPTICS,
                   .width = size.x,
                   .height = size.y,
                   .columns = max_int((size.x + 1) / cell_width, 2),
                   .rows = max_int((size.y + 1) / CELL_SIDE, 2)};
    draft.room_count = draft.columns * draft.rows;
    draft.symbols = memory_zeroed((size_t)size.x * size.y, sizeof *draft.symbols);
    draft.kept = memory_zeroed((size_t)size.x * size.y, sizeof *draft.kept);
    draft.rooms = memory_zeroed(draft.room_count, sizeof *draft.rooms);
    draft.order = memory_zeroed(draft.room_count, sizeof *draft.order);
    lay_out(&draft);
    draft_carve(&draft);
    draft_furnish(&draft);
    char *text = draft_text(&draft, seed);
    free(draft.symbols);
    free(draft.kept);
    free(draft.rooms);
    free(draft.order);
    return text;
}
