#include "solver/relevance.h"

#include <stdlib.h>

enum { VIEW_SIDE = (int)CRL_MAX_RANGE + 2 };

/* The tiles from which light might come to a sensor, were every door and weak wall gone. */
typedef struct Catchment {
    const Level *level;
    float *nearness;    /* By tile: VIEW_SIDE less the distance to a sensor in view, or 0. */
    bool *carries_glow; /* By tile. */
    int *flooded_by;    /* By tile: the last sensor whose flood came here. */
} Catchment;

/* A straight line never turns back, so it keeps to tiles that steps outwards can reach. */
static void mark_quarter(Catchment *catchment, Tile sensor, Tile sign, int radius) {
    bool open[VIEW_SIDE + 1][VIEW_SIDE + 1] = {{true}};
    for (int y = 0; y <= radius; y++) {
        for (int x = 0; x <= radius; x++) {
            const Tile tile = {sensor.x + x * sign.x, sensor.y + y * sign.y};
            if (!(open[y][x] || open[y][x + 1] || open[y + 1][x]) ||
                tile_is_bedrock(catchment->level, tile))
                continue;
            open[y + 1][x + 1] = true;
            float *nearness = &catchment->nearness[tile_index(catchment->level, tile)];
            *nearness = fmaxf(*nearness, VIEW_SIDE - tile_distance(sensor, tile));
        }
    }
}

static void mark_glow(Catchment *catchment, int sensor, Tile from, int reach) {
    const Level *level = catchment->level;
    Tiles flood = {0};
    ARRAY_PUSH(flood, from);
    bool glows = false;
    for (int steps = 0, head = 0; steps <= reach; steps++) {
        for (const int end = flood.count; head < end; head++) {
            const float glow = rgb_max(level_entry_at(level, flood.items[head])->glow);
            glows = glows || glow > (float)steps * level->header.glow_falloff;
            for (int side = 0; side < 4; side++) {
                const Tile next = tile_step(flood.items[head], side);
                if (tile_is_bedrock(level, next) ||
                    catchment->flooded_by[tile_index(level, next)] == sensor)
                    continue;
                catchment->flooded_by[tile_index(level, next)] = sensor;
                ARRAY_PUSH(flood, next);
            }
        }
    }
    for (int i = 0; glows && i < flood.count; i++)
        catchment->carries_glow[tile_index(level, flood.items[i])] = true;
    free(flood.items);
}

static Catchment catchment_find(const Game *game, float lamp_range, Budget *budget) {
    const Level *level = game->level;
    Catchment catchment = {level, memory_zeroed(tile_count(level), sizeof(float)),
                           memory_zeroed(tile_count(level), sizeof(bool)),
                           memory_zeroed(tile_count(level), sizeof(int))};
    float glow = 0;
    for (int i = 0; i < level->entries.count; i++)
        glow = fmaxf(glow, rgb_max(level->entries.items[i].glow));
    for (int n = 0; n < game->sensors.count && !budget_spent(budget); n++) {
        const Thing *sensor = &game->things.items[game->sensors.items[n]];
        if (thing_part(game, sensor)->wire.count == 0)
            continue;
        for (int quarter = 0; quarter < 4; quarter++)
            mark_quarter(&catchment, sensor->tile, (Tile){quarter % 2 * 2 - 1, quarter / 2 * 2 - 1},
                         (int)lamp_range + 1);
        mark_glow(&catchment, n + 1, sensor->tile, (int)(glow / level->header.glow_falloff));
    }
    return catchment;
}

static bool within(const Catchment *catchment, Tile tile, float range) {
    return catchment->nearness[tile_index(catchment->level, tile)] > VIEW_SIDE - range;
}

/* Torches, lamps and what carries them, and doors, as far as sensors can tell them. */
static void find_light_roles(Relevance *relevance, const Game *game, Budget *budget) {
    const float flare_range = flare_shine(game).range;
    float longest = flare_range;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++)
        longest = fmaxf(longest, thing_shine(game, &game->things.items[i]).range);
    const Catchment catchment = catchment_find(game, longest, budget);
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const bool shines = rules_of(thing)->light &&
                            within(&catchment, thing->tile, thing_shine(game, thing).range);
        const bool shades = within(&catchment, thing->tile, longest + 1) ||
                            catchment.carries_glow[tile_index(game->level, thing->tile)];
        if (shines || (shades && kind_is(thing->kind, TRAIT_OPAQUE)) ||
            carrier_is(game, thing, TRAIT_PUSHED | TRAIT_MONSTER))
            relevance->roles[i] =
                thing_changes_by(game, thing, BY_NOTHING) ? ROLE_FOLLOWS : ROLE_CHOICE;
        if (carrier_is(game, thing, TRAIT_MONSTER))
            relevance->lamp_bearer = thing->carrier;
        else if (shines && thing->carrier != NO_THING)
            relevance->roles[thing->carrier] = ROLE_CHOICE;
    }
    for (int i = 0; i < tile_count(game->level); i++)
        if (within(&catchment, tile_of_index(game->level, i), flare_range))
            ARRAY_PUSH(relevance->flare_spots, tile_of_index(game->level, i));
    free(catchment.nearness);
    free(catchment.carries_glow);
    free(catchment.flooded_by);
}

/* Whatever can aim, switch or stop a beam may matter. */
static void find_beam_roles(Relevance *relevance, const Game *game) {
    bool anywhere = false;
    for (int n = 0; n < game->optics.count; n++) {
        const int index = game->optics.items[n];
        const Thing *thing = &game->things.items[index];
        if (thing_part(game, thing)->wire.count > 0)
            relevance->roles[index] = ROLE_FOLLOWS;
        else if (thing_has_use(game, thing))
            relevance->roles[index] = ROLE_CHOICE;
        if (thing_optic(game, thing).kind == CRL_OPTIC_PANE)
            continue;
        anywhere |= thing_is(game, thing, TRAIT_PUSHED);
        for (int side = 0; side < 4 && !anywhere; side++)
            for (Tile tile = thing->tile; !tile_is_bedrock(game->level, tile);
                 tile = tile_step(tile, side))
                for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
                    if (kind_is(game->things.items[i].kind, TRAIT_OPAQUE))
                        relevance->roles[i] = ROLE_CHOICE;
    }
    for (int i = SPAWN_SLOTS; i < game->things.count && anywhere; i++)
        if (kind_is(game->things.items[i].kind, TRAIT_OPAQUE))
            relevance->roles[i] = ROLE_CHOICE;
}

/* Where fire can be carried to a torch that matters, every flame may be the one to fetch. */
static void find_fire_roles(Relevance *relevance, const Game *game) {
    bool carried = false, matters = false;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        carried |= rules_of(&game->things.items[i])->gives == ITEM_FIRE;
        matters |= relevance->roles[i] && thing_changes_by(game, &game->things.items[i], BY_BOLT);
    }
    for (int i = SPAWN_SLOTS; i < game->things.count && carried && matters; i++)
        if (thing_is_flame(game, &game->things.items[i]))
            relevance->roles[i] = ROLE_CHOICE;
}

static Role role_of(const Part *part, Role in_light, const bool *heard) {
    if (kind_is(part->kind, TRAIT_SENDS)) {
        if (part->wire.count == 0 || !heard[part->wire.channels[0]])
            return ROLE_NONE;
        return part_changes_by(part, BY_LIGHT) ? ROLE_FOLLOWS : ROLE_CHOICE;
    }
    if (kind_is(part->kind, TRAIT_GATE | TRAIT_PAIRED) && part->wire.count > 0)
        return ROLE_FOLLOWS;
    if (part_is(part, TRAIT_PUSHED))
        return ROLE_CHOICE;
    if (in_light != ROLE_NONE || !part_changes_by(part, BY_HAND | BY_STEP))
        return in_light;
    const Worth worth = RULES[part->kind]->worth;
    return worth == WORTH_EITHER ? ROLE_CHOICE : worth == WORTH_GAIN ? ROLE_GAIN : ROLE_NONE;
}

/* By channel: whether anything that matters listens to it. */
static bool *find_heard(Relevance *relevance, const Game *game) {
    bool *heard = memory_zeroed(game->level->channels.list.count, sizeof *heard);
    relevance->wanted_on = memory_zeroed(game->level->channels.list.count, sizeof(bool));
    for (int index = SPAWN_SLOTS; index < game->things.count; index++) {
        const Part *part = thing_part(game, &game->things.items[index]);
        if (!kind_is(part->kind, TRAIT_LISTENS) ||
            (!kind_is(part->kind, TRAIT_GATE | TRAIT_PAIRED) &&
             relevance->roles[index] == ROLE_NONE))
            continue;
        for (int term = 0; term < part->wire.count; term++) {
            heard[part->wire.channels[term]] = true;
            relevance->wanted_on[part->wire.channels[term]] |= !part->wire.inverted[term];
            relevance->order_matters |= part->latch || part->wire.inverted[term];
        }
    }
    return heard;
}

Relevance relevance_find(const Game *game, Budget *budget) {
    Relevance relevance = {.roles = memory_zeroed(game->things.count, sizeof *relevance.roles),
                           .monster = NO_THING,
                           .lamp_bearer = NO_THING};
    if (game->sensors.count > 0) {
        find_light_roles(&relevance, game, budget);
        find_fire_roles(&relevance, game);
    }
    if (game->sensors.count > 0 && rgb_max(brightest_beam(game)) > 0)
        find_beam_roles(&relevance, game);
    bool *heard = find_heard(&relevance, game), torches_matter = false;
    int douser = NO_THING;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Part *part = thing_part(game, &game->things.items[i]);
        relevance.roles[i] = (uint8_t)role_of(part, relevance.roles[i], heard);
        if (relevance.roles[i] != ROLE_NONE)
            ARRAY_PUSH(relevance.things, i);
        relevance.monster = kind_is(part->kind, TRAIT_MONSTER) ? i : relevance.monster;
        douser = RULES[part->kind]->breed && RULES[part->kind]->breed->douses ? i : douser;
        torches_matter =
            torches_matter || (part_changes_by(part, BY_DOUSING) && relevance.roles[i]);
    }
    relevance.douser = torches_matter ? douser : NO_THING;
    for (int i = 0; i < tile_count(game->level) && !relevance.has_breakable; i++)
        relevance.has_breakable = tile_is_breakable(game->level, tile_of_index(game->level, i));
    free(heard);
    return relevance;
}

void relevance_free(Relevance *relevance) {
    free(relevance->roles);
    free(relevance->wanted_on);
    free(relevance->things.items);
    free(relevance->flare_spots.items);
    *relevance = (Relevance){0};
}

int first_silent_thing(const Game *game) {
    for (int i = SPAWN_SLOTS; i < game->things.count; i++)
        if (rules_of(&game->things.items[i])->causes == 0)
            return i;
    return NO_THING;
}

Rgb brightest_beam(const Game *game) {
    Rgb most = {0, 0, 0};
    for (int n = 0; n < game->optics.count; n++) {
        const crl_optic optic = thing_optic(game, &game->things.items[game->optics.items[n]]);
        if (optic.kind == CRL_OPTIC_SOURCE)
            most = rgb_greatest(most, rgb_from_light(optic.color));
    }
    return most;
}
