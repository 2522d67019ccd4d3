/* The lamps that things own, and the light that rules go by. */
#include "game/rules.h"

enum { TAG_MISSILE = 1 };

#define BRIGHT 0.6f /* Shades keep out of tiles whose brightest channel is above this. */

static const Light PLAIN_LAMP = {.from = {{1, 1, 1}, 6, 1}};

static Light flickering(Rgb color, float range, float brightness, float depth, float duration) {
    return (Light){.from = {color, range, brightness},
                   .to = {{color.r, color.g * (1 - depth / 2), color.b * (1 - depth)},
                          range * (1 - depth / 3),
                          brightness * (1 - depth)},
                   .animated = true,
                   .transition = CRL_FLICKER - CRL_SMOOTH,
                   .duration = duration};
}

static bool light_of(const Game *game, const Thing *thing, Light *light) {
    const int named = thing_part(game, thing)->light;
    const float fading = (float)thing->timer / BLAST_TICKS;
    switch (thing->kind) {
    case KIND_LAMP: *light = PLAIN_LAMP; break;
    case KIND_TORCH: *light = flickering((Rgb){1, 0.58f, 0.24f}, 6.5f, 0.95f, 0.2f, 0.13f); break;
    case KIND_LIT_FLARE: *light = flickering((Rgb){1, 0.2f, 0.14f}, 5.5f, 1, 0.2f, 0.08f); break;
    case KIND_LIT_BOMB: *light = (Light){.from = {{1, 0.7f, 0.3f}, 2.5f, 0.25f}}; break;
    case KIND_BOLT: *light = (Light){.from = {{0.45f, 0.72f, 1}, 4.5f, 0.85f}}; break;
    case KIND_SPIT: *light = (Light){.from = {{0.45f, 1, 0.2f}, 2.5f, 0.28f}}; break;
    case KIND_BLAST:
        *light = (Light){.from = {{1, 0.4f + 0.4f * fading, 0.5f * fading}, 9, fading}};
        break;
    default: return false;
    }
    if (named != NO_NAME)
        *light = game->level->lights.items[named];
    return true;
}

Shine thing_shine(const Game *game, const Thing *thing) {
    Light light = {0};
    if (!light_of(game, thing, &light) || !light.animated)
        return light.from;
    return (Shine){rgb_mix(light.from.color, light.to.color, 0.5f),
                   mix(light.from.range, light.to.range, 0.5f),
                   mix(light.from.brightness, light.to.brightness, 0.5f)};
}

/* Only the picture goes by this: it says where on a wall the pool is brightest. */
static float flame_height(const Game *game, const Thing *thing) {
    static const float torches[] = {1.15f, 0.85f, 0.7f, 0.4f}; /* By style. */
    const float roof = game->level->header.height;
    const int style = thing_part(game, thing)->style;
    if (thing->kind == KIND_LAMP && (style == LAMP_LANTERN || style == LAMP_NONE))
        return style == LAMP_NONE ? roof / 2 : fmaxf(roof - 0.65f, roof / 2);
    return fminf(thing->kind == KIND_TORCH ? torches[style] : 0.55f, 0.75f * roof);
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

void lamps_relight_all(Game *game) {
    relight(game, (Tile){0, 0}, LEVEL_MAX_SIDE);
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
    const bool is_missile =
        spawned && !(thing->kind == KIND_LIT_FLARE && thing->mode == FLARE_RESTING);
    /* Carriers move less than a tile between calls, and a restore looks at everything again. */
    if (!is_missile)
        relight(game, thing->tile, (int)CRL_MAX_RANGE + 2);
    if (!has_lamp) {
        world_expect(crl_lamp_remove(world, links->lamp));
        links->lamp = (crl_lamp_id){0};
        return;
    }
    const crl_lamp_desc desc = {
        .owner = spawned || thing->carrier != NO_THING ? CRL_EPHEMERON : CRL_DECORATOR,
        .x = thing->at.x,
        .y = thing->at.y,
        .shine = shine_of(light.from),
        .transition = light.animated ? CRL_SMOOTH + light.transition : CRL_STEADY,
        .to = shine_of(light.animated ? light.to : light.from),
        .duration = light.duration,
        .phase = light.phase,
        .switched = thing->kind == KIND_TORCH || thing_part(game, thing)->wire.count > 0,
        .off = !spawned && !thing->on,
        .birth = thing->birth,
        .tags = is_missile ? TAG_MISSILE : 0,
        .user = (uint32_t)index,
        .height = flame_height(game, thing)};
    world_expect(had_lamp ? crl_lamp_change(world, links->lamp, &desc)
                          : crl_lamp_add(world, &desc, &links->lamp));
}

Rgb game_light(const Game *game, Tile tile, bool with_missiles) {
    crl_rgb light;
    world_expect(crl_steady_light(game->world->light, tile.x, tile.y,
                                  with_missiles ? 0 : TAG_MISSILE, &light));
    return rgb_from_light(light);
}

bool tile_is_bright(const Game *game, Tile tile, bool with_missiles) {
    return rgb_max(game_light(game, tile, with_missiles)) > BRIGHT;
}

float hue_strength(Hue hue, Rgb light) {
    const float channels[] = {[HUE_RED] = light.r, [HUE_GREEN] = light.g, [HUE_BLUE] = light.b};
    if (hue == HUE_ANY)
        return rgb_max(light);
    return channels[hue] - fminf(light.r, fminf(light.g, light.b));
}
