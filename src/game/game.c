#include "game/rules.h"

#include "level/hash.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { VALIDATE_EVERY = 512, LARGEST_VALIDATED = 128 * 128 };

static void mark_start(Game *game) {
    game_snapshot(game, &game->start);
    game_snapshot(game, &game->checkpoint);
}

Game *game_create(const Level *level, const Inventory *inventory) {
    Game *game = memory_zeroed(1, sizeof *game);
    game->level = level;
    game->ruleset = ruleset_of(RULES_VERSION);
    game->level_hash = level_hash(level);
    game->world = world_create(level);
    game->keys_held = memory_zeroed(level->keys.list.count, sizeof *game->keys_held);
    game->channel_count = level->channels.list.count;
    game->channels = memory_zeroed(game->channel_count, sizeof *game->channels);
    game->held = NO_THING;
    game->pairs = pairs_find(level);
    game->paths = paths_create();
    game->arena = arena_create();
    game->births = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE;
    game->unsettled = game->rewired = true;
    game->player = (Player){.at = tile_centre(level->start),
                            .yaw = angle_from_degrees(level->start_facing),
                            .inventory = inventory ? *inventory : (Inventory){FULL_HEALTH}};
    game->player_previous = game->player.at;
    things_create(game);
    if (game_blocks(game, level->start, MOVER_WALKER))
        game_place_player(game, game->player.at, game->player.yaw);
    game->start = game->checkpoint = (Snapshot){.player = game->player, .births = game->births};
    return game;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    snapshot_free(&game->start);
    free(game->explored.items);
    snapshot_free(&game->checkpoint);
    world_destroy(game->world);
    free(game->things.items);
    free(game->links.items);
    free(game->broken_walls.items);
    free(game->touched.items);
    free(game->to_feel.items);
    free(game->to_listen.items);
    for (int i = 0; i < game->channel_count; i++)
        free(game->channels[i].listeners.items);
    free(game->sensors.items);
    free(game->busy.items);
    free(game->awake.items);
    free(game->buckets);
    free(game->channels);
    free(game->keys_held);
    free(game->optics.items);
    free(game->pairs);
    free(game->paths);
    free(game->arena);
    free(game->fallen.items);
    for (int i = 0; i < UNDO_STEPS; i++)
        snapshot_free(&game->undoable.steps[i]);
    free(game);
}

void game_emit(Game *game, EventKind kind, Point at, int thing) {
    /* In a crowd the oldest make way: the player's own come late in a tick, and matter most. */
    if (game->event_count == COUNT_OF(game->events)) {
        game->event_count /= 2;
        memcpy(game->events, game->events + game->event_count, sizeof game->events / 2);
    }
    game->events[game->event_count++] = (Event){kind, at, thing};
}

static void restart(Game *game, bool whole_level) {
    game_restore(game, whole_level ? &game->start : &game->checkpoint);
    if (whole_level) {
        mark_start(game);
        game->ticks_before = 0 - game->tick;
    }
    game->undoable.count = 0;
    game->player.inventory.health = FULL_HEALTH;
    game->player.shielded = TICKS_PER_SECOND;
    game->player.stepped_in = false;
    game_emit(game, EVENT_RESTART, game->player.at, NO_THING);
}

static void settle(Game *game) {
    for (int i = bits_next(&game->touched, 0); i >= 0; i = bits_next(&game->touched, i + 1))
        if (rules_of(&game->things.items[i])->weigh)
            plates_weigh(game, game->things.items[i].tile);
    player_enter_tile(game);
    game->unsettled = false;
}

void game_step(Game *game, Input input) {
    input.buttons &= (uint16_t)game->ruleset->buttons;
    const unsigned pressed = input.buttons & ~(unsigned)game->buttons;
    game->buttons = input.buttons;
    game->event_count = 0;
    game->tick++;
    game->player_previous = game->player.at;
    if (game->outcome == OUTCOME_WON)
        return;
    if (pressed & (BUTTON_RESTART | BUTTON_RESTART_LEVEL)) {
        restart(game, pressed & BUTTON_RESTART_LEVEL);
        return;
    }
    if (pressed & BUTTON_UNDO && game_can_undo(game)) {
        undo(game);
        return;
    }
    /* Whatever reads light goes first, and so sees the light of the tick before. */
    sensors_step(game);
    monsters_step(game);
    if (game->unsettled)
        settle(game);
    listeners_step(game);
    missiles_step(game);
    busy_step(game);
    if (game->outcome == OUTCOME_UNFINISHED)
        player_step(game, input, pressed);
    assert(game->tick % VALIDATE_EVERY != 0 ||
           game->level->width * game->level->height > LARGEST_VALIDATED || !game_validate(game));
}

bool game_at_rest(const Game *game) {
    for (int i = 0; i < SPAWN_SLOTS; i++) {
        const Thing *thing = &game->things.items[i];
        if (!thing->gone && !thing_is_resting(thing) &&
            !kind_is(thing->kind, TRAIT_HOSTILE | TRAIT_MONSTER))
            return false;
    }
    return game->busy.count == 0 && !game->unsettled && !game->rewired && game->relit_count == 0;
}

uint32_t game_checksum(const Game *game) {
    const Inventory *has = &game->player.inventory;
    const int32_t counts[] = {has->health,
                              has->weapon_levels[WEAPON_DAGGER],
                              has->weapon_levels[WEAPON_WAND],
                              has->bombs,
                              has->flares,
                              has->apples,
                              game->player.yaw,
                              game->broken_walls.count,
                              (int32_t)game->outcome};
    uint64_t hash = hash_bytes(HASH_START, &game->player.at, sizeof game->player.at);
    hash = hash_bytes(hash, counts, sizeof counts);
    return (uint32_t)(hash >> 32) ^ game->digest;
}

/* Searches square rings outwards, until no further ring can hold anything nearer. */
static bool nearest_free_tile(const Game *game, Point at, Tile *nearest) {
    const Tile centre = tile_at(at);
    float best = INFINITY;
    const int reach = max_int(game->level->width, game->level->height);
    for (int ring = 0; ring <= reach && (float)ring < best + 1; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const Tile tile = {centre.x + dx, centre.y + dy};
                const bool ends_level = ring > 0 && thing_with(game, tile, TRAIT_EXIT) != NO_THING;
                if (!game_blocks(game, tile, MOVER_WALKER) && !ends_level &&
                    point_distance(at, tile_centre(tile)) < best) {
                    best = point_distance(at, tile_centre(tile));
                    *nearest = tile;
                }
            }
        }
    }
    return isfinite(best);
}

bool game_place_player(Game *game, Point at, Angle yaw) {
    const Point inside = {clamp(at.x, 0, (float)game->level->width - 0.001f),
                          clamp(at.y, 0, (float)game->level->height - 0.001f)};
    const bool free_there =
        inside.x == at.x && inside.y == at.y && !game_blocks(game, tile_at(at), MOVER_WALKER);
    Tile nearest = game->level->start;
    if (!free_there)
        nearest_free_tile(game, inside, &nearest);
    const Tile left = tile_at(game->player.at);
    game->player.at = game->player_previous = free_there ? at : tile_centre(nearest);
    game->player.velocity = game->player.knock = (Point){0, 0};
    game->player.yaw = yaw;
    if (game->tick == 0) {
        game->start.player = game->checkpoint.player = game->player;
    } else {
        game->player.stepped_in |= !tile_equal(left, tile_at(game->player.at));
        plates_weigh(game, left);
        player_enter_tile(game);
    }
    return free_there;
}

void game_set_terrain(Game *game, Tile tile, int entry) {
    world_set_tile(game->world, tile, entry);
    lamps_note_opacity(game, tile);
}

void game_edit_tile(Game *game, Tile tile, int entry) {
    const uint32_t birth = (uint32_t)(tile.y * game->level->width + tile.x);
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        Thing *thing = &game->things.items[i];
        if (thing->birth != birth || thing->gone)
            continue;
        thing_remove(game, i);
        const Wire *wire = &thing_part(game, thing)->wire;
        if (kind_is(thing->kind, TRAIT_SENDS) && !thing_is_sending(thing) && wire->count > 0)
            game->channels[wire->channels[0]].senders--;
    }
    game_set_terrain(game, tile, entry);
    things_add_tile(game, tile, &game->level->entries.items[entry]);
    for (int channel = 0; channel < game->channel_count; channel++)
        channel_changed(game, channel);
    game->unsettled = game->rewired = true;
}

Count game_secrets(const Game *game) {
    Count secrets = {0};
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        secrets.total += thing_part(game, thing)->secret;
        secrets.done += thing_part(game, thing)->secret && thing->mode == SECRET_FOUND;
    }
    return secrets;
}

Count game_monsters(const Game *game) {
    Count monsters = {0};
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        monsters.total += kind_is(thing->kind, TRAIT_MONSTER);
        monsters.done += kind_is(thing->kind, TRAIT_MONSTER) && thing->gone;
    }
    return monsters;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"unfinished", "won", "died"};
    return names[outcome];
}
