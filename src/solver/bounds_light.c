/* The least and the most light that a sensor can ever feel. Each lamp is measured by itself with
 * the real light. Merging only ever dims a lamp, by no more than the share that the others take, so
 * their sum bounds the light from above and the dimmed sum of the constant ones from below. */
#include "solver/bounds.h"

#include "solver/aim.h"
#include "solver/relevance.h"

#define MARGIN 1e-4f /* For rounding. */

typedef struct Contribution {
    Rgb color;
    float least, most; /* Of a tile's room for light, from 0 to 1. */
    bool comes_late;   /* Merges after all the lamps that nothing carries. */
} Contribution;

typedef ARRAY(Contribution) Contributions;

void bounds_cast_shadows(Bounds *bounds) {
    const Game *game = bounds->game;
    for (int i = 0; i < tile_count(game->level); i++) {
        const Tile tile = tile_of_index(game->level, i);
        if (tile_ever(bounds->possible, tile, EVER_BROKEN) &&
            world_is_wall(bounds->brightest, tile))
            world_set_tile(bounds->brightest, tile, ENTRY_BROKEN_WALL);
        if (tile_ever(bounds->possible, tile, EVER_BLOCKED))
            world_set_cover(bounds->darkest, tile, COVER_BLOCK);
    }
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (!kind_is(thing->kind, TRAIT_OPAQUE))
            continue;
        world_set_cover(bounds->brightest, thing->tile,
                        bounds_may_yield(bounds, i) ? COVER_NONE : COVER_BLOCK);
        world_set_cover(bounds->darkest, thing->tile, COVER_BLOCK);
    }
}

static Rgb light_in(const World *world, Tile tile) {
    crl_rgb light;
    world_expect(crl_steady_light(world->light, tile.x, tile.y, 0, &light));
    return rgb_from_light(light);
}

/* The share of a tile's room for light that a lamp takes when it is the only one. */
static float share_of(const World *world, Shine shine, Point at, Tile tile) {
    if (point_distance(at, tile_centre(tile)) >= shine.range)
        return 0;
    const crl_lamp_desc white = {.owner = CRL_EPHEMERON,
                                 .x = at.x,
                                 .y = at.y,
                                 .shine = {{1, 1, 1}, shine.range, shine.brightness}};
    const float glow = light_in(world, tile).r;
    crl_lamp_id lamp;
    world_expect(crl_lamp_add(world->light, &white, &lamp));
    const float share = (light_in(world, tile).r - glow) / 2;
    world_expect(crl_lamp_remove(world->light, lamp));
    return share;
}

/* The most that a lamp gives from any tile that it can be carried or, as a flare, thrown to. */
static float best_share(const Bounds *bounds, Shine shine, TileFact where, Tile sensor) {
    const bool is_flare = where == EVER_OPEN_TO_AIR;
    const int radius = (int)shine.range + 1;
    const Point centre = tile_centre(sensor);
    float best = 0;
    for (int y = sensor.y - radius; y <= sensor.y + radius; y++) {
        for (int x = sensor.x - radius; x <= sensor.x + radius; x++) {
            const Tile tile = {x, y};
            if (!tile_ever(bounds->possible, tile, where))
                continue;
            /* Only a flare keeps to the centre of its tile. */
            const Point at = is_flare ? tile_centre(tile)
                                      : (Point){clamp(centre.x, (float)x, (float)x + 0.999f),
                                                clamp(centre.y, (float)y, (float)y + 0.999f)};
            const float share = share_of(bounds->brightest, shine, at, sensor);
            if (share > best && (!is_flare || bounds_may_hit(bounds, tile, FLARE_REACH)))
                best = share;
        }
    }
    return best;
}

static Contribution contribution_of(const Bounds *bounds, int index, Tile sensor) {
    const Game *game = bounds->game;
    const Possible *possible = bounds->possible;
    const Thing *lamp = &game->things.items[index];
    const Shine shine = thing_shine(game, lamp);
    Contribution given = {shine.color, .comes_late = lamp->carrier != NO_THING};
    if (carrier_is(game, lamp, TRAIT_MONSTER)) {
        given.most = best_share(bounds, shine, EVER_MONSTER_LAMP, sensor);
    } else if (carrier_is(game, lamp, TRAIT_PUSHED) &&
               tile_ever(possible, lamp->tile, EVER_VACATED)) {
        given.most = best_share(bounds, shine, EVER_CRATE_LAMP, sensor);
    } else {
        const bool may_go =
            carrier_is(game, lamp, TRAIT_FRAGILE)
                ? bounds->has[ITEM_BOMB] || tile_ever(possible, lamp->tile, EVER_OPEN_TO_AIR)
                : given.comes_late && tile_ever(possible, lamp->tile, EVER_TRODDEN);
        given.most = share_of(bounds->brightest, shine, lamp->at, sensor);
        if (!may_go && !thing_ever(possible, index, EVER_OFF))
            given.least = share_of(bounds->darkest, shine, lamp->at, sensor);
    }
    return given;
}

static Contributions contributions_to(const Bounds *bounds, Tile sensor) {
    const Game *game = bounds->game;
    Contributions all = {0};
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        if (!rules_of(&game->things.items[i])->light || !thing_ever(bounds->possible, i, EVER_ON))
            continue;
        const Contribution given = contribution_of(bounds, i, sensor);
        if (given.most > 0)
            ARRAY_PUSH(all, given);
    }
    if (bounds->flares > 0) {
        const Shine flare = flare_shine(game);
        const float each = best_share(bounds, flare, EVER_OPEN_TO_AIR, sensor);
        ARRAY_PUSH(all,
                   (Contribution){flare.color, 0, fminf(each * (float)bounds->flares, 1), true});
    }
    return all;
}

static Rgb least_lamplight(const Contributions *all) {
    Rgb sum = {0};
    for (int i = 0; i < all->count; i++) {
        float share = all->items[i].least;
        for (int j = 0; j < all->count && share > 0; j++)
            if (j != i && (all->items[i].comes_late || !all->items[j].comes_late))
                share *= 1 - all->items[j].most;
        sum = rgb_add(sum, rgb_scale(all->items[i].color, 2 * share));
    }
    return sum;
}

/* hue_strength, were the sensor's own channel as in `own` and the weakest as in `others`. */
static float strength_between(Hue hue, Rgb own, Rgb others) {
    const float weakest = fminf(others.r, fminf(others.g, others.b));
    const float channels[] = {[HUE_RED] = own.r, [HUE_GREEN] = own.g, [HUE_BLUE] = own.b};
    return hue == HUE_ANY ? rgb_max(own) : channels[hue] - weakest;
}

unsigned bounds_sensor_facts(const Bounds *bounds, int sensor) {
    const Thing *thing = &bounds->game->things.items[sensor];
    const Part *part = thing_part(bounds->game, thing);
    const Rgb least_glow = light_in(bounds->darkest, thing->tile);
    const Rgb most_glow = light_in(bounds->brightest, thing->tile);
    Contributions all = contributions_to(bounds, thing->tile);
    Rgb most = most_glow;
    float room_for_late = 1;
    for (int i = 0; i < all.count; i++)
        room_for_late *= all.items[i].comes_late ? 1 : 1 - all.items[i].least;
    /* A mix is never stronger in a hue than its parts are together. */
    float strongest = strength_between(part->hue, most_glow, least_glow);
    for (int i = 0; i < all.count; i++) {
        const float room = all.items[i].comes_late ? room_for_late : 1;
        const Rgb alone = rgb_scale(all.items[i].color, 2 * room * all.items[i].most);
        most = rgb_add(most, alone);
        strongest += hue_strength(part->hue, alone);
    }
    const float weakest =
        strength_between(part->hue, rgb_add(least_glow, least_lamplight(&all)), most);
    free(all.items);
    return (strongest > 0 && strongest > part->above - MARGIN ? EVER_ON : 0) |
           (weakest <= part->above + MARGIN ? EVER_OFF : 0);
}
