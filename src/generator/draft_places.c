/* The places of a level with optics. Each is laid out round the ways through its room, which stay
 * level and clear, so no place can bar the route. It faces a wall with no doorway: its head.
 */
#include "generator/draft.h"

#include <stdlib.h>
#include <string.h>

/* A tile as its place sees it. The two sides are alike. */
typedef struct Spot {
    int along, across; /* From the middle, towards the head and towards a side. */
    int to_head, to_foot, to_side;
    int half_length, half_width;
    bool is_way;
} Spot;

static bool is_odd(int number) {
    return number % 2 != 0;
}

static Symbol hall_piece(const Room *room, Spot spot) {
    const int reach = spot.half_width > 2 ? 2 : 1;
    const int inside =
        min_int(min_int(spot.half_length - 2, 2) - spot.to_head, reach - spot.across);
    const bool has_dais = room->has_head && !room->has_prize;
    if (spot.is_way)
        return HALL_AISLE;
    if (has_dais && inside > 0 && spot.to_head == 0 && spot.across == 0)
        return DAIS_LAMP;
    if (has_dais && inside >= 0)
        return inside > 0 ? DAIS : DAIS_STEP;
    /* Pillars are a tile thick and cast shadows, so they need more space than columns. */
    const bool has_pillars = spot.half_width > 3 && room->is_variant;
    if (spot.to_side == 1 && spot.across > 1 && spot.to_foot % (has_pillars ? 3 : 2) == 1)
        return has_pillars ? 'I' : HALL_COLUMN;
    if (spot.to_side == 0 && spot.to_head == 0)
        return room->theme.lamp;
    if (spot.to_side == 0 && spot.to_foot % 4 == 2 && spot.to_head > 2)
        return room->theme.flame;
    return spot.across == 0 ? HALL_AISLE : HALL_FLOOR;
}

/* A stair climbs from each side, along the gallery's front. */
static Symbol gallery_piece(const Room *room, Spot spot) {
    const int depth = spot.half_length > 2 ? 2 : 1;
    if (spot.is_way)
        return GALLERY_FLOOR;
    if (spot.to_head == 0 && spot.to_side == 1)
        return GALLERY_LAMP;
    if (spot.to_head < depth)
        return GALLERY;
    if (spot.to_head == depth && spot.across <= 2)
        return spot.across == 2 ? STAIR_LOW : STAIR_HIGH;
    return spot.to_foot == 0 && spot.to_side == 1 ? room->theme.flame : GALLERY_FLOOR;
}

/* Steps lead down from both ends, on each side of the causeway. */
static Symbol pit_piece(const Room *room, Spot spot) {
    const int to_end = min_int(spot.to_head, spot.to_foot);
    if (spot.is_way)
        return PIT_RIM;
    if (to_end == 0)
        return spot.across == 1 ? room->theme.flame : PIT_RIM;
    if (spot.to_side == 0 && to_end < 3)
        return to_end == 1 ? PIT_STEP_HIGH : PIT_STEP_LOW;
    if (spot.to_side == 0 && spot.along == (spot.half_length > 2))
        return PIT_LAMP;
    return room->is_variant && spot.to_side > 0 ? PIT_WATER : PIT;
}

/* There is an island in the middle, and a ledge at each end. */
static Symbol chasm_piece(const Room *room, Spot spot) {
    const bool is_island = abs(spot.along) <= 1 && spot.across <= 1;
    const int to_end = min_int(spot.to_head, spot.to_foot);
    if (spot.is_way)
        return is_island || to_end == 0 || spot.to_side == 0 ? LEDGE : BRIDGE;
    if (is_island)
        return spot.along == 1 && spot.across == 1 ? room->theme.flame : LEDGE;
    if (to_end == 0 && spot.across <= 2)
        return spot.across == 2 ? room->theme.lamp : LEDGE;
    return CHASM;
}

/* A cloister runs along the foot, and a pond or a tree stands at the head. */
static Symbol courtyard_piece(const Room *room, Spot spot) {
    const int to_feature = max_int(abs(spot.along - min_int(spot.half_length - 1, 3)), spot.across);
    if (spot.half_length > 2 && spot.to_foot == 0)
        return !spot.is_way && spot.across == 2 ? room->theme.flame : CLOISTER;
    if (spot.half_length > 2 && spot.to_foot == 1)
        return !spot.is_way && is_odd(spot.across) ? CLOISTER_COLUMN : CLOISTER;
    if (spot.is_way)
        return PATH;
    if (to_feature == 0)
        return room->is_variant ? TREE : FOUNTAIN;
    if (to_feature == 1 && !room->is_variant)
        return POND;
    if (spot.to_head == 1 && spot.to_side == 1 && spot.across > 2)
        return TREE;
    return LAWN;
}

static Symbol crypt_piece(const Room *room, Spot spot) {
    if (spot.across == 0 && spot.to_head == 1 && !room->is_dark)
        return ROOF_HOLE;
    if (spot.is_way)
        return CRYPT_FLOOR;
    if (spot.to_side == (spot.half_width > 2) && is_odd(spot.to_head))
        return TOMB;
    if (spot.to_side == 0 && spot.to_foot == 0)
        return room->theme.flame;
    return CRYPT_FLOOR;
}

/* Each shape's layout, and what it has in place of its zone's walls, floors and flames. Every other
 * tile of its walls is the `accent`. What a room leaves of its cell is corridor. */
static const struct {
    Symbol (*piece)(const Room *, Spot);
    int longest;
    Symbol floor, paving, scenery[MOST_SCENERY], flame, wall, accent;
} LAYOUTS[SHAPE_COUNT] = {
    [SHAPE_ROTUNDA] = {NULL, 0, '.', ':', "Sn"},
    [SHAPE_STAGE] = {NULL, 0, '.', ':', "Snn"},
    [SHAPE_TALL_HALL] = {hall_piece, 13, HALL_FLOOR, HALL_AISLE, "Sn", 'T', ASHLAR, HALL_ARCADE},
    [SHAPE_GALLERY] = {gallery_piece, 9, GALLERY_FLOOR, GALLERY_FLOOR, "yn"},
    [SHAPE_PIT] = {pit_piece, 11, PIT_RIM, PIT_RIM, "x", 'B', 'M'},
    [SHAPE_CHASM] = {chasm_piece, 11, LEDGE, LEDGE, "x", 'B', CHASM_WALL},
    [SHAPE_COURTYARD] =
        {courtyard_piece, 11, LAWN, PATH, {TUFT, TUFT, TUFT, GRAVESTONE}, 'T', ASHLAR, IVY},
    [SHAPE_CRYPT] =
        {crypt_piece, 7, CRYPT_FLOOR, CRYPT_FLOOR, {URN, COBWEB, 'x'}, 'i', NICHES, TOMB_WALL},
    [SHAPE_CAVERN] = {NULL, 11, CAVERN_LOW, CAVERN_LOW, {STALACTITE, '^'}, 'V', 'R', GEODE},
};

int longest_side(Shape place) {
    return LAYOUTS[place].longest;
}

void dress_room(Room *room) {
    Theme *theme = &room->theme;
    const Shape shape = room->shape;
    theme->wall = LAYOUTS[shape].wall ? LAYOUTS[shape].wall : theme->wall;
    theme->flame = LAYOUTS[shape].flame ? LAYOUTS[shape].flame : theme->flame;
    theme->floor = LAYOUTS[shape].floor;
    theme->paving = LAYOUTS[shape].paving;
    theme->liquid = CAVERN_WATER;
    memcpy(theme->scenery, LAYOUTS[shape].scenery, sizeof theme->scenery);
}

/* A gallery is best along a long wall, and the others lie lengthwise. */
static int choose_head(Draft *draft, Room *room) {
    const int turn = draft_roll(draft, 0, 3);
    const bool minds_doorways = room->shape != SHAPE_PIT && room->shape != SHAPE_CHASM;
    int head = 0, best = -1;
    for (int i = 0; i < 4; i++) {
        const int side = (turn + i) % 4;
        const bool is_end = half_span(room, side) >= half_span(room, (side + 1) % 4);
        const int worth = 2 * (minds_doorways && !room->has_doorway[side]) +
                          (is_end != (room->shape == SHAPE_GALLERY));
        if (worth > best) {
            best = worth;
            head = side;
        }
    }
    room->has_head = !room->has_doorway[head];
    return head;
}

static Spot spot_of(const Draft *draft, const Room *room, Tile tile, int head) {
    const Tile off = {tile.x - room->centre.x, tile.y - room->centre.y}, ahead = COMPASS[head];
    Spot spot = {.along = off.x * ahead.x + off.y * ahead.y,
                 .across = abs(off.x * ahead.y - off.y * ahead.x),
                 .half_length = half_span(room, head),
                 .half_width = half_span(room, (head + 1) % 4),
                 .is_way = *draft_kept(draft, tile)};
    spot.to_head = spot.half_length - spot.along;
    spot.to_foot = spot.half_length + spot.along;
    spot.to_side = spot.half_width - spot.across;
    return spot;
}

static Symbol cavern_piece(Draft *draft, Tile tile) {
    const int walls = walls_beside(draft, tile);
    if (walls > 1 && !*draft_kept(draft, tile) && draft_roll(draft, 0, 4) == 0)
        return CRYSTALS;
    return walls > 0 ? CAVERN_LOW : CAVERN_HIGH;
}

/* Keeps the tiles that cannot be walked to, so that nothing is put on them. */
static void keep_what_is_cut_off(Draft *draft, const Room *room) {
    const Area cell = room->cell;
    const int width = cell.right - cell.left + 1, count = width * (cell.bottom - cell.top + 1);
    bool *is_reached = memory_zeroed(count, sizeof *is_reached);
    Tiles open = {0};
    ARRAY_PUSH(open, room->centre);
    while (open.count > 0) {
        const Tile from = open.items[--open.count];
        for (int side = 0; side < 4; side++) {
            const Tile to = tile_step(from, side);
            const int index = (to.y - cell.top) * width + to.x - cell.left;
            if (area_contains(cell, to) && !is_reached[index] &&
                can_step(*draft_at(draft, from), *draft_at(draft, to))) {
                is_reached[index] = true;
                ARRAY_PUSH(open, to);
            }
        }
    }
    for (int i = 0; i < count; i++)
        *draft_kept(draft, (Tile){cell.left + i % width, cell.top + i / width}) |= !is_reached[i];
    free(open.items);
    free(is_reached);
}

/* The exit, or what opens a lock, stands on a dais under a hole in the roof. */
static void raise_prize(Draft *draft, const Room *room) {
    for (int n = 0; n < 9; n++) {
        Symbol *symbol = draft_at(draft, tile_around(room->centre, n));
        if (*symbol == HALL_FLOOR || *symbol == HALL_AISLE)
            *symbol = DAIS_STEP;
    }
    draft->grounds[*draft_at(draft, room->centre)] = MOONLIT_DAIS;
}

/* A light that a sensor would feel leaves bare ground. */
static Symbol without_light(const Room *room, Symbol piece) {
    switch (piece) {
    case DAIS_LAMP: return DAIS;
    case GALLERY_LAMP: return GALLERY;
    case PIT_LAMP: return PIT;
    default: return room->theme.floor;
    }
}

int build_place(Draft *draft, Room *room, Symbol flame) {
    const int head = choose_head(draft, room), length = half_span(room, head);
    const Theme *theme = &room->theme;
    int lights = 0;
    room->is_variant = draft_roll(draft, 0, 1);
    /* A pit's causeway runs from end to end, and nothing is left lying on it. */
    for (int i = -length; i <= length && room->shape == SHAPE_PIT; i++)
        *draft_kept(draft, tile_along(room->centre, head, i)) = true;
    for (int y = room->floor.top - 1; y <= room->floor.bottom + 1; y++) {
        for (int x = room->floor.left - 1; x <= room->floor.right + 1; x++) {
            const Tile tile = {x, y};
            Symbol *symbol = draft_at(draft, tile);
            if (*symbol == theme->wall && LAYOUTS[room->shape].accent &&
                (room->shape == SHAPE_CAVERN ? draft_roll(draft, 0, 2) == 0 : is_odd(x + y)))
                *symbol = LAYOUTS[room->shape].accent;
            if (*symbol != theme->floor && *symbol != theme->paving)
                continue;
            Symbol piece = room->shape == SHAPE_CAVERN
                               ? cavern_piece(draft, tile)
                               : LAYOUTS[room->shape].piece(room, spot_of(draft, room, tile, head));
            if (would_reach_sensor(draft, room, tile, piece) ||
                (room->is_dark && piece == theme->flame))
                piece = without_light(room, piece);
            lights += room_is_lit_by(room, piece);
            *symbol = piece == theme->flame ? flame : piece;
        }
    }
    if (room->shape == SHAPE_TALL_HALL && room->has_prize)
        raise_prize(draft, room);
    const Tile find = tile_along(room->centre, head, length);
    keep_what_is_cut_off(draft, room);
    if (room->shape == SHAPE_GALLERY && *draft_at(draft, find) == GALLERY &&
        !*draft_kept(draft, find))
        draft_put(draft, find, GALLERY_FIND);
    return lights;
}
