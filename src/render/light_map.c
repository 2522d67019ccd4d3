#include "render/light_map.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

#define REACH                                                                                      \
    46.0f /* To a sub-chunk's middle. The shaders have let go of the fine light by then. */

#define BEAM_WEIGHT 0.3f /* In a tile's bearing. A lamp on the next tile has about 0.2. */

enum {
    BLOCKS = LIGHT_MAP_TILES / CRL_SUBCHUNK, /* Along a side. */
    BLOCK_SIDE = CRL_SUBCHUNK * CRL_FINE,
    ROW_BYTES = CRL_FINE * 4,
    BEARING_FLOATS = 8,
};

typedef struct LightBlock {
    int column, row;
    uint64_t stamp, frame;
    uint64_t fresh; /* The tiles that hold the light of that stamp. */
    uint64_t shown; /* Those that were wanted in that frame. */
    uint8_t light[BLOCK_SIDE][CRL_SUBCHUNK][ROW_BYTES];
    float bearings[CRL_SUBCHUNK * CRL_SUBCHUNK][BEARING_FLOATS];
} LightBlock;

static GLuint create_texture(GLint format, int width, int height, GLenum type, GLint filter) {
    GLuint id;
    /* What is not seen may still be read, and must be a number. */
    void *zeros = memory_zeroed((size_t)width * height, type == GL_FLOAT ? 16 : 4);
    glGenTextures(1, &id);
    glBindTexture(GL_TEXTURE_2D, id);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, type, zeros);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    free(zeros);
    return id;
}

static void tell_of_gaps(LightMap *map, const World *world, const Scene *scene) {
    for (int i = 0; i < map->gaps.count; i++)
        world_expect(crl_set_gap(world->light, map->gaps.items[i].tile.x, map->gaps.items[i].tile.y,
                                 1, false));
    map->gaps.count = 0;
    for (int i = 0; i < scene->gaps.count; i++) {
        const Gap gap = scene->gaps.items[i];
        world_expect(crl_set_gap(world->light, gap.tile.x, gap.tile.y, gap.width, gap.north_south));
        ARRAY_PUSH(map->gaps, gap);
    }
}

/* Returns whether the tile has caught up. Rounding towards the new light makes sure that it will.
 */
static bool store_light(LightBlock *block, int bit, const crl_fine_tile *tile, float lag) {
    bool caught_up = true;
    for (int y = 0; y < CRL_FINE; y++) {
        uint8_t *old = block->light[bit / CRL_SUBCHUNK * CRL_FINE + y][bit % CRL_SUBCHUNK];
        uint8_t row[ROW_BYTES];
        memcpy(row, tile->rgba[y], ROW_BYTES);
        for (int n = 0; n < ROW_BYTES && lag > 0; n++) {
            const int behind = (int)((float)(old[n] - row[n]) * lag);
            row[n] = (uint8_t)(row[n] + behind);
            caught_up &= behind == 0;
        }
        memcpy(old, row, ROW_BYTES);
    }
    return caught_up;
}

static void store_bearing(float stored[BEARING_FLOATS], crl_bearing sums, float lag) {
    const float weight = mix(sums.weight, stored[4], lag);
    const float old_share = weight > 0 ? stored[4] * lag / weight : 0;
    const float scale = sums.weight > 0 ? 1 / sums.weight : 0;
    const Point way = {sums.x * scale, sums.y * scale};
    const float means[BEARING_FLOATS] = {
        way.x, sums.height * scale, way.y, 0, 0, sums.square * scale - point_dot(way, way)};
    for (int i = 0; i < BEARING_FLOATS; i++)
        stored[i] = mix(means[i], stored[i], old_share);
    stored[4] = weight;
}

static void upload(const LightMap *map, const LightBlock *block) {
    const int x = block->column % BLOCKS, y = block->row % BLOCKS;
    glBindTexture(GL_TEXTURE_2D, map->light);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x * BLOCK_SIDE, y * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE,
                    GL_RGBA, GL_UNSIGNED_BYTE, block->light);
    glBindTexture(GL_TEXTURE_2D, map->bearings);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x * 2 * CRL_SUBCHUNK, y * CRL_SUBCHUNK, 2 * CRL_SUBCHUNK,
                    CRL_SUBCHUNK, GL_RGBA, GL_FLOAT, block->bearings);
}

/* The fine light of a beam is a stripe that fades out at the sides of its tiles. The map knows no
 * heights, so it also fades before a wall, which it would light from floor to roof. */
static void add_beam(crl_fine_tile *fine, const crl_run *run, Tile tile, float floor) {
    const Tile way = COMPASS[run->direction];
    const int step = run_step_at(run, tile), length = run_length(run);
    if (step < 0)
        return;
    const float last = (float)length - (run->end == CRL_OPTIC_NONE ? 0.9f : 0);
    const float color[3] = {run->color.r, run->color.g, run->color.b};
    for (int y = 0; y < CRL_FINE; y++) {
        for (int x = 0; x < CRL_FINE; x++) {
            const Point off = {(float)x / (CRL_FINE - 1) - 0.5f, (float)y / (CRL_FINE - 1) - 0.5f};
            const float along = (float)step + off.x * (float)way.x + off.y * (float)way.y;
            const float beyond = along - clamp(along, 0, last), aside = way.x ? off.y : off.x;
            const float near = fmaxf(1 - 4 * (aside * aside + beyond * beyond), 0);
            for (int i = 0; i < 3; i++)
                fine->rgba[y][x][i] =
                    (uint8_t)fminf((float)fine->rgba[y][x][i] + 150 * near * near * color[i], 255);
        }
    }
    fine->bearing.weight += BEAM_WEIGHT;
    fine->bearing.height += BEAM_WEIGHT * (floor + BEAM_HEIGHT);
}

static void refresh(LightMap *map, const World *world, const SeenSubchunk *seen, float lag) {
    LightBlock *block = &map->blocks[seen->row % BLOCKS * BLOCKS + seen->column % BLOCKS];
    uint64_t stamp;
    world_expect(crl_fine_stamp(world->light, seen->column, seen->row, &stamp));
    runs_read(world->light, seen_area(seen), &map->runs);
    stamp = hash_bytes(stamp, map->runs.items, (size_t)map->runs.count * sizeof(crl_run));
    const bool kept = block->column == seen->column && block->row == seen->row;
    const uint64_t lagging = kept && block->frame + 1 == map->frame ? block->shown : 0;
    block->fresh = kept && block->stamp == stamp ? block->fresh : 0;
    block->column = seen->column;
    block->row = seen->row;
    block->stamp = stamp;
    block->frame = map->frame;
    block->shown = seen->things;
    uint64_t wanted = seen->things & ~block->fresh;
    if (!wanted)
        return;

    crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK];
    world_expect(crl_read_fine(world->light, seen->column, seen->row, wanted, tiles));
    while (wanted) {
        const int bit = __builtin_ctzll(wanted);
        const Tile tile = seen_take(seen, &wanted);
        for (int i = 0; i < map->runs.count && !world_is_opaque(world, tile); i++)
            add_beam(&tiles[bit], &map->runs.items[i], tile, tile_rise(world->level, tile));
        const float own_lag = lagging >> bit & 1 ? lag : 0;
        const bool caught_up = store_light(block, bit, &tiles[bit], own_lag);
        store_bearing(block->bearings[bit], tiles[bit].bearing, caught_up ? 0 : own_lag);
        block->fresh |= (uint64_t)caught_up << bit;
    }
    upload(map, block);
}

void light_map_update(LightMap *map, const World *world, const Visible *visible, const Scene *scene,
                      Point eye, float lag) {
    if (!map->blocks) {
        map->blocks = memory_zeroed((size_t)BLOCKS * BLOCKS, sizeof *map->blocks);
        map->light =
            create_texture(GL_RGBA8, LIGHT_MAP_SIDE, LIGHT_MAP_SIDE, GL_UNSIGNED_BYTE, GL_LINEAR);
        map->bearings =
            create_texture(GL_RGBA32F, 2 * LIGHT_MAP_TILES, LIGHT_MAP_TILES, GL_FLOAT, GL_NEAREST);
        ARRAY_RESERVE(map->gaps, CRL_MAX_GAPS);
    }
    map->frame++;
    tell_of_gaps(map, world, scene);
    for (int i = 0; i < visible->list.count; i++) {
        const SeenSubchunk *seen = &visible->list.items[i];
        const Point middle = {((float)seen->column + 0.5f) * CRL_SUBCHUNK,
                              ((float)seen->row + 0.5f) * CRL_SUBCHUNK};
        if (point_distance(middle, eye) < REACH)
            refresh(map, world, seen, lag);
    }
    sampler_bind(SAMPLER_LIGHT_MAP, map->light);
    sampler_bind(SAMPLER_BEARINGS, map->bearings);
}

void light_map_forget(LightMap *map) {
    for (int i = 0; i < BLOCKS * BLOCKS && map->blocks; i++)
        map->blocks[i].fresh = map->blocks[i].shown = 0;
    map->gaps.count = 0;
}

void light_map_free(LightMap *map) {
    glDeleteTextures(2, (GLuint[]){map->light, map->bearings});
    free(map->blocks);
    free(map->gaps.items);
    free(map->runs.items);
    *map = (LightMap){0};
}
