#include "maps.h"

#include "base/random.h"
#include "import/load.h"
#include "world/world.h"

#include <stdlib.h>

enum { GENERATED_SIDE = 512, ROOM_SPACING = 12, CAVE_SMOOTHINGS = 4, TILES_PER_SOURCE = 60 };

static Map blank_map(const char *name, int width, int height, float falloff) {
    const size_t tiles = (size_t)width * height;
    Map map = {.name = name, .grid = {width, height, memory_zeroed(tiles, 1)}, .falloff = falloff};
    for (int channel = 0; channel < 3; channel++)
        map.glow[channel] = memory_zeroed(tiles, sizeof(float));
    return map;
}

void map_free(Map *map) {
    level_free(map->level);
    free(map->grid.opaque);
    for (int channel = 0; channel < 3; channel++)
        free(map->glow[channel]);
}

static crl_rgb glow_at(const Map *map, int tile) {
    return (crl_rgb){map->glow[0][tile], map->glow[1][tile], map->glow[2][tile]};
}

static void put_glow(Map *map, int tile, crl_rgb glow) {
    map->glow[0][tile] = glow.r;
    map->glow[1][tile] = glow.g;
    map->glow[2][tile] = glow.b;
}

static void scatter_glow(Map *map, Random *random) {
    const crl_rgb palette[] = {{2, 2, 2}, {2, 1.1f, 0.4f}, {0.5f, 0.9f, 2}, {0.4f, 1.6f, 0.8f}};
    for (int tile = 0; tile < map->grid.width * map->grid.height; tile++)
        if (!map->grid.opaque[tile] && random_below(random, TILES_PER_SOURCE) == 0)
            put_glow(map, tile, palette[random_below(random, COUNT_OF(palette))]);
}

/* The start is the first floor from the middle on. All its glow is white. */
static Level *level_of(const Map *map) {
    Buffer text = {0};
    bool started = false;
    for (int tile = 0; tile < GENERATED_SIDE * GENERATED_SIDE; tile++) {
        const bool starts = !started && !map->grid.opaque[tile] &&
                            tile >= GENERATED_SIDE * (GENERATED_SIDE + 1) / 2;
        const char *floor = starts ? "@" : map->glow[0][tile] > 0 ? "*" : ".";
        buffer_add(&text, span_of(map->grid.opaque[tile] ? "#" : floor));
        buffer_add(&text, span_of((tile + 1) % GENERATED_SIDE ? "" : "\n"));
        started |= starts;
    }
    Diag diag = {0};
    Level *level = level_parse(map->name, buffer_span(&text), NULL, &diag);
    diag_flush(&diag);
    free(text.text);
    return level;
}

/* One wall of a room: mostly with a doorway, and now and then left out to make a hall. */
static void build_wall(Map *map, Random *random, Tile start, Tile along) {
    if (random_below(random, 5) == 0)
        return;
    const int doorway = 1 + random_below(random, ROOM_SPACING + 1);
    for (int i = 0; i < ROOM_SPACING; i++) {
        const int x = start.x + i * along.x, y = start.y + i * along.y;
        if (i != doorway && x < GENERATED_SIDE && y < GENERATED_SIDE)
            map->grid.opaque[y * GENERATED_SIDE + x] = true;
    }
}

Map map_of_rooms(void) {
    Map map = blank_map("rooms", GENERATED_SIDE, GENERATED_SIDE, 0.2f);
    Random random = {1};
    for (int tile = 0; tile < GENERATED_SIDE * GENERATED_SIDE; tile++)
        map.grid.opaque[tile] = random_below(&random, 100) == 0;
    for (int y = 0; y < GENERATED_SIDE; y += ROOM_SPACING)
        for (int x = 0; x < GENERATED_SIDE; x += ROOM_SPACING) {
            build_wall(&map, &random, (Tile){x, y}, (Tile){1, 0});
            build_wall(&map, &random, (Tile){x, y}, (Tile){0, 1});
        }
    scatter_glow(&map, &random);
    map.level = level_of(&map);
    return map;
}

/* Each tile goes with the majority of the nine round it. */
static void smooth_caves(Grid *grid) {
    const int tiles = grid->width * grid->height;
    uint8_t *smoothed = memory_zeroed(tiles, 1);
    for (int tile = 0; tile < tiles; tile++) {
        int walls = 0;
        for (int i = 0; i < 9; i++)
            walls += grid_is_opaque(grid, tile % grid->width + i % 3 - 1,
                                    tile / grid->width + i / 3 - 1);
        smoothed[tile] = walls >= 5;
    }
    free(grid->opaque);
    grid->opaque = smoothed;
}

Map map_of_caves(void) {
    Map map = blank_map("caves", GENERATED_SIDE, GENERATED_SIDE, 0.2f);
    Random random = {2};
    for (int tile = 0; tile < GENERATED_SIDE * GENERATED_SIDE; tile++)
        map.grid.opaque[tile] = random_below(&random, 100) < 45;
    for (int i = 0; i < CAVE_SMOOTHINGS; i++)
        smooth_caves(&map.grid);
    scatter_glow(&map, &random);
    map.level = level_of(&map);
    return map;
}

Map map_of_level(Level *level, const char *name) {
    Map map = blank_map(name, level->width, level->height, level->header.glow_falloff);
    map.level = level;
    for (int tile = 0; tile < level->width * level->height; tile++) {
        const Entry *entry = &level->entries.items[level->tiles[tile]];
        map.grid.opaque[tile] = kind_is(entry->terrain.kind, TRAIT_OPAQUE);
        put_glow(&map, tile, rgb_to_light(entry->glow));
    }
    return map;
}

Map map_cut(const Map *map, Tile corner, int side) {
    Map cut = blank_map(map->name, side, side, map->falloff);
    cut.portable = map->portable;
    cut.quick = map->quick;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const int from = (corner.y + y) % map->grid.height * map->grid.width +
                             (corner.x + x) % map->grid.width;
            cut.grid.opaque[y * side + x] = map->grid.opaque[from];
            put_glow(&cut, y * side + x, glow_at(map, from));
        }
    return cut;
}

crl_world *map_create_world(const Map *map) {
    const Grid *grid = &map->grid;
    const crl_world_desc desc = {grid->width, grid->height, grid->opaque, map->falloff,
                                 map->portable};
    crl_world *world;
    world_expect(crl_world_create(&desc, &world));
    for (int tile = 0; tile < grid->width * grid->height; tile++) {
        const crl_rgb glow = glow_at(map, tile);
        if (glow.r + glow.g + glow.b > 0)
            world_expect(crl_set_glow(world, tile % grid->width, tile / grid->width, glow));
    }
    return world;
}

bool is_floor(const Grid *grid, Tile tile) {
    return !grid_is_opaque(grid, tile.x, tile.y);
}

static int compare_reading_order(const void *left, const void *right) {
    const Tile *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

Tile *map_pick_tiles(const Map *map, int count, bool (*suits)(const Grid *grid, Tile tile)) {
    ARRAY(Tile) suitable = {0};
    for (int y = 0; y < map->grid.height; y++)
        for (int x = 0; x < map->grid.width; x++)
            if (suits(&map->grid, (Tile){x, y}))
                ARRAY_PUSH(suitable, (Tile){x, y});
    if (suitable.count == 0)
        return NULL;

    Random random = {3};
    Tile *picked = memory_zeroed(count, sizeof *picked);
    for (int i = 0; i < count; i++)
        picked[i] = suitable.items[random_below(&random, suitable.count)];
    qsort(picked, count, sizeof *picked, compare_reading_order);
    free(suitable.items);
    return picked;
}
