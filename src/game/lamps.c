/* The lamps that things own, and the light that rules go by. */
#include "game/rules.h"

enum { TAG_MISSILE = 1, TAG_HELD = 2, TAG_FOR_SHOW = 4 };

/* A tile is dim or bright if its brightest channel is above these. */
#define DIM 0.25f
#define BRIGHT 0.6f

Light flickering(Rgb color, float range, float brightness, float duration) {
    const float depth = 0.2f;
    return (Light){.from = {color, range, brightness},
                   .to = {{color.r, color.g * (1 - depth / 2), color.b * (1 - depth)},
                          range * (1 - depth / 3),
                          brightness * (1 - depth)},
                   .animated = true,
                   .transition = CRL_FLICKER - CRL_SMOOTH,
                   .duration = duration};
}

static Shine halfway(const Light *light) {
    if (!light->animated)
        return light->from;
    return (Shine){rgb_mix(light->from.color, light->to.color, 0.5f),
                   mix(light->from.range, light->to.range, 0.5f),
                   mix(light->from.brightness, light->to.brightness, 0.5f)};
}

static Light own_light(const Game *game, const Thing *thing) {
    const Part *part = thing_part(game, thing);
    Light light = part->light == NO_NAME ? rules_of(thing)->light(thing)
                                         : game->level->lights.items[part->light];
    if (rgb_max(part->color) > 0)
        light.from.color = part->color;
    return light;
}

static bool light_of(const Game *game, const Thing *thing, Light *light) {
    if (!rules_of(thing)->light)
        return false;
    *light = own_light(game, thing);
    if (thing->flame > 0) {
        const Kind kind = game->level->things.items[thing->flame - 1].kind;
        const Light first =
            own_light(game, &(Thing){.kind = (uint8_t)kind, .part = thing->flame - 1});
        light->from.color = light->to.color = halfway(&first).color;
    }
    return true;
}

int flame_of(const Thing *thing) {
    return thing->flame > 0 ? thing->flame : thing->part + 1;
}

Light thing_light(const Game *game, const Thing *thing) {
    Light light = {0};
    light_of(game, thing, &light);
    return light;
}

Shine thing_shine(const Game *game, const Thing *thing) {
    const Light light = thing_light(game, thing);
    return halfway(&light);
}

float thing_lamp_height(const Game *game, const Thing *thing) {
    const Space space = space_at(game->world, thing->tile);
    const float roof = space.roof - space.floor;
    const Picture *picture =
        &rules_of(thing)->look.pictures[picture_number(thing->kind, thing_part(game, thing))];
    if (picture->mount == MOUNT_ROOF && !space.sky)
        return fmaxf(roof - picture->lamp_height, roof / 2);
    return fminf(picture->lamp_height > 0 ? picture->lamp_height : 0.55f, 0.75f * roof);
}

static crl_shine shine_of(Shine shine) {
    return (crl_shine){rgb_to_light(shine.color), shine.range, shine.brightness};
}

/* A change joins an area that it lies in, so that far-off changes do not span the level. */
static void relight(Game *game, Tile centre, int reach) {
    const Area around = {centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
    int n = 0;
    while (n < min_int(game->relit_count, COUNT_OF(game->relit) - 1) &&
           !area_contains(game->relit[n], centre))
        n++;
    if (n == game->relit_count)
        game->relit[game->relit_count++] = around;
    Area *area = &game->relit[n];
    *area = (Area){min_int(area->left, around.left), min_int(area->top, around.top),
                   max_int(area->right, around.right), max_int(area->bottom, around.bottom)};
}

void lamps_note_lamp(Game *game, Tile tile) {
    /* It reaches a little further, for a carrier that has just come from the next tile. */
    relight(game, tile, (int)CRL_MAX_RANGE + 2);
}

void lamps_note_opacity(Game *game, Tile tile) {
    const float glow_reach = CRL_MAX_GLOW / game->level->header.glow_falloff;
    relight(game, tile, (int)fmaxf(glow_reach, CRL_MAX_RANGE) + 1);
}

void lamp_sync(Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    ThingLinks *links = &game->links.items[index];
    crl_world *world = game->world->light;
    const bool had_lamp = links->lamp.index != 0 || links->lamp.generation != 0;
    Light light = {0};
    const bool has_lamp = !thing->gone && light_of(game, thing, &light);
    if (!had_lamp && !has_lamp)
        return;

    const bool spawned = thing->part < 0;
    const bool is_missile = spawned && !thing_is_resting(thing);
    if (!is_missile && !(thing_is_held(thing) && game->held == index))
        lamps_note_lamp(game, thing->tile);
    if (!has_lamp) {
        world_expect(crl_lamp_remove(world, links->lamp));
        links->lamp = (crl_lamp_id){0};
        return;
    }
    const crl_lamp_desc desc = {
        .owner = spawned || thing->carrier != NO_THING || kind_is(thing->kind, TRAIT_PICKUP)
                     ? CRL_EPHEMERON
                     : CRL_DECORATOR,
        .x = thing->at.x,
        .y = thing->at.y,
        .shine = shine_of(light.from),
        .transition = light.animated ? CRL_SMOOTH + light.transition : CRL_STEADY,
        .to = shine_of(light.animated ? light.to : light.from),
        .duration = light.duration,
        .phase = light.phase,
        .switched = (!spawned && rules_of(thing)->use) || thing_part(game, thing)->wire.count > 0,
        .off = !spawned && !thing->on,
        .birth = thing->birth,
        .tags = rules_of(thing)->light_is_for_show ? TAG_FOR_SHOW
                : is_missile                       ? TAG_MISSILE
                : thing_is_held(thing)             ? TAG_HELD
                                                   : 0,
        .user = (uint32_t)index,
        .height = tile_rise(game->level, thing->tile) + thing_lamp_height(game, thing),
        .spill = fmaxf(rules_of(thing)->look.spill, thing_part(game, thing)->spill),
        .spread = light.spread,
        .facing = thing_part(game, thing)->facing};
    world_expect(had_lamp ? crl_lamp_change(world, links->lamp, &desc)
                          : crl_lamp_add(world, &desc, &links->lamp));
}

static void move_held_lamp(const Game *game, Point to) {
    if (game->held != NO_THING && game->things.items[game->held].on)
        world_expect(
            crl_lamp_move(game->world->light, game->links.items[game->held].lamp, to.x, to.y));
}

void flame_hold_out(const Game *game, float share) {
    const Point from = game->player_previous, to = game->player.at;
    const Point ahead = angle_direction(game->player.yaw);
    const Point body = {mix(from.x, to.x, share), mix(from.y, to.y, share)};
    /* Within the body's radius there is never a wall, unless the player was put there. */
    const Point hand = point_along(body, (Point){ahead.y, -ahead.x}, 0.9f * BODY_RADIUS);
    if (!world_is_opaque(game->world, tile_at(hand)))
        move_held_lamp(game, hand);
}

void flame_put_back(const Game *game) {
    if (game->held != NO_THING)
        move_held_lamp(game, game->things.items[game->held].at);
}

Rgb game_light(const Game *game, Tile tile, Felt felt) {
    static const uint32_t unfelt[] = {
        [FELT_BY_SENSORS] = TAG_MISSILE | TAG_HELD, [FELT_BY_ARMOUR] = TAG_MISSILE};
    crl_rgb light;
    world_expect(
        crl_steady_light(game->world->light, tile.x, tile.y, unfelt[felt] | TAG_FOR_SHOW, &light));
    return rgb_from_light(light);
}

Lighting tile_lighting(const Game *game, Tile tile, Felt felt) {
    const float brightness = rgb_max(game_light(game, tile, felt));
    return brightness > BRIGHT ? LIGHTING_BRIGHT : brightness > DIM ? LIGHTING_DIM : LIGHTING_DARK;
}

bool tile_is_bright(const Game *game, Tile tile, Felt felt) {
    return tile_lighting(game, tile, felt) == LIGHTING_BRIGHT;
}

bool tile_has_bright_beam(const Game *game, Tile tile) {
    return !world_is_wall(game->world, tile) &&
           rgb_max(rgb_from_light(world_light(game->world, tile).beam)) > BRIGHT;
}

bool tile_repels(const Game *game, Body body, Tile tile) {
    return body.shuns_light && tile_is_bright(game, tile, game->ruleset->felt_by_shades);
}
