/* The generator's second stage: the shape of each room, and the corridors between them. */
#include "generator/draft.h"

#include <stdlib.h>

enum { SMALLEST_ROOM = 5, LARGE_ROOM = 7, LARGEST_STAGE = 9 };
enum { PLACES_LEFT_OUT = 2 };

/* An odd length, so that the room has a middle row to be laid out about. */
static void choose_span(Draft *draft, const Room *room, int low, int high, int *first, int *last) {
    const int space = high - low + 1, longest = space - (space % 2 == 0);
    const int length = room_is_place(room)
                           ? min_int(longest, longest_side(room->shape))
                           : max_int(longest - 2 * draft_roll(draft, 0, 1), SMALLEST_ROOM);
    *first = low + draft_roll(draft, 0, space - length);
    *last = *first + length - 1;
}

/* Chance has no part in it, so that two stages side by side have their middles in line. */
static void stage_span(int low, int high, int *first, int *last) {
    const int room = high - low + 1, length = min_int(room - (room % 2 == 0), LARGEST_STAGE);
    *first = low + (room - length) / 2;
    *last = *first + length - 1;
}

static void choose_floor(Draft *draft, Room *room, Area space) {
    Area *floor = &room->floor;

    choose_span(draft, room, space.left, space.right, &floor->left, &floor->right);
    choose_span(draft, room, space.top, space.bottom, &floor->top, &floor->bottom);
    if (room->is_stage) {
        stage_span(room->cell.left, room->cell.right, &floor->left, &floor->right);
        stage_span(room->cell.top, room->cell.bottom, &floor->top, &floor->bottom);
    }
    room->centre = (Tile){(floor->left + floor->right) / 2, (floor->top + floor->bottom) / 2};
}

static void choose_theme(const Draft *draft, Room *room) {
    const Theme *themes = room_is_cave(room) ? CAVE_THEMES : THEMES;
    room->theme = themes[(draft->first_theme + room->zone) % THEME_COUNT];
    if (draft->has_optics)
        dress_room(room);
}

static void choose_plain_shape(Draft *draft, int index) {
    static const Shape shapes[] = {SHAPE_HALL, SHAPE_HALL, SHAPE_POOL, SHAPE_POOL,   SHAPE_ROTUNDA,
                                   SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE, SHAPE_CHAMBER};
    Room *room = &draft->rooms[index];
    choose_floor(draft, room, room->cell);
    do
        room->shape = shapes[draft_roll(draft, 0, COUNT_OF(shapes) - 1)];
    while (room->parent != NO_ROOM && room->shape != SHAPE_CAVE &&
           room->shape == draft->rooms[room->parent].shape);
    if (index == draft->start || index == draft->finish)
        room->shape = index == draft->start ? SHAPE_ROTUNDA : SHAPE_POOL;
    if (index == draft->order[2] && index != draft->finish)
        room->shape = SHAPE_CAVE; /* So that even the smallest level has one. */
    choose_theme(draft, room);
    if (room_is_cave(room))
        room->floor = room->cell;
}

/* `barred` has a bit for each shape that it must not be. */
static Shape roll_place(Draft *draft, unsigned barred) {
    int shape;
    do
        shape = draft_roll(draft, FIRST_PLACE, SHAPE_COUNT - 1);
    while (barred >> shape & 1);
    return (Shape)shape;
}

/* Places are dealt like cards, so that none comes twice before the others have come. */
static Shape deal_place(Draft *draft, int index) {
    const Room *room = &draft->rooms[index];
    if (room->is_stage || room->has_crate)
        return room->is_stage ? SHAPE_STAGE : SHAPE_ROTUNDA;
    if (draft->dealt >> FIRST_PLACE == (1U << (SHAPE_COUNT - FIRST_PLACE)) - 1)
        draft->dealt = draft->left_out | 1U << draft->rooms[room->parent].shape;
    /* The start needs floor round it, and the exit is too tall for a crypt. */
    unsigned barred = draft->dealt;
    if (index == draft->start)
        barred |= 1U << SHAPE_PIT | 1U << SHAPE_CHASM;
    if (index == draft->finish)
        barred = draft->left_out | 1U << SHAPE_CRYPT | 1U << draft->rooms[room->parent].shape;
    Shape shape = SHAPE_CRYPT;
    if (!room->is_dark)
        shape = roll_place(draft, barred);
    draft->dealt |= 1U << shape;
    return shape;
}

/* A wall has one look, so a room keeps off one that a neighbour has taken, if it has the space. */
static Area free_space(const Draft *draft, int index) {
    Area space = draft->rooms[index].cell;
    for (int side = 0; side < 4; side++) {
        const int beside = room_beside(draft, index, side);
        int *edges[] = {&space.top, &space.right, &space.bottom, &space.left};
        if (beside == NO_ROOM || abs(*edges[side] - *edges[side ^ 2]) < SMALLEST_ROOM)
            continue;
        const Area taken = draft->rooms[beside].floor;
        const int near[] = {taken.bottom, taken.left, taken.top, taken.right};
        if (taken.right > 0 && abs(near[side] - *edges[side]) == 2)
            *edges[side] -= COMPASS[side].x + COMPASS[side].y;
    }
    return space;
}

/* The stages come first, since they give way to no other room. */
static void choose_places(Draft *draft) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        draft->styles[shape] = draft_roll(draft, 0, PLACE_STYLES - 1);
    /* A level does without some places, which sets it apart and keeps its legend short. */
    for (int i = 0; i < PLACES_LEFT_OUT; i++)
        draft->left_out |= 1U << roll_place(draft, draft->left_out);
    draft->dealt = draft->left_out;
    for (int n = 0; n < 2 * draft->room_count; n++) {
        const int index = draft->order[n % draft->room_count];
        Room *room = &draft->rooms[index];
        if (room->is_stage != (n < draft->room_count))
            continue;
        const Area space = free_space(draft, index);
        room->shape = deal_place(draft, index);
        choose_floor(draft, room, space);
        choose_theme(draft, room);
        if (room_is_cave(room))
            room->floor = space;
    }
}

static void fill(Draft *draft, Area area, Symbol symbol) {
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            *draft_at(draft, (Tile){x, y}) = symbol;
}

/* `out` is from the middle, and `in` from the nearest walls. */
static Symbol built_tile(const Room *room, Tile out, Tile in) {
    const Theme *theme = &room->theme;
    const bool is_large = min_int(out.x + in.x, out.y + in.y) >= LARGE_ROOM / 2;
    const int from_wall = min_int(in.x, in.y);
    if (room->shape == SHAPE_ROTUNDA && in.x + in.y < (is_large ? 2 : 1))
        return theme->wall;
    if (room->shape == SHAPE_ROTUNDA && out.x + out.y <= 2)
        return theme->paving;
    if (room->shape == SHAPE_HALL && from_wall == 1 && in.x % 3 == 1 && in.y % 3 == 1 &&
        out.x > 1 && out.y > 1)
        return theme->pillar;
    if (room->shape == SHAPE_POOL && from_wall >= is_large && out.x + out.y > 2 - is_large &&
        (is_large || in.x + in.y > 0))
        return theme->liquid;
    return theme->floor;
}

static void carve_built_room(Draft *draft, const Room *room) {
    const Area floor = room->floor;
    for (int y = floor.top; y <= floor.bottom; y++) {
        for (int x = floor.left; x <= floor.right; x++) {
            const Tile out = {abs(x - room->centre.x), abs(y - room->centre.y)};
            const Tile in = {floor.right - room->centre.x - out.x,
                             floor.bottom - room->centre.y - out.y};
            *draft_at(draft, (Tile){x, y}) = built_tile(room, out, in);
        }
    }
}

/* A few wanderers set out from one tile. They leave `symbol` wherever they go on the room's floor.
 */
static void wander(Draft *draft, const Room *room, Tile from, int steps, Symbol symbol) {
    for (int walker = 0; walker < 8; walker++) {
        Tile at = from;
        for (int step = 0; step < steps; step++) {
            const bool keeps_course = draft_roll(draft, 0, 3) == 0;
            const Tile next = tile_step(at, keeps_course ? walker % 4 : draft_roll(draft, 0, 3));
            if (area_contains(room->floor, next))
                at = next;
            *draft_at(draft, at) = symbol;
        }
    }
}

static void carve_cave(Draft *draft, const Room *room) {
    const Area area = room->floor;
    wander(draft, room, room->centre, (area.right - area.left) * (area.bottom - area.top) / 3,
           room->theme.floor);
    /* A cavern has an open heart, so that its height shows. */
    if (room->shape == SHAPE_CAVERN)
        fill(draft,
             (Area){room->centre.x - 2, room->centre.y - 1, room->centre.x + 2, room->centre.y + 1},
             room->theme.floor);
    Tile spring = room->centre;
    spring.x += draft_roll(draft, 0, 1) * 4 - 2;
    spring.y += draft_roll(draft, 0, 1) * 4 - 2;
    wander(draft, room, spring, 3, room->theme.liquid);
}

static void pave(Draft *draft, const Room *room, Tile tile) {
    const bool is_aisle = area_contains(room->floor, tile) &&
                          (room->shape == SHAPE_HALL || room->shape == SHAPE_POOL ||
                           room->is_stage || room_is_place(room));
    if (draft->has_optics && !area_contains(room->floor, tile))
        *draft_at(draft, tile) = CORRIDOR;
    else if (is_aisle || *draft_at(draft, tile) != room->theme.paving)
        *draft_at(draft, tile) = is_aisle ? room->theme.paving : room->theme.floor;
    *draft_kept(draft, tile) = true;
}

/* Goes from a doorway to the middle, turning before the room if there is space, to enter on axis.
 */
static void carve_corridor(Draft *draft, const Room *room, Tile doorway, int inwards) {
    const bool runs_across = inwards % 2 == 1;
    Tile at = tile_step(doorway, inwards);
    pave(draft, room, at);
    while (!tile_equal(at, room->centre)) {
        const Tile off = {room->centre.x - at.x, room->centre.y - at.y};
        if (runs_across ? off.y != 0 : off.x == 0)
            at.y += off.y > 0 ? 1 : -1;
        else
            at.x += off.x > 0 ? 1 : -1;
        pave(draft, room, at);
    }
}

static Tile join(Draft *draft, int index, int side) {
    Room *room = &draft->rooms[index], *other = &draft->rooms[room_beside(draft, index, side)];
    room->has_doorway[side] = other->has_doorway[side ^ 2] = true;
    Tile doorway = draft_roll(draft, 0, 1) ? room->centre : other->centre;
    if (room->is_stage || other->is_stage)
        doorway = room->is_stage ? room->centre : other->centre;
    const int edges[] = {room->cell.top - 1, room->cell.right + 1, room->cell.bottom + 1,
                         room->cell.left - 1};
    *(side % 2 ? &doorway.x : &doorway.y) = edges[side];
    pave(draft, other, doorway);
    carve_corridor(draft, room, doorway, side ^ 2);
    carve_corridor(draft, other, doorway, side);
    return doorway;
}

static void join_neighbours(Draft *draft, int index) {
    Room *room = &draft->rooms[index];
    for (int side = 0; side < 4; side++) {
        const int beside = room_beside(draft, index, side);
        if (beside == NO_ROOM || draft->rooms[beside].parent == index)
            continue;
        if (beside == room->parent)
            room->doorway = join(draft, index, side);
        else if (beside > index && draft->rooms[beside].zone == room->zone &&
                 draft_roll(draft, 0, 1) == 0)
            join(draft, index, side); /* A loop spares walking back, and passes no lock. */
        if (room->parent == draft->start && beside == draft->start)
            draft->start_side = side ^ 2;
    }
}

void draft_carve(Draft *draft) {
    if (draft->has_optics)
        choose_places(draft);
    for (int n = 0; n < draft->room_count && !draft->has_optics; n++)
        choose_plain_shape(draft, draft->order[n]);
    /* Where a cave and a built room share a wall, it is masonry. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < draft->room_count; i++) {
            const Room *room = &draft->rooms[i];
            const Area area = pass == 0 ? room->cell : room->floor;
            if (pass == 0 || !room_is_cave(room))
                fill(draft, (Area){area.left - 1, area.top - 1, area.right + 1, area.bottom + 1},
                     room->theme.wall);
        }
    }
    for (int i = 0; i < draft->room_count; i++)
        (room_is_cave(&draft->rooms[i]) ? carve_cave : carve_built_room)(draft, &draft->rooms[i]);
    for (int i = 0; i < draft->room_count; i++)
        join_neighbours(draft, i);
}
