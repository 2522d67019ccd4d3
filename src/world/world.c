#include "world/world.h"

#include <assert.h>
#include <stdlib.h>

enum { SWEEP_ROWS = 128 };

void world_expect(crl_status status) {
    if (status != CRL_OK) {
        fprintf(stderr, "cresset: error: lighting failed: %s\n", crl_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void create_light(World *world) {
    const Level *level = world->level;
    const int count = world->width * world->height;
    bool *is_wall = memory_zeroed(level->entries.count, sizeof *is_wall);
    bool *glows = memory_zeroed(level->entries.count, sizeof *glows);
    for (int i = 0; i < level->entries.count; i++) {
        is_wall[i] = kind_is(level->entries.items[i].terrain.kind, TRAIT_OPAQUE);
        glows[i] = rgb_max(level->entries.items[i].glow) > 0;
    }
    uint8_t *opaque = memory_zeroed(count, 1);
    for (int i = 0; i < count; i++)
        opaque[i] = is_wall[level->tiles[i]];
    world_expect(crl_world_create(&(crl_world_desc){.width = world->width,
                                                    .height = world->height,
                                                    .opaque = opaque,
                                                    .glow_falloff = level->header.glow_falloff},
                                  &world->light));
    for (int i = 0; i < count; i++)
        if (glows[level->tiles[i]])
            world_expect(crl_set_glow(world->light, i % world->width, i / world->width,
                                      rgb_to_light(level->entries.items[level->tiles[i]].glow)));
    free(opaque);
    free(glows);
    free(is_wall);
}

World *world_create(const Level *level) {
    const size_t count = (size_t)level->width * level->height;
    const int columns = (level->width + CRL_SUBCHUNK - 1) / CRL_SUBCHUNK;
    const int rows = (level->height + CRL_SUBCHUNK - 1) / CRL_SUBCHUNK;
    World *world = memory_zeroed(1, sizeof *world);
    *world = (World){.level = level,
                     .width = level->width,
                     .height = level->height,
                     .columns = columns,
                     .rows = rows,
                     .tiles = memory_copy(level->tiles, count * sizeof *level->tiles),
                     .covers = memory_zeroed(count, 1),
                     .shape_versions = memory_zeroed((size_t)columns * rows, sizeof(uint32_t))};
    create_light(world);
    return world;
}

void world_destroy(World *world) {
    if (!world)
        return;
    crl_world_destroy(world->light);
    free(world->shape_versions);
    free(world->covers);
    free(world->tiles);
    free(world);
}

const char *world_validate(const World *world) {
    for (int i = 0; i < world->width * world->height; i++) {
        const Tile tile = {i % world->width, i / world->width};
        if (world->tiles[i] >= world->level->entries.count)
            return "a tile has no entry";
        if (crl_is_opaque(world->light, tile.x, tile.y) != world_is_opaque(world, tile))
            return "the light has missed a change of a tile";
    }
    return crl_validate(world->light);
}

static void tile_changed(World *world, Tile tile, int reach) {
    world_expect(crl_set_opaque(world->light, tile.x, tile.y, world_is_opaque(world, tile)));
    const int left = max_int(tile.x - reach, 0) / CRL_SUBCHUNK;
    const int right = min_int(tile.x + reach, world->width - 1) / CRL_SUBCHUNK;
    const int top = max_int(tile.y - reach, 0) / CRL_SUBCHUNK;
    const int bottom = min_int(tile.y + reach, world->height - 1) / CRL_SUBCHUNK;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            world->shape_versions[row * world->columns + column]++;
}

static bool lends_look(const Entry *entry) {
    return entry->terrain.kind == KIND_FLOOR && !entry->borrows_look;
}

void world_set_tile(World *world, Tile tile, int entry) {
    assert(level_contains(world->level, tile) && entry < world->level->entries.count);
    const bool lent = lends_look(world_entry(world, tile));
    world->tiles[tile.y * world->width + tile.x] = (uint16_t)entry;
    const Entry *now = world_entry(world, tile);
    world_expect(crl_set_glow(world->light, tile.x, tile.y, rgb_to_light(now->glow)));
    /* Under sky, faces go by the tops of the walls round them, and those by the rooms beyond. */
    const int reach = world->level->has_sky ? 3 : 1;
    tile_changed(world, tile, reach + (lent || lends_look(now) ? BORROW_REACH : 0));
}

void world_set_cover(World *world, Tile tile, Cover cover) {
    assert(level_contains(world->level, tile));
    if (world_cover(world, tile) == cover)
        return;
    world->covers[tile.y * world->width + tile.x] = (uint8_t)cover;
    tile_changed(world, tile, 1);
}

/* The floor that is most common among the tiles exactly `steps` away, or NULL. */
static const Entry *commonest_floor(const World *world, Tile tile, int steps) {
    const Entry *ring[4 * BORROW_REACH], *best = NULL;
    int count = 0, best_votes = 0;
    for (int i = 0; i < 4 * steps; i++) {
        const Tile out = COMPASS[i % 4], across = COMPASS[(i + 1) % 4];
        const int turn = i / 4;
        const Entry *entry =
            world_entry(world, (Tile){tile.x + out.x * (steps - turn) + across.x * turn,
                                      tile.y + out.y * (steps - turn) + across.y * turn});
        if (!lends_look(entry))
            continue;
        ring[count++] = entry;
        int votes = 0;
        for (int j = 0; j < count; j++)
            votes += ring[j] == entry;
        if (votes > best_votes) {
            best = entry;
            best_votes = votes;
        }
    }
    return best;
}

const Entry *world_lender(const World *world, Tile tile) {
    const Entry *own = world_entry(world, tile);
    for (int steps = 1; own->borrows_look && steps <= BORROW_REACH; steps++) {
        const Entry *floor = commonest_floor(world, tile, steps);
        if (floor)
            return floor;
    }
    return own;
}

crl_light world_light(const World *world, Tile tile) {
    crl_light light;
    world_expect(crl_read_tile(world->light, tile.x, tile.y, &light));
    return light;
}

void runs_read(crl_world *light, crl_rect area, Runs *runs) {
    size_t count;
    ARRAY_RESERVE(*runs, 1); /* Callers walk it by pointer, which must not be null. */
    world_expect(crl_read_runs(light, area, runs->items, (size_t)runs->capacity, &count));
    if (count > (size_t)runs->capacity) {
        ARRAY_RESERVE(*runs, (int)count);
        world_expect(crl_read_runs(light, area, runs->items, count, &count));
    }
    runs->count = (int)count;
}

bool world_beam_arms(const World *world, Tile tile, Rgb arms[4]) {
    crl_run runs[8]; /* One may arrive and one leave by each side. */
    size_t count;
    world_expect(crl_read_runs(world->light, (crl_rect){tile.x, tile.y, tile.x + 1, tile.y + 1},
                               runs, COUNT_OF(runs), &count));
    for (int side = 0; side < 4; side++)
        arms[side] = (Rgb){0};
    for (const crl_run *run = runs; run < runs + min_int((int)count, COUNT_OF(runs)); run++) {
        Rgb *ahead = &arms[run->direction], *behind = &arms[run->direction ^ 2];
        if (run_step_at(run, tile) < run_length(run))
            *ahead = rgb_greatest(*ahead, rgb_from_light(run->color));
        if (run_step_at(run, tile) > 0)
            *behind = rgb_greatest(*behind, rgb_from_light(run->color));
    }
    return count > 0 && !world_is_opaque(world, tile);
}

void world_sweep_row(const World *world, int y) {
    if (y > 0 && y % SWEEP_ROWS == 0)
        crl_trim(world->light, 0, y, 0);
}
