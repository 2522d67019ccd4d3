#include "game/save.h"

#include "game/rules.h"
#include "game/stored.h"

#include <inttypes.h>
#include <stdlib.h>

static void write_inventory(Buffer *text, const char *word, const Inventory *has) {
    buffer_format(text, "%s %d %d %d %d %d %d %d\n", word, has->health,
                  has->weapon_levels[WEAPON_DAGGER], has->weapon_levels[WEAPON_WAND], has->weapon,
                  has->bombs, has->flares, has->apples);
}

static Inventory read_inventory(Stored *stored, const char *word) {
    Inventory has;
    stored_expect(stored, word);
    has.health = (int)stored_whole(stored, 1, FULL_HEALTH);
    for (int i = 0; i < WEAPON_COUNT; i++)
        has.weapon_levels[i] = (int)stored_whole(stored, 0, MAX_WEAPON_LEVEL);
    has.weapon = (int)stored_whole(stored, 0, WEAPON_COUNT - 1);
    has.bombs = (int)stored_whole(stored, 0, MAX_CARRIED);
    has.flares = (int)stored_whole(stored, 0, MAX_CARRIED);
    has.apples = (int)stored_whole(stored, 0, MAX_CARRIED);
    return has;
}

static void write_thing(Buffer *text, const ThingChange *change) {
    const Thing *thing = &change->thing;
    buffer_format(text, "thing %d %s %d %d %d %" PRIu32 " %d %d", change->index,
                  KINDS[thing->kind].name, thing->gone, thing->on, thing->latched, thing->birth,
                  thing->tile.x, thing->tile.y);
    buffer_format(text, " %.9g %.9g %.9g %.9g %d %d %d %d %d %d", (double)thing->at.x,
                  (double)thing->at.y, (double)thing->velocity.x, (double)thing->velocity.y,
                  thing->health, thing->timer, thing->mode, thing->flash, thing->phase,
                  thing->attacks);
    buffer_format(text, " %d %d %d %d\n", thing->flame, thing->aim, thing->intent, thing->lost);
}

static Tile read_tile(Stored *stored) {
    const int x = (int)stored_whole(stored, 0, LEVEL_MAX_SIDE - 1);
    return (Tile){x, (int)stored_whole(stored, 0, LEVEL_MAX_SIDE - 1)};
}

static Point read_point(Stored *stored, float min, float max) {
    const float x = stored_number(stored, min, max);
    return (Point){x, stored_number(stored, min, max)};
}

/* An older format ends its line before such a value. */
static int64_t read_newer(Stored *stored, int64_t max) {
    return span_empty(span_trim(stored->rest)) ? 0 : stored_whole(stored, 0, max);
}

static ThingChange read_thing(Stored *stored, int after) {
    ThingChange change = {(int)stored_whole(stored, after + 1, SPAWN_SLOTS + LEVEL_MAX_THINGS)};
    Thing *thing = &change.thing;
    const Span kind = span_take_word(&stored->rest);
    while (thing->kind < KIND_COUNT - 1 && !span_is(kind, KINDS[thing->kind].name))
        thing->kind++;
    if (!span_is(kind, KINDS[thing->kind].name))
        stored_fail(stored, "unknown thing '%.*s'", SPAN_ARGS(kind));
    thing->gone = stored_whole(stored, 0, 1);
    thing->on = stored_whole(stored, 0, 1);
    thing->latched = stored_whole(stored, 0, 1);
    thing->birth = (uint32_t)stored_whole(stored, 0, UINT32_MAX);
    thing->tile = read_tile(stored);
    thing->at = read_point(stored, 0, LEVEL_MAX_SIDE);
    thing->velocity = read_point(stored, -1, 1);
    thing->health = (int16_t)stored_whole(stored, 0, 999);
    thing->timer = (int16_t)stored_whole(stored, 0, thing->kind == KIND_BLAST ? BLAST_TICKS : 999);
    thing->mode = (uint8_t)stored_whole(stored, 0, MONSTER_REEL);
    thing->flash = (uint8_t)stored_whole(stored, 0, UINT8_MAX);
    thing->phase = (uint8_t)stored_whole(stored, 0, BOSS_PHASES - 1);
    thing->attacks = (uint8_t)stored_whole(stored, 0, UINT8_MAX);
    thing->flame = (int)read_newer(stored, INT32_MAX);
    thing->aim = (Angle)read_newer(stored, UINT16_MAX);
    thing->intent = (uint8_t)read_newer(stored, BOSS_INTENTS - 1);
    thing->lost = (uint8_t)read_newer(stored, UINT8_MAX);
    return change;
}

void save_write(Buffer *text, const Game *game, const char *level_path, bool permadeath) {
    const Snapshot *checkpoint = &game->checkpoint;
    const Player *player = &checkpoint->player;
    buffer_format(text, "cresset save %d\nrules %d\nlevel ", SAVE_FORMAT, RULES_VERSION);
    stored_write_text(text, level_path);
    buffer_format(text, "\nhash %016" PRIx64 "\npermadeath %d\n", game->level_hash, permadeath);
    write_inventory(text, "brought", &game->start.player.inventory);
    write_inventory(text, "holds", &player->inventory);
    buffer_format(text, "player %.9g %.9g %d\nrandom %" PRIx64 " %" PRIu32 "\n",
                  (double)player->at.x, (double)player->at.y, player->yaw, checkpoint->random.state,
                  checkpoint->births);
    buffer_format(text, "time %" PRIu32 "\n", game->ticks_before + game->tick);
    for (int i = 0; i < checkpoint->keys.count; i++) {
        buffer_format(text, "key ");
        stored_write_text(text, names_text(&game->level->keys, checkpoint->keys.items[i]));
        buffer_format(text, "\n");
    }
    for (int i = 0; i < checkpoint->broken_walls.count; i++)
        buffer_format(text, "broken %d %d\n", checkpoint->broken_walls.items[i].x,
                      checkpoint->broken_walls.items[i].y);
    for (int i = 0; i < checkpoint->things.count; i++)
        write_thing(text, &checkpoint->things.items[i]);
    for (int i = 0; i < game->explored.count; i++) {
        const ExploredPart *part = &game->explored.items[i];
        buffer_format(text, "seen %d %d %" PRIx64 "\n", part->column, part->row, part->tiles);
    }
    buffer_format(text, "end\n");
}

static void read_seen(Stored *stored, Explored *explored) {
    const int last = LEVEL_MAX_SIDE / CRL_SUBCHUNK - 1;
    const int column = (int)stored_whole(stored, 0, last);
    const int first_row = explored->count ? explored->items[explored->count - 1].row : 0;
    const int row = (int)stored_whole(stored, first_row, last);
    explored_add(explored, (ExploredPart){column, row, stored_hex(stored)});
}

static void read_checkpoint(Stored *stored, Save *save) {
    Snapshot *checkpoint = &save->checkpoint;
    checkpoint->player.inventory = read_inventory(stored, "holds");
    stored_expect(stored, "player");
    checkpoint->player.at = read_point(stored, 0, LEVEL_MAX_SIDE);
    checkpoint->player.yaw = (Angle)stored_whole(stored, 0, UINT16_MAX);
    stored_expect(stored, "random");
    checkpoint->random.state = stored_hex(stored);
    checkpoint->births = (uint32_t)stored_whole(stored, 0, UINT32_MAX);
    for (int last = -1; stored_next(stored) && !span_is(stored->word, "end");) {
        if (span_is(stored->word, "time")) {
            save->ticks = (uint32_t)stored_whole(stored, 0, UINT32_MAX);
        } else if (span_is(stored->word, "key")) {
            char *name = stored_text(stored);
            names_add(&save->keys, span_of(name));
            free(name);
        } else if (span_is(stored->word, "broken")) {
            ARRAY_PUSH(checkpoint->broken_walls, read_tile(stored));
        } else if (span_is(stored->word, "thing")) {
            ARRAY_PUSH(checkpoint->things, read_thing(stored, last));
            last = checkpoint->things.items[checkpoint->things.count - 1].index;
        } else if (span_is(stored->word, "seen")) {
            read_seen(stored, &save->explored);
        } else {
            stored_fail(stored, "unknown line '%.*s'", SPAN_ARGS(stored->word));
        }
    }
    if (!span_is(stored->word, "end"))
        stored_fail(stored, "the file is cut short: it must close with 'end'");
}

bool save_parse(const char *path, Span text, Save *save, Diag *diag) {
    *save = (Save){0};
    Stored stored = stored_start(path, text, "save", SAVE_FORMAT, diag);
    stored_expect(&stored, "rules");
    save->rules = (int)stored_whole(&stored, 1, INT32_MAX);
    stored_expect(&stored, "level");
    save->level_path = stored_text(&stored);
    stored_expect(&stored, "hash");
    save->level_hash = stored_hex(&stored);
    stored_expect(&stored, "permadeath");
    save->permadeath = stored_whole(&stored, 0, 1);
    save->brought = read_inventory(&stored, "brought");
    read_checkpoint(&stored, save);
    if (stored.failed)
        save_free(save);
    return !stored.failed;
}

void save_free(Save *save) {
    free(save->level_path);
    snapshot_free(&save->checkpoint);
    names_free(&save->keys);
    free(save->explored.items);
    *save = (Save){0};
}

/* Fills in what a save leaves to the level, and refuses what the level could not have led to. */
static bool fit_thing(const Game *game, ThingChange *change) {
    Thing *thing = &change->thing;
    if (change->index >= game->things.count || !level_contains(game->level, thing->tile) ||
        !level_contains(game->level, tile_at(thing->at)))
        return false;
    const Thing fresh = thing_fresh(game, change->index);
    thing->part = fresh.part;
    thing->carrier = fresh.carrier;
    if (thing->flame > 0 && (thing->flame > game->level->things.count ||
                             !RULES[game->level->things.items[thing->flame - 1].kind]->light))
        return false;
    if (thing_is_held(thing) && !rules_of(thing)->follow)
        return false;
    if (change->index < SPAWN_SLOTS)
        return kind_is(thing->kind, TRAIT_SPAWNED | TRAIT_MONSTER) && !thing_is_boss(thing);
    return thing->kind == fresh.kind && thing->birth == fresh.birth;
}

static bool fit_checkpoint(const Game *game, const Save *save, Snapshot *fitted) {
    const Snapshot *saved = &save->checkpoint;
    *fitted = (Snapshot){saved->player, saved->random, saved->births};
    bool fits = level_contains(game->level, tile_at(saved->player.at));
    for (int i = 0; i < save->keys.list.count; i++) {
        ARRAY_PUSH(fitted->keys,
                   names_find(&game->level->keys, span_of(names_text(&save->keys, i))));
        fits = fits && fitted->keys.items[i] != NO_NAME;
    }
    for (int i = 0; i < saved->broken_walls.count; i++) {
        ARRAY_PUSH(fitted->broken_walls, saved->broken_walls.items[i]);
        fits = fits && level_contains(game->level, saved->broken_walls.items[i]);
    }
    for (int i = 0; i < saved->things.count; i++) {
        ARRAY_PUSH(fitted->things, saved->things.items[i]);
        fits = fits && fit_thing(game, &fitted->things.items[i]);
    }
    return fits;
}

bool save_give_checkpoint(const Save *save, Game *game) {
    Snapshot checkpoint = {0};
    const bool fits = save->rules <= RULES_VERSION && save->level_hash == game->level_hash &&
                      fit_checkpoint(game, save, &checkpoint);
    snapshot_free(fits ? &game->checkpoint : &checkpoint);
    if (fits)
        game->checkpoint = checkpoint;
    return fits;
}

Game *save_resume(const Save *save, const Level *level, bool *resumed) {
    Game *game = game_create(level, &save->brought);
    *resumed = save_give_checkpoint(save, game);
    if (*resumed) {
        game_restore(game, &game->checkpoint);
        *resumed = !game_blocks(game, tile_at(game->player.at), MOVER_WALKER);
        if (!*resumed)
            game_restore(game, &game->start);
        game_snapshot(game, &game->checkpoint);
        game->ticks_before = *resumed ? save->ticks : 0;
        for (int i = 0; i < save->explored.count; i++)
            explored_add(&game->explored, save->explored.items[i]);
    }
    return game;
}
