#include "scene/glints.h"
#include "scene/parts.h"
#include "scene/ribbons.h"

#include <stdlib.h>

#define LONGEST_SHADOW 1.49f /* A longer one could be seen when its caster is not. */
#define SHADOW_DEPTH 0.1f    /* It lies within this of its floor. */

Sprite billboard(const Moment *moment, Sheet sheet, Point at, float height) {
    /* Under a low roof, tall things shrink to fit. */
    const float size =
        fminf(sheet_picture(sheet)->size, moment->space.sky ? INFINITY : moment->space.roof);
    const Point right = camera_right(moment->camera);
    return (Sprite){.sheet = sheet,
                    .foot = vec3_over(at, height),
                    .across = {right.x * size, 0, right.y * size},
                    .up = {0, size, 0},
                    .light = light_at(moment->game->world, at, moment->layers, moment->smoothing),
                    .tint = {1, 1, 1},
                    .shine = {1, 1, 1},
                    .shines = true};
}

static bool may_show(const Moment *moment, const Sprite *sprite) {
    const Vec3 left = vec3_along(sprite->foot, sprite->across, -0.5f);
    const Vec3 right = vec3_along(left, sprite->across, 1);
    const Vec3 corners[] = {left, right, vec3_along(right, sprite->up, 1),
                            vec3_along(left, sprite->up, 1)};
    return opening_shows(&moment->round, moment->camera->at, corners);
}

void scene_add_sprite(Scene *scene, const Moment *moment, Sprite sprite) {
    const World *world = moment->game->world;
    if (!may_show(moment, &sprite))
        return;
    const Point middle = {sprite.foot.x + sprite.up.x / 2, sprite.foot.z + sprite.up.z / 2};
    for (int side = 0; side < 2 && moment->fine; side++) {
        /* An edge that reaches into a wall takes the light of the wall's face. */
        const Point edge =
            point_along(middle, (Point){sprite.across.x, sprite.across.z}, side ? 0.499f : -0.499f);
        const bool in_wall = world_is_opaque(world, tile_at(edge));
        sprite.light_map[side] = light_map_place(edge, tile_at(in_wall ? middle : edge));
    }
    if (moment->fine && rgb_max(sprite.light) > 0)
        sprite.lamps = light_at(world, middle, moment->layers & ~LAYER_GLOW, moment->smoothing);
    ARRAY_PUSH(scene->sprites, sprite);
}

static bool is_over_a_drop(const Game *game, Tile tile) {
    return terrain_is(game->world, tile, TRAIT_BOTTOMLESS) && tile_swallows(game, tile);
}

void scene_add_caster(Scene *scene, const Moment *moment, Caster caster) {
    if (!moment->fine || caster.foot.y + SHADOW_DEPTH < moment->round.lowest ||
        is_over_a_drop(moment->game, tile_at((Point){caster.foot.x, caster.foot.z})))
        return;
    caster.glow = light_at(moment->game->world, (Point){caster.foot.x, caster.foot.z}, LAYER_GLOW,
                           moment->smoothing);
    const Tile tile = tile_at((Point){caster.foot.x, caster.foot.z});
    const Point off = point_along(tile_centre(tile), (Point){caster.foot.x, caster.foot.z}, -1);
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        const bool drops =
            is_over_a_drop(moment->game, next) ||
            (tile_rise(moment->game->level, next) < tile_rise(moment->game->level, tile) &&
             !world_is_wall(moment->game->world, next));
        caster.room[side] =
            drops ? 0.5f + off.x * (float)COMPASS[side].x + off.y * (float)COMPASS[side].y
                  : LONGEST_SHADOW;
    }
    ARRAY_PUSH(scene->casters, caster);
}

float lift_of(const Moment *moment, const Thing *thing) {
    const float behind = thing->timer % LIFT_TICKS ? 1 - moment->share : 0;
    const float lift = ((float)thing->timer + (thing->on ? -behind : behind)) / LIFT_TICKS;
    return lift * lift * (3 - 2 * lift);
}

SceneCounts scene_counts(const Scene *scene) {
    SceneCounts counts = {scene->sprites.count, scene->halos.count, scene->casters.count,
                          scene->props.quads.count};
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        counts.facets[finish] = scene->facets[finish].count;
    return counts;
}

/* Raises all that has been added since `before`. */
static void raise_since(Scene *scene, SceneCounts before, float by) {
    for (int n = before.sprites; n < scene->sprites.count; n++)
        scene->sprites.items[n].foot.y += by;
    for (int n = before.halos; n < scene->halos.count; n++)
        scene->halos.items[n].centre.y += by;
    for (int n = before.casters; n < scene->casters.count; n++)
        scene->casters.items[n].foot.y += by;
    for (int n = 4 * before.quads; n < 4 * scene->props.quads.count; n++)
        scene->props.quads.items[n / 4].corners[n % 4].position.y += by;
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        for (int n = 4 * before.facets[finish]; n < 4 * scene->facets[finish].count; n++)
            scene->facets[finish].items[n / 4].corners[n % 4].position.y += by;
}

/* The space of a thing's tile, counted from `floor`. What is over a chasm does not sink into it. */
static Space space_round(const Game *game, Tile tile, float floor) {
    const Space space = space_at(game->world, tile);
    const bool sinks = !terrain_is(game->world, tile, TRAIT_BOTTOMLESS) &&
                       thing_with(game, tile, TRAIT_SPANS) == NO_THING;
    return (Space){sinks ? space.ground - space.floor : 0, 0, space.roof - floor, space.sky};
}

static void add_thing(Scene *scene, Moment moment, int index) {
    const Game *game = moment.game;
    const Thing *thing = &game->things.items[index];
    const SceneCounts before = scene_counts(scene);
    const Point at = thing_between_ticks(game, index, moment.share);
    const float floor = floor_under(game->level, at);
    Camera camera = *moment.camera;
    camera.height -= floor;
    moment.camera = &camera;
    moment.own.lowest -= floor;
    moment.round.lowest -= floor;
    if (point_distance(at, tile_centre(thing->tile)) > 0)
        moment.own = moment.round;
    moment.space = space_round(game, thing->tile, floor);
    if (!moment.bare)
        sprites_add_thing(scene, &moment, index);
    if (!moment.bare || kind_is(thing->kind, TRAIT_OPAQUE))
        props_add_thing(scene, &moment, index);
    if (index == moment.target)
        highlight_thing(scene, &moment, before);
    if (moment.wiring > 0)
        wiring_add_emblems(scene, &moment, index);
    for (int n = 4 * before.quads; moment.space.sky && n < 4 * scene->props.quads.count; n++)
        scene->props.quads.items[n / 4].corners[n % 4].exposure = UNDER_SKY;
    if (floor != 0)
        raise_since(scene, before, floor);
}

static void add_tile(Scene *scene, const Moment *moment, const Visible *visible, Tile tile,
                     Opening opening) {
    const Game *game = moment->game;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        /* A highlight frames the whole of its thing. */
        Moment here = *moment;
        if (i != moment->target) {
            here.own = opening;
            here.round = visible_round(visible, game->world, tile);
        }
        add_thing(scene, here, i);
    }
    const Entry *entry = world_entry(game->world, tile);
    if (kind_is(entry->terrain.kind, TRAIT_BURNS) && !moment->bare && hash_tile(tile.x, tile.y) % 2)
        particles_add_embers(
            scene, moment, vec3_over(tile_centre(tile), space_at(game->world, tile).ground),
            rgb_scale(entry->glow, 1 / fmaxf(rgb_max(entry->glow), 0.01f)), 1, 0.45f);
}

void scene_build(Scene *scene, const Moment *moment, const Visible *visible) {
    scene->sprites.count = scene->halos.count = scene->casters.count = scene->gaps.count = 0;
    scene->props.quads.count = scene->props.tags.count = 0;
    scene->highlight.shown = false;
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        scene->facets[finish].count = 0;
    for (int i = 0; i < visible->list.count; i++) {
        const SeenSubchunk *seen = &visible->list.items[i];
        for (uint64_t mask = seen->things; mask;) {
            const Tile tile = seen_take(seen, &mask);
            add_tile(scene, moment, visible, tile, seen->openings[seen_index(tile)]);
        }
    }
    if (moment->wiring > 0)
        wiring_add_inlays(scene, moment, visible);
    props_add_gaps(scene, moment);
    if (moment->bare)
        return;
    const Game *game = moment->game;
    for (int i = bits_next(&game->fallen, 0); i >= 0; i = bits_next(&game->fallen, i + 1))
        if (visible_has(visible, game->world, game->things.items[i].tile))
            add_thing(scene, *moment, i);
    particles_add_bursts(scene, moment);
    beams_add(scene, moment, visible);
    if (visible->sky)
        moonbeams_add(scene, moment, visible);
    glints_add(scene, moment, visible);
}

void scene_free(Scene *scene) {
    free(scene->sprites.items);
    free(scene->halos.items);
    free(scene->casters.items);
    free(scene->gaps.items);
    routes_free(&scene->routes);
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        free(scene->facets[finish].items);
    free(scene->runs.items);
    mesh_free(&scene->props);
    *scene = (Scene){0};
}
