/* libtcod has other rules of sight, so ours is checked against the brute-force line test. */
#include "cases.h"
#include "peer.h"

#ifdef HAVE_LIBTCOD

#include "light_sight.h"
#include "race.h"

#include <stdlib.h>

/* Too many for the branch predictor to learn, and few enough for their windows to stay cached. */
enum { LAMPS = 1000, QUICK_LAMPS = 100 };

typedef struct Lookout {
    LightSight *sight;
    const Tile *lamps;
    int count;
} Lookout;

static void look_from_all(void *context) {
    const Lookout *lookout = context;
    for (int i = 0; i < lookout->count; i++)
        light_sight_look(lookout->sight, lookout->lamps[i].x, lookout->lamps[i].y);
}

static bool sees_by_the_rule(LightSight *sight, const Grid *grid, Tile lamp, int radius) {
    light_sight_look(sight, lamp.x, lamp.y);
    for (int y = max_int(lamp.y - radius, 0); y <= lamp.y + radius; y++)
        for (int x = max_int(lamp.x - radius, 0); x <= lamp.x + radius; x++)
            if (light_sight_has(sight, x, y) != reference_sees(grid, lamp.x, lamp.y, x, y))
                return false;
    return true;
}

static Result bench_sight(const Map *map, int radius) {
    const int count = map->quick ? QUICK_LAMPS : LAMPS;
    Tile *lamps = map_pick_tiles(map, count, is_floor);
    crl_world *world = map_create_world(map);
    Lookout lookout = {memory_checked(light_sight_create(world, radius)), lamps, count};
    PeerWindows peer = peer_open_windows(map, lamps, count, radius);

    Contender sides[] = {{.run = look_from_all, .context = &lookout},
                         {.run = peer_look_in_all, .context = &peer}};
    race(sides, 2, map->quick);
    Result result = {sides[0].ns / count, sides[1].ns / count, .agrees = true};
    snprintf(result.baseline, sizeof result.baseline, "libtcod %s", peer.algorithm.name);
    for (int i = 0; i < count; i++)
        result.agrees &= sees_by_the_rule(lookout.sight, &map->grid, lamps[i], radius);

    peer_close_windows(&peer);
    light_sight_destroy(lookout.sight);
    crl_world_destroy(world);
    free(lamps);
    return result;
}

#else

static Result bench_sight(const Map *map, int radius) {
    (void)map;
    (void)radius;
    return (Result){.skipped = PEER_MISSING};
}

#endif

Result bench_sight_8(const Map *map) {
    return bench_sight(map, 8);
}

Result bench_sight_15(const Map *map) {
    return bench_sight(map, 15);
}
