/* Taking a state and going back to it. Only what differs is touched, so that little is relit. */
#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

static bool same_thing(const Thing *a, const Thing *b) {
    return memcmp(a, b, sizeof *a) == 0; /* NOLINT(bugprone-suspicious-memory-comparison) */
}

void game_snapshot(const Game *game, Snapshot *snapshot) {
    snapshot->player = game->player;
    snapshot->random = game->random;
    snapshot->births = game->births;
    snapshot->things.count = snapshot->broken_walls.count = snapshot->keys.count = 0;
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (i < SPAWN_SLOTS && thing->gone)
            continue;
        const Thing fresh = thing_fresh(game, i);
        if (!same_thing(thing, &fresh))
            ARRAY_PUSH(snapshot->things, (ThingChange){i, *thing});
    }
    for (int i = 0; i < game->broken_walls.count; i++)
        ARRAY_PUSH(snapshot->broken_walls, game->broken_walls.items[i]);
    for (int i = 0; i < game->level->keys.list.count; i++)
        if (game->keys_held[i])
            ARRAY_PUSH(snapshot->keys, i);
}

static void restore_walls(Game *game, const Snapshot *snapshot) {
    int shared = 0;
    while (shared < game->broken_walls.count && shared < snapshot->broken_walls.count &&
           tile_equal(game->broken_walls.items[shared], snapshot->broken_walls.items[shared]))
        shared++;
    while (game->broken_walls.count > shared) {
        const Tile tile = game->broken_walls.items[--game->broken_walls.count];
        game_set_terrain(game, tile, game->level->tiles[tile.y * game->level->width + tile.x]);
    }
    for (int i = shared; i < snapshot->broken_walls.count; i++) {
        game_set_terrain(game, snapshot->broken_walls.items[i], ENTRY_BROKEN_WALL);
        ARRAY_PUSH(game->broken_walls, snapshot->broken_walls.items[i]);
    }
}

void game_restore(Game *game, const Snapshot *snapshot) {
    restore_walls(game, snapshot);
    for (int i = 0, change = 0; i < game->things.count; i++) {
        const bool changed =
            change < snapshot->things.count && snapshot->things.items[change].index == i;
        if (!changed && i < SPAWN_SLOTS && game->things.items[i].gone)
            continue;
        const Thing wanted =
            changed ? snapshot->things.items[change++].thing : thing_fresh(game, i);
        if (!same_thing(&game->things.items[i], &wanted)) {
            game->things.items[i] = wanted;
            game->links.items[i].moved = 0;
            thing_sync(game, i);
        }
    }
    memset(game->keys_held, 0, (size_t)game->level->keys.list.count * sizeof *game->keys_held);
    for (int i = 0; i < snapshot->keys.count; i++)
        game->keys_held[snapshot->keys.items[i]] = true;
    game->player = snapshot->player;
    game->player_previous = game->player.at;
    game->random = snapshot->random;
    game->births = snapshot->births;
    game->outcome = OUTCOME_UNFINISHED;
    game->awake.count = 0;
    game->unsettled = game->rewired = true;
    lamps_relight_all(game);
    paths_forget(game);
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot->things.items);
    free(snapshot->broken_walls.items);
    free(snapshot->keys.items);
    *snapshot = (Snapshot){0};
}
