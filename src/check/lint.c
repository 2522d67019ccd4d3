#include "check/lint.h"

#include "base/file.h"
#include "game/kind_rules.h"
#include "level/tiles.h"
#include "solver/bounds.h"

#include <stdlib.h>

enum { NOWHERE = 0, MOST_SENSED_TILES = 512 * 512, MOST_SENSORS_TIMES_THINGS = 2000000 };

/* For each name, one more than the index of the first tile that has it in each part, or NOWHERE. */
typedef struct Pairing {
    const Names *names;
    int *givers, *takers;
} Pairing;

static Pairing pairing_create(const Names *names) {
    return (Pairing){names, memory_zeroed(names->list.count, sizeof(int)),
                     memory_zeroed(names->list.count, sizeof(int))};
}

static void note_first(int *firsts, int name, int tile) {
    if (name != NO_NAME && firsts[name] == NOWHERE)
        firsts[name] = tile + 1;
}

static void note_entry(const Level *level, int tile, Pairing *keys, Pairing *channels) {
    const Entry *entry = &level->entries.items[level->tiles[tile]];
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *part = level_thing(level, entry, i);
        note_first(RULES[part->kind]->gives == ITEM_KEY ? keys->givers : keys->takers, part->key,
                   tile);
        for (int term = 0; term < part->wire.count; term++)
            note_first(kind_is(part->kind, TRAIT_SENDS) ? channels->givers : channels->takers,
                       part->wire.channels[term], tile);
    }
}

/* Warns of each name that is in `these` but not in `those`. A mistyped name leaves one of each. */
static void warn_unpaired(const Level *level, const Names *names, const int *these,
                          const int *those, const char *before, const char *after, Diag *diag) {
    for (int name = 0; name < names->list.count; name++) {
        if (these[name] == NOWHERE || those[name] != NOWHERE)
            continue;
        Guess guess = {.typed = span_of(names_text(names, name))};
        for (int other = 0; other < names->list.count && diag->warnings < DIAG_LIMIT; other++)
            if (those[other] != NOWHERE && these[other] == NOWHERE)
                guess_offer(&guess, names_text(names, other));
        diag_warning(diag, level_place(level, tile_of_index(level, these[name] - 1)),
                     "%s '%.*s' %s%s", before, SPAN_ARGS(guess.typed), after, guess.hint);
    }
}

static void check_names(const Level *level, Diag *diag) {
    Pairing keys = pairing_create(&level->keys), channels = pairing_create(&level->channels);
    bool *met = memory_zeroed(level->entries.count, sizeof *met);
    for (int tile = 0; tile < tile_count(level); tile++) {
        if (!met[level->tiles[tile]])
            note_entry(level, tile, &keys, &channels);
        met[level->tiles[tile]] = true;
    }
    warn_unpaired(level, keys.names, keys.takers, keys.givers, "this door has no key: no key named",
                  "is in the map", diag);
    warn_unpaired(level, channels.names, channels.takers, channels.givers, "channel",
                  "has no sender: no lever, plate, sensor or boss in the map names it", diag);
    warn_unpaired(level, channels.names, channels.givers, channels.takers, "channel",
                  "has no receiver: nothing in the map listens to it", diag);
    free(met);
    free(keys.givers);
    free(keys.takers);
    free(channels.givers);
    free(channels.takers);
}

static void check_pairs(const Level *level, const Pair *pairs, Diag *diag) {
    for (int name = NO_NAME; pairs && name < level->pairs.list.count; name++) {
        const Pair *pair = &pairs[name - NO_NAME];
        if (pair->count == 0 || pair->count == 2)
            continue;
        Guess guess = {.typed = span_of(names_text(&level->pairs, name))};
        for (int other = 0; other < level->pairs.list.count && diag->warnings < DIAG_LIMIT; other++)
            if (other != name && pair->count == 1 && pairs[other - NO_NAME].count == 1)
                guess_offer(&guess, names_text(&level->pairs, other));
        char *named = name == NO_NAME ? text_copy("with no name")
                                      : text_format("named '%.*s'", SPAN_ARGS(guess.typed));
        diag_warning(diag, level_place(level, pair->tiles[min_int(pair->count, 3) - 1]),
                     "this %s leads nowhere: the map has %d %s, and it takes two%s",
                     KINDS[pair->kind].name, pair->count, named, guess.hint);
        free(named);
    }
}

/* By tile: whether the player could get there, were every door open and every weak wall gone. */
static bool *flood_from_start(const Level *level, const Pair *pairs, const bool *is_barrier) {
    bool *reached = memory_zeroed(tile_count(level), sizeof *reached);
    ARRAY(int) open = {0};
    ARRAY_PUSH(open, tile_index(level, level->start));
    reached[open.items[0]] = true;
    while (open.count > 0) {
        const Tile tile = tile_of_index(level, open.items[--open.count]);
        Tile next;
        for (int n = 0; pairs_way_on(pairs, level, tile, &n, &next);) {
            const int index = tile_index(level, next);
            if (level_contains(level, next) && !reached[index] &&
                !is_barrier[level->tiles[index]]) {
                reached[index] = true;
                ARRAY_PUSH(open, index);
            }
        }
    }
    free(open.items);
    return reached;
}

static void check_exits(const Level *level, const Pair *pairs, Diag *diag) {
    bool *is_barrier = memory_zeroed(level->entries.count, sizeof *is_barrier);
    bool *is_exit = memory_zeroed(level->entries.count, sizeof *is_exit), *reached = NULL;
    for (int i = 0; i < level->entries.count; i++) {
        is_barrier[i] = entry_is_barrier(level, &level->entries.items[i]);
        is_exit[i] = entry_thing_with(level, &level->entries.items[i], TRAIT_EXIT) != NULL;
    }
    /* The game moves a start that is no place to stand, so there is no telling from here. */
    const bool start_stays = !is_barrier[level->tiles[tile_index(level, level->start)]];
    for (int tile = 0; tile < tile_count(level) && start_stays; tile++) {
        if (!is_exit[level->tiles[tile]])
            continue;
        reached = reached ? reached : flood_from_start(level, pairs, is_barrier);
        if (!reached[tile])
            diag_warning(diag, level_place(level, tile_of_index(level, tile)),
                         "this exit is walled off: no way leads here from the start");
    }
    free(reached);
    free(is_exit);
    free(is_barrier);
}

static void check_sensors(const Level *level, Kit brought, Diag *diag) {
    bool has_any = false;
    for (int i = 0; i < level->things.count; i++)
        has_any |= part_changes_by(&level->things.items[i], BY_LIGHT);
    if (!has_any || tile_count(level) > MOST_SENSED_TILES)
        return;
    Game *game = game_with_kit(level, brought);
    Possible possible = possible_create(game);
    const bool is_quick =
        (int64_t)game->sensors.count * game->things.count <= MOST_SENSORS_TIMES_THINGS;
    if (is_quick)
        bounds_grant_everything(game, &possible);
    for (int n = 0; n < game->sensors.count && is_quick; n++) {
        const Thing *sensor = &game->things.items[game->sensors.items[n]];
        const Part *part = thing_part(game, sensor);
        if (part->wire.count == 0 || thing_ever(&possible, game->sensors.items[n], EVER_ON))
            continue;
        Buffer name = {0};
        thing_describe(&name, game, sensor);
        diag_warning(diag, level_place(level, sensor->tile),
                     "this %s can never turn on: no light that can reach it reads above %g",
                     name.text, (double)part->above);
        free(name.text);
    }
    possible_free(&possible);
    game_destroy(game);
}

static void check_lights(const Level *level, Diag *diag) {
    bool *used = memory_zeroed(level->lights.count, sizeof *used);
    for (int i = 0; i < level->things.count; i++)
        if (level->things.items[i].light != NO_NAME)
            used[level->things.items[i].light] = true;
    for (int i = 0; i < level->lights.count; i++)
        if (!used[i])
            diag_warning(diag, (Place){level->path, level->lights.items[i].line, 1},
                         "light '%.*s' is unused: no lamp or torch names it",
                         SPAN_ARGS(span_of(names_text(&level->light_names, i))));
    free(used);
}

void lint_next(const Level *level, Diag *diag) {
    char *path = level_next_path(level);
    if (path && !file_is_regular(path))
        diag_warning(diag, level_key_place(level, "next"),
                     "the next level is missing: there is no file '%s'", path);
    free(path);
}

void lint_level(const Level *level, Diag *diag) {
    lint_next(level, diag);
    lint_level_bringing(level, (Kit){0}, diag);
}

void lint_level_bringing(const Level *level, Kit brought, Diag *diag) {
    check_lights(level, diag);
    check_names(level, diag);
    lint_space(level, diag);
    Pair *pairs = pairs_find(level);
    check_pairs(level, pairs, diag);
    check_exits(level, pairs, diag);
    free(pairs);
    check_sensors(level, brought, diag);
    lint_lettering(&level->shown, diag);
}
