/* The edits are spread over the whole of each world, so the large one pays for its cache misses. */
#include "base/random.h"
#include "cases.h"
#include "race.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>

enum { LARGE_SIDE = 2048, QUICK_SIDE = 256, SMALL_SIDE = 64 };
enum { EDITS = 500, LAMP_RANGE = 8, TILES_PER_LAMP = 60 };

typedef struct Site {
    Map map;
    crl_world *world;
    Tile *walls;
    int reach; /* Of an edit, in tiles. */
} Site;

static bool is_exposed_wall(const Grid *grid, Tile tile) {
    return !is_floor(grid, tile) && (is_floor(grid, (Tile){tile.x + 1, tile.y}) ||
                                     is_floor(grid, (Tile){tile.x, tile.y + 1}));
}

static crl_world *create_lit_world(const Map *map) {
    crl_world *world = map_create_world(map);
    for (int y = 0; y < map->grid.height; y++)
        for (int x = 0; x < map->grid.width; x++) {
            const crl_lamp_desc torch = {
                .x = (float)x, .y = (float)y, .shine = {{1, 0.55f, 0.22f}, LAMP_RANGE, 0.8f}};
            if (hash_tile(x, y) % TILES_PER_LAMP == 0)
                world_expect(crl_lamp_add(world, &torch, NULL));
        }
    return world;
}

/* Reads the light within `reach` of a tile, and returns its hash if asked to. */
static uint64_t relight(crl_world *world, Tile tile, int reach, bool hashed) {
    const size_t plane_size = sizeof(float[CRL_SUBCHUNK][CRL_SUBCHUNK]);
    uint64_t hash = HASH_START;
    for (int row = max_int(tile.y - reach, 0) / CRL_SUBCHUNK; row * CRL_SUBCHUNK <= tile.y + reach;
         row++)
        for (int column = max_int(tile.x - reach, 0) / CRL_SUBCHUNK;
             column * CRL_SUBCHUNK <= tile.x + reach; column++) {
            crl_subchunk read;
            world_expect(crl_read_subchunk(world, column, row, CRL_ALL_LAYERS, &read));
            for (int channel = 0; hashed && channel < 3; channel++) {
                hash = hash_bytes(hash, read.glow[channel], plane_size);
                hash = hash_bytes(hash, read.static_rgba[channel], plane_size);
            }
        }
    return hash;
}

static int reach_of_an_edit(const Map *map) {
    float strongest = 0;
    for (int channel = 0; channel < 3; channel++)
        for (int tile = 0; tile < map->grid.width * map->grid.height; tile++)
            strongest = fmaxf(strongest, map->glow[channel][tile]);
    return max_int(2 * (LAMP_RANGE - 1), (int)(strongest / map->falloff));
}

static Site open_site(const Map *map, Tile corner, int side) {
    Site site = {.map = map_cut(map, corner, side), .reach = reach_of_an_edit(map)};
    site.world = create_lit_world(&site.map);
    site.walls = map_pick_tiles(&site.map, EDITS, is_exposed_wall);
    world_expect(crl_bake_glow(site.world));
    relight(site.world, (Tile){0, 0}, side, false);
    return site;
}

static void close_site(Site *site) {
    free(site->walls);
    crl_world_destroy(site->world);
    map_free(&site->map);
}

static void set_walls(const Site *site, int first, int count, bool opaque) {
    for (const Tile *wall = site->walls + first; wall < site->walls + first + count; wall++) {
        world_expect(crl_set_opaque(site->world, wall->x, wall->y, opaque));
        relight(site->world, *wall, site->reach, false);
    }
}

/* Each wall goes straight back, or the small world would soon have none. */
static void break_and_mend_walls(void *context) {
    for (int i = 0; i < EDITS; i++) {
        set_walls(context, i, 1, false);
        set_walls(context, i, 1, true);
    }
}

static bool edits_equal_a_fresh_bake(Site *site) {
    set_walls(site, 0, EDITS, false);
    for (int i = 0; i < EDITS; i++)
        site->map.grid.opaque[site->walls[i].y * site->map.grid.width + site->walls[i].x] = false;
    crl_world *fresh = create_lit_world(&site->map);
    bool equal = true;
    for (int i = 0; i < EDITS; i++)
        equal &= relight(site->world, site->walls[i], site->reach, true) ==
                 relight(fresh, site->walls[i], site->reach, true);
    crl_world_destroy(fresh);
    return equal;
}

Result bench_tile_edit(const Map *map) {
    /* The small piece is taken round a wall, since a map's corner may be solid rock. */
    Tile *wall = map_pick_tiles(map, 1, is_exposed_wall);
    if (!wall)
        return (Result){.skipped = "the map has no wall to toggle"};
    const Tile corner = {max_int(wall->x - SMALL_SIDE / 2, 0),
                         max_int(wall->y - SMALL_SIDE / 2, 0)};
    free(wall);

    Site large = open_site(map, corner, map->quick ? QUICK_SIDE : LARGE_SIDE);
    Site small = open_site(map, corner, SMALL_SIDE);
    Contender sides[] = {{.run = break_and_mend_walls, .context = &large},
                         {.run = break_and_mend_walls, .context = &small}};
    race(sides, 2, map->quick);
    const Result result = {
        sides[0].ns / (2 * EDITS), sides[1].ns / (2 * EDITS), "the same on 64x64",
        .agrees = edits_equal_a_fresh_bake(&large) && edits_equal_a_fresh_bake(&small)};
    close_site(&large);
    close_site(&small);
    return result;
}
