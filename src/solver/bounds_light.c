#include "solver/bounds_light.h"

#include "solver/aim.h"
#include "solver/relevance.h"

#define WHITE ((Rgb){1, 1, 1})

typedef struct Contribution {
    Range sums; /* These are what it adds to the gauge with all of the tile's room for light. */
    float least, most; /* Its share of that room is from 0 to 1. */
    bool comes_late;   /* It merges after all the lamps that nothing carries. */
} Contribution;

typedef ARRAY(Contribution) Contributions;

/* What one sensor's bounds are worked out from. */
typedef struct Probe {
    const Bounds *bounds;
    const Tints *tints;
    Tile tile;
    Gauge gauge;
} Probe;

static void place_pane(Bounds *bounds, Tints *tints, int index) {
    const Thing *thing = &bounds->game->things.items[index];
    const crl_optic optic = thing_optic(bounds->game, thing);
    if (optic.kind != CRL_OPTIC_PANE)
        return;
    const bool moves = bounds_may_yield(bounds, index);
    tints->has_panes = true;
    tints->panes_move |= moves;
    tints->darkest_pane = rgb_least(tints->darkest_pane, rgb_from_light(optic.color));
    const Tile at = thing->tile;
    world_expect(
        crl_set_optic(bounds->brightest->light, at.x, at.y, moves ? (crl_optic){0} : optic));
    world_expect(crl_set_optic(bounds->darkest->light, at.x, at.y, moves ? (crl_optic){0} : optic));
}

static void add_flame(Tints *tints, Rgb color) {
    for (int i = 0; i < tints->flames.count; i++)
        if (rgb_equal(tints->flames.items[i], color))
            return;
    ARRAY_PUSH(tints->flames, color);
}

Tints bounds_cast_shadows(Bounds *bounds) {
    const Game *game = bounds->game;
    Tints tints = {.darkest_pane = WHITE};
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (kind_is(thing->kind, TRAIT_OPTIC))
            place_pane(bounds, &tints, i);
        if (bounds->has[ITEM_FIRE] && thing_is_flame(game, thing) &&
            thing_ever(bounds->possible, i, EVER_ON))
            add_flame(&tints, thing_shine(game, thing).color);
        if (!kind_is(thing->kind, TRAIT_OPAQUE))
            continue;
        world_set_cover(bounds->brightest, thing->tile,
                        bounds_may_yield(bounds, i) ? COVER_NONE : COVER_BLOCK);
        world_set_cover(bounds->darkest, thing->tile, COVER_BLOCK);
    }
    for (int i = 0; i < tile_count(game->level); i++) {
        const Tile tile = tile_of_index(game->level, i);
        if (tile_ever(bounds->possible, tile, EVER_BROKEN) &&
            world_is_wall(bounds->brightest, tile))
            world_set_tile(bounds->brightest, tile, ENTRY_BROKEN_WALL);
        if (tile_ever(bounds->possible, tile, EVER_BLOCKED))
            world_set_cover(bounds->darkest, tile, COVER_BLOCK);
        /* A white pane stops glow, and leaves the colour of lamps to the tints. */
        if (tints.panes_move && tile_ever(bounds->possible, tile, EVER_WEIGHED) &&
            crl_optic_at(bounds->darkest->light, tile.x, tile.y).kind == CRL_OPTIC_NONE)
            world_expect(crl_set_optic(bounds->darkest->light, tile.x, tile.y,
                                       (crl_optic){CRL_OPTIC_PANE, {1, 1, 1}}));
    }
    return tints;
}

static float greatest_sum(Rgb weights, Range light) {
    return rgb_dot(rgb_greatest(weights, (Rgb){0, 0, 0}), light.most) +
           rgb_dot(rgb_least(weights, (Rgb){0, 0, 0}), light.least);
}

Range gauge_range(const Gauge *gauge, Range light) {
    const Range flipped = {light.most, light.least};
    const Rgb *weights = gauge->weights;
    return (Range){{greatest_sum(weights[0], flipped), greatest_sum(weights[1], flipped),
                    greatest_sum(weights[2], flipped)},
                   {greatest_sum(weights[0], light), greatest_sum(weights[1], light),
                    greatest_sum(weights[2], light)}};
}

static Rgb light_in(const World *world, Tile tile) {
    crl_rgb light;
    world_expect(crl_steady_light(world->light, tile.x, tile.y, 0, &light));
    return rgb_from_light(light);
}

/* Returns what a white lamp of that shape gives a tile when it is the only one. */
static Rgb share_of(const World *world, crl_lamp_desc shape, Point at, Tile tile) {
    if (point_distance(at, tile_centre(tile)) >= shape.shine.range)
        return (Rgb){0, 0, 0};
    shape.x = at.x;
    shape.y = at.y;
    const Rgb glow = light_in(world, tile);
    crl_lamp_id lamp;
    world_expect(crl_lamp_add(world->light, &shape, &lamp));
    const Rgb share = rgb_scale(rgb_add(light_in(world, tile), rgb_scale(glow, -1)), 0.5f);
    world_expect(crl_lamp_remove(world->light, lamp));
    return share;
}

static crl_lamp_desc white_lamp(Shine shine) {
    return (crl_lamp_desc){.owner = CRL_EPHEMERON,
                           .shine = {{1, 1, 1}, shine.range, shine.brightness}};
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
            const float share = rgb_max(share_of(bounds->brightest, white_lamp(shine), at, sensor));
            if (share > best && (!is_flare || bounds_may_hit(bounds, tile, FLARE_REACH)))
                best = share;
        }
    }
    return best;
}

/* The colour comes through a filter that lies within a range. */
static Range sums_of(const Probe *probe, Rgb color, Range filter) {
    return gauge_range(&probe->gauge, (Range){rgb_multiply(color, filter.least),
                                              rgb_multiply(color, filter.most)});
}

/* Sets the shares of a lamp that stays where it is, and returns the range of its filter. */
static Range measure_in_place(const Probe *probe, int index, Contribution *given) {
    const Bounds *bounds = probe->bounds;
    const Game *game = bounds->game;
    const Possible *possible = bounds->possible;
    const Thing *lamp = &game->things.items[index];
    crl_lamp_desc shape = white_lamp(thing_shine(game, lamp));
    shape.spread = thing_light(game, lamp).spread;
    shape.facing = thing_part(game, lamp)->facing;
    const bool may_go =
        carrier_is(game, lamp, TRAIT_FRAGILE)
            ? bounds->has[ITEM_BOMB] || tile_ever(possible, lamp->tile, EVER_OPEN_TO_AIR)
            : given->comes_late && tile_ever(possible, lamp->tile, EVER_TRODDEN);
    const Rgb share = share_of(bounds->brightest, shape, lamp->at, probe->tile);
    given->most = rgb_max(share);
    if (!may_go && !thing_ever(possible, index, EVER_OFF))
        given->least = rgb_max(share_of(bounds->darkest, shape, lamp->at, probe->tile));
    if (probe->tints->panes_move || !probe->tints->has_panes || given->most <= 0)
        return (Range){probe->tints->darkest_pane, WHITE};
    const Rgb filter = rgb_scale(share, 1 / given->most);
    return (Range){filter, filter};
}

static Contribution contribution_of(const Probe *probe, int index) {
    const Bounds *bounds = probe->bounds;
    const Game *game = bounds->game;
    const Thing *lamp = &game->things.items[index];
    const Shine shine = thing_shine(game, lamp);
    Contribution given = {.comes_late =
                              lamp->carrier != NO_THING || kind_is(lamp->kind, TRAIT_PICKUP)};
    Range filter = {probe->tints->darkest_pane, WHITE};
    if (carrier_is(game, lamp, TRAIT_MONSTER))
        given.most = best_share(bounds, shine, EVER_MONSTER_LAMP, probe->tile);
    else if (carrier_is(game, lamp, TRAIT_PUSHED) &&
             tile_ever(bounds->possible, lamp->tile, EVER_VACATED))
        given.most = best_share(bounds, shine, EVER_CRATE_LAMP, probe->tile);
    else
        filter = measure_in_place(probe, index, &given);
    /* A black lamp dims the others by its whole share, however little the panes let through. */
    if (rgb_max(shine.color) <= 0 && probe->tints->has_panes)
        given.most = 1;
    given.sums = sums_of(probe, shine.color, filter);
    const bool rekindled =
        thing_changes_by(game, lamp, BY_BOLT) && tile_ever_touched(bounds->possible, lamp->tile);
    for (int i = 0; i < probe->tints->flames.count && rekindled && given.most > 0; i++) {
        const Range other = sums_of(probe, probe->tints->flames.items[i], filter);
        given.sums = (Range){rgb_least(given.sums.least, other.least),
                             rgb_greatest(given.sums.most, other.most)};
    }
    return given;
}

static Contributions contributions_to(const Probe *probe) {
    const Bounds *bounds = probe->bounds;
    const Game *game = bounds->game;
    Contributions all = {0};
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        if (!rules_of(&game->things.items[i])->light || !thing_ever(bounds->possible, i, EVER_ON))
            continue;
        const Contribution given = contribution_of(probe, i);
        if (given.most > 0)
            ARRAY_PUSH(all, given);
    }
    const int flares = bounds->gathered.count[ITEM_FLARE];
    if (flares > 0) {
        const Shine flare = flare_shine(game);
        const float each = best_share(bounds, flare, EVER_OPEN_TO_AIR, probe->tile);
        ARRAY_PUSH(all, (Contribution){
                            sums_of(probe, flare.color, (Range){probe->tints->darkest_pane, WHITE}),
                            0, fminf(each * (float)flares, 1), true});
    }
    return all;
}

/* Returns the least share that a lamp keeps when those that may come before it take their most. */
static float dimmed_share(const Contributions *all, int i) {
    float share = all->items[i].least;
    for (int j = 0; j < all->count && share > 0; j++)
        if (j != i && (all->items[i].comes_late || !all->items[j].comes_late))
            share *= 1 - all->items[j].most;
    return share;
}

Range bounds_lamplight(const Bounds *bounds, const Tints *tints, const Thing *sensor) {
    const Probe probe = {bounds, tints, sensor->tile,
                         sensor_gauge(thing_part(bounds->game, sensor))};
    Range total = gauge_range(&probe.gauge, (Range){light_in(bounds->darkest, probe.tile),
                                                    light_in(bounds->brightest, probe.tile)});
    Contributions all = contributions_to(&probe);
    float room_for_late = 1;
    for (int i = 0; i < all.count && !tints->has_panes; i++)
        room_for_late *= all.items[i].comes_late ? 1 : 1 - all.items[i].least;
    for (int i = 0; i < all.count; i++) {
        const Contribution *given = &all.items[i];
        const float least = 2 * dimmed_share(&all, i);
        const float most = 2 * given->most * (given->comes_late ? room_for_late : 1);
        total.least = rgb_add(total.least, rgb_least(rgb_scale(given->sums.least, least),
                                                     rgb_scale(given->sums.least, most)));
        total.most = rgb_add(total.most, rgb_greatest(rgb_scale(given->sums.most, least),
                                                      rgb_scale(given->sums.most, most)));
    }
    free(all.items);
    return total;
}
