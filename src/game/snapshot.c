/* Taking a state and going back to it. Only what differs is touched, so that little is relit. */
#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

void game_snapshot(const Game *game, Snapshot *snapshot) {
    snapshot->player = game->player;
    snapshot->random = game->random;
    snapshot->births = game->births;
    snapshot->things.count = snapshot->broken_walls.count = snapshot->keys.count = 0;
    for (int i = bits_next(&game->touched, 0); i >= 0; i = bits_next(&game->touched, i + 1)) {
        const Thing *thing = &game->things.items[i];
        if (i < SPAWN_SLOTS && thing->gone)
            continue;
        const Thing fresh = thing_fresh(game, i);
        if (!things_equal(thing, &fresh))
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

static void restore_thing(Game *game, int index, const Thing *wanted) {
    Thing *thing = &game->things.items[index];
    if (things_equal(thing, wanted))
        return;
    if (rules_of(thing)->light && !thing->gone)
        lamps_note_lamp(game, thing->tile);
    *thing = *wanted;
    game->links.items[index].moved = game->links.items[index].slain = 0;
    thing_sync(game, index);
    if (rules_of(thing)->feels)
        bits_add(&game->to_feel, index);
    if (kind_is(thing->kind, TRAIT_LISTENS) && thing_part(game, thing)->wire.count > 0)
        bits_add(&game->to_listen, index);
}

static void restore_things(Game *game, const Snapshot *snapshot) {
    Bits *touched = &game->touched;
    for (int n = 0; n < snapshot->things.count; n++)
        bits_add(touched, snapshot->things.items[n].index);
    for (int i = bits_next(touched, 0), n = 0; i >= 0; i = bits_next(touched, i + 1)) {
        if (n < snapshot->things.count && snapshot->things.items[n].index == i) {
            restore_thing(game, i, &snapshot->things.items[n++].thing);
            continue;
        }
        const Thing fresh = thing_fresh(game, i);
        restore_thing(game, i, &fresh);
        /* A plate may have a crate on it from the start, so it stays to be weighed. */
        if (!rules_of(&fresh)->weigh)
            bits_remove(touched, i);
    }
}

void game_restore(Game *game, const Snapshot *snapshot) {
    restore_walls(game, snapshot);
    restore_things(game, snapshot);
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
    paths_forget(game);
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot->things.items);
    free(snapshot->broken_walls.items);
    free(snapshot->keys.items);
    *snapshot = (Snapshot){0};
}
