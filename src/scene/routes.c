#include "scene/routes.h"

#include "game/kind_rules.h"
#include "level/tiles.h"

#include <stdlib.h>

enum {
    STRIDE = 4,
    SIDE = 2 * ROUTE_REACH + 1,
    MAX_LISTENERS = 8, /* Of more, a sender leads only to the nearest. */
    LANES = 5,
    START = 4 /* It stands for a side, at the sender. */
};

/* A step that the search has yet to take. One that is dear waits its turn more often. */
typedef struct Lead {
    Tile to;
    int side, wait;
} Lead;

typedef struct Search {
    Routes *routes;
    const Game *game;
    int sender, channel, lane;
    Tile origin;
    struct Cell {
        bool reached, laid;
        uint8_t side; /* The way in which the step into it went. */
    } cells[SIDE][SIDE];
} Search;

static bool part_shows_wiring(const Part *part) {
    const Appearance *look = &RULES[part->kind]->look;
    return part->wire.count > 0 && !part->secret &&
           (look->shape != SHAPE_SPRITE || look->pictures[picture_number(part->kind, part)].name);
}

bool thing_shows_wiring(const Game *game, const Thing *thing) {
    return part_shows_wiring(thing_part(game, thing));
}

static int channel_of(const Game *game, int sender) {
    return thing_part(game, &game->things.items[sender])->wire.channels[0];
}

static int listeners_in(const Level *level, const Entry *entry, int channel) {
    int count = 0;
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *part = level_thing(level, entry, i);
        for (int term = 0; term < part->wire.count; term++)
            count += part->wire.channels[term] == channel && kind_is(part->kind, TRAIT_LISTENS) &&
                     part_shows_wiring(part);
    }
    return count;
}

/* Returns NULL if the tile is out of reach. */
static struct Cell *cell_at(Search *search, Tile tile) {
    const int x = tile.x - search->origin.x, y = tile.y - search->origin.y;
    return abs(x) > ROUTE_REACH || abs(y) > ROUTE_REACH
               ? NULL
               : &search->cells[y + ROUTE_REACH][x + ROUTE_REACH];
}

/* An inlay would rather run straight, keep dry and go round things. Only a bridge takes it over
 * lava or a chasm. */
static void offer(Search *search, Lead from, int side) {
    const Level *level = search->game->level;
    const Tile to = tile_step(from.to, side);
    const struct Cell *cell = cell_at(search, to);
    if (!cell || cell->reached)
        return;
    const Entry *entry = level_entry_at(level, to);
    const Kind terrain = entry->terrain.kind;
    if (kind_is(terrain, TRAIT_SOLID) ||
        (kind_is(terrain, TRAIT_SWALLOWS) && !entry_thing_with(level, entry, TRAIT_SPANS)))
        return;
    const int wait = (from.side != side && from.side != START) + kind_is(terrain, TRAIT_SUNKEN) +
                     2 * (entry_thing_with(level, entry, TRAIT_SOLID) != NULL);
    ARRAY_PUSH(search->routes->leads, (Lead){to, side, wait});
}

/* Goes back from a listener until it meets the sender, or the route to another listener. */
static void lay(Search *search, Tile tile) {
    int onward = START;
    for (struct Cell *cell = cell_at(search, tile); cell->side != START && !cell->laid;
         cell = cell_at(search, tile)) {
        cell->laid = true;
        tile = tile_step(tile, cell->side ^ 2);
        ARRAY_PUSH(search->routes->stretches,
                   (Stretch){search->sender, tile, cell->side, search->lane, cell->side != onward});
        onward = cell->side;
    }
}

static void find_routes(Search *search) {
    const Level *level = search->game->level;
    Routes *routes = search->routes;
    int wanted = min_int(search->game->channels[search->channel].listeners.count, MAX_LISTENERS);
    routes->leads.count = 0;
    ARRAY_PUSH(routes->leads, (Lead){search->origin, START});
    for (int n = 0; n < routes->leads.count && wanted > 0; n++) {
        Lead lead = routes->leads.items[n];
        struct Cell *cell = cell_at(search, lead.to);
        routes->tried++;
        if (cell->reached)
            continue;
        if (lead.wait-- > 0) {
            ARRAY_PUSH(routes->leads, lead);
            continue;
        }
        *cell = (struct Cell){.reached = true, .side = (uint8_t)lead.side};
        const int found = listeners_in(level, level_entry_at(level, lead.to), search->channel);
        if (found > 0)
            lay(search, lead.to);
        wanted -= found;
        for (int side = 0; side < 4; side++)
            offer(search, lead, side);
    }
}

/* Looks outwards ring by ring. A monster walks away from any route, so it has none. */
static int find_senders(const Game *game, Tile centre, int *senders) {
    int count = 0;
    for (int ring = 0; ring <= ROUTE_REACH + ROUTES_SHOWN + STRIDE; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                const Tile tile = {centre.x + x, centre.y + y};
                if (level_entry_at(game->level, tile)->thing_count == 0)
                    continue;
                for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
                    const Thing *thing = &game->things.items[i];
                    if (count < ROUTES_SENDERS && kind_is(thing->kind, TRAIT_SENDS) &&
                        !kind_is(thing->kind, TRAIT_MONSTER) && thing_shows_wiring(game, thing))
                        senders[count++] = i;
                }
            }
        }
    }
    return count;
}

void routes_follow(Routes *routes, const Game *game, Tile eye) {
    if (routes->known && abs(eye.x - routes->centre.x) <= STRIDE &&
        abs(eye.y - routes->centre.y) <= STRIDE)
        return;
    routes->known = true;
    routes->centre = eye;
    routes->stretches.count = routes->tried = 0;
    int senders[ROUTES_SENDERS];
    const int count = game->channel_count > 0 ? find_senders(game, eye, senders) : 0;
    for (int n = 0; n < count; n++) {
        const int channel = channel_of(game, senders[n]);
        int lane = game->channels[channel].number - 1;
        for (int other = 0; other < count; other++)
            lane +=
                2 * (senders[other] < senders[n] && channel_of(game, senders[other]) == channel);
        find_routes(&(Search){routes, game, senders[n], channel, (lane + 2) % LANES - 2,
                              game->things.items[senders[n]].tile});
    }
}

void routes_free(Routes *routes) {
    free(routes->stretches.items);
    free(routes->leads.items);
    *routes = (Routes){0};
}
