#include "solver/beam_cases.h"

#include "solver/hash_set.h"

#include <string.h>

enum { DEEPEST = 200, CASES_IN_A_STEP = 32 };

/* An optic that can be turned, switched or pushed. */
typedef struct Variable {
    Setting now;
    Bits places; /* It is empty unless the thing can be pushed. */
    bool has_two_states, is_source;
    bool is_placed, is_changed;
} Variable;

typedef struct BeamWalk {
    const Bounds *bounds;
    crl_world *light;
    ARRAY(Variable) variables;
    Tiles changed; /* A beam must still touch these, or the case is an earlier one over again. */
    Runs runs;
    ARRAY(Setting) touched;
    HashSet seen;
    BeamVisitor *visit;
    void *context;
    int tries, cases_left;
    bool stopped, cut_short;
    ARRAY(uint64_t) trail; /* These cases lead back to where a step stopped, the deepest first. */
} Walk;

static crl_optic optic_of(const Game *game, Setting setting) {
    Thing thing = game->things.items[setting.thing];
    thing.on = setting.on;
    return thing_optic(game, &thing);
}

static void put(Walk *walk, const Variable *variable, bool present) {
    const Tile tile = variable->now.tile;
    world_expect(
        crl_set_optic(walk->light, tile.x, tile.y,
                      present ? optic_of(walk->bounds->game, variable->now) : (crl_optic){0}));
}

static Bits places_from(const Bounds *bounds, Tile start) {
    const Level *level = bounds->game->level;
    Bits places = {0};
    Tiles open = {0};
    ARRAY_PUSH(places, 0); /* The analyser cannot see that a tile's index is never negative. */
    bits_add(&places, tile_index(level, start));
    ARRAY_PUSH(open, start);
    for (int head = 0; head < open.count && !budget_spent_by(bounds->budget, head); head++) {
        for (int side = 0; side < 4; side++) {
            const Tile to = tile_step(open.items[head], side);
            if (bounds_may_push(bounds, open.items[head], side) &&
                !bits_has(&places, tile_index(level, to))) {
                bits_add(&places, tile_index(level, to));
                ARRAY_PUSH(open, to);
            }
        }
    }
    free(open.items);
    return places;
}

static void add_optic(Walk *walk, int index) {
    const Bounds *bounds = walk->bounds;
    const Thing *thing = &bounds->game->things.items[index];
    Variable variable = {{index, thing->tile, thing->on},
                         .has_two_states = bounds->possible->things[index] == (EVER_ON | EVER_OFF),
                         .is_source = thing_optic(bounds->game, thing).kind == CRL_OPTIC_SOURCE,
                         .is_placed = !bounds_may_yield(bounds, index)};
    variable.now.on |= variable.is_source && variable.has_two_states;
    if (variable.is_placed)
        put(walk, &variable, true);
    else
        variable.places = places_from(bounds, thing->tile);
    if (variable.has_two_states || !variable.is_placed)
        ARRAY_PUSH(walk->variables, variable);
}

static bool is_touched(const Walk *walk, Tile tile) {
    for (const crl_run *run = walk->runs.items; run < walk->runs.items + walk->runs.count; run++)
        if ((tile.x - run->from_x) * (tile.x - run->to_x) <= 0 &&
            (tile.y - run->from_y) * (tile.y - run->to_y) <= 0)
            return true;
    return false;
}

static void explore(Walk *walk, uint64_t hash);

static bool is_new(Walk *walk, uint64_t hash) {
    if (walk->trail.count > 0)
        return !walk->stopped && hash == walk->trail.items[walk->trail.count - 1];
    if (!walk->stopped &&
        (++walk->tries > walk->bounds->most_cases || walk->changed.count > DEEPEST ||
         budget_spent_by(walk->bounds->budget, walk->tries)))
        walk->stopped = walk->cut_short = true;
    return !walk->stopped && set_add(&walk->seen, hash);
}

/* NOLINTBEGIN(misc-no-recursion): It goes no deeper than DEEPEST. */
static void try_setting(Walk *walk, Variable *variable, Tile tile, bool on, uint64_t hash) {
    hash ^= combine(combine((uint64_t)variable->now.thing, on), hash_tile(tile.x, tile.y));
    if (!is_new(walk, hash))
        return;
    const Variable before = *variable;
    const int changed = walk->changed.count;
    variable->now.tile = tile;
    variable->now.on = on;
    variable->is_placed = variable->is_changed = true;
    put(walk, variable, true);
    if (!(variable->is_source && (on || before.is_placed)))
        ARRAY_PUSH(walk->changed, tile);
    explore(walk, hash);
    walk->changed.count = changed;
    put(walk, variable, false);
    *variable = before;
    if (before.is_placed)
        put(walk, variable, true);
}

static void try_place(Walk *walk, Variable *variable, Tile tile, uint64_t hash) {
    if (crl_optic_at(walk->light, tile.x, tile.y).kind != CRL_OPTIC_NONE)
        return;
    try_setting(walk, variable, tile, variable->now.on, hash);
    if (variable->has_two_states)
        try_setting(walk, variable, tile, !variable->now.on, hash);
}

/* A door, a block or a cracked wall may be in the way. */
static void try_shadow(Walk *walk, Tile tile, uint64_t hash) {
    hash ^= combine(0, hash_tile(tile.x, tile.y));
    if (crl_is_opaque(walk->light, tile.x, tile.y) ||
        !world_is_opaque(walk->bounds->darkest, tile) || !is_new(walk, hash))
        return;
    world_expect(crl_set_opaque(walk->light, tile.x, tile.y, true));
    ARRAY_PUSH(walk->changed, tile);
    explore(walk, hash);
    walk->changed.count--;
    world_expect(crl_set_opaque(walk->light, tile.x, tile.y, false));
}

static void try_variable(Walk *walk, Variable *variable, const Tiles *lit, uint64_t hash) {
    const Level *level = walk->bounds->game->level;
    const Bits *places = &variable->places;
    if (variable->is_placed) {
        bool touched = variable->is_source;
        for (int n = 0; n < lit->count; n++)
            touched |= tile_equal(lit->items[n], variable->now.tile);
        if (touched)
            try_setting(walk, variable, variable->now.tile, !variable->now.on, hash);
    } else if (variable->is_source) {
        for (int i = bits_next(places, 0); i >= 0 && !walk->stopped; i = bits_next(places, i + 1))
            try_place(walk, variable, tile_of_index(level, i), hash);
    } else {
        for (int n = 0; n < lit->count; n++)
            if (bits_has(places, tile_index(level, lit->items[n])))
                try_place(walk, variable, lit->items[n], hash);
    }
}

static void explore_case(Walk *walk, uint64_t hash) {
    const Level *level = walk->bounds->game->level;
    const bool is_fresh = walk->trail.count == 0;
    runs_read(walk->light, (crl_rect){0, 0, level->width, level->height}, &walk->runs);
    for (int i = 0; i < walk->changed.count; i++)
        if (!is_touched(walk, walk->changed.items[i]))
            return;
    walk->touched.count = 0;
    for (int i = 0; i < walk->variables.count; i++)
        if (walk->variables.items[i].is_placed &&
            is_touched(walk, walk->variables.items[i].now.tile))
            ARRAY_PUSH(walk->touched, walk->variables.items[i].now);
    walk->stopped =
        is_fresh && !walk->visit(walk->context, &(BeamCase){walk->light, walk->touched.items,
                                                            walk->touched.count});
    Tiles lit = {0};
    for (const crl_run *run = walk->runs.items; run < walk->runs.items + walk->runs.count; run++) {
        for (Tile tile = {run->from_x, run->from_y};
             !tile_equal(tile, (Tile){run->to_x, run->to_y});) {
            tile = tile_step(tile, (int)run->direction);
            if (level_contains(walk->bounds->game->level, tile))
                ARRAY_PUSH(lit, tile);
        }
    }
    /* A long beam is as dear as many cases. */
    walk->tries += is_fresh ? lit.count * (walk->variables.count + 1) / 512 : 0;
    for (int i = 0; i < walk->variables.count && !walk->stopped; i++)
        if (!walk->variables.items[i].is_changed)
            try_variable(walk, &walk->variables.items[i], &lit, hash);
    for (int n = 0; n < lit.count && !walk->stopped; n++)
        try_shadow(walk, lit.items[n], hash);
    free(lit.items);
}

static void explore(Walk *walk, uint64_t hash) {
    if (walk->trail.count > 0)
        walk->trail.count--;
    else
        walk->stopped = --walk->cases_left < 0;
    if (!walk->stopped)
        explore_case(walk, hash);
    if (walk->cases_left < 0)
        ARRAY_PUSH(walk->trail, hash);
}
/* NOLINTEND(misc-no-recursion) */

BeamWalk *beam_walk_begin(const Bounds *bounds, BeamVisitor *visit, void *context) {
    const Game *game = bounds->game;
    const Level *level = game->level;
    Walk *walk = memory_copy(&(Walk){bounds, .visit = visit, .context = context}, sizeof *walk);
    uint8_t *opaque = memory_zeroed(tile_count(level), 1);
    for (int i = 0; i < tile_count(level); i++)
        opaque[i] = world_is_opaque(bounds->brightest, tile_of_index(level, i));
    world_expect(
        crl_world_create(&(crl_world_desc){level->width, level->height, opaque}, &walk->light));
    free(opaque);
    for (int n = 0; n < game->optics.count && !walk->cut_short; n++) {
        add_optic(walk, game->optics.items[n]);
        walk->cut_short = walk->variables.count > DEEPEST;
    }
    return walk;
}

bool beam_walk_step(BeamWalk *walk) {
    walk->cases_left = CASES_IN_A_STEP;
    walk->stopped = walk->cut_short;
    explore(walk, 0);
    return walk->trail.count > 0;
}

bool beam_walk_end(BeamWalk *walk) {
    const bool whole = !walk->cut_short;
    for (int i = 0; i < walk->variables.count; i++)
        free(walk->variables.items[i].places.items);
    free(walk->variables.items);
    free(walk->changed.items);
    free(walk->runs.items);
    free(walk->touched.items);
    free(walk->seen.slots);
    free(walk->trail.items);
    crl_world_destroy(walk->light);
    free(walk);
    return whole;
}
