/* Each world is paved with the same small puzzle, so a turn changes as much beam in one as in the
 * other. The turns are spread over the whole of each, and the large one pays for its cache misses.
 */
#include "base/random.h"
#include "cases.h"
#include "race.h"
#include "world/world.h"

enum { LARGE_SIDE = 2048, QUICK_SIDE = 256, SMALL_SIDE = 64, ROOM = 16, TURNS = 500 };

/* The beam from E meets the mirror M, which sends it through a prism or through two panes. */
static const char PUZZLE[ROOM][ROOM + 1] = {
    "################", "#...............", "#../....^....\\..", "#...............",
    "#...............", "#...............", "#...............",  "#E......M.......",
    "#...............", "#...............", "#.......Y.......",  "#...............",
    "#...............", "#../.C../.......", "#...............",  "#...............",
};
static const Tile MIRROR = {8, 7};

typedef struct Site {
    crl_world *world;
    Tile rooms[TURNS]; /* The first tile of each room whose mirror is turned. */
} Site;

static crl_optic optic_of(char symbol) {
    switch (symbol) {
    case 'E': return (crl_optic){CRL_OPTIC_SOURCE, {1, 1, 1}, CRL_EAST};
    case 'M':
    case '/': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_SLASH};
    case '\\': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_BACKSLASH};
    case '^': return (crl_optic){CRL_OPTIC_PRISM};
    case 'Y': return (crl_optic){CRL_OPTIC_PANE, {1, 1, 0}};
    case 'C': return (crl_optic){CRL_OPTIC_PANE, {0, 1, 1}};
    default: return (crl_optic){0};
    }
}

static crl_world *create_paved_world(int side, bool portable, crl_slant slant) {
    crl_world *world;
    world_expect(crl_world_create(&(crl_world_desc){side, side, .portable = portable}, &world));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const char symbol = PUZZLE[y % ROOM][x % ROOM];
            crl_optic optic = optic_of(symbol);
            optic.slant = symbol == 'M' ? slant : optic.slant;
            world_expect(crl_set_opaque(world, x, y, symbol == '#'));
            world_expect(crl_set_optic(world, x, y, optic));
        }
    world_expect(crl_take_changes(world, &(crl_rect){0}));
    return world;
}

static void open_site(Site *site, int side, bool portable) {
    site->world = create_paved_world(side, portable, CRL_SLASH);
    const unsigned rooms = (unsigned)side / ROOM;
    for (int i = 0; i < TURNS; i++)
        site->rooms[i] =
            (Tile){(int)(hash_tile(i, 0) % rooms) * ROOM, (int)(hash_tile(i, 1) % rooms) * ROOM};
}

/* Reads the beams of an area, and returns their hash if asked to. */
static uint64_t read_beams(crl_world *world, crl_rect area, bool hashed) {
    uint64_t hash = HASH_START;
    for (int row = area.top / CRL_SUBCHUNK; row * CRL_SUBCHUNK < area.bottom; row++)
        for (int column = area.left / CRL_SUBCHUNK; column * CRL_SUBCHUNK < area.right; column++) {
            crl_subchunk read;
            world_expect(crl_read_subchunk(world, column, row, CRL_DYNAMIC, &read));
            for (int channel = 0; hashed && channel < 3; channel++)
                hash =
                    hash_bytes(hash, read.beam[channel], sizeof(float[CRL_SUBCHUNK][CRL_SUBCHUNK]));
        }
    return hash;
}

static void turn(crl_world *world, Tile room, crl_slant slant) {
    world_expect(crl_set_optic(world, room.x + MIRROR.x, room.y + MIRROR.y,
                               (crl_optic){CRL_OPTIC_MIRROR, .slant = slant}));
    crl_rect changed;
    world_expect(crl_take_changes(world, &changed));
    read_beams(world, changed, false);
}

/* The small world has few rooms, so each mirror goes straight back. */
static void turn_there_and_back(void *context) {
    const Site *site = context;
    for (int i = 0; i < TURNS; i++) {
        turn(site->world, site->rooms[i], CRL_BACKSLASH);
        turn(site->world, site->rooms[i], CRL_SLASH);
    }
}

static uint64_t hash_of_room(crl_world *world, Tile room) {
    return read_beams(world, (crl_rect){room.x, room.y, room.x + ROOM, room.y + ROOM}, true);
}

static bool turns_equal_a_fresh_bake(const Site *site) {
    crl_world *fresh = create_paved_world(ROOM, false, CRL_BACKSLASH);
    const uint64_t turned = hash_of_room(fresh, (Tile){0, 0});
    crl_world_destroy(fresh);
    bool equal = hash_of_room(site->world, site->rooms[0]) != turned;
    for (int i = 0; i < TURNS; i++) {
        turn(site->world, site->rooms[i], CRL_BACKSLASH);
        equal &= hash_of_room(site->world, site->rooms[i]) == turned;
    }
    return equal;
}

Result bench_mirror_turn(const Map *map) {
    Site large, small;
    open_site(&large, map->quick ? QUICK_SIDE : LARGE_SIDE, map->portable);
    open_site(&small, SMALL_SIDE, map->portable);
    Contender sides[] = {{.run = turn_there_and_back, .context = &large},
                         {.run = turn_there_and_back, .context = &small}};
    race(sides, 2, map->quick);
    const Result result = {
        sides[0].ns / (2 * TURNS), sides[1].ns / (2 * TURNS), "the same on 64x64",
        .agrees = turns_equal_a_fresh_bake(&large) && turns_equal_a_fresh_bake(&small)};
    crl_world_destroy(large.world);
    crl_world_destroy(small.world);
    return result;
}
