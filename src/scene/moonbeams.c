/* Moonlight shows in the air where it has the dark of a roofed room beside it. */
#include "scene/ribbons.h"

#define SHOWN_WITHIN 24.0f
#define STREAKS 12.0f
#define DUST_WITHIN 7.0f

enum { MOTES = 7, WIDEST_HOLE = 5 };

/* The edge of a courtyard has no shaft, since all its air is as bright. */
static bool is_in_a_hole(const World *world, Tile tile) {
    int widths[2] = {1, 1};
    for (int side = 0; side < 4; side++)
        for (Tile at = tile_step(tile, side);
             widths[side % 2] <= WIDEST_HOLE && is_under_sky(world, at); at = tile_step(at, side))
            widths[side % 2]++;
    return max_int(widths[0], widths[1]) <= WIDEST_HOLE || min_int(widths[0], widths[1]) <= 2;
}

/* Returns the height of the highest roof beside a tile, and how many there are. A doorway is too
 * small to count. */
static float rim_of(const World *world, Tile tile, int *roofs) {
    float rim = -INFINITY;
    *roofs = 0;
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        if (world_is_wall(world, next) || world_entry(world, next)->is_doorway ||
            is_under_sky(world, next))
            continue;
        rim = fmaxf(rim, space_at(world, next).roof);
        ++*roofs;
    }
    return rim;
}

/* Each mote sinks a little, fading in and out in its own time. */
static void add_dust(Scene *scene, const Moment *moment, Tile tile, Space shaft, Rgb color) {
    for (int i = 0; i < MOTES; i++) {
        const uint32_t seed = hash_tile(tile.x + i * 40000, tile.y);
        const double lives = fabs(moment->seconds) * 0.15 + (seed & 255) / 256.0;
        const float age = (float)(lives - floor(lives));
        Random random = {seed + (uint64_t)fmod(lives, 1e9) * 7919};
        Vec3 at = {(float)tile.x + 0.1f * age, -0.3f * age, (float)tile.y};
        at.x += random_between(&random, 0.1f, 0.8f);
        at.y += random_between(&random, shaft.floor + 0.4f, shaft.roof);
        at.z += random_between(&random, 0.1f, 0.9f);
        const Rgb own = rgb_scale(color, 4 * age * (1 - age));
        add_spot(scene, moment, (End){at, 0.012f, own, rgb_scale(own, 0.5f)}, 0);
    }
}

static void add_shaft(Scene *scene, const Moment *moment, Tile tile) {
    const World *world = moment->game->world;
    const Point at = tile_centre(tile);
    const float distance = point_distance(at, moment->camera->at);
    int roofs;
    Space shaft = space_at(world, tile);
    shaft.roof = rim_of(world, tile, &roofs);
    /* It fades as the eye comes in, or it would veil the picture. */
    const float shown = clamp(fminf(1.6f * distance - 0.6f, (SHOWN_WITHIN - distance) / 4), 0, 1);
    if (roofs == 0 || shaft.roof <= shaft.floor || !is_in_a_hole(world, tile))
        return;
    const Rgb sky = level_sky_glow(world->level);
    const Rgb pale = rgb_scale(rgb_mix(sky, (Rgb){sky.b, sky.b, sky.b}, 0.25f),
                               moment->moonlight * moment->smoothing);
    const Rgb haze = rgb_scale(pale, shown * (0.2f + 0.12f * (float)roofs));
    const End top = {vec3_over(at, shaft.roof + ROOF_THICKNESS), 0.6f, haze, .faded = 1,
                     .streaks = STREAKS};
    const End rim = {vec3_over(at, shaft.roof), 0.62f, haze, .streaks = STREAKS};
    if (shown > 0) {
        add_ribbon(scene, moment, top, rim);
        add_ribbon(scene, moment, rim, (End){vec3_over(at, shaft.floor), 0.8f, .faded = 0.8f});
    }
    if (distance < DUST_WITHIN)
        add_dust(scene, moment, tile, shaft,
                 rgb_scale(pale, fminf((DUST_WITHIN - distance) / 2, 1)));
}

void moonbeams_add(Scene *scene, const Moment *moment, const Visible *visible) {
    for (int i = 0; i < visible->list.count && moment->moonlight * moment->smoothing > 0; i++) {
        const SeenSubchunk *seen = &visible->list.items[i];
        for (uint64_t mask = seen->things; mask;) {
            const Tile tile = seen_take(seen, &mask);
            if (is_under_sky(moment->game->world, tile))
                add_shaft(scene, moment, tile);
        }
    }
}
